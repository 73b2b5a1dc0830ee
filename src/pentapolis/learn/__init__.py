"""Trains a network by self-play, with one method for every game."""
