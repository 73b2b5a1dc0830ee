"""What a page is sent. All of it comes from one seat's view and the events that it may see."""

from collections.abc import Sequence
from typing import Any

from pentapolis.core.match import Match
from pentapolis.table.play.entry import Entry, Message
from pentapolis.table.play.patches import patch
from pentapolis.table.play.table import Table, Watcher


class Feed:
    """One page's updates. The first is whole, and each later one holds only what has changed."""

    def __init__(self, table: Table, watcher: Watcher) -> None:
        self._table, self._watcher = table, watcher
        self._viewer: tuple[int | None, bool] | None = None
        self._step: int | None = None
        self._room: dict[str, Any] = {}
        self._scene: dict[str, Any] | None = None

    def next(self) -> dict[str, Any]:
        """Empty if nothing has changed that this page may know of."""
        table, watcher, entry = self._table, self._watcher, self._table.entry
        seat = entry.seat_with(watcher.looking_as) if watcher.looking_as else None
        update: dict[str, Any] = {}
        if self._viewer != (seat, entry.started):
            self._viewer = seat, entry.started
            self._step, self._room, self._scene = None, {}, None
            watcher.logged, watcher.unread = 0, list(table.messages)
            update["fresh"] = True
        if (room := _room(table, watcher, seat)) != self._room:
            update["room"] = self._room = room
        if entry.started and entry.step != self._step:
            update["play"] = self._play(seat)
            self._step, watcher.logged = entry.step, len(table.match.history)
        if chat := [_chat(message) for message in watcher.unread if message.is_for(seat)]:
            update["chat"] = chat
        watcher.unread = []
        return update

    def _play(self, seat: int | None) -> dict[str, Any]:
        entry, match, since = self._table.entry, self._table.match, self._watcher.logged
        acts, scene = entry.awaits(seat), self._table.scenes.seen_by(seat, entry, match.state)
        changes, self._scene = patch(self._scene, scene, match.game.action_texts), scene
        return {
            "step": entry.step,
            "player": entry.player,
            "outcome": entry.outcome,
            "can_undo": acts and match.can_undo(match.state.player),
            "can_hint": acts and entry.hints,
            "scene": changes,
            "log_from": since,
            "log": log_json(match, seat, entry.names, since),
        }


def log_json(
    match: Match, seat: int | None, names: Sequence[str], since: int = 0
) -> list[dict[str, Any]]:
    return [
        {
            "index": index,
            "actor": match.history[index].player,
            "seat": event.seat,
            "kind": event.kind,
            "text": event.text(names),
            "facts": event.facts,
        }
        for index, event in match.events_for(seat, since)
    ]


def seats_json(entry: Entry) -> list[dict[str, Any]]:
    return [
        {
            "name": seat.name,
            "bot": seat.bot or None,
            "person": bool(seat.token_hash),
            "resigned": seat.resigned,
        }
        for seat in entry.seats
    ]


def _room(table: Table, watcher: Watcher, seat: int | None) -> dict[str, Any]:
    entry = table.entry
    present = {hashed for other in table.watchers for hashed in other.held}
    online = {at for at, seat in enumerate(entry.seats) if seat.token_hash in present}
    return {
        "status": entry.status,
        "lobby_step": None if entry.started else entry.step,
        "seat": seat,
        "held": [entry.seat_with(hashed) for hashed in watcher.held],
        "seats": [{**shown, "online": at in online} for at, shown in enumerate(seats_json(entry))],
        "options": entry.options,
        "shuffle": entry.shuffle,
        "hints": entry.hints,
        "rematch": entry.rematch,
        "trouble": table.trouble,
    }


def _chat(message: Message) -> dict[str, Any]:
    return {"name": message.name, "text": message.text, "whisper": message.whisper}
