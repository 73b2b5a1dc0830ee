"""The tree below one candidate move. It reaches as far as the next roll or draw.

A node stands for the actions that lead to it, whatever secrets were dealt, so all the worlds of an
information set share its statistics.
"""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from pentapolis.core.advisor import Advice

_WIDTH: Final = 5
_EXPLORATION: Final = 0.3
RIPE: Final = 24
"""Visits before a node grows children. Until then, playouts alone estimate it."""


@final
class Node:
    def __init__(self, action: i64, mover: i64) -> None:
        self.action = action
        self.mover = mover
        self.visits: i64 = 0
        self.total = 0.0
        """The sum of the mover's winning chances over all visits."""
        self.prior = 0.0
        """0 when the move is not on offer in the world now being played."""
        self.children: list[Node] = []

    def offer(self, advice: Advice, mover: i64, doubt: float) -> None:
        """Make the best of the advice this node's choices."""
        for child in self.children:
            child.prior = 0.0
        ranking = advice.ranking(_WIDTH)
        best = advice.worths[ranking[0]]
        for index in ranking:
            child = self._child(advice.actions[index], mover)
            child.prior = max(math.exp((advice.worths[index] - best) / doubt), 1e-9)

    def select(self) -> Node:
        """The child to try next, by PUCT. One not yet tried is taken for an average one."""
        visits = 0.0
        total = 0.0
        priors = 0.0
        for child in self.children:
            if child.prior > 0.0:
                visits += float(child.visits)
                total += child.total
                priors += child.prior
        average = total / max(visits, 1.0)
        reach = _EXPLORATION * math.sqrt(visits + 1.0) / priors
        best = self
        top = -math.inf
        for child in self.children:
            merit = (child.total + average + reach * child.prior) / float(child.visits + 1)
            if child.prior > 0.0 and merit > top:
                best = child
                top = merit
        return best

    def _child(self, action: i64, mover: i64) -> Node:
        for child in self.children:
            if child.action == action:
                return child
        self.children.append(Node(action, mover))
        return self.children[-1]
