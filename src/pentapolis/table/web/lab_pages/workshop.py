"""Runs one report at a time beside the tables, and keeps the finished pages."""

import logging
import os
import re
import threading
from datetime import datetime
from pathlib import Path
from typing import Any

from pentapolis.core.errors import PentapolisError
from pentapolis.core.saving import Target, make_folder
from pentapolis.lab.crew import MOST_WORKERS, Crew
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.measuring.study import Study
from pentapolis.lab.report.report import Report
from pentapolis.lab.runs import Progress, Run
from pentapolis.table.refusal import Refusal

log = logging.getLogger(__name__)

_STAMP = "%Y%m%d-%H%M%S"
_NAME = re.compile(r"(?P<game>[\w-]+)-(?P<time>\d{8}-\d{6})-(?P<players>\d+)p-(?P<games>\d+)\.html")
_MOST_LISTED = 10


class _Stopped(Exception):
    pass


class Job(Progress):
    def __init__(self, lineup: Lineup, games: int, version: str, folder: Path) -> None:
        self._version = version
        self._lineup, self._games, self._folder = lineup, games, folder
        self._done = 0
        self._stopping = False
        self._ending: dict[str, Any] = {}
        threading.Thread(target=self._work, daemon=True).start()

    @property
    def running(self) -> bool:
        return not self._ending

    def stop(self) -> None:
        self._stopping = True

    def as_json(self) -> dict[str, Any]:
        status = {"game": self._lineup.game.id, "done": self._done, "games": self._games}
        return {**status, "version": self._version, "state": "running", **self._ending}

    def advance(self, games: int) -> None:
        self._done += games
        if self._stopping:
            raise _Stopped

    def _work(self) -> None:
        try:
            self._ending = {"state": "finished", **self._report()}
        except _Stopped:
            self._ending = {"state": "stopped"}
        except PentapolisError as error:
            self._ending = {"state": "failed", "error": str(error)}
        except Exception:
            log.exception("A lab report failed")
            fault = "The lab met a fault of its own. The server's log has the details."
            self._ending = {"state": "failed", "error": fault}

    def _report(self) -> dict[str, Any]:
        # At least two, since a crew of one would play in the server's own process.
        workers = min(max(2, (os.cpu_count() or 1) - 1), MOST_WORKERS)
        game = self._lineup.game
        with Run(Crew(workers), self, self._folder / "unfinished") as run:
            report = Report(Study(self._lineup, self._games, run))
            name = f"{game.id}-{datetime.now():{_STAMP}}-{game.players}p-{self._games}.html"
            make_folder(self._folder)
            Target(self._folder / name).write(run.aside(report.page).encode())
        return {"report": name, "headlines": [each.claim.headline for each in report.findings]}


class Workshop:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.job: Job | None = None

    def start(self, lineup: Lineup, games: int, version: str) -> None:
        if self.job and self.job.running:
            raise Refusal(409, "A playtest is running already. Wait for it, or stop it.")
        self.job = Job(lineup, games, version, self._folder)

    def reports(self, game_id: str) -> list[dict[str, Any]]:
        """The latest first."""
        names = sorted((file.name for file in self._folder.glob("*.html")), reverse=True)
        found = [match for match in map(_NAME.fullmatch, names) if match]
        return [
            {
                "name": match[0],
                "time": datetime.strptime(match["time"], _STAMP).isoformat(),
                "players": int(match["players"]),
                "games": int(match["games"]),
            }
            for match in found
            if match["game"] == game_id
        ][:_MOST_LISTED]

    def page(self, name: str) -> Path:
        if not _NAME.fullmatch(name) or not (self._folder / name).is_file():
            raise Refusal(404, "There is no such report.")
        return self._folder / name
