"""Every text that a reader meets in a whole game, for translators and for tests."""

import html
import re
from collections.abc import Iterator

from pentapolis.bots.base import advice_on
from pentapolis.bots.play import new_match, seat_bots, take_turn
from pentapolis.core.game import Game
from pentapolis.core.scene import Scene
from pentapolis.core.state import OVER, State
from pentapolis.drawing.terminal import as_text

NAMES = ("Ada", "Ben", "Cy", "Di")
Sample = tuple[str, str]
"""Where a text is shown, and the text."""


def samples(game: Game, seed: int) -> Iterator[Sample]:
    """Scenes are drawn at each new kind of decision, and the log is as the first seat reads it."""
    match, bots = new_match(game, seed, watched=True), seat_bots(["greedy"] * game.players, seed)
    artist, kinds = game.artist, set()
    for slide in artist.intro:
        yield from (("intro", slide.title), ("intro", slide.text))
    match.roll()
    while (state := match.state).player != OVER:
        verbs = frozenset(state.action_text(action).split()[0] for action in state.legal_actions())
        if verbs not in kinds:
            kinds.add(verbs)
            yield from _at(game, state)
        take_turn(match, bots[state.player])
    yield from _at(game, state)
    for _, event in match.events_for(0, 0):
        yield "log", event.text(NAMES, 0)
    for figure in artist.figures().values():
        yield from _written_on("figure", figure)
    for piece in artist.printables():
        yield from (("print", text) for text in (piece.name, piece.pile, piece.words) if text)
        for side in filter(None, (piece.svg, piece.back)):
            yield from _written_on("print", side)


def _at(game: Game, state: State) -> Iterator[Sample]:
    names, seat = NAMES[: game.players], max(state.player, 0)
    for viewer in (seat, (seat + 1) % game.players):
        yield from _in_scene(game.scene(state.view(viewer), names))
    for line in as_text(game, state.view(seat), names).splitlines():
        yield "terminal", line
    if state.player >= 0:
        for reason in advice_on(game.make_advisor(), state).reasons:
            yield "hint", game.words(reason) if game.words.has(reason) else reason


def _in_scene(scene: Scene) -> Iterator[Sample]:
    shown = {
        "prompt": [scene.prompt, scene.progress, scene.verdict, *scene.steps.values()],
        "refusal": [blocked.reason for blocked in scene.blocked],
        "danger": [danger.text for danger in scene.dangers],
        "note": [f"{note.title}: {note.text}" for note in scene.notes.values()],
        "lesson": [f"{lesson.title}: {lesson.text}" for lesson in scene.lessons],
        "move": [
            text
            for move in scene.moves
            for text in (move.label, move.preview, move.badge, move.warning)
        ],
        "stake": [text for move in scene.moves for text in (*move.gains, *move.losses)],
        "panel": [panel.title for panel in scene.panels],
        "standing": [
            text
            for each in scene.standings
            for text in (*each.tags, *(good.name for good in each.goods), *dict(each.points))
        ],
    }
    yield from ((where, text) for where, texts in shown.items() for text in texts if text)
    for panel in scene.panels:
        yield from _written_on("panel", panel.markup)


def _written_on(where: str, markup: str) -> Iterator[Sample]:
    for between, name in re.findall(r'>([^<>]+)<|(?:data-name|aria-label)="([^"]+)"', markup):
        yield where, html.unescape(between or name)
