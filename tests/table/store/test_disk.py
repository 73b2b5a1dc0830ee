"""Changes that wait for the disk together."""

import asyncio
import threading

import pytest
from sqlalchemy import event

from pentapolis.table.entry import Entry
from pentapolis.table.store import tables
from pentapolis.table.store.disk import Disk
from pentapolis.table.store.faults import Stale
from pentapolis.table.store.tables import Change

pytestmark = pytest.mark.store


def save_together(store, changes):
    """What each save gave, and how many commits they took."""
    disk, free, commits = Disk(store), threading.Event(), []
    event.listen(store.engine, "commit", commits.append)

    async def save():
        disk._saver.submit(free.wait)
        tasks = [asyncio.create_task(job) for job in [*map(disk.save, changes), asyncio.sleep(0)]]
        await tasks.pop()
        free.set()
        return await asyncio.gather(*tasks, return_exceptions=True)

    results = asyncio.run(save())
    disk.finish()
    return results, len(commits)


def test_they_share_one_commit_but_not_a_failure(store):
    entries = {name: Entry(name, "game", 1, {}, ()) for name in "abcd"}
    numbers = {name: store.write(tables.add, entry, "", {}, []) for name, entry in entries.items()}

    def changes(names):
        return [Change(numbers[name], 0, entries[name], "", 0, [name]) for name in names]

    assert save_together(store, changes("ab")) == ([None, None], 1)
    (first, repeated, last), _ = save_together(store, changes("cad"))
    assert (first, type(repeated), last) == (None, Stale, None)
    saved = [store.read(tables.since, name).actions for name in "abcd"]
    assert saved == [[(name, 1)] for name in "abcd"]
