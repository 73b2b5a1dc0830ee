"""Turns games into figures. Every figure is a ratio of two sums over games."""
