"""The rules: a topic of the rulebook a file, as functions over the position."""
