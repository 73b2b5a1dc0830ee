"""The events that the rules announce when somebody is listening."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from pentapolis.core.wording import counted
from pentapolis.games.rebuild.design import Conversion
from pentapolis.games.rebuild.rules import deals
from pentapolis.games.rebuild.rules.phases import POWER
from pentapolis.games.rebuild.rules.seats import NOBODY
from pentapolis.games.rebuild.rules.setup import CAMP, REROLL
from pentapolis.games.rebuild.rules.tokens import BLANK, SURVIVOR
from pentapolis.games.rebuild.words import (
    TOKENS,
    bundle_words,
    legs,
    seats_in,
    tokens_of,
    zone_key,
)

if TYPE_CHECKING:
    from pentapolis.games.rebuild.rules.state import City


def _tell_at(city: City, zone: int, kind: str, seat: int, phrase: str, **facts: object) -> None:
    name = city.setup.design.zones[zone].name
    city.tell(kind, seat, phrase, "", False, zone=name, place=zone_key(zone), **facts)


def _tell_here(city: City, kind: str, phrase: str, **facts: object) -> None:
    _tell_at(city, city.zone_of[city.actor], kind, city.actor, phrase, **facts)


def _conversion(city: City, action: int) -> Conversion:
    return city.setup.conversions[action - city.setup.first_defence]


def rolled_for_token(city: City, pips: int) -> None:
    phrase = "{who} rolls {pips} for the turn token"
    city.tell("roll for token", city.actor, phrase, pips=pips, dice=[pips])


def round_begins(city: City) -> None:
    city.tell("round", city.actor, "Round {round}: {who} has the turn token", round=city.round)


def moved(city: City, went: bool) -> None:
    phrase = "{who} goes to the {zone}" if went else "{who} stays at the {zone}"
    card = city.setup.design.zones[city.zone_of[city.actor]].name
    _tell_here(city, "move" if went else "stay", phrase, card=card)


def rolled_all(city: City) -> None:
    city.tell("roll", city.actor, "{who} rolls the dice", dice=[face + 1 for face in city.faces])


def brought(city: City, zone: int, token: int, source: int) -> None:
    seat = city.occupant(zone)
    by_power = city.phase == POWER and city.setup.power[city.zone_of[city.actor]] != REROLL
    facts = {"token": TOKENS[token], "what": tokens_of(1, token)}
    if source != CAMP:
        facts["hoard"] = city.setup.design.zones[source].name
        phrase = "The supply has no {token}, so 1 moves from the {hoard} to the {zone}"
    elif token == SURVIVOR:
        phrase = "A survivor joins {who}"
    elif by_power:
        phrase = "{who} finds {what} at the {zone}"
    else:
        phrase = "{what} turns up at the {zone}"
    _tell_at(city, zone, "find" if by_power else "distribute", seat, phrase, **facts)


def none_left(city: City, zone: int, token: int) -> None:
    phrase = "No {token} is left for the {zone}"
    _tell_at(city, zone, "shortage", NOBODY, phrase, token=TOKENS[token])


def taken_back(city: City, zone: int, token: int) -> None:
    phrase = "The {token} at the {zone} goes back to the supply"
    _tell_at(city, zone, "take back", NOBODY, phrase, token=TOKENS[token])


def kept(city: City) -> None:
    city.tell("keep", city.actor, "{who} keeps the dice as they are")


def rerolled(city: City, die: int, face: int) -> None:
    blank = city.setup.design.dice[die][face].token == BLANK
    phrase = "{who} rerolls die {die}, which comes up blank" if blank else "{who} rerolls die {die}"
    _tell_here(city, "reroll", phrase, die=die + 1, dice=[face + 1])


def rolled_for_power(city: City, face: int, token: int) -> None:
    if token == BLANK:
        phrase = "{who} rolls {pips} at the {zone} and finds nothing"
    else:
        phrase = "{who} rolls {pips} at the {zone}"
    _tell_here(city, "power roll", phrase, pips=face + 1, dice=[face + 1])


def defended(city: City, action: int) -> None:
    cost = bundle_words(_conversion(city, action).cost)
    _tell_here(city, "defend", "{who} drives off a threat with {cost}", cost=cost)


def retreats(city: City, forced: bool) -> None:
    if forced:
        _tell_here(city, "retreat", "{who} cannot hold the {zone} and retreats to the camp")
    else:
        _tell_here(city, "retreat", "{who} gives up the {zone} and retreats to the camp")


def _tell_legs(city: City, kind: str, phrase: str) -> None:
    for (giver, taker), goods in legs(city.offer).items():
        city.tell(kind, giver, phrase, rival=taker, goods=bundle_words(goods))


def offered(city: City) -> None:
    parties = [city.author, *seats_in(city.awaited)]
    if city.counters:
        city.tell("counter", city.author, "{who} makes a counter-offer", parties=parties)
    else:
        city.tell("propose", city.author, "{who} proposes a deal", parties=parties)
    _tell_legs(city, "terms", "{who} would give {rival} {goods}")
    if deals.pledgers(city.offer):
        city.tell("terms", city.author, "Its parties would pledge an alliance")


def accepted(city: City) -> None:
    city.tell("accept", city.player, "{who} accepts")


def declined(city: City) -> None:
    city.tell("decline", city.player, "{who} declines, and the deal is off")


def struck(city: City) -> None:
    city.tell("deal", city.actor, "The deal is done")
    _tell_legs(city, "give", "{who} gives {rival} {goods}")
    for seat, ally in combinations(seats_in(deals.pledgers(city.offer)), 2):
        city.tell("pledge", seat, "{who} and {rival} are allies", rival=ally)


def renounced(city: City, ally: int) -> None:
    city.tell("renounce", city.actor, "{who} breaks the alliance with {rival}", rival=ally)


def built(city: City, action: int) -> None:
    build = _conversion(city, action)
    _tell_here(
        city,
        "rebuild",
        "{who} turns {cost} into {product}",
        card=build.formula.name,
        cost=bundle_words(build.cost),
        product=bundle_words(build.product),
    )


def scored(city: City, action: int) -> None:
    scoring = _conversion(city, action)
    exchange = scoring.formula
    _tell_here(
        city,
        "score",
        "{who} exchanges {cost} for {prize}",
        card=exchange.name,
        cost=bundle_words(scoring.cost),
        prize=counted(exchange.points, "victory point"),
        points=exchange.points,
        source=exchange.name,
    )
