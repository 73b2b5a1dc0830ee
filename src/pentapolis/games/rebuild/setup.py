"""All that stays the same during a game."""

from itertools import permutations
from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.rebuild.board import (
    KINDS,
    MOST_SEATS,
    SURVIVOR,
    THREAT,
    Transfer,
    transfer_of,
)
from pentapolis.games.rebuild.components.formulas import Formula, conversions_of
from pentapolis.games.rebuild.components.tokens import Amount, Threat, Token, mixes
from pentapolis.games.rebuild.components.zones import Card, Die, Zone
from pentapolis.kit import heaps
from pentapolis.kit.effects.abilities import Watchers
from pentapolis.kit.heaps import Heap


@final
class Setup:
    def __init__(
        self,
        players: i64,
        zones: list[Zone],
        dice: list[Die],
        tokens: list[Token],
        new_threats: list[Threat],
        supply: Heap,
        recipes: list[Formula],
        exchanges: list[Formula],
        cards: list[Card],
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

        self.tokens = tokens
        self.kinds: i64 = len(tokens)
        self.new_tokens = tokens[KINDS:]
        goods: list[int] = [token.kind for token in tokens if token.is_good]
        self.goods = vec[i64](goods)
        self._goods = heaps.sieve(goods)
        self._threats = heaps.sieve([token.kind for token in tokens if token.is_threat])

        survivors = Amount([(tokens[SURVIVOR], int(self.survivors_per_threat))])
        raiders = Threat(tokens[THREAT], [survivors, Amount([], self.goods_per_threat)])
        self.new_threats = vec[Threat](new_threats)
        defences = [
            price.fixed + mix + heaps.one(threat.token.kind)
            for threat in [raiders, *new_threats]
            for price in threat.prices
            for mix in mixes(goods, price.chosen)
        ]
        self.defences = vec[Heap](list(dict.fromkeys(defences)))
        """The ways to pay off one threat. Each has that threat in it, which goes back too."""

        self.recipes = vec[Formula](recipes)
        self.exchanges = vec[Formula](exchanges)
        self.formulas = recipes + exchanges
        self.builds = conversions_of(recipes)
        self.scorings = conversions_of(exchanges)
        self.transfers = vec[Transfer]()
        for giver, taker in permutations(range(players), 2):
            for good in goods:
                self.transfers = append(self.transfers, transfer_of(giver, taker, good))

        self.cards = cards
        self.has_abilities = any(card.abilities for card in cards)
        self.powers_may_ask = any(zone.power.ability is not None for zone in zones)
        self.watchers = Watchers([card.abilities for card in cards])
        self.limited = [ability for card in cards for ability in card.abilities if ability.once]
        """The abilities that work once a round."""
        self.sources = [exchange.name for exchange in exchanges]
        """Where points come from."""
        if self.has_abilities:
            self.sources.append("Abilities")

    def goods_in(self, heap: Heap) -> Heap:
        return heaps.sift(heap, self._goods)

    def threats_in(self, heap: Heap) -> Heap:
        return heaps.sift(heap, self._threats)

    def but_threats(self, heap: Heap) -> Heap:
        return heap - self.threats_in(heap)

    def named(self, heap: Heap) -> dict[str, int]:
        """The heap as the fact of a message."""
        return {self.tokens[kind].name: count for kind, count in heaps.tally(heap)}
