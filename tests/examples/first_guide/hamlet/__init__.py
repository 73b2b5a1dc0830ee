"""Hamlet: a small game that shows how to add one to Pentapolis."""
