"""Content is data: tables that designers edit, checked against the schema of each game."""
