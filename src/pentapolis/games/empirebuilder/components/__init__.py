"""Cubes, cards, and the geometry that counts a mission's sets. None of it knows the position."""
