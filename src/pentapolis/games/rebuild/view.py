"""The state as JSON data and back. Everybody sees the same, since nothing is secret."""

from collections.abc import Iterable, Mapping
from typing import Any

from pentapolis.core.game import View
from pentapolis.games.rebuild.rules import deals
from pentapolis.games.rebuild.rules.barter import REMEMBERED
from pentapolis.games.rebuild.rules.phases import SET_UP
from pentapolis.games.rebuild.rules.seats import NOBODY, among, only
from pentapolis.games.rebuild.rules.state import City
from pentapolis.games.rebuild.rules.tokens import one
from pentapolis.games.rebuild.words import TOKENS, seats_in, tally, transfers_in

PHASE_NAMES = ("set-up", "movement", "roll", "power", "threat", "barter", "rebuild", "resolution")
_STEP_NAMES = ("start", "rolling", "paying", "drafting", "answering")


def write_view(city: City) -> dict[str, Any]:
    design = city.setup.design
    return {
        "phase": PHASE_NAMES[city.phase],
        "step": _STEP_NAMES[city.step],
        "turn": city.actor,
        "token_holder": city.token_holder,
        "roll_for_token": _write_roll_for_token(city) if city.phase == SET_UP else None,
        "supply": _write_bundle(city.supply),
        "zones": {
            zone.name: _write_bundle(city.stock[number])
            for number, zone in enumerate(design.zones[1:], start=1)
        },
        "leaders": [_write_leader(city, seat) for seat in range(city.setup.players)],
        "dice": [
            {"face": face + 1, "placed": among(city.placed, die)} if face >= 0 else None
            for die, face in enumerate(city.faces)
        ],
        "die_in_hand": city.die + 1,
        "draft": _write_deal(city.draft),
        "offer": _write_offer(city) if city.offer else None,
    }


def read_view(city: City, view: View) -> City:
    """Fills in a new state."""
    design = city.setup.design
    city.phase = PHASE_NAMES.index(view["phase"])
    city.step = _STEP_NAMES.index(view["step"])
    city.actor, city.token_holder = view["turn"], view["token_holder"]
    city.contenders = 0
    if roll := view["roll_for_token"]:
        city.contenders, city.highest_rollers = _mask(roll["to_roll"]), _mask(roll["ahead"])
        city.highest_roll = roll["highest"]
    city.supply = _read_bundle(view["supply"])
    for number, zone in enumerate(design.zones[1:], start=1):
        city.stock[number] = _read_bundle(view["zones"][zone.name])
    for seat, leader in zip(range(city.setup.players), view["leaders"], strict=True):
        _read_leader(city, seat, leader)
    for die, shown in enumerate(view["dice"]):
        if shown:
            city.faces[die] = shown["face"] - 1
            city.placed |= only(die) if shown["placed"] else 0
    city.die = view["die_in_hand"] - 1
    city.draft = _read_deal(view["draft"])
    city.author = NOBODY
    if offer := view["offer"]:
        city.offer, city.earlier_offer = _read_deal(offer["deal"]), _read_deal(offer["replaces"])
        city.author, city.counters = offer["author"], offer["counters"]
        city.awaited = _mask(offer["awaited"])
    return city


def _mask(seats: Iterable[int]) -> int:
    return sum(map(only, seats))


def _write_bundle(bundle: int) -> dict[str, int]:
    return {TOKENS[token]: number for token, number in tally(bundle)}


def _read_bundle(counts: Mapping[str, int]) -> int:
    return sum(number * one(TOKENS.index(word)) for word, number in counts.items())


def _write_roll_for_token(city: City) -> dict[str, Any]:
    return {
        "to_roll": seats_in(city.contenders),
        "highest": city.highest_roll,
        "ahead": seats_in(city.highest_rollers),
    }


def _write_offer(city: City) -> dict[str, Any]:
    return {
        "deal": _write_deal(city.offer),
        "author": city.author,
        "awaited": seats_in(city.awaited),
        "counters": city.counters,
        "replaces": _write_deal(city.earlier_offer),
    }


def _write_deal(deal: int) -> dict[str, Any] | None:
    if not deal:
        return None
    transfers = [[giver, taker, TOKENS[good]] for giver, taker, good in transfers_in(deal)]
    return {"transfers": transfers, "pledge": seats_in(deals.pledgers(deal))}


def _read_deal(written: Mapping[str, Any] | None) -> int:
    if not written:
        return 0
    deal = deals.with_pledgers(0, _mask(written["pledge"]))
    for giver, taker, good in written["transfers"]:
        deal = deals.with_transfer(deal, deals.transfer(giver, taker, TOKENS.index(good)))
    return deal


def _write_leader(city: City, seat: int) -> dict[str, Any]:
    setup = city.setup
    exchanges = enumerate(setup.design.exchanges, start=seat * setup.exchanges)
    declined = city.declined[seat * REMEMBERED : (seat + 1) * REMEMBERED]
    return {
        "zone": setup.design.zones[city.zone_of[seat]].name,
        "survivors": city.survivors[seat],
        "points": city.points[seat],
        "points_from": {each.name: city.earned[at] for at, each in exchanges if city.earned[at]},
        "allies": seats_in(city.allies[seat]),
        "betrayed_by": seats_in(city.betrayed_by[seat]),
        "declined_offers": [_write_deal(deal) for deal in declined if deal],
        "refused_in": list(city.refused_in[seat * setup.players : (seat + 1) * setup.players]),
    }


def _read_leader(city: City, seat: int, leader: Mapping[str, Any]) -> None:
    setup = city.setup
    city.zone_of[seat] = [zone.name for zone in setup.design.zones].index(leader["zone"])
    city.survivors[seat], city.points[seat] = leader["survivors"], leader["points"]
    for at, exchange in enumerate(setup.design.exchanges, start=seat * setup.exchanges):
        city.earned[at] = leader["points_from"].get(exchange.name, 0)
    city.allies[seat] = _mask(leader["allies"])
    city.betrayed_by[seat] = _mask(leader["betrayed_by"])
    for at, deal in enumerate(leader["declined_offers"], start=seat * REMEMBERED):
        city.declined[at] = _read_deal(deal)
    for at, last_round in enumerate(leader["refused_in"], start=seat * setup.players):
        city.refused_in[at] = last_round
