"""Put down the building that you hold, score it, and draw another."""

from librt.random import Random

from hamlet.position import PLOT_NAMES, PLOTS, SIDE, Village
from pentapolis.core.actions import Actions
from pentapolis.core.outcome import Outcome, ranked
from pentapolis.core.state import CHANCE, OVER
from pentapolis.kit import sets
from pentapolis.kit.position import Rulebook
from pentapolis.kit.sets import NONE

BONUS = 2


def empty_plots(village: Village) -> list[int]:
    return [plot for plot, kind in enumerate(village.plots) if kind == NONE]


def deck(village: Village) -> list[int]:
    """How many of each kind are nowhere else. There is no order that could leak."""
    out = [*village.plots, *village.hands]
    return [copies - out.count(kind) for kind, copies in enumerate(village.setup.copies)]


def worth(village: Village, kind: int, plot: int) -> int:
    liked = [at for at, other in enumerate(village.plots) if other == village.setup.likes[kind]]
    beside = [abs(plot % SIDE - at % SIDE) + abs(plot // SIDE - at // SIDE) == 1 for at in liked]
    return village.setup.points[kind] + BONUS * sum(beside)


class Rules(Rulebook[Village]):
    def set_up(self, village: Village) -> None:
        village.to_draw = sets.below(village.setup.players)

    def list_actions(self, village: Village, out: Actions) -> None:
        if village.player == CHANCE:
            for kind, copies in enumerate(deck(village)):
                out.add_chance(village.verbs.draw.on(kind), copies)
        else:
            for plot in empty_plots(village):
                out.add(village.verbs.build.on(village.hands[village.player]) + plot)

    def perform(self, village: Village, action: int) -> None:
        verb, kind, plot = village.verbs.read(action)
        card, players = village.setup.names[kind], village.setup.players
        if verb is village.verbs.draw:
            seat, village.to_draw = sets.first(village.to_draw), sets.rest(village.to_draw)
            village.hands[seat] = kind
            village.tell("draw", seat, "draws", cover="draws-unseen", card=card)
        else:
            seat, points = village.player, worth(village, kind, plot)
            village.plots[plot], village.hands[seat], village.to_draw = kind, NONE, sets.only(seat)
            village.points[seat] += points
            facts = {"card": card, "place": PLOT_NAMES[plot], "points": points, "source": "plots"}
            village.tell("build", seat, "builds", "", True, **facts)
        village.round, seat = divmod(PLOTS - len(empty_plots(village)), players)
        is_over = village.round == PLOTS // players
        village.player = OVER if is_over else CHANCE if village.to_draw else seat

    def score(self, village: Village, seat: int) -> int:
        return village.points[seat]

    def result(self, village: Village) -> Outcome:
        return ranked([[points] for points in village.points], "hamlet full")

    def cover(self, village: Village, action: int, viewer: int) -> str:
        is_unseen = village.player == CHANCE and viewer != sets.first(village.to_draw)
        return "draw a building" if is_unseen else ""

    def deal_secrets(self, village: Village, viewer: int, rng: Random) -> None:
        others = [seat for seat in range(village.setup.players) if seat != viewer]
        for seat in others:
            village.hands[seat] = NONE
        for seat in others:
            if not sets.has(village.to_draw, seat):
                cards = [kind for kind, copies in enumerate(deck(village)) for _ in range(copies)]
                village.hands[seat] = cards[rng.randrange(len(cards))]
