"""One playtest being played, on a thread that hands the work to processes of its own."""

import logging
import os
import threading
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pentapolis.core.errors import PentapolisError
from pentapolis.core.record import Record
from pentapolis.core.registry import load_stored
from pentapolis.lab.compare import VERDICTS, Comparison
from pentapolis.lab.crew import MOST_WORKERS, Crew
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.measuring.archive import Archive
from pentapolis.lab.measuring.study import Study
from pentapolis.lab.measuring.survey import Survey
from pentapolis.lab.pitch import pitch_page
from pentapolis.lab.report.report import Report
from pentapolis.lab.runs import Progress, Run
from pentapolis.table.store.playtests import Playtest
from pentapolis.table.store.versions import Version

log = logging.getLogger(__name__)


class _Stopped(Exception):
    pass


class Ending(NamedTuple):
    state: str
    status: dict[str, Any]
    page: str | None = None


class Job(Progress):
    """The games played so far are kept in `folder`, for this playtest or any that needs them."""

    def __init__(
        self,
        playtest: Playtest,
        version: Version,
        against: Version,
        records: Mapping[str, object],
        folder: Path,
    ) -> None:
        self.progress: dict[str, Any] = {}
        self.ending: Ending | None = None
        self._playtest, self._version, self._against = playtest, version, against
        self._records, self._folder = records, folder
        self._stopping = False
        threading.Thread(target=self._work, daemon=True).start()

    def stop(self) -> None:
        self._stopping = True

    def begin(self, label: str, total: int) -> None:
        self.progress = {"stage": label, "done": 0, "total": total}

    def advance(self, games: int) -> None:
        self.progress = {**self.progress, "done": self.progress["done"] + games}
        if self._stopping:
            raise _Stopped

    def _work(self) -> None:
        # At least two, since a crew of one would play in the server's own process.
        workers = min(max(2, (os.cpu_count() or 1) - 1), MOST_WORKERS)
        try:
            with Run(Crew(workers), self, self._folder) as run:
                is_comparison = self._playtest.kind == "comparison"
                write_up = self._compare(run) if is_comparison else self._study(run)
                self.progress = {"stage": "Writing the report"}
                ending = run.aside(write_up)
        except _Stopped:
            ending = Ending("stopped", {})
        except PentapolisError as error:
            ending = Ending("failed", {"error": str(error)})
        except Exception:
            log.exception("A playtest failed")
            fault = "The lab met a fault of its own. The server's log has the details."
            ending = Ending("failed", {"error": fault})
        self.ending = ending

    def _compare(self, run: Run) -> partial[Ending]:
        before, after = self._against, self._version
        result = Comparison(self._lineup(before), self._lineup(after), self._playtest.games, run)
        return partial(_compared, result, before.name, after.name)

    def _study(self, run: Run) -> partial[Ending]:
        version, recorded = self._version, None
        if self._playtest.kind == "people":
            self.progress = {"stage": "Reading the table's games"}
            shelf = {name: partial(Record.from_json, data) for name, data in self._records.items()}
            recorded = run.aside(partial(Archive, shelf, "the table", version.game, {}))
        study = Study(self._lineup(version), self._playtest.games, run, experiments=not recorded)
        return partial(_reported, study, recorded, Survey(recorded or study, run), version.name)

    def _lineup(self, version: Version) -> Lineup:
        players, options = self._playtest.players, self._playtest.options
        game = load_stored(version.game, players, options, version.content, version.rules)
        return Lineup.of(game, ["greedy"], 0)


def _reported(study: Study, recorded: Archive | None, survey: Survey, name: str) -> Ending:
    report = Report(study, recorded, survey)
    findings = [finding.claim.headline for finding in report.findings]
    status = {
        "games": report.evidence.figures.games,
        "summary": "It found:" if findings else "Nothing stands out from chance.",
        "findings": findings,
        "unsettled": [str(doubt) for doubt in report.unsettled],
    }
    return Ending("finished", status, report.page(name))


def _compared(comparison: Comparison, before: str, after: str) -> Ending:
    sure, unsure = (
        [
            f"{VERDICTS[fate.verdict]}: {fate.claim.headline}"
            for fate in comparison.fates
            if fate.is_settled == is_settled
        ]
        for is_settled in (True, False)
    )
    status = {"summary": comparison.summary(), "findings": sure, "unsettled": unsure}
    return Ending("finished", status, pitch_page(comparison, before, after))
