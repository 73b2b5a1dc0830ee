"""The rules, a topic a file, as functions over the position. `rulebook.py` is the way in."""
