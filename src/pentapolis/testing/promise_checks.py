"""Checks that a game's table says what is so, and lets no slip cost a turn."""

import random
import re
from collections import Counter, defaultdict

from pentapolis.core.moves import length_in
from pentapolis.core.scene import Move
from pentapolis.core.stakes import has_ended
from pentapolis.core.state import CHANCE
from pentapolis.testing.playthrough import Playthrough
from pentapolis.testing.taps import next_in_run, offered

_GIVING_UP = re.compile(r"(pass|skip|decline|stop|end turn|don.t)\b|.*\b(nothing|none)$", re.I)
_MOST_BADGES = 20


def moves_do_what_they_were_said_to(run: Playthrough) -> None:
    """What was foretold on a copy is what then happened in the game."""
    scenes = run.scenes
    for at, scene in scenes.items():
        before = run.states[at]
        for move in scene.moves:
            if move.run or not (length := length_in(move, run.actions[at:])):
                continue
            end = at + length
            while run.states[end].player == CHANCE or (
                run.states[end].player == before.player and scenes[end].forced
            ):
                end += 1
            ended = has_ended(before, run.states[end])
            allowed = {"maybe turn": ("", "turn"), "maybe game": ("", "turn", "game")}
            assert ended in allowed.get(move.ends, (move.ends,)), (
                f"{move.label!r} was to end {move.ends!r}, and ended {ended!r}: "
                "see `Artist.whose_turn`"
            )
            steps = run.match.history[at:end]
            final = any(state.player != before.player for state in run.states[at : end + 1])
            final = final or any(event.reveals for step in steps for event in step.events)
            assert move.final == final, f"{move.label!r} misleads about Undo"


def runs_end_as_they_say(run: Playthrough) -> None:
    for at in run.scenes.keys() & run.moments:
        state = run.states[at]
        for first in (move for move in run.scenes[at].moves if move.run):
            after, dice = state.copy(), random.Random(0)
            move: Move | None = first
            stopped_short = False
            while move:
                for action in move.actions:
                    after.apply(action)
                while after.player == CHANCE:
                    after.apply(after.sample_chance(dice))
                if after.player != state.player:
                    break
                following = offered(after, solo=False)
                if following.forced:
                    move = Move(tuple(following.forced), "")
                elif not (move := next_in_run(following, first.run)):
                    stopped_short = any(each.run == first.run for each in following.moves)
            if first.ends == "turn" and not stopped_short:
                assert has_ended(state, after), f"{first.label!r} did not end the turn"


def giving_up_is_marked(run: Playthrough) -> None:
    for scene in run.scenes.values():
        if len({move.actions for move in scene.moves}) > 1:
            for move in scene.moves:
                assert move.gives_up or not _GIVING_UP.match(move.label), (
                    f"{move.label!r} needs `gives_up`"
                )


def prompts_point_at_what_they_name(run: Playthrough) -> None:
    for scene in run.scenes.values():
        assert not scene.prompt.startswith("Now "), f"{scene.prompt!r} answers no tap"
        markup = "".join(panel.markup for panel in scene.panels)
        places = re.findall(r"\b[A-Z]\d+\b", scene.prompt)
        unseen = {key for key in places if f'data-key="{key}"' in markup} - set(scene.focus)
        assert not unseen, f"{scene.prompt!r} needs {unseen} in its `focus`"
        for lesson in scene.lessons:
            places = re.findall(r"\b[A-Z]\d+\b", lesson.text)
            unseen = {key for key in places if f'data-key="{key}"' in markup} - set(lesson.about)
            assert not unseen, f"the lesson {lesson.key!r} needs {unseen} in its `about`"


def badges_leave_the_board_in_sight(run: Playthrough) -> None:
    for scene in run.scenes.values():
        stems = Counter(path[:-1] for path in {move.path for move in scene.moves if move.badge})
        most = max(stems.values(), default=0)
        assert most <= _MOST_BADGES, f"{most} badges are lit at once: {scene.prompt}"


def trays_keep_their_order(run: Playthrough) -> None:
    """Two things that stay in a panel from one decision to the next do not change places."""
    last: defaultdict[int, dict[str, list[str]]] = defaultdict(dict)
    for at, scene in run.scenes.items():
        trays = [panel for panel in scene.panels if panel.place != "board"]
        now = {
            panel.title: re.findall(r'<div class="kit-[^>]*data-key="([^"]*)"', panel.markup)
            for panel in trays
        }
        now["the panels"] = [panel.key for panel in trays]
        seat = run.states[at].player
        for tray, keys in now.items():
            before = last[seat].get(tray, [])
            kept = [key for key in keys if key in before]
            assert kept == [key for key in before if key in keys], f"{tray}: {before} became {keys}"
        last[seat] = now


CHECKS = (
    moves_do_what_they_were_said_to,
    runs_end_as_they_say,
    giving_up_is_marked,
    prompts_point_at_what_they_name,
    badges_leave_the_board_in_sight,
    trays_keep_their_order,
)
