"""The lab's results, for a terminal."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

from pentapolis.cli.batches import print_table
from pentapolis.cli.output import printable
from pentapolis.core.wording import listed
from pentapolis.lab import wording
from pentapolis.lab.compare import Comparison, Difference
from pentapolis.lab.dials import Aim
from pentapolis.lab.keys import EFFECT, PICKED, ROUNDS, SCORED, SEAT, USED
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.report.report import Report
from pentapolis.lab.tune import Tuning

_MOST_LINES = 15
_OF_ONE_CARD = (PICKED, EFFECT, USED, SCORED)


def print_report(report: Report) -> None:
    game, games = report.evidence.game, report.evidence.figures.games
    if report.recorded:
        heading = f"{game.about.title}, {game.players} players: {games:,} recorded games."
        _say(f"{heading} {report.recorded.omissions()}")
        print()
    else:
        _print_heading(report.lineup, f"{games:,} games")
    for rank, finding in enumerate(report.findings, start=1):
        claim, estimate = finding.claim, finding.estimate
        evidence = f"Likely {wording.likely(claim.figure, estimate)}; {estimate.games:,} games"
        _say(f"{rank}. {claim.headline}. {claim.detail} ({evidence})", "   ")
    if not report.findings:
        _say("Nothing stands out from chance in this many games.")
    print()
    for sentence in (*report.healthy, *map(str, report.unsettled), report.caveat):
        _say(sentence)
    if contrast := report.contrast:
        bots = f"{contrast.bots.figures.games:,} games of {listed(report.lineup.bots)} bots"
        rows = [
            [
                wording.label(gap.key),
                *(wording.in_full(gap.key, side) for side in (gap.recorded, gap.bots)),
            ]
            for gap in contrast.differences
        ]
        _print_some(["Differs from bots' games", "Recorded", bots], rows)
        if not rows:
            print(printable(f"\nNothing differs from {bots} by more than luck explains."))


def print_comparison(lineup: Lineup, result: Comparison) -> None:
    _print_heading(lineup, f"{result.games:,} games of each version")
    edits = result.edits
    for edit in edits[:_MOST_LINES] or ["The two versions have the same content."]:
        _say(edit, "  ")
    _print_rest(edits)
    if not result.changed:
        print("\nNothing changed by more than luck explains.")
    columns = "Before", "After", "Change, 95% interval"
    unchanged = sorted(result.unchanged, key=_is_fine_print)
    still_open = sorted(result.open, key=lambda need: _is_fine_print(need[0]))
    _print_some(["Changed", *columns], [_cells(each) for each in result.changed])
    _print_some(["Unchanged (within 5%)", *columns], [_cells(each) for each in unchanged])
    _print_some(
        ["Still open", *columns, "More games needed"],
        [[*_cells(each), f"{games:,}"] for each, games in still_open],
    )


def print_tuning(lineup: Lineup, aim: Aim, result: Tuning, path: Path) -> None:
    _print_heading(lineup, f"tuning for {aim}")
    if not result.changes():
        _say("No version that was tried did better than the one that you have.")
    elif result.confirmed:
        _say("On fresh seeds, the new version is clearly nearer the aim.")
    else:
        _say("On fresh seeds, the best version was NOT clearly better. Try more --games.")
    changes = [[dial.name, str(dial.now), str(value)] for dial, value in result.changes()]
    columns = "Before", "After" if result.confirmed else "Tried, not confirmed"
    if changes:
        print_table(["Cell", *columns], changes)
    before, after = result.before, result.after
    names = [*map(SEAT, range(len(before.seats))), ROUNDS()]
    figures = zip(names, [*before.seats, before.rounds], [*after.seats, after.rounds], strict=True)
    print_table(
        [f"{after.rounds.games:,} fresh games of each", *columns],
        [
            [wording.label(name), wording.in_full(name, old), wording.in_full(name, new)]
            for name, old, new in figures
        ],
    )
    print(
        printable(f"\nThe content is in {path}" if result.confirmed else "\nNothing was written.")
    )


def _print_heading(lineup: Lineup, what: str) -> None:
    game, bots = lineup.game, listed(lineup.bots)
    _say(f"{game.about.title}, {game.players} players, {bots} bots, seed {lineup.seed}: {what}.")
    print()


def _say(text: str, indent: str = "") -> None:
    print(textwrap.fill(printable(text), 100, subsequent_indent=indent))


def _is_fine_print(difference: Difference) -> bool:
    return difference.key.kind in _OF_ONE_CARD


def _cells(each: Difference) -> list[str]:
    values = (wording.amount(each.key, side.value) for side in (each.before, each.after))
    return [wording.label(each.key), *values, wording.span(each.key, each.change, signed=True)]


def _print_some(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    if rows:
        print_table(header, rows[:_MOST_LINES])
        _print_rest(rows)


def _print_rest(items: Sequence[object]) -> None:
    if len(items) > _MOST_LINES:
        print(f"... and {len(items) - _MOST_LINES} more, which --json lists.")
