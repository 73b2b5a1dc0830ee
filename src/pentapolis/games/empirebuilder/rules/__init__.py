"""The rules, compiled for speed. They do no I/O."""
