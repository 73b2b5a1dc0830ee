"""One playtest being played, on a thread that hands the work to processes of its own."""

import logging
import os
import threading
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pentapolis.core.errors import PentapolisError
from pentapolis.core.game import Game
from pentapolis.core.record import Record
from pentapolis.core.registry import load_stored
from pentapolis.lab import retest
from pentapolis.lab.compare import VERDICTS, Comparison
from pentapolis.lab.crew import MOST_WORKERS, Crew
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.measuring.archive import Archive
from pentapolis.lab.measuring.study import Study
from pentapolis.lab.measuring.survey import Survey
from pentapolis.lab.pitch import pitch_page
from pentapolis.lab.report import strength
from pentapolis.lab.report.report import Report
from pentapolis.lab.runs import Progress, Run
from pentapolis.learn.adapting import Lesson, adapt
from pentapolis.table.store.playtests import Playtest
from pentapolis.table.store.versions import Version

log = logging.getLogger(__name__)

_CHANGES = " (this changes with the bots' strength)"


class _Stopped(Exception):
    pass


class Ending(NamedTuple):
    state: str
    status: dict[str, Any]
    page: str | None = None


class Job(Progress):
    """Games and networks are kept in `folder`, for this playtest or any that needs them."""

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
            kind = self._playtest.kind
            with Run(Crew(workers), self, self._folder / "games", fresh=kind == "retest") as run:
                play = {"comparison": self._compare, "retest": self._retest}.get(kind, self._study)
                write_up = play(run)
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
        lineup, lesson = self._taught(self._lineup(version), run)
        study = Study(lineup, self._playtest.games, run, experiments=not recorded)
        second = None if recorded else strength.second_bots(lineup)
        echoes = strength.echoes(study, second, run) if second else []
        report = partial(Report, study, recorded, Survey(recorded or study, run), echoes, lesson)
        return partial(_reported, report, version.name)

    def _retest(self, run: Run) -> partial[Ending]:
        plain = self._lineup(self._version)
        subject = retest.known_subject(plain.game, self._playtest.subject, run)
        taught, lesson = self._taught(plain, run)
        lineups = [taught, plain]
        if not lesson:
            lineups = [Lineup.of(plain.game, [bots], 0) for bots in retest.ladder(plain.game)]
        result = retest.Retest(lineups, subject, run, seconds=retest.SECONDS)
        status = {"summary": result.summary(), "findings": [str(rung) for rung in result.rungs]}
        return partial(Ending, "finished", status)

    def _taught(self, lineup: Lineup, run: Run) -> tuple[Lineup, str]:
        if not (minutes := self._playtest.learning):
            return lineup, ""
        self.progress = {"stage": "The bots are learning this version"}
        lesson = run.aside(partial(_adapted, lineup.game, minutes, self._folder / "networks"))
        return Lineup.of(lineup.game, [lesson.bot], 0), lesson.sentence

    def _lineup(self, version: Version) -> Lineup:
        players, options = self._playtest.players, self._playtest.options
        game = load_stored(version.game, players, options, version.content, version.rules)
        return Lineup.of(game, ["greedy"], 0)


def _adapted(game: Game, minutes: int, folder: Path) -> Lesson:
    return adapt(game, minutes, folder, Crew(1))


def _reported(make_report: Callable[[], Report], name: str) -> Ending:
    report = make_report()
    findings = [
        finding.claim.headline + _CHANGES * bool(finding.echo and finding.echo.differs)
        for finding in report.findings
    ]
    status = {
        "games": report.evidence.figures.games,
        "summary": "It found:" if findings else "Nothing stands out from chance.",
        "findings": findings,
        "subjects": [finding.claim.subject for finding in report.findings],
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
