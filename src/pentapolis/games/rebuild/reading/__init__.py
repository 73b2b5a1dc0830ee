"""From the content tables to a `Setup`, refusing all that could not be played."""
