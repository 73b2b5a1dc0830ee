"""The city as lines of text."""

from collections.abc import Iterator

from pentapolis.games.rebuild import phases
from pentapolis.games.rebuild.board import SEAT_NAMES, legs_of, pledgers_of
from pentapolis.games.rebuild.scene import captions
from pentapolis.games.rebuild.scene.board import At
from pentapolis.games.rebuild.words import say
from pentapolis.kit import sets


def lines(at: At) -> Iterator[str]:
    city, setup = at.position, at.position.setup
    who = [_with_colour(name, colour) for name, colour in zip(at.names, SEAT_NAMES, strict=False)]
    phase = phases.NAMES[city.phase]
    yield say("terminal-round", round=city.round, phase=phase, who=who[city.token_holder])
    for zone in setup.zones:
        yield f"{zone.number} {say.name(zone.name)}. {captions.power(setup, zone)}"
        if city.stock[zone.number]:
            yield "    " + say("goods", goods=setup.named(city.stock[zone.number]))
        for seat in range(setup.players):
            if city.zone_of[seat] == zone.number:
                allies = _colours(city.allies[seat])
                yield "    > " + say(
                    "terminal-leader", who=who[seat], count=city.survivors[seat], allies=allies
                )
    yield say("terminal-supply", goods=setup.named(city.supply))
    if city.phase > phases.ROLL:
        yield from (captions.die(setup, die, city.shown_by(die)) for die in range(len(setup.dice)))
    yield from (f"{say.name(each.name)}: {captions.formula(each)}" for each in setup.formulas)
    yield from (f"{each.name}: {captions.token(setup, each)}" for each in setup.new_tokens)
    for kind, deal in (("offer", city.offer), ("draft", city.draft)):
        for pair, goods in legs_of(deal).items():
            giver, taker = (say.name(SEAT_NAMES[seat]) for seat in pair)
            yield say("terminal-leg", kind=kind, who=giver, rival=taker, goods=setup.named(goods))
        if pledgers_of(deal):
            yield say("terminal-pledge", kind=kind, allies=_colours(pledgers_of(deal)))


def _with_colour(name: str, typed: str) -> str:
    """Deals are typed with the seats' English colours, so those stand beside the reader's own."""
    colours = dict.fromkeys((say.name(typed), typed))
    colours.pop(name.partition(" ")[0], None)
    return f"{name} ({', '.join(colours)})" if colours else name


def _colours(seats: int) -> list[str]:
    return [say.name(SEAT_NAMES[seat]) for seat in sets.members(seats)]
