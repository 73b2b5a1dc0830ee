"""The cover, and the pictures of the introduction and the rules page."""

from collections.abc import Iterable

from markupsafe import Markup

from pentapolis.drawing import pieces
from pentapolis.drawing.icons import icon
from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import Child, gradient, group, join, path, rect, svg
from pentapolis.drawing.theme import PAPER, WHITE, seat_colour
from pentapolis.games.elasund.scene.art import church, houses, tokens, walls
from pentapolis.games.elasund.scene.art.buildings import SQUARE, face_of, tile
from pentapolis.games.elasund.scene.harbour import LANE, MEADOW, PLOTS
from pentapolis.games.elasund.words import say

RED, BLUE, GREEN, YELLOW = range(4)


def _on(column: float, row: float, art: Child) -> Markup:
    return group(art, at=(column * SQUARE, row * SQUARE))


def _land(columns: int, rows: int) -> Markup:
    return join(
        rect(-3, -3, columns * SQUARE + 6, rows * SQUARE + 6, 9, fill=LANE),
        (
            rect(x * SQUARE + 2, y * SQUARE + 2, SQUARE - 4, SQUARE - 4, 7, fill=PLOTS[(x + y) % 2])
            for x in range(columns)
            for y in range(rows)
        ),
    )


def _permits(*placed: tuple[float, float, int, int]) -> Iterable[Markup]:
    return (_on(x + 0.5, y + 0.5, tokens.permit(seat, value)) for x, y, seat, value in placed)


def _panel(*children: Child) -> Markup:
    return svg(420, 230, rect(0, 0, 420, 230, 14, fill=MEADOW), children)


def _sea(width: int, height: int, name: str) -> Markup:
    waves = "".join(
        f"M{8 + at * 37 % (width - 30)} {y}q5-5 10 0t10 0"
        for at, y in enumerate(range(16, height, 17))
    )
    return join(
        gradient(name, "#1f6394", "#62b9cf", across=True),
        rect(0, 0, width, height, fill=f"url(#{name})"),
        path(waves, fill="none", stroke=WHITE, stroke_width=1.5, opacity=0.4),
        rect(width, 0, 18, height, fill="#bdb5a4"),
    )


def _cover() -> Markup:
    town = (
        (0, 1, "warehouse", BLUE, "coin", 1),
        (0, 4, "market", YELLOW, "", 1),
        (1, 0, "shop", GREEN, "card", 0),
        (3, 0, "cottage", RED, "card", 0),
        (5, 0, "hall", RED, "", 2),
        (5, 3, "tavern", GREEN, "card", 1),
        (1, 3, "well", RED, "", 1),
        (3, 4, "shop", BLUE, "card", 0),
    )
    ramparts = ((2, False, BLUE), (3, True, YELLOW), (4, False, RED), (5, False, GREEN))
    city = group(
        _land(7, 5),
        (_on(0.5, row + 0.5, tokens.windmill()) for row in (0, 3)),
        (
            _on(x, y, tile(face_of(name, good, cubes), seat))
            for x, y, name, seat, good, cubes in town
        ),
        _on(2, 1, church.whole()),
        _permits((4, 0, YELLOW, 2), (2, 4, RED, 0)),
        (_on(x + 0.5, -0.3, walls.wall(False, tower, seat)) for x, tower, seat in ramparts),
        _on(6.5, -0.3, walls.gate()),
        at=(168, 88),
    )
    return svg(
        600,
        400,
        rect(0, 0, 600, 400, fill=MEADOW),
        _sea(146, 400, "elasund-cover-sea"),
        (
            houses.tree(x, y, 1.3)
            for x, y in ((192, 66), (226, 44), (256, 72), (330, 36), (470, 36))
        ),
        city,
        group(tokens.ship(), at=(74, 236), scale=1.9),
        group(tokens.ship(pirates=True), at=(52, 70), scale=0.85),
    )


def _goal() -> Markup:
    ways = (
        (
            say("source-buildings"),
            group(tile(face_of("tavern", "card", 1), RED), at=(-42, -42), scale=0.7),
        ),
        (say("source-church"), group(church.whole(), at=(-42, -42), scale=0.47)),
        (say("source-towers"), group(walls.wall(False, True, RED), at=(0, 8), scale=1.45)),
        (say("source-trade"), group(tokens.windmill(), scale=1.8)),
    )
    return _panel(
        (pieces.cube(RED, 48 + 36 * at, 40, 30) for at in range(10)),
        (
            group(
                rect(-47, -50, 94, 126, 9, fill=PAPER),
                art,
                text(0, 60, name, 16, bold=True),
                at=(60 + 100 * at, 132),
            )
            for at, (name, art) in enumerate(ways)
        ),
    )


def _turn() -> Markup:
    steps = (
        (
            say("step-roll"),
            join(
                group(tokens.ship(), at=(0, 18)),
                pieces.die(3, -18, -42, 30),
                pieces.die(5, 18, -42, 30),
            ),
        ),
        (
            say("step-build"),
            group(tile(face_of("warehouse", "coin", 1), BLUE), at=(-42, -48), scale=0.7),
        ),
        (say("step-permit"), group(tokens.permit(BLUE, 1), at=(0, -6), scale=1.5)),
        (
            say("step-influence"),
            [
                group(
                    group(tokens.card(good, say("card-title", good=good)), at=(-28, -92)),
                    at=(0, 36),
                    scale=0.8,
                    rotate=turn,
                )
                for good, turn in (("red", -18), ("green", 18), ("blue", 0))
            ],
        ),
    )
    return _panel(
        group(
            rect(-47, -74, 94, 160, 9, fill=PAPER),
            art,
            text(0, 66, name, 15, bold=True),
            at=(60 + 100 * at, 110),
        )
        for at, (name, art) in enumerate(steps)
    )


def _before_and_after(before: Child, after: Child) -> Markup:
    return _panel(
        group(_land(2, 3), before, at=(44, 25)),
        icon("arrow", 210, 115, 48),
        group(_land(2, 3), after, at=(256, 25)),
    )


def _pirates() -> Markup:
    return _panel(
        _sea(110, 230, "elasund-pirates-sea"),
        group(
            _land(4, 3),
            _on(0, 0, tile(face_of("tavern", "card", 1), BLUE)),
            _on(2, 1, tile(face_of("forge", "coin"), GREEN)),
            _on(3, 1, tile(face_of("well", "", 1), RED)),
            rect(0, SQUARE, 4 * SQUARE, SQUARE, 8, fill="none", stroke="#2a2630", stroke_width=4),
            (
                _on(x, 2.2, pieces.pill(0, 0, say("one-card-less"), 14, seat_colour(s).fill))
                for x, s in ((1, BLUE), (3.5, RED))
            ),
            at=(150, 25),
        ),
        group(tokens.ship(pirates=True), at=(56, 118), scale=1.3),
    )


def figures() -> dict[str, str]:
    pieces_laid = ((0, RED), (3, BLUE), (4, RED), (7, GREEN), (8, BLUE))
    return {
        "cover": _cover(),
        "goal": _goal(),
        "turn": _turn(),
        "majority": _before_and_after(
            _permits((0, 0, RED, 0), (1, 1, RED, 2), (0, 2, BLUE, 1)),
            tile(face_of("hall", "", 2), RED),
        ),
        "covering": _before_and_after(
            (
                _on(0, 0, tile(face_of("market", "", 1), BLUE)),
                _permits((0, 1, RED, 0), (1, 1, RED, 1)),
            ),
            tile(face_of("tavern", "card", 1), RED),
        ),
        "pirates": _pirates(),
        "church": _panel(
            group(
                _land(3, 3),
                group(church.whole(), opacity=0.3),
                (_on(at % 3, at // 3, church.piece(at, seat)) for at, seat in pieces_laid),
                at=(18, 25),
            ),
            group(church.whole(), at=(222, 25)),
        ),
    }
