"""What a network is told about a building: what it denies the next seat, and what it is for."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.advisor import Advice, Remarks
from pentapolis.games.micro_architects.advisor import moves
from pentapolis.games.micro_architects.advisor.appraisal import Appraisal
from pentapolis.games.micro_architects.advisor.shortlist import Shortlist, in_points
from pentapolis.games.micro_architects.advisor.stakes import Stake
from pentapolis.games.micro_architects.board import ANY, KINDS, beside, block_of, block_spaces
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules.building import kinds_on_offer
from pentapolis.kit import piles, seats, sets
from pentapolis.kit.piles import Pile

# The topics. Those by copies have one for a kind's last building in the row, for two, and for more.
_RIVALS_REPLY: Final = 0
_OWN_NEXT: Final = 1
_LATER_COPIES: Final = 2
_BY_COPIES: Final = 3
_RIVALS_GAIN_BY_COPIES: Final = 6
_OWN_GAIN_BY_COPIES: Final = 9
_FREE_NEIGHBOURS: Final = 12
_BY_BLOCKS_FILL: Final = 13
_SURE_BY_PURPOSE: Final = 17
_HOPED_BY_PURPOSE: Final = 22
_AT_HAND_BY_PURPOSE: Final = 27
_SURE_BY_FORM: Final = 32
_HOPED_BY_FORM: Final = 40
_FORMS: Final = 8
TOPICS: Final = 48

_POINT: Final = 0.5
"""Keeps a usual gain near 1."""


@final
class Onlooker:
    def __init__(self, city: Appraisal, builds: Shortlist) -> None:
        self._city = city
        self._builds = builds
        self._offers = Advice()

    def on_kinds(self, position: Cities, actions: vec[i64], out: Remarks) -> None:
        row, first = position.rows[position.open_row], position.verbs.take.on(0)
        ours = self._gains(position, position.turn)
        theirs = self._gains(position, seats.after(position.turn, 1, position.setup.players))
        for move in range(i64(len(actions))):
            kind = actions[move] - first
            left = row - piles.one(kind)
            reply = _best(theirs, left)
            copies = min(piles.count(left, kind), i64(2))
            out.add(move, _RIVALS_REPLY, theirs[reply])
            if piles.total(left) > 1:
                out.add(move, _OWN_NEXT, ours[_best(ours, left - piles.one(reply))])
            out.add(move, _LATER_COPIES, 0.5 * float(piles.count(_later_rows(position), kind)))
            out.add(move, _BY_COPIES + copies, 1.0)
            out.add(move, _RIVALS_GAIN_BY_COPIES + copies, theirs[kind])
            out.add(move, _OWN_GAIN_BY_COPIES + copies, ours[kind])

    def on_spaces(self, position: Cities, actions: vec[i64], out: Remarks) -> None:
        city, kind, first = self._city, position.selected, position.verbs.place.on(0)
        to_come = position.rows[position.open_row] + _later_rows(position)
        city.begin(position, position.turn, 1)
        built = city.city[ANY]
        for index in range(city.stake_count):
            stake = city.stakes[index]
            form, supply = min(stake.pattern.form, i64(_FORMS - 1)), _supply(stake, to_come)
            sure_before, hoped_before = self._parts(stake)
            for move in range(i64(len(actions))):
                city.build(kind, actions[move] - first)
                sure, hoped = self._parts(stake)
                city.build(kind, actions[move] - first)
                out.add(move, _SURE_BY_PURPOSE + stake.purpose, sure - sure_before)
                out.add(move, _SURE_BY_FORM + form, sure - sure_before)
                out.add(move, _HOPED_BY_PURPOSE + stake.purpose, hoped - hoped_before)
                out.add(move, _HOPED_BY_FORM + form, hoped - hoped_before)
                out.add(move, _AT_HAND_BY_PURPOSE + stake.purpose, supply * (hoped - hoped_before))
        for move in range(i64(len(actions))):
            space = actions[move] - first
            free = sets.without(beside(sets.only(space), 1), built)
            out.add(move, _FREE_NEIGHBOURS, 0.5 * float(sets.size(free)))
            fill = sets.size(sets.both(block_spaces(block_of(space)), built))
            out.add(move, _BY_BLOCKS_FILL + fill, 1.0)

    def _gains(self, position: Cities, seat: i64) -> vec[float]:
        """By kind, what the seat would gain beyond the mean of the open row."""
        row, offers = position.rows[position.open_row], self._offers
        self._city.begin(position, seat, 1)
        empty = position.empty_spaces(seat)
        moves.try_builds(position, self._city, kinds_on_offer(position), empty, self._builds)
        offers.clear()
        self._builds.hand_over(offers, 0)
        gains, mean = vec[float]([0.0] * KINDS), 0.0
        for index in range(offers.count):
            kind = offers.actions[index] - position.verbs.take.on(0)
            gains[kind] = _POINT * offers.worths[index]
            mean += gains[kind] * float(piles.count(row, kind)) / float(piles.total(row))
        for kind in range(i64(KINDS)):
            gains[kind] -= mean
        return gains

    def _parts(self, stake: Stake) -> tuple[float, float]:
        """What a card is worth without its near misses, and what they add."""
        whole, hope = self._city.worth_of(stake), stake.hope
        stake.hope = 0
        sure = self._city.worth_of(stake) if hope else whole
        stake.hope = hope
        return _POINT * in_points(sure), _POINT * in_points(whole - sure)


def _best(gains: vec[float], row: Pile) -> i64:
    best: i64 = 0
    for kind in range(i64(1), KINDS):
        if piles.count(row, kind) and (gains[kind] > gains[best] or not piles.count(row, best)):
            best = kind
    return best


def _later_rows(position: Cities) -> Pile:
    later: Pile = 0
    for row in range(position.open_row + 1, position.setup.players):
        later += position.rows[row]
    return later


def _supply(stake: Stake, to_come: Pile) -> float:
    """From -1 to 1: how many buildings of the kind that the card lacks most are still to come."""
    fewest: i64 = 4
    for kind in range(i64(KINDS)):
        if sets.has(stake.pattern.kinds, kind):
            fewest = min(fewest, piles.count(to_come, kind))
    return 0.5 * float(fewest) - 1.0
