"""The people at the tables, and who sits where."""
