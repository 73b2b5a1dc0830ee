"""Tables in play: their moves, their bots, and what each page is sent."""
