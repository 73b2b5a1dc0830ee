"""Dice that fall alike in each of the futures being compared."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.state import CHANCE, State

SEEDS: Final = 1 << 30
_MASK: Final = (1 << 31) - 1
_KINDS: Final = 64


def _mixed(value: i64) -> i64:
    """A 31-bit hash whose products fit in 63 bits, so compiled and interpreted code agree."""
    value &= _MASK
    value = ((value ^ (value >> 15)) * 0x2C1B3C6D) & _MASK
    value = ((value ^ (value >> 12)) * 0x297A2D39) & _MASK
    return value ^ (value >> 15)


@final
class Luck:
    """The nth roll of a kind in a round depends only on the seed.

    One stream for all chance would slip out of step as soon as one move drew a card and another
    did not. The sum of the weights stands for the kind: it tells dice from decks in any game.
    """

    def __init__(self) -> None:
        self._seed: i64 = 0
        self._round: i64 = -1
        self._used = vec[i64]([0] * _KINDS)

    def restart(self, seed: i64) -> None:
        self._seed = seed
        self._round = -1

    def roll(self, state: State) -> None:
        """Play chance's moves until a seat acts or the game is over."""
        used = self._used
        while state.player == CHANCE:
            if state.round != self._round:
                self._round = state.round
                for index in range(len(used)):
                    used[index] = 0
            legal = state.legal()
            kind = legal.total_weight % _KINDS
            used[kind] += 1
            draw = _mixed(_mixed(self._seed + state.round * 7919) + used[kind] * _KINDS + kind)
            state.advance(legal.by_weight(float(draw) / float(_MASK + 1)))
