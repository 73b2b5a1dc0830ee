"""What the bots know about playing Elasund. Every worth is measured in gold."""
