"""From the content to a `Setup`, refusing all that could not be played."""
