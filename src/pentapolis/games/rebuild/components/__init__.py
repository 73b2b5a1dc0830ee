"""What the content describes: zones, dice, recipes and exchanges."""
