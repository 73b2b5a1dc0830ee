"""The interval of a plain win count. It needs no SciPy, which is slow for a batch to import."""

import math

Z95 = 1.959963984540054
_POISSON_FLOORS = (0.0, 0.0513, 0.3554, 0.8177)


def wilson(wins: float, games: float) -> tuple[float, float]:
    """Wilson's 95% interval. Split wins vary less, so for them it errs wide.

    Alone, it holds a rare event's rate only 84% of the time. So at up to three wins or losses it
    takes Poisson's bound, as Brown, Cai and DasGupta (2001) advise.
    """
    if games == 0:
        return 0.0, 1.0
    return _floor(wins, games), 1 - _floor(games - wins, games)


def _floor(wins: float, games: float) -> float:
    centre = wins + Z95**2 / 2
    reach = Z95 * math.sqrt(max(wins * (games - wins), 0) / games + Z95**2 / 4)
    floor = (centre - reach) / (games + Z95**2)
    if wins < len(_POISSON_FLOORS):
        return max(min(floor, _POISSON_FLOORS[max(int(wins), 0)] / games), 0.0)
    return floor
