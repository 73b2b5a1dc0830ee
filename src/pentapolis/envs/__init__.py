"""The games as PettingZoo, Gymnasium and OpenSpiel environments."""
