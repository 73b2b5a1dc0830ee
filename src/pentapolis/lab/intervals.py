"""Figures that carry their uncertainty. These need no extra."""

import math
from statistics import NormalDist

Z95 = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: int, z: float = Z95) -> tuple[float, float]:
    """Wilson's score interval for a rate. Split wins vary less, so for them it errs wide."""
    if games == 0:
        return 0.0, 1.0
    centre = (wins + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(max(wins * (games - wins), 0) / games + z * z / 4) / (games + z * z)
    return (0.0 if wins <= 0 else centre - reach), (1.0 if wins >= games else centre + reach)
