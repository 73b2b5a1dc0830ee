"""What a page is sent. All of it comes from one seat's view and the events that it may see."""

from collections.abc import Sequence
from typing import Any

from pentapolis.table.clock import Clock
from pentapolis.table.entry import Entry, Message
from pentapolis.table.play.log import log_json
from pentapolis.table.play.patches import patch
from pentapolis.table.play.practice import can_rewind
from pentapolis.table.play.table import Table, Watcher
from pentapolis.table.rated import whose_loss_counts, why_unrated
from pentapolis.table.words import say


class Feed:
    """One page's updates. The first is whole, and each later one holds only what has changed."""

    def __init__(self, table: Table, watcher: Watcher) -> None:
        self._table, self._watcher = table, watcher
        self._viewer: tuple[int | None, list[str]] | None = None
        self._step: int | None = None
        self._room: dict[str, Any] = {}
        self._scene: dict[str, Any] | None = None
        self._clock: Clock | None = None
        self._messages: Sequence[Message] = ()

    async def next(self) -> dict[str, Any]:
        """Empty if nothing has changed that this page may know of."""
        table, watcher, entry = self._table, self._watcher, self._table.entry
        seat = entry.seat_with(watcher.looking_as) if watcher.looking_as else None
        started = entry.started
        update: dict[str, Any] = {}
        # The log that the page has is worded with the names of the time.
        if self._viewer != (viewer := (seat, entry.names if started else [])):
            self._viewer = viewer
            self._step, self._room, self._scene, self._clock = None, {}, None, None
            watcher.logged, self._messages = 0, ()
            update["fresh"] = True
        if (room := _room(table, watcher, seat)) != self._room:
            update["room"] = self._room = room
        if table.messages is not self._messages:
            update |= self._chat_changes(seat)
        if started and entry.step != self._step:
            self._step = entry.step
            update["play"] = await self._play(seat)
        if started and entry.clock != self._clock:
            self._clock = entry.clock
            update |= self.time_left()
        return update

    def time_left(self) -> dict[str, Any]:
        """What the clock shows now, if the page has been told of one."""
        clock = self._clock
        return {"clock": clock.shown(self._table.services.uptime.now())} if clock else {}

    def _chat_changes(self, seat: int | None) -> dict[str, Any]:
        """The new lines, and the places in the page's list of those that have gone."""
        had = [line.id for line in self._messages if line.is_for(seat)]
        self._messages = self._table.messages
        now = {line.id: line for line in self._messages if line.is_for(seat)}
        unsaid = [at for at, line_id in enumerate(had) if now.pop(line_id, None) is None]
        changes = {"unsaid": unsaid, "chat": [_chat(line) for line in now.values()]}
        return {name: lines for name, lines in changes.items() if lines}

    async def _play(self, seat: int | None) -> dict[str, Any]:
        """The table may move on while this is drawn, so all that it shows is taken first."""
        table, watcher = self._table, self._watcher
        entry, match = table.entry, table.match
        since, watcher.logged = watcher.logged, len(match.history)
        acts, scene = entry.awaits(seat), await table.scenes.seen_by(seat, entry, match.state)
        log = await table.referee.run(log_json, match, seat, entry, since)
        changes, self._scene = patch(self._scene, scene), scene
        return {
            "step": entry.step,
            "player": entry.player,
            "outcome": entry.outcome,
            "can_undo": acts and match.can_undo(match.state.player),
            "can_rewind": acts and can_rewind(entry, match, match.state.player),
            "practice": entry.practice,
            "can_hint": acts and entry.hints,
            "scene": changes,
            "log_from": since,
            "log": log,
        }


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
    present |= table.elsewhere or set()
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
        "listed": entry.listed,
        "unrated": why_unrated(entry),
        "loss_counts": entry.unrated_by == seat and whose_loss_counts(entry) is not None,
        "clock": entry.clock and entry.clock.as_wish(),
        "rematch": entry.rematch,
        "trouble": table.trouble and say.retold(table.trouble),
    }


def _chat(message: Message) -> dict[str, Any]:
    text = message.text if message.name else say.retold(message.text)
    return {"name": message.name, "text": text, "whisper": message.whisper}
