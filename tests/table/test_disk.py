"""Changes that wait for the disk together."""

import asyncio
import threading
from contextlib import closing

from pentapolis.table.play.entry import Entry
from pentapolis.table.store.disk import Disk
from pentapolis.table.store.store import Change, Store


def save_together(store, table_ids):
    """What each save gave, and how many commits they took."""
    disk, free, statements = Disk(store), threading.Event(), []
    store._db.set_trace_callback(statements.append)

    async def save():
        changes = [Change(Entry(name, "game", 1, {}, ()), 0, [name]) for name in table_ids]
        jobs = [disk.run(lambda _: free.wait()), *map(disk.save, changes), asyncio.sleep(0)]
        tasks = [asyncio.create_task(job) for job in jobs]
        await tasks.pop()
        free.set()
        return (await asyncio.gather(*tasks, return_exceptions=True))[1:]

    results = asyncio.run(save())
    disk.finish()
    return results, statements.count("COMMIT")


def test_they_share_one_commit_but_not_a_failure(tmp_path):
    with closing(Store(tmp_path)) as store:
        for name in "abcd":
            store.add(Entry(name, "game", 1, {}, ()), "", {}, [])
        assert save_together(store, "ab") == ([None, None], 1)
        (first, missing, last), _ = save_together(store, "cxd")
        assert (first, missing.status, last) == (None, 404, None)
        assert [store.read(name).actions for name in "abcd"] == [["a"], ["b"], ["c"], ["d"]]
