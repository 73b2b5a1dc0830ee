"""What has happened, as one seat may read it."""

from typing import Any

from pentapolis.core.events import Event
from pentapolis.core.match import Match
from pentapolis.table.entry import Entry
from pentapolis.table.play.second_person import told_to


def log_json(match: Match, seat: int | None, entry: Entry, since: int = 0) -> list[dict[str, Any]]:
    names, history, lasting = entry.names, match.history, match.game.artist.lasting
    lines = []
    for index, event in match.events_for(seat, since):
        line = {
            "index": index,
            "actor": history[index].player,
            "seat": event.seat,
            "kind": event.kind,
            "text": told_to(seat, event, names),
            "facts": event.facts,
        }
        if "points" in event.facts and "card" in event.facts:
            line["card"] = event.words.name(event.facts["card"])
        if event.kind in lasting and _is_unread(match, seat, index):
            line["notice"] = _notice(match, seat, entry, index, event)
        lines.append(line)
    return lines


def _is_unread(match: Match, seat: int | None, index: int) -> bool:
    """Whoever has acted since has had the chance to read it."""
    return seat is not None and all(step.player != seat for step in match.history[index:])


def _notice(match: Match, seat: int | None, entry: Entry, index: int, event: Event) -> str:
    before = match.game.new_state()
    for step in match.history[:index]:
        before.advance(step.action)
    by_bot = before.player >= 0 and bool(entry.seats[before.player].bot)
    return match.game.artist.notice(event, before.view(seat), entry.names, by_bot)
