"""What the bots know about playing well. It is compiled."""
