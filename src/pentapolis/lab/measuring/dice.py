"""Dice that fall alike in two lines of play, however they differ."""

from librt.random import Random

_KINDS = 64
_PICKS = _KINDS


class Dice:
    """The nth roll of a kind in a round depends only on the seed.

    One stream would slip out of step as soon as one line drew a card and the other did not. As in
    search, the sum of the weights stands for the kind: it tells dice from decks in any game.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._rng = Random(0)
        self._used: dict[int, int] = {}

    def copy(self) -> "Dice":
        twin = Dice(self._seed)
        twin._used = self._used.copy()
        return twin

    def for_roll(self, round_: int, total_weight: int) -> Random:
        return self._stream(round_, total_weight % _KINDS)

    def for_pick(self, round_: int, seat: int) -> Random:
        return self._stream(round_, _PICKS + seat)

    def _stream(self, round_: int, kind: int) -> Random:
        key = round_ << 8 | kind
        count = self._used[key] = self._used.get(key, 0) + 1
        self._rng.seed(self._seed ^ (key << 24 | count))
        return self._rng
