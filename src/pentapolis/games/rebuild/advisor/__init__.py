"""What the bots know about playing well, compiled."""
