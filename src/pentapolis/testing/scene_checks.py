"""Checks that a game can be played by tapping its scenes."""

import random
import re
from collections import Counter
from xml.etree import ElementTree

from pentapolis.core.scene import Move, Scene
from pentapolis.core.state import OVER, State
from pentapolis.testing.composer_checks import check_composer, first_steps
from pentapolis.testing.playthrough import Playthrough

_NAMES = ('<b x="1">A&', "{0} {who}", "</svg>'", "Wwwwwwwwwwwwwwwwwwww")


def _elements(markup: str) -> list[ElementTree.Element]:
    """Markup must be well-formed, which a name that was not escaped would spoil."""
    elements = list(ElementTree.fromstring(f"<root>{markup}</root>").iter())
    for element in elements:
        assert "style" not in element.attrib, "the page's security policy forbids inline styles"
        assert "x" not in element.attrib or element.tag != "b", "a name was not escaped"
    return elements


def _keys(scene: Scene) -> set[str]:
    elements = [element for panel in scene.panels for element in _elements(panel.markup)]
    keys = Counter(e.attrib["data-key"] for e in elements if "data-key" in e.attrib)
    assert not [key for key, count in keys.items() if count > 1], "keys are unique in a scene"
    named = [
        *scene.focus,
        *(key for lesson in scene.lessons for key in lesson.about),
        *(key for danger in scene.dangers for key in (*danger.keys, *danger.harms)),
    ]
    assert set(named) <= set(keys), f"{set(named) - set(keys)} is pointed at, but not drawn"
    notes = {e.attrib["data-note"] for e in elements if "data-note" in e.attrib}
    assert notes <= set(scene.notes), f"no note for {notes - set(scene.notes)}"
    return set(keys)


def _check_move(state: State, move: Move, keys: set[str]) -> None:
    assert move.label and (move.actions or move.composer)
    assert {*move.path, *move.marks, *move.harms} <= keys, (
        f"{move.label!r} names a key that is not drawn"
    )
    if len(move.actions) > 1:
        after = state.copy()
        for action in move.actions:
            assert after.player == state.player, f"{move.label!r} runs past a roll or a rival"
            after.apply(action)


def every_legal_action_can_be_tapped(run: Playthrough) -> None:
    for index in run.moments:
        state = run.states[index]
        if state.player < 0:
            continue
        scene = run.game.scene(state.view(state.player), _NAMES[: run.game.players])
        keys = _keys(scene)
        for move in scene.moves:
            _check_move(state, move, keys)
            if move.composer:
                check_composer(state, move, move.composer, random.Random(index))
        offered = {action for move in scene.moves for action in first_steps(move)}
        odd = [state.action_text(action) for action in offered ^ set(state.legal_actions())]
        assert not odd, f"the scene and the rules disagree on {odd[:5]}"
        assert len({(move.path, move.label) for move in scene.moves}) == len(scene.moves)
        assert sum(not move.path for move in scene.moves) <= 2, "too many main buttons"
        assert sum(m.gives_up and not m.path for m in scene.moves) <= 1, "two buttons give up"
        runs = Counter(move.run for move in scene.moves if move.run)
        assert max(runs.values(), default=0) <= 1, "two moves carry on the same run"
        paths = {move.path for move in scene.moves}
        for blocked in scene.blocked:
            assert blocked.reason and set(blocked.path) <= keys and blocked.path not in paths


def onlookers_see_the_score_and_no_moves(run: Playthrough) -> None:
    """Chance's moves are drawn too: a notebook shows any state, a new one included."""
    for index in [*run.moments[::3], run.moments[-1]]:
        state = run.states[index]
        for seat in run.viewers:
            assert run.game.artist.text(state.view(seat), _NAMES[: run.game.players])
            scene = run.game.scene(state.view(seat), _NAMES[: run.game.players])
            keys = _keys(scene)
            assert scene.prompt and scene.progress and 0 <= scene.fraction <= 1
            assert seat == state.player or not scene.moves
            assert bool(scene.verdict) == (state.player == OVER)
            assert all(set(group) <= keys for n in scene.notes.values() for group in n.marks)
            scores = [state.score(rival) for rival in range(run.game.players)]
            assert [standing.score for standing in scene.standings] == scores
            assert [sum(points for _, points in s.points) for s in scene.standings] == scores


def every_figure_named_is_drawn(run: Playthrough) -> None:
    artist = run.game.artist
    figures = artist.figures()
    in_rules = re.findall(r"\(figure:([\w-]+)\)", run.game.rules_page())
    assert {"cover", *in_rules, *(slide.figure for slide in artist.intro)} <= set(figures)
    assert len(artist.intro) <= 3
    sides = {side for piece in artist.printables() for side in (piece.svg, piece.back) if side}
    for svg in (*figures.values(), *sides):
        assert _elements(svg)[1].tag == "{http://www.w3.org/2000/svg}svg"
    if board := artist.board_map():
        places = {e.facts["place"] for _, e in run.match.events_for(None) if "place" in e.facts}
        assert places & set(board.places), "no event names a place on the board map"


CHECKS = (
    every_legal_action_can_be_tapped,
    onlookers_see_the_score_and_no_moves,
    every_figure_named_is_drawn,
)
