"""Finds the move of a scene that some actions made, and says it in a player's words."""

import html
import re
from collections.abc import Sequence

from pentapolis.core.messages import say
from pentapolis.core.scene import Move, Scene


def length_in(move: Move, actions: Sequence[int]) -> int:
    """How many of the first actions are this move. 0 if they are not."""
    length = len(move.actions)
    if tuple(actions[:length]) != move.actions:
        return 0
    if move.composer is None:
        return length
    dials, closing = {dial.action for dial in move.composer.dials}, move.composer.closing
    while length < len(actions) and actions[length] in dials:
        length += 1
    end = length + len(closing)
    return end if tuple(actions[length:end]) == closing else 0


def move_made(scene: Scene, actions: Sequence[int]) -> tuple[Move | None, int]:
    """The longest move with which the actions begin, and how many of them it takes."""
    lengths = [(move, length_in(move, actions)) for move in scene.moves]
    # Of two ways to make one move, taps on the board say more than a button does.
    move, length = max(lengths, key=lambda pair: (pair[1], not pair[0].run, len(pair[0].path)))
    if length:
        return move, length
    return next((move for move in scene.moves if move.actions[:1] == (actions[0],)), None), 1


def in_words(scene: Scene, actions: Sequence[int]) -> str:
    """The move's label, with what was tapped or dialled if the label leaves that out."""
    move, length = move_made(scene, actions)
    move = move or next((each for each in scene.moves if each.composer), None)
    if move is None:
        return say("another-move")
    details = [name_of(scene, key) for key in move.path]
    if move.composer:
        made = list(actions[:length])
        details = [
            f"{group.title} {count} {dial.label}"
            for page in move.composer.pages
            for group in page.groups
            for dial in group.dials
            if (count := dial.least + made.count(dial.action))
        ]
    missing = [detail for detail in details if detail.lower() not in move.label.lower()]
    return f"{move.label} ({', '.join(missing)})" if missing else move.label


def name_of(scene: Scene, key: str) -> str:
    """What a screen reader calls the thing, up to its first comma or colon."""
    pattern = re.compile(f'data-key="{re.escape(key)}" data-name="([^",:]*)')
    found = next(filter(None, (pattern.search(panel.markup) for panel in scene.panels)), None)
    return html.unescape(found[1]) if found else key
