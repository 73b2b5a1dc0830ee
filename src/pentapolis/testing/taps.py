"""Counts the fewest taps with which a person plays a whole game on a phone.

It follows `table/static/play/choice.js`, and a browser test holds the two together.
"""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pentapolis.bots.base import advice_on
from pentapolis.bots.coach import whole_move
from pentapolis.core.composer import DialPage
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.moves import length_in
from pentapolis.core.scene import Move, Scene
from pentapolis.core.stakes import with_stakes
from pentapolis.core.state import CHANCE, OVER, State

Taps = Counter[str]
"""By kind: target, tab, button, option, confirm and dial."""


@dataclass(frozen=True)
class Sitting:
    solo: bool
    """Alone against bots, where Undo can take back any move but the last."""
    one_tap: bool
    """The player has chosen not to confirm what Undo can take back."""

    def confirms(self, move: Move) -> bool:
        if move.warning or move.ends in ("game", "maybe game"):
            return True
        return move.previewed and not (self.one_tap and (self.solo or not move.final))


def advised_game(game: Game, seat: int, seed: int, by_button: bool = False) -> list[int]:
    """The actions of a game in which every seat takes the advisor's first choice.

    `by_button`: this seat presses the main button instead, or keeps to a run, wherever it can.
    """
    match, advisor = Match(game, random.Random(seed), watched=False), game.make_advisor()
    match.roll()
    while (player := match.state.player) != OVER:
        advice = advice_on(advisor, match.state)
        first = advice.actions[advice.ranking(1)[0]]
        view = match.state.view(player)
        actions = whole_move(game, view, first) if player == seat else [first]
        if by_button and player == seat:
            buttons = [m for m in game.scene(view).moves if not m.path and not m.gives_up]
            actions = next(
                (list(m.actions) for m in sorted(buttons, key=lambda m: not m.run)), actions
            )
        match.play(player, actions)
    return [step.action for step in match.history]


def fewest_taps(
    game: Game, actions: Sequence[int], seat: int, sitting: Sitting
) -> list[tuple[Move, Taps]]:
    """The moves that make a seat's part of a game in the fewest taps, with what each takes."""
    states = [game.new_state()]
    for action in actions:
        states.append(states[-1].copy())
        states[-1].advance(action)
    scenes = {at: offered(s, sitting.solo) for at, s in enumerate(states) if s.player == seat}
    ways: dict[int, list[tuple[Move, Taps]]] = {len(actions): []}
    for at in reversed(range(len(actions))):
        if at not in scenes or scenes[at].forced:
            found = [ways[at + 1]] if at + 1 in ways else []
        else:
            found = [
                [(move, taps_for(scenes[at], move, actions[at : at + length], sitting)), *ways[end]]
                for move in scenes[at].moves
                if (length := length_in(move, actions[at:]))
                and (end := _end_of_run(move.run, at + length, states, scenes, actions)) in ways
            ]
        if found:
            ways[at] = min(found, key=lambda way: sum(taps.total() for _, taps in way))
    return ways[0]


def offered(state: State, solo: bool) -> Scene:
    """The scene of the seat that acts, as the table sends it."""
    view = state.view(state.player)
    return with_stakes(state.game.scene(view), state.game, view, solo)


def next_in_run(scene: Scene, run: str) -> Move | None:
    """A run stops short of a move that must always be confirmed."""
    move = next((move for move in scene.moves if move.run == run), None)
    return None if not move or Sitting(solo=True, one_tap=True).confirms(move) else move


def _end_of_run(
    run: str, at: int, states: list[State], scenes: dict[int, Scene], actions: Sequence[int]
) -> int:
    """Where the page stops making a run's moves, or -1 if they are not those that were made."""
    while run and (states[at].player == CHANCE or at in scenes):
        if at not in scenes or scenes[at].forced:
            at += 1
        elif (move := next_in_run(scenes[at], run)) is None:
            break
        elif length := length_in(move, actions[at:]):
            at += length
        else:
            return -1
    return at


def taps_for(scene: Scene, move: Move, made: Sequence[int], sitting: Sitting) -> Taps:
    """`made` is the move's actions, with a composer's dials and closing."""
    taps = _along_path(scene, move, sitting) if move.path else Counter(button=1)
    if not move.path and sitting.confirms(move):
        taps["confirm"] += 1
    if move.composer:
        taps["dial"] += _dialling(move.composer.pages, made) + 1
    return +taps


def _along_path(scene: Scene, move: Move, sitting: Sitting) -> Taps:
    paths = {each.path for each in scene.moves if each.path}

    def lit(stem: tuple[str, ...]) -> set[str]:
        return {path[len(stem)] for path in paths if path[: len(stem)] == stem and path != stem}

    taps: Taps = Counter()
    was_tapped = False
    for depth, key in enumerate(move.path):
        stem = move.path[:depth]
        is_only_way = len(lit(stem)) == 1 and stem not in paths
        was_tapped = not is_only_way or (not taps and (*stem, key) in paths)
        if was_tapped:
            taps.update(target=1, tab=_lies_behind(scene, key, lit(stem)))
    options = [each for each in scene.moves if each.path == move.path]
    if len(options) == 1 and not lit(move.path):
        taps["confirm"] += sitting.confirms(move) or not was_tapped
    elif options[0] is move and move.previewed:
        taps["confirm"] += 1
    else:
        taps.update(option=1, confirm=sitting.confirms(move))
    return taps


def _lies_behind(scene: Scene, key: str, lit: set[str]) -> bool:
    """A phone shows one board and one other panel: the first of each with something lit."""
    own = next(panel for panel in scene.panels if f'data-key="{key}"' in panel.markup)
    pile = [panel for panel in scene.panels if (panel.place == "board") == (own.place == "board")]
    pile.sort(key=lambda panel: panel.place == "side")
    return own is not next(p for p in pile if any(f'data-key="{k}"' in p.markup for k in lit))


def _dialling(pages: Sequence[DialPage], made: Sequence[int]) -> int:
    dials = [[dial for group in page.groups for dial in group.dials] for page in pages]
    turns = [sum(abs(d.least + made.count(d.action) - d.start) for d in page) for page in dials]
    opened = next((at for at, page in enumerate(dials) if any(d.start for d in page)), 0)
    return sum(turns) + sum(bool(count) for at, count in enumerate(turns) if at != opened)
