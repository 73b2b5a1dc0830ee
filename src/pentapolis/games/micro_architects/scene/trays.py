"""The drafting tables above and below a city: plans on the viewer's board, cards on a rival's."""

from functools import cache, lru_cache

from markupsafe import Markup

from pentapolis.drawing import icons, pieces
from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import group, join, keyed, noted, path, rect, use
from pentapolis.drawing.theme import PAPER, WHITE, lighter
from pentapolis.games.micro_architects import names
from pentapolis.games.micro_architects.rules.board import KINDS, members
from pentapolis.games.micro_architects.rules.setup import SERVICES
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.rules.supply import BACKUP_PLANS
from pentapolis.games.micro_architects.scene import faces, models
from pentapolis.games.micro_architects.scene.layout import HEIGHT, LOWER_TRAY, UPPER_TRAY, WIDTH

BLUEPRINT = "#1f4f86"
_SHEET = "#dcebf8"
_PITCH = 77
_FIRST_SLOT = 50
_ASIDE = 486
_UPPER = -UPPER_TRAY


def model_name(seat: int, kind: int) -> str:
    """What a seat's board calls the building that it repeats with `use`."""
    return f"micro{seat}{kind}"


@cache
def blueprints() -> Markup:
    sheets = []
    for top, height in ((_UPPER, UPPER_TRAY), (HEIGHT, LOWER_TRAY)):
        grid = [f"M{x} {top}v{height}" for x in range(20, WIDTH, 20)]
        grid += [f"M0 {y}h{WIDTH}" for y in range(top + 18, top + height, 20)]
        sheets.append(rect(0, top, WIDTH, height, fill=BLUEPRINT))
        sheets.append(path("".join(grid), stroke=lighter(BLUEPRINT, 0.09), stroke_linecap="butt"))
    return join(sheets)


def plans(state: CityState, seat: int) -> Markup:
    rows = range(state.row, state.setup.players)
    open_row, *later = (_pile(state, row) for row in rows)
    title = f"Building plans: row {state.row + 1} of {state.setup.players}"
    return join(
        _open_row(seat, title, open_row),
        _later_rows(seat, tuple(later)),
        _backup_plans(seat, _pile(state, BACKUP_PLANS)),
        _residents(),
        _tokens(seat, state.tokens[seat]),
    )


def holdings(state: CityState, seat: int, name: str) -> Markup:
    """A rival's name, tokens and services."""
    owned = members(state.services[seat])
    pitch = min(130, (WIDTH - 24) / max(len(owned), 1))
    scale = min(0.78, (pitch - 4) / faces.WIDTH)
    services = state.setup.services
    return join(
        (
            keyed(
                names.card_key(SERVICES, card),
                group(faces.face(SERVICES, services[card]), scale=scale),
                name=services[card].name,
                at=(14 + at * pitch, _UPPER + 8),
            )
            for at, card in enumerate(owned)
        ),
        not owned and text(WIDTH / 2, _UPPER / 2, "No services yet", 22, fill=_SHEET),
        group(
            pieces.seat_badge(seat, 44, HEIGHT + 48, 44),
            text(
                80,
                HEIGHT + 48,
                name,
                34,
                fill=WHITE,
                anchor="start",
                bold=True,
                serif=True,
                fit=500,
            ),
        ),
        _tokens(seat, state.tokens[seat]),
    )


def _pile(state: CityState, pile: int) -> tuple[int, ...]:
    return tuple([state.in_pile(pile, kind) for kind in range(KINDS)])


def _heading(x: float, y: float, words: str) -> Markup:
    return text(x, y, words, 17, fill=WHITE, anchor="start", bold=True)


@lru_cache(maxsize=256)
def _open_row(seat: int, title: str, counts: tuple[int, ...]) -> Markup:
    middle = _UPPER + 70
    return join(
        noted("plans", _heading(15, _UPPER + 17, title)),
        (
            _stack(names.plan_key(kind), seat, kind, copies, middle, 80)
            for kind, copies in enumerate(counts)
        ),
    )


@lru_cache(maxsize=256)
def _backup_plans(seat: int, counts: tuple[int, ...]) -> Markup:
    middle = HEIGHT + 59
    return join(
        noted("backups", _heading(15, HEIGHT + 14, "Backup plans")),
        (
            _stack(names.backup_key(kind), seat, kind, copies, middle, 66)
            for kind, copies in enumerate(counts)
        ),
    )


@lru_cache(maxsize=1024)
def _stack(key: str, seat: int, kind: int, copies: int, middle: float, height: float) -> Markup:
    """A kind always has the same slot, which stays when it is empty."""
    at = (_FIRST_SLOT + kind * _PITCH, middle)
    slot = rect(-36, -height / 2, 72, height, 8)
    if not copies:
        return group(
            slot, at=at, fill="none", stroke=lighter(BLUEPRINT, 0.3), stroke_dasharray="5 5"
        )
    is_labelled = height > 70
    word = names.KIND_WORDS[kind].title()
    return keyed(
        key,
        pieces.raised(slot, _SHEET),
        group(use(model_name(seat, kind)), at=(-2, -6 if is_labelled else 3), scale=0.8),
        is_labelled and text(0, 30, word, 14, bold=True, fit=66),
        copies > 1 and pieces.pill(25, -height / 2 + 9, copies, 17),
        name=f"{key.split('-')[0].title()}: {names.some_buildings(copies, kind)}",
        at=at,
        outline=rect(-37, -max(height, 74) / 2, 74, max(height, 74), 8),
        note=names.KIND_WORDS[kind],
    )


@lru_cache(maxsize=256)
def _later_rows(seat: int, rows: tuple[tuple[int, ...], ...]) -> Markup:
    width = WIDTH - _ASIDE - 10
    drawn = []
    for at, counts in enumerate(rows):
        kinds = [kind for kind, copies in enumerate(counts) for _ in range(copies)]
        pitch = min(25, (width - 6) / max(len(kinds), 1))
        y = _UPPER + 43 + 27 * at
        drawn.append(rect(_ASIDE, y - 12, width, 25, 6, fill=_SHEET))
        for place, kind in enumerate(kinds):
            spot = (_ASIDE + 2 + pitch * (place + 0.5), y + 2)
            drawn.append(group(use(model_name(seat, kind)), at=spot, scale=min(0.34, pitch / 60)))
    return keyed(
        names.NEXT_ROWS_KEY,
        _heading(_ASIDE, _UPPER + 17, "Next" if rows else "Then the round is scored"),
        drawn,
        not rows and icons.icon("star", _ASIDE + width / 2, _UPPER + 68, 56),
        name="The next rows of plans",
        outline=rect(_ASIDE, _UPPER + 6, width, UPPER_TRAY - 10, 6),
    )


@cache
def _residents() -> Markup:
    slot = rect(-48, -42, 96, 84, 8)
    return keyed(
        names.RESIDENTS_KEY,
        pieces.raised(slot, PAPER),
        group(models.residents(), at=(0, -8), scale=0.92),
        text(0, 31, "Residents", 15, bold=True),
        name="Demanding Residents",
        at=(_ASIDE + 48, HEIGHT + 49),
        outline=slot,
    )


@lru_cache(maxsize=128)
def _tokens(seat: int, count: int) -> Markup:
    return noted(
        "tokens",
        group(token(seat), at=(-20, -9), scale=1.9, opacity=None if count else 0.45),
        text(10, -9, f"×{count}", 28, fill=WHITE, anchor="start", bold=True, fit=44),
        text(0, 31, "Actions", 15, fill=WHITE, bold=True),
        at=(WIDTH - 64, HEIGHT + 49),
    )


def token(seat: int) -> Markup:
    return pieces.counter(seat, size=24, face=icons.icon("hammer", size=15))
