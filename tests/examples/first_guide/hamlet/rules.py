"""The rules. Each kind of building has an action for every plot, and then one that draws it."""

from __future__ import annotations

from dataclasses import dataclass

from librt.random import Random

from pentapolis.core.actions import Actions
from pentapolis.core.game import Game
from pentapolis.core.outcome import Outcome, ranked
from pentapolis.core.state import CHANCE, OVER, State

SIDE = 4
PLOTS = SIDE * SIDE
PLOT_NAMES = [f"{'ABCD'[plot % SIDE]}{plot // SIDE + 1}" for plot in range(PLOTS)]
DRAW = PLOTS
PER_KIND = PLOTS + 1
NOTHING = -1
HIDDEN = -2
BONUS = 2


@dataclass(frozen=True)
class Building:
    name: str
    copies: int
    points: int
    likes: int


def beside(plot: int, other: int) -> bool:
    return abs(plot % SIDE - other % SIDE) + abs(plot // SIDE - other // SIDE) == 1


class HamletState(State):
    def __init__(self, game: Game, buildings: list[Building]) -> None:
        super().__init__(game, CHANCE)
        self.buildings = buildings
        self.plots = [NOTHING] * PLOTS
        self.hands = [NOTHING] * game.players
        self.points = [0] * game.players

    def copy(self) -> HamletState:
        twin = HamletState.__new__(HamletState)
        twin.copy_base(self)
        twin.buildings = self.buildings
        twin.plots, twin.hands, twin.points = self.plots[:], self.hands[:], self.points[:]
        return twin

    def left_in_deck(self, kind: int) -> int:
        """The deck is whatever is nowhere else, so there is no order that could leak."""
        return self.buildings[kind].copies - self.plots.count(kind) - self.hands.count(kind)

    def worth(self, kind: int, plot: int) -> int:
        building = self.buildings[kind]
        liked = [other for other in range(PLOTS) if self.plots[other] == building.likes]
        return building.points + BONUS * sum(beside(plot, other) for other in liked)

    def list_actions(self, out: Actions) -> None:
        if self.player == CHANCE:
            for kind in range(len(self.buildings)):
                out.add_chance(kind * PER_KIND + DRAW, self.left_in_deck(kind))
        else:
            for plot in range(PLOTS):
                if self.plots[plot] == NOTHING:
                    out.add(self.hands[self.player] * PER_KIND + plot)

    def perform(self, action: int) -> None:
        kind, plot = divmod(action, PER_KIND)
        if plot == DRAW:
            self._draw(self.hands.index(NOTHING), kind)
        else:
            self._build(self.player, kind, plot)
        self.round, seat = divmod(PLOTS - self.plots.count(NOTHING), self.game.players)
        if self.round == PLOTS // self.game.players:
            self.player = OVER
        else:
            self.player = CHANCE if NOTHING in self.hands else seat

    def _draw(self, seat: int, kind: int) -> None:
        self.hands[seat] = kind
        if self.listening:
            card = self.buildings[kind].name
            self.tell("draw", seat, "{who} draws a {card}", cover="{who} draws", card=card)

    def _build(self, seat: int, kind: int, plot: int) -> None:
        points = self.worth(kind, plot)
        self.plots[plot], self.hands[seat] = kind, NOTHING
        self.points[seat] += points
        if self.listening:
            self.tell(
                "build",
                seat,
                "{who} builds a {card} on {place} for {points}",
                reveals=True,
                card=self.buildings[kind].name,
                place=PLOT_NAMES[plot],
                points=points,
                source="buildings",
            )

    def score(self, seat: int) -> int:
        return self.points[seat]

    def result(self) -> Outcome:
        return ranked([[points] for points in self.points], "hamlet full")

    def text_for(self, action: int, viewer: int) -> str:
        if self.player == CHANCE and viewer != self.hands.index(NOTHING):
            return "draw a building"
        return self.action_text(action)

    def hands_seen_by(self, viewer: int) -> list[int]:
        return [
            kind if seat == viewer or kind == NOTHING else HIDDEN
            for seat, kind in enumerate(self.hands)
        ]

    def deal_secrets(self, viewer: int, rng: Random) -> None:
        self.hands = self.hands_seen_by(viewer)
        for seat, kind in enumerate(self.hands):
            if kind == HIDDEN:
                kinds = range(len(self.buildings))
                deck = [kind for kind in kinds for _ in range(self.left_in_deck(kind))]
                self.hands[seat] = deck[rng.randrange(len(deck))]
