"""What the bots know about playing well. All worths are in points."""
