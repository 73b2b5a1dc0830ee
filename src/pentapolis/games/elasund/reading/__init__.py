"""From the content to a `Setup`."""
