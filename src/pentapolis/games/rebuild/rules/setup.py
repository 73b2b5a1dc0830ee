"""The content as flat arrays, and the numbers of the actions that depend on it."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from pentapolis.games.rebuild.design import Design
from pentapolis.games.rebuild.rules import deals
from pentapolis.games.rebuild.rules.actions import FACES, FIXED_ACTIONS
from pentapolis.games.rebuild.rules.tokens import BLANK

CAMP: Final = 0

# `design.Power`, as constants that compile.
GAIN: Final = 0
REROLL: Final = 1
SEARCH: Final = 2
ROLL_FOR_IT: Final = 3


@final
class Setup:
    def __init__(self, design: Design, players: i64) -> None:
        self.design = design
        self.players = players
        self.zones: i64 = len(design.zones)
        """The camp counts as zone 0."""
        self.dice: i64 = len(design.dice)
        self.exchanges: i64 = len(design.exchanges)
        self.supply: i64 = design.supply
        self.points_to_win: i64 = design.points_to_win
        self.starting_survivors: i64 = design.starting_survivors
        self.survivors_per_threat: i64 = design.survivors_per_threat
        self.goods_per_threat: i64 = design.goods_per_threat
        self.scarcity_gap: i64 = design.scarcity_gap
        self.transfers_per_deal: i64 = design.transfers_per_deal
        self.counters_per_proposal: i64 = design.counters_per_proposal
        self.round_limit: i64 = design.round_limit

        self.power = vec[i64]([int(zone.power) for zone in design.zones])
        self.gain = vec[i64]([zone.gain for zone in design.zones])
        self.results = vec[i64]()
        """By zone * FACES + face."""
        for zone in design.zones:
            for index in range(FACES):
                self.results = append(self.results, zone.results[index] if zone.results else BLANK)
        faces = [face for die in design.dice for face in die]
        self.face_zone = vec[i64]([face.zone for face in faces])
        self.face_token = vec[i64]([face.token for face in faces])
        """Both by die * FACES + face."""

        self.go: i64 = FIXED_ACTIONS - 1
        """Plus a zone's number. Each of the next four is likewise the first of a run."""
        self.take_die: i64 = self.go + self.zones
        self.reroll: i64 = self.take_die + self.dice
        self.renounce: i64 = self.reroll + self.dice
        self.pledge: i64 = self.renounce + players
        self.first_transfer: i64 = self.pledge + players
        self.transfers = vec[i64]()
        self.transfer_action = vec[i64]()
        """By a transfer's code; -1 for one that cannot be."""
        for code in range(i64(deals.TRANSFER_CODES)):
            giver = deals.giver_of(code)
            taker = deals.taker_of(code)
            action: i64 = -1
            if giver != taker and giver < players and taker < players:
                action = self.first_transfer + len(self.transfers)
                self.transfers = append(self.transfers, code)
            self.transfer_action = append(self.transfer_action, action)

        self.first_defence: i64 = self.first_transfer + len(self.transfers)
        self.first_build: i64 = self.first_defence + len(design.defences)
        self.first_scoring: i64 = self.first_build + len(design.builds)
        self.actions: i64 = self.first_scoring + len(design.scorings)
        self.conversions = [*design.defences, *design.builds, *design.scorings]
        """From `first_defence` on. The arrays below are by action."""
        self.cost = self._by_action([each.cost for each in self.conversions])
        self.product = self._by_action([each.product for each in self.conversions])
        self.points = self._by_action([each.formula.points for each in self.conversions])
        self.exchange = self._by_action(
            [design.exchanges.index(each.formula) for each in design.scorings]
        )

    def _by_action(self, last: list[int]) -> vec[i64]:
        values = vec[i64]([0] * (self.actions - len(last)))
        for value in last:
            values = append(values, value)
        return values
