"""Pictures for the home page, the introduction, the rules page and the lab."""

from markupsafe import Markup

from pentapolis.core.scene import BoardMap
from pentapolis.drawing import icons
from pentapolis.drawing.lettering import headline, paragraph, text
from pentapolis.drawing.svg import Child, group, join, rect, svg
from pentapolis.drawing.theme import GOLD, PAPER
from pentapolis.games.micro_architects.board import (
    BLOCKS,
    KIND_NAMES,
    KINDS,
    SPACES,
    block_spaces,
    space_key,
)
from pentapolis.games.micro_architects.components.cards import DECK_NAMES
from pentapolis.games.micro_architects.scene import faces, layout, models, trays
from pentapolis.games.micro_architects.scene.landscape import GREEN, landscape, vacancy
from pentapolis.games.micro_architects.scene.layout import HEIGHT, WIDTH
from pentapolis.games.micro_architects.scene.terminal import LETTERS
from pentapolis.games.micro_architects.setup import Setup
from pentapolis.games.micro_architects.words import say
from pentapolis.kit import sets

_BUSTLING = "HHI.OLCC" "SHISOOC." "SLCHH.OI" ".SCOHSII"  # fmt: skip
_YOUNG = "HHI....." "SHSO...." "..CL...." "...O...."  # fmt: skip
_SHEET = 720


def figures(setup: Setup) -> dict[str, Markup]:
    return {
        "cover": svg(
            WIDTH,
            WIDTH * 2 / 3,
            rect(0, 0, WIDTH, 20, fill="#cdeaf7"),
            group(_town(setup, _BUSTLING), at=(0, WIDTH * 2 / 3 - HEIGHT)),
        ),
        "city": svg(WIDTH, HEIGHT, _town(setup, _YOUNG)),
        "buildings": _sheet(120, (_labelled(kind, 70 + 116 * kind, 48) for kind in range(KINDS))),
        "cards": _cards(setup),
        "turn": _turn(),
        "actions": _actions(),
    }


def _town(setup: Setup, plan: str) -> Markup:
    """A board with the buildings that `plan` spells, and the boats that they have earned."""
    full = [
        block
        for block in range(BLOCKS)
        if all(plan[at] != "." for at in sets.members(block_spaces(block)))
    ]
    return join(
        landscape(setup.green),
        (group(models.boat(), at=layout.mooring(block)) for block in full),
        (
            group(_on_space(setup, at, letter), at=layout.centre(at))
            for at, letter in enumerate(plan)
        ),
    )


def _on_space(setup: Setup, space: int, letter: str) -> Markup:
    return vacancy(space, setup.green) if letter == "." else models.building(LETTERS.index(letter))


def _model(kind: int, x: float, y: float, scale: float = 1) -> Markup:
    return group(models.building(kind), at=(x, y), scale=scale)


def _sheet(height: float, *children: Child) -> Markup:
    return svg(_SHEET, height, rect(0, 0, _SHEET, height, 14, fill=PAPER), children)


def _labelled(kind: int, x: float, y: float) -> Markup:
    name = say(f"title-{KIND_NAMES[kind]}.short")
    return join(_model(kind, x, y), text(x, y + 52, name, 20, bold=True))


def _caption(x: float, y: float, topic: str, width: float = 216) -> Markup:
    title, words = say.titled(f"figure-{topic}")
    lines = paragraph(x - width / 2, y + 16, width, 58, words, 22)
    return join(headline(x, y, title, 25, fit=width), lines)


def _cards(setup: Setup) -> Markup:
    return _sheet(
        320,
        (
            (
                group(faces.face(setup.decks[deck][0]), at=(16 + 234 * deck, 18), scale=1.46),
                _caption(126 + 234 * deck, 236, name),
            )
            for deck, name in enumerate(DECK_NAMES)
        ),
    )


def _plot(x: float, y: float, kind: int = -1) -> Markup:
    ground = rect(x - 36, y - 35, 72, 70, 8, fill=GREEN, stroke="#8fb362", stroke_width=2)
    return join(ground, kind >= 0 and _model(kind, x, y))


def _turn() -> Markup:
    return _sheet(
        260,
        rect(26, 46, 80, 84, 8, fill=trays.BLUEPRINT),
        _model(0, 64, 90),
        icons.icon("arrow", 130, 88, 38, GOLD),
        _plot(190, 88),
        _caption(126, 172, "build"),
        group(trays.token(0), at=(360, 86), scale=3.6),
        _caption(360, 172, "act"),
        group(models.boat(), at=(552, 94), scale=1.5),
        group(models.boat(), at=(636, 94), scale=1.5),
        _caption(594, 172, "buy"),
    )


def _actions() -> Markup:
    def pair(x: float, y: float, left: Markup, sign: str, right: Markup) -> Markup:
        return group(
            group(left, at=(-70, 0)), icons.icon(sign, size=44), group(right, at=(70, 0)), at=(x, y)
        )

    backup = join(rect(-38, -38, 76, 76, 8, fill=trays.BLUEPRINT), _model(3, 0, 2))
    more = join(
        icons.icon("card", -12, 0, 62, faces.PAINTS[2]),
        icons.icon("card", 14, 4, 62, faces.PAINTS[2]),
    )
    return _sheet(
        400,
        pair(190, 62, _plot(0, 0, 1), "swap", _plot(0, 0, 2)),
        _caption(190, 126, "overhaul", 320),
        pair(530, 62, _plot(0, 0, 4), "swap", backup),
        _caption(530, 126, "backup", 320),
        pair(190, 258, _plot(0, 0, 0), "arrow", _plot(0, 0)),
        _caption(190, 322, "relocate", 320),
        pair(530, 258, group(models.residents(), scale=1.2), "arrow", more),
        _caption(530, 322, "demand", 320),
    )


def board_map(setup: Setup) -> BoardMap:
    """All the seats' cities are laid on top of one another."""
    places = {
        space_key(seat, space): layout.centre(space)
        for seat in range(setup.players)
        for space in range(SPACES)
    }
    return BoardMap(svg(WIDTH, HEIGHT, _town(setup, "." * SPACES)), places)
