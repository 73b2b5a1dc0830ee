"""The drafting tables above and beside a city: plans on the viewer's board, cards on a rival's."""

from functools import cache, lru_cache

from markupsafe import Markup

from pentapolis.drawing import icons, pieces
from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import Point, group, join, keyed, noted, path, rect, use
from pentapolis.drawing.theme import PAPER, WHITE, lighter
from pentapolis.games.micro_architects import names
from pentapolis.games.micro_architects.rules.board import KINDS, members
from pentapolis.games.micro_architects.rules.setup import SERVICES, Setup
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.rules.supply import BACKUP_PLANS
from pentapolis.games.micro_architects.scene import faces, models
from pentapolis.games.micro_architects.scene.layout import HEIGHT, SIDE_TRAY, UPPER_TRAY, WIDTH

BLUEPRINT = "#1f4f86"
_SHEET = "#dcebf8"
_PITCH = 77
_FIRST_SLOT = 45
_NEXT_ROWS = 478
_SIDE = WIDTH + SIDE_TRAY / 2
_UPPER = -UPPER_TRAY


@cache
def blueprints() -> Markup:
    right = WIDTH + SIDE_TRAY
    grid = [f"M{x} {_UPPER}V{HEIGHT if x > WIDTH else 0}" for x in range(10, right, 20)]
    grid += [f"M{WIDTH if y > 0 else 0} {y}H{right}" for y in range(_UPPER + 20, HEIGHT, 20)]
    return join(
        path(f"M0 {_UPPER}H{right}V{HEIGHT}H{WIDTH}V0H0z", fill=BLUEPRINT),
        path("".join(grid), stroke=lighter(BLUEPRINT, 0.09), stroke_linecap="butt"),
    )


def plans(state: CityState, seat: int) -> Markup:
    rows = range(state.row, state.setup.players)
    open_row, *later = (_pile(state, row) for row in rows)
    title = f"Building plans: row {state.row + 1} of {state.setup.players}"
    return join(
        _open_row(title, open_row),
        _later_rows(tuple(later)),
        _backup_plans(_pile(state, BACKUP_PLANS)),
        _residents(),
        _tokens(seat, state.tokens[seat], WIDTH - 52, _UPPER + 15, 1),
    )


def holdings(state: CityState, seat: int, name: str) -> Markup:
    """A rival's name, tokens and services."""
    return _holdings(state.setup, seat, name, state.services[seat], state.tokens[seat])


@lru_cache(maxsize=1024)
def _holdings(setup: Setup, seat: int, name: str, cards: int, tokens: int) -> Markup:
    owned = members(cards)
    pitch = min(130, (WIDTH - 24) / max(len(owned), 1))
    scale = min(0.76, (pitch - 4) / faces.WIDTH)
    services = setup.services
    return join(
        (
            keyed(
                names.card_key(SERVICES, card),
                group(faces.face(SERVICES, services[card]), scale=scale),
                name=services[card].name,
                at=(14 + at * pitch, _UPPER + 5),
            )
            for at, card in enumerate(owned)
        ),
        not owned and text(WIDTH / 2, _UPPER / 2, "No services yet", 22, fill=_SHEET),
        group(
            text(0, 0, name, 36, fill=WHITE, bold=True, serif=True, fit=HEIGHT - 40),
            at=(_SIDE, HEIGHT / 2),
            rotate=90,
        ),
        _tokens(seat, tokens, _SIDE - 18, _UPPER / 2, 1.3),
    )


def _pile(state: CityState, pile: int) -> tuple[int, ...]:
    return tuple(state.piles[pile * KINDS : (pile + 1) * KINDS])


def _heading(x: float, y: float, words: str) -> Markup:
    return text(x, y, words, 17, fill=WHITE, anchor="start", bold=True)


@lru_cache(maxsize=1024)
def _open_row(title: str, counts: tuple[int, ...]) -> Markup:
    return join(
        noted("plans", _heading(10, _UPPER + 13, title)),
        (_plan(kind, copies) for kind, copies in enumerate(counts)),
    )


@lru_cache(maxsize=512)
def _plan(kind: int, copies: int) -> Markup:
    art = join(
        group(use(models.NAMES[kind]), at=(-2, -6), scale=0.78),
        text(0, 29, names.KIND_WORDS[kind].title(), 14, bold=True, fit=66),
    )
    at = (_FIRST_SLOT + kind * _PITCH, _UPPER + 66)
    return _stack(names.plan_key(kind), "Plans", kind, copies, at, 76, art)


@lru_cache(maxsize=1024)
def _backup_plans(counts: tuple[int, ...]) -> Markup:
    return join(
        noted("backups", text(_SIDE, -12, "Backup", 17, fill=WHITE, bold=True)),
        (_backup(kind, copies) for kind, copies in enumerate(counts)),
    )


@lru_cache(maxsize=512)
def _backup(kind: int, copies: int) -> Markup:
    art = group(use(models.NAMES[kind]), at=(-2, 3), scale=0.8)
    at = (_SIDE, 35 + kind * 75)
    return _stack(names.backup_key(kind), "Backup plans", kind, copies, at, 68, art)


def _stack(
    key: str, where: str, kind: int, copies: int, at: Point, height: float, art: Markup
) -> Markup:
    """A kind always has the same slot, which stays when it is empty."""
    slot = rect(-36, -height / 2, 72, height, 8)
    if not copies:
        return group(
            slot, at=at, fill="none", stroke=lighter(BLUEPRINT, 0.3), stroke_dasharray="5 5"
        )
    return keyed(
        key,
        pieces.raised(slot, _SHEET),
        art,
        copies > 1 and pieces.pill(23, -height / 2 + 13, copies, 16),
        name=f"{where}: {names.some_buildings(copies, kind)}",
        at=at,
        outline=rect(-37, -37.5, 74, 75, 8),
        note=names.KIND_WORDS[kind],
    )


@lru_cache(maxsize=1024)
def _later_rows(rows: tuple[tuple[int, ...], ...]) -> Markup:
    left, width = _NEXT_ROWS, WIDTH - _NEXT_ROWS - 4
    drawn = []
    for at, counts in enumerate(rows):
        kinds = [kind for kind, copies in enumerate(counts) for _ in range(copies)]
        pitch = min(25, (width - 6) / max(len(kinds), 1))
        y = _UPPER + 42 + 26 * at
        drawn.append(rect(left, y - 12, width, 24, 6, fill=_SHEET))
        for place, kind in enumerate(kinds):
            spot = (left + 2 + pitch * (place + 0.5), y + 2)
            drawn.append(group(use(models.NAMES[kind]), at=spot, scale=min(0.33, pitch / 60)))
    return keyed(
        names.NEXT_ROWS_KEY,
        _heading(left, _UPPER + 13, "Next"),
        drawn,
        not rows and icons.icon("star", left + 28, _UPPER + 66, 48),
        not rows
        and text(left + 62, _UPPER + 68, "Scoring", 26, fill=WHITE, anchor="start", serif=True),
        name="The next rows of plans",
        outline=rect(left, _UPPER + 28, width, UPPER_TRAY - 30, 6),
    )


@cache
def _residents() -> Markup:
    slot = rect(-37, -37.5, 74, 75, 8)
    return keyed(
        names.RESIDENTS_KEY,
        pieces.raised(slot, PAPER),
        group(models.residents(), at=(0, -7), scale=0.85),
        text(0, 28, "Residents", 14, bold=True, fit=68),
        name="Demanding Residents",
        at=(_SIDE, _UPPER + 44),
        outline=slot,
    )


@lru_cache(maxsize=128)
def _tokens(seat: int, count: int, x: float, y: float, scale: float) -> Markup:
    tally = text(15, 0, f"×{count}", 19, fill=WHITE, anchor="start", bold=True, fit=28)
    return noted("tokens", group(token(seat), tally, scale=scale), at=(x, y))


def token(seat: int) -> Markup:
    return pieces.counter(seat, size=24, face=icons.icon("hammer", size=15))
