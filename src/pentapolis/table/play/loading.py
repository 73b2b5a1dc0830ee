"""Makes sense of a stored table."""

import asyncio
import json
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

from pentapolis.core.errors import BadRecord, PentapolisError
from pentapolis.core.game import Game
from pentapolis.core.match import Match
from pentapolis.core.registry import load_stored
from pentapolis.table.entry import Entry
from pentapolis.table.play.pool import Pool
from pentapolis.table.play.referee import Referee, is_stock
from pentapolis.table.refusal import Refusal, no_table
from pentapolis.table.store import tables
from pentapolis.table.store.disk import Disk
from pentapolis.table.store.tables import Action, Stored

log = logging.getLogger(__name__)


async def load_whole(disk: Disk, pool: Pool, table_id: str) -> tuple[Stored, Entry, Match]:
    stored = await disk.read(tables.since, table_id)
    if stored is None or stored.removed:
        raise no_table()
    content = await disk.read(tables.content, stored.content_hash)
    with _damage_stays_here():
        entry = Entry.from_json(json.loads(stored.entry))
        game = await asyncio.to_thread(_game_of, entry, content)
        match = await Referee(pool, game).run_long(replayed, Match(game), stored.actions)
        _check(table_id, stored, entry, match)
    return stored, entry, match


async def load_more(
    referee: Referee, table_id: str, match: Match, stored: Stored
) -> tuple[Entry, Match]:
    """`stored` holds the actions that follow the match's."""
    with _damage_stays_here():
        entry = Entry.from_json(json.loads(stored.entry))
        if stored.actions:
            run = referee.run if len(stored.actions) < 50 else referee.run_long
            match = await run(replayed, match, stored.actions)
        _check(table_id, stored, entry, match)
    return entry, match


def replayed(match: Match, actions: Sequence[Action]) -> Match:
    """A move of several actions is replayed as one, so that it is undone as one."""
    match = match.fork()
    for revision, group in groupby(actions, lambda action: action.revision):
        texts = [action.text for action in group]
        seat, before = match.state.player, match.fork() if revision and texts[1:] else None
        match.replay(texts)
        steps = match.history[-len(texts) :]
        if before and match.can_undo(seat) and all(step.player == seat for step in steps):
            before.play(seat, [step.action for step in steps])
            match = before
    return match


def _game_of(entry: Entry, content: str | None) -> Game:
    sheets = json.loads(content or "")
    game = load_stored(entry.game, len(entry.seats), entry.options, sheets, entry.rules)
    is_stock(game)  # worked out here, off the loop
    return game


def _check(table_id: str, stored: Stored, entry: Entry, match: Match) -> None:
    is_whole = len(match.history) == stored.kept + len(stored.actions)
    if entry.id != table_id or not is_whole or entry.player not in (None, match.state.player):
        raise BadRecord("Some of its moves are missing.")


@contextmanager
def _damage_stays_here() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        log.warning("A table cannot be opened: %r", error)
        # A move's text may be a secret, so only the host's export shows which one failed.
        plain = isinstance(error, PentapolisError) and not isinstance(error, BadRecord)
        cause = str(error) if plain else "Its saved game is damaged."
        raise Refusal(
            500, f"This table cannot be opened. {cause} Its host can export or remove it."
        ) from error
