"""From the content to a `Setup`, by way of two small languages: of abilities and of missions."""
