"""All that stays the same during a game."""

from itertools import permutations
from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.rebuild.board import GOODS, MOST_SEATS, SURVIVOR, Transfer, transfer_of
from pentapolis.games.rebuild.components.formulas import Formula, add_conversions, mixes
from pentapolis.games.rebuild.components.zones import Die, Zone
from pentapolis.kit import piles
from pentapolis.kit.piles import Pile


@final
class Setup:
    def __init__(
        self,
        players: i64,
        zones: list[Zone],
        dice: list[Die],
        supply: Pile,
        recipes: list[Formula],
        exchanges: list[Formula],
        numbers: dict[str, int],
    ) -> None:
        self.players = players
        self.zones = vec[Zone](zones)
        self.ruins = vec[Zone](zones[1:])
        """The zones round the camp."""
        self.dice = vec[Die](dice)
        self.supply = supply

        self.points_to_win: i64 = numbers["points to win"]
        self.starting_survivors: i64 = numbers["starting survivors"]
        self.survivors_per_threat: i64 = numbers["survivors per threat"]
        self.goods_per_threat: i64 = numbers["goods per threat"]
        self.scarcity_gap: i64 = numbers["scarcity gap"]
        self.transfers_per_deal: i64 = numbers["transfers per deal"]
        self.counters_per_proposal: i64 = numbers["counters per proposal"]
        self.round_limit: i64 = numbers["round limit"]
        self.victory_tokens: i64 = MOST_SEATS * (self.points_to_win - 1)
        """Enough for all to stand one short of the win, which itself needs none."""

        self.recipes = vec[Formula](recipes)
        self.exchanges = vec[Formula](exchanges)
        self.formulas = recipes + exchanges
        self.builds = add_conversions(recipes)
        self.scorings = add_conversions(exchanges)
        prices = [
            piles.of(SURVIVOR, self.survivors_per_threat),
            *mixes(GOODS, self.goods_per_threat),
        ]
        self.defences = vec[Pile](prices)
        """The ways to pay off one threat."""
        self.transfers = vec[Transfer]()
        for giver, taker in permutations(range(players), 2):
            for good in range(GOODS):
                self.transfers = append(self.transfers, transfer_of(giver, taker, good))
