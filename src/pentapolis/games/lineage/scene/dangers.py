"""What could decide the game: a city that lies open, or expansions that hang on little."""

from collections.abc import Iterator

from pentapolis.core.scene import Danger
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELL_NAMES
from pentapolis.games.lineage.rules.expansions import hanging_on
from pentapolis.games.lineage.scene.viewing import At, age_shown, stack_keys
from pentapolis.games.lineage.words import say
from pentapolis.kit import cells

_FEW_LINKS = 2
_HEAVY_LOSS = 4


def dangers(at: At) -> Iterator[Danger]:
    """The viewer's own come first."""
    if age_shown(at.position) == phases.FUTURE:
        for seat in sorted(range(2), key=lambda seat: seat != at.seat):
            yield from _danger_to(at, seat)


def _danger_to(at: At, seat: int) -> Iterator[Danger]:
    family, raiders = at.position.families[seat], at.position.families[1 - seat].drones
    standing = cells.size(family.expansions)
    if not len(raiders):
        return
    if not standing:
        yield Danger((f"home-{seat}",), say("danger-open-city", **at.who(seat)))
        return
    links, falling = cells.both(family.inner_ring, family.expansions), family.expansions
    if cells.size(links) > min(_FEW_LINKS, len(raiders)):
        hanging = {cell: hanging_on(family, cell) for cell in cells.members(family.expansions)}
        link = max(hanging, key=lambda cell: cells.size(hanging[cell]))
        links, falling = cells.only(link), cells.adding(hanging[link], link)
        if cells.size(falling) < max(_HEAVY_LOSS, (standing + 1) // 2):
            return
    text = say(
        "danger-links" if cells.size(falling) > cells.size(links) else "danger-last",
        **at.who(seat),
        places=[CELL_NAMES[cell] for cell in cells.members(links)],
        count=cells.size(falling),
        all=falling == family.expansions,
    )
    yield Danger(stack_keys(links), text, stack_keys(falling))
