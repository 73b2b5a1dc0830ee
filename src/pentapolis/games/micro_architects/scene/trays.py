"""The drafting tables above and beside a city: plans on the viewer's board, cards on a rival's."""

from functools import cache, lru_cache

from markupsafe import Markup

from pentapolis.core.language import cache_by_language
from pentapolis.drawing import icons, pieces
from pentapolis.drawing.lettering import headline, text
from pentapolis.drawing.svg import Point, circle, group, join, keyed, noted, path, rect, use
from pentapolis.drawing.theme import INK, PAPER, WHITE, lighter
from pentapolis.games.micro_architects.board import KIND_NAMES, KINDS
from pentapolis.games.micro_architects.components.cards import SERVICES
from pentapolis.games.micro_architects.scene import faces, models
from pentapolis.games.micro_architects.scene.layout import HEIGHT, SIDE_TRAY, UPPER_TRAY, WIDTH
from pentapolis.games.micro_architects.scene.studio import (
    ACT_KEY,
    NEXT_ROWS_KEY,
    RESIDENTS_KEY,
    At,
    Studio,
    backup_key,
    offers_to_act,
    plan_key,
)
from pentapolis.games.micro_architects.words import say
from pentapolis.kit import piles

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


def plans(at: At, seat: int) -> Markup:
    position, art = at.position, at.art
    open_row, *later = position.rows[position.open_row :]
    title = say("plans-heading", row=position.open_row + 1, rows=len(position.rows))
    return join(
        _open_row(art, title, open_row),
        _later_rows(art, tuple(later)),
        _backup_plans(art, position.backup_plans),
        _way_to_act(art, seat) if offers_to_act(at) else _residents(art),
        _tokens(seat, position.tokens[seat], WIDTH - 66, _UPPER + 15),
    )


def holdings(at: At, seat: int) -> Markup:
    """A rival's name, tokens and services."""
    position = at.position
    return _holdings(at.art, seat, at.names[seat], position.services[seat], position.tokens[seat])


@cache_by_language(1024)
def _holdings(art: Studio, seat: int, name: str, cards: int, tokens: int) -> Markup:
    owned = art.setup.cards(SERVICES, cards)
    pitch = min(130, (WIDTH - 24) / max(len(owned), 1))
    scale = min(1, (pitch - 6) / 124)
    return join(
        (
            keyed(
                card.key,
                group(faces.tile(card), scale=scale),
                name=say.name(card.name),
                at=(14 + at * pitch, _UPPER + 5),
            )
            for at, card in enumerate(owned)
        ),
        not owned and text(WIDTH / 2, _UPPER / 2, say("no-services"), 26, fill=_SHEET),
        group(
            headline(0, 0, name, 36, fill=WHITE, fit=HEIGHT - 40),
            at=(_SIDE, HEIGHT / 2),
            rotate=90,
        ),
        _tokens(seat, tokens, _SIDE - 22, _UPPER / 2),
    )


def _heading(x: float, y: float, words: str) -> Markup:
    return text(x, y, words, 17, fill=WHITE, anchor="start", bold=True, steady=True)


@cache_by_language(1024)
def _open_row(art: Studio, title: str, pile: int) -> Markup:
    return join(
        noted("plans", _heading(10, _UPPER + 13, title)),
        (_plan(art, kind, piles.count(pile, kind)) for kind in range(KINDS)),
    )


@cache_by_language(512)
def _plan(art: Studio, kind: int, copies: int) -> Markup:
    model = join(
        group(use(models.NAMES[kind]), at=(-2, -6), scale=0.78),
        text(0, 29, say(f"title-{KIND_NAMES[kind]}.short"), 14, bold=True, fit=66, fine=True),
    )
    at = (_FIRST_SLOT + kind * _PITCH, _UPPER + 66)
    return _stack(plan_key(kind), "plans-stack", kind, copies, at, 76, model)


@cache_by_language(1024)
def _backup_plans(art: Studio, pile: int) -> Markup:
    return join(
        noted(
            "backups",
            text(_SIDE, -12, say("backup-heading"), 20, fill=WHITE, bold=True, fit=80, fine=True),
        ),
        (_backup(art, kind, piles.count(pile, kind)) for kind in range(KINDS)),
    )


@cache_by_language(512)
def _backup(art: Studio, kind: int, copies: int) -> Markup:
    model = group(use(models.NAMES[kind]), at=(-2, 3), scale=0.8)
    at = (_SIDE, 35 + kind * 75)
    return _stack(backup_key(kind), "backup-stack", kind, copies, at, 68, model)


def _copies(x: float, y: float, copies: int) -> Markup:
    disc = circle(x, y, 14 if copies < 10 else 18, fill=INK, stroke=PAPER, stroke_width=1.5)
    return join(disc, text(x, y, copies, 18, fill=WHITE, bold=True, steady=True))


def _stack(
    key: str, message: str, kind: int, copies: int, at: Point, height: float, model: Markup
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
        model,
        copies > 1 and _copies(24, -height / 2 + 12, copies),
        name=say(message, item=KIND_NAMES[kind], count=copies),
        at=at,
        outline=rect(-37, -37.5, 74, 75, 8),
        note=KIND_NAMES[kind],
    )


@cache_by_language(1024)
def _later_rows(art: Studio, rows: tuple[int, ...]) -> Markup:
    left, width = _NEXT_ROWS, WIDTH - _NEXT_ROWS - 4
    drawn, scoring = [], say("next-rows.none")
    for at, kinds in enumerate(map(piles.members, rows)):
        pitch = min(25, (width - 6) / max(len(kinds), 1))
        y = _UPPER + 42 + 26 * at
        drawn.append(rect(left, y - 12, width, 24, 6, fill=_SHEET))
        for place, kind in enumerate(kinds):
            spot = (left + 2 + pitch * (place + 0.5), y + 2)
            drawn.append(group(use(models.NAMES[kind]), at=spot, scale=min(0.33, pitch / 60)))
    return keyed(
        NEXT_ROWS_KEY,
        _heading(left, _UPPER + 13, say("next-rows.short")),
        drawn,
        not rows and icons.icon("star", left + 28, _UPPER + 66, 48),
        not rows
        and text(left + 62, _UPPER + 68, scoring, 26, fill=WHITE, anchor="start", serif=True),
        name=say("next-rows"),
        outline=rect(left, _UPPER + 28, width, UPPER_TRAY - 30, 6),
    )


@cache_by_language(16)
def _residents(art: Studio) -> Markup:
    return _corner(RESIDENTS_KEY, "residents", group(models.residents(), at=(0, -7), scale=0.85))


@cache_by_language(64)
def _way_to_act(art: Studio, seat: int) -> Markup:
    return _corner(ACT_KEY, "then-act", group(token(seat), at=(0, -9), scale=1.9))


def _corner(key: str, message: str, model: Markup) -> Markup:
    slot = rect(-37, -37.5, 74, 75, 8)
    return keyed(
        key,
        pieces.raised(slot, PAPER),
        model,
        text(0, 27, say(f"{message}.short"), 18, bold=True, fit=70, fine=True),
        name=say(message),
        at=(_SIDE, _UPPER + 44),
        outline=slot,
    )


@lru_cache(maxsize=128)
def _tokens(seat: int, count: int, x: float, y: float) -> Markup:
    tally = text(15, 0, f"×{count}", 26, fill=WHITE, anchor="start", bold=True)
    return noted("tokens", group(token(seat), tally), at=(x, y))


def token(seat: int) -> Markup:
    return pieces.counter(seat, size=24, face=icons.icon("hammer", size=15))
