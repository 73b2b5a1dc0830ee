"""Taps that change a city. The two halves of a change, what and where, are one move."""

from collections import defaultdict

from pentapolis.core.scene import Move
from pentapolis.games.micro_architects import phases
from pentapolis.games.micro_architects.board import EVERYWHERE, KIND_NAMES
from pentapolis.games.micro_architects.phases import ACTING, BACKING_UP, PLACING, RELOCATING
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules import abilities, selection, services
from pentapolis.games.micro_architects.rules.rounds import builds_left, can_act
from pentapolis.games.micro_architects.scene import city
from pentapolis.games.micro_architects.scene.previews import Previews
from pentapolis.games.micro_architects.scene.studio import (
    ACT_KEY,
    At,
    backup_key,
    plan_key,
    space_keys,
)
from pentapolis.games.micro_architects.words import say
from pentapolis.kit import sets
from pentapolis.kit.scenes import sentences, signed

_MOST_BADGES = 20


class Changes:
    def __init__(self, at: At) -> None:
        self.at = at
        self._previews = Previews(at)
        self._points: defaultdict[str, list[tuple[Move, int]]] = defaultdict(list)
        """By the first key of their paths: the moves, each with what it adds."""

    def add(self, phase: int, selected: int, *begun: int) -> None:
        """`begun` is the action that selects, unless that has been taken already."""
        at, position = self.at, self.at.position
        keys = space_keys(position.turn, EVERYWHERE)
        if phase in (PLACING, BACKING_UP):
            kind, start = selected, plan_key(selected) if phase == PLACING else backup_key(selected)
            message = "after-plan" if phase == PLACING else "after-backup"
            at.steps[start] = say(message, building=KIND_NAMES[kind])
        else:
            kind, start = position.kind_at(position.turn, selected), keys[selected]
            at.steps[start] = say("after-building")
        label, completion = (
            say(f"move-{phases.NAMES[phase]}"),
            selection.completion(position, phase),
        )
        tokens = 0 if phase == PLACING else abilities.token_price(position, phase, False)
        price = "" if phase == PLACING else say("costs-a-token" if tokens else "is-free") + " "
        spaces = sets.members(selection.targets(position, phase, selected))
        ends_turn = []
        for space in spaces:
            # The only space names itself.
            actions = begun if len(spaces) == 1 else (*begun, completion.on(space))
            after = selection.tried(position, phase, selected, space)
            words, gains, losses, points = self._previews.effect(after, tokens)
            ghost = city.ghost(kind, space) if phase in (PLACING, RELOCATING) else ""
            path, preview = (start, keys[space]), (price + words).rstrip()
            at.moves.append(Move(actions, label, path, preview, ghost, gains=gains, losses=losses))
            self._points[start].append((at.moves[-1], points))
            ends_turn.append(phase == PLACING and is_plain_turn(after))
        if any(ends_turn):
            label, at.steps[ACT_KEY] = say("move-place.then-act"), say("space-after-token")
            for move, ends in zip(at.moves[-len(spaces) :], ends_turn, strict=True):
                add_way_to_act(at, move, label, ends)

    def add_badges(self) -> None:
        """Where there would be so many that they hide the city, only the best spaces have one."""
        for start, moves in self._points.items():
            totals = sorted((points for _, points in moves), reverse=True)
            unmarked = range(1)
            if len(totals) - totals.count(0) > _MOST_BADGES:
                unmarked = range(totals[-1], totals[_MOST_BADGES] + 1)
                rest = say("unmarked", change=signed(unmarked[-1]), alike=len(unmarked) == 1)
                self.at.steps[start] = sentences(self.at.steps[start], rest)
            for move, points in moves:
                move.badge = "" if points in unmarked else signed(points)


def is_plain_turn(after: Cities) -> bool:
    """Whether the turn could go on, but gives no cause: no purchase, and no scoring in sight."""
    if after.phase != ACTING or not can_act(after):
        return False
    return not services.can_afford(after) and builds_left(after, after.turn) > 0


def add_way_to_act(at: At, move: Move, label: str, ends_turn: bool) -> None:
    """Most turns end with the building. A tap on the token, before the last, keeps one going."""
    *first, last = move.path
    shown = move.preview, move.ghost, move.marks
    path = (*first, ACT_KEY, last)
    at.moves.append(Move(move.actions, label, path, *shown, gains=move.gains, losses=move.losses))
    if ends_turn:
        move.actions += (at.position.verbs.end_turn.action,)
