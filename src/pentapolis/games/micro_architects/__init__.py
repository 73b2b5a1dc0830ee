"""Micro Architects: draft buildings into a tiny river city, for goals, landmarks and services."""

from pentapolis.games.micro_architects.game import MicroArchitects

GAME = MicroArchitects
