"""This process's reading of the uptime, which passes only while the club can be played in."""

from time import monotonic

from pentapolis.table.store import processes
from pentapolis.table.store.disk import Disk

LONGEST_BEAT = 2.0
"""Of a longer silence, the rest was an outage."""
DEAD_SECONDS = 5.0

# A lone server spares its disk while no clock is near its end.
_FAR_SECONDS = 3_600
_IDLE_BEAT = 30.0


class Uptime:
    def __init__(self, disk: Disk, stored: float) -> None:
        self._disk = disk
        self._counted = stored
        self._counted_at = monotonic()
        self._longest = LONGEST_BEAT if disk.shared else 0.0

    def now(self) -> float:
        return self._counted + min(monotonic() - self._counted_at, self._longest)

    async def beat(self) -> bool:
        """Whether the database had to be told who this process is."""
        disk = self._disk
        patience = DEAD_SECONDS if disk.shared else 0  # the folder's lock lets no other live
        beat = await disk.write(processes.beat, disk.process, self._longest, patience)
        self._counted, self._counted_at, self._longest = beat.uptime, monotonic(), LONGEST_BEAT
        return beat.is_new

    async def beat_if_due(self, deadline: float | None) -> bool:
        """Call it every second, with the soonest of all deadlines."""
        is_near = deadline is not None and deadline - self.now() < _FAR_SECONDS
        if self._disk.shared or is_near or not self._longest:
            return await self.beat()
        if deadline is not None and monotonic() - self._counted_at >= _IDLE_BEAT:
            await self.beat()
        self._longest = 2 * _IDLE_BEAT
        return False
