"""A game's box, for paper and for Tabletop Simulator. All lengths are millimetres."""
