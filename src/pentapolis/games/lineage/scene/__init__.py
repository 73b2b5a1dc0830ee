"""What the table shows: one landscape in three ages, and how each move is tapped on it."""
