"""What the table shows, and how each action is tapped."""
