"""The cards, and the patterns that they score for."""
