"""What the content describes: tokens, zones, dice, recipes and exchanges."""
