"""The expansions and drones of a designer's own."""

from functools import partial

from pentapolis.core.content.mending import parsed
from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.values import Content
from pentapolis.games.lineage.reading.abilities import Reader, resources
from pentapolis.games.lineage.rules.nouns import Tokens
from pentapolis.games.lineage.setup import NO_LIMIT, TALLEST, Design, Setup
from pentapolis.games.lineage.tables import BADGES
from pentapolis.kit import piles
from pentapolis.kit.effects.abilities import Watchers
from pentapolis.kit.effects.language import Language


def read_designs(content: Content, setup: Setup) -> None:
    rows = [*content["expansions"], *content["drones"]]
    names = {name.casefold() for name in setup.names}
    spare = iter(badge for badge in BADGES if all(row.text("picture") != badge for row in rows))
    for index, row in enumerate(rows):
        name, is_drone = row.text("name"), index >= len(content["expansions"])
        if name.casefold() in names:
            row.refuse("name", "A resource or another design has this name.", "Rename one.")
        names.add(name.casefold())
        cost = row.parse("cost", partial(_cost, setup, is_drone)) or 0
        limit, picture = row.number("limit", NO_LIMIT), row.text("picture") or next(spare)
        setup.designs.append(Design(name, is_drone, cost, limit, picture))
    reader = Reader(setup)
    for row, design in zip(rows, setup.designs, strict=True):
        design.abilities = row.parse("ability", partial(reader.of_design, design)) or []
    setup.watchers = Watchers([design.abilities for design in setup.designs])


def _cost(setup: Setup, is_drone: bool, text: str) -> int:
    amounts = parsed(text, Language(resources(setup)).goods).amounts if text else []
    cost = sum(piles.of(good.kind, count) for good, count in amounts if isinstance(good, Tokens))
    if not is_drone and piles.total(cost) > TALLEST:
        raise BadPhrase(f"It has {piles.total(cost)} tokens.", f"A stack holds at most {TALLEST}.")
    return cost
