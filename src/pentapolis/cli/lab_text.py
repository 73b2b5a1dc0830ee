"""The lab's results, for a terminal."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

from pentapolis.cli.batches import print_table
from pentapolis.cli.output import printable
from pentapolis.core.wording import listed
from pentapolis.lab import wording
from pentapolis.lab.compare import VERDICTS, Comparison, Difference
from pentapolis.lab.dials import Aim
from pentapolis.lab.estimates import Estimate
from pentapolis.lab.keys import ROUNDS, SEAT
from pentapolis.lab.lineup import Lineup
from pentapolis.lab.measuring.survey import Survey
from pentapolis.lab.report.report import Report
from pentapolis.lab.retest import Retest
from pentapolis.lab.tune import Tuning

_MOST_LINES = 15


def print_report(report: Report) -> None:
    game, games = report.evidence.game, report.evidence.figures.games
    if report.recorded:
        heading = f"{game.about.title}, {game.players} players: {games:,} recorded games."
        _say(f"{heading} {report.recorded.omissions()}")
        print()
    else:
        _print_heading(report.lineup, f"{games:,} games")
    if report.lesson:
        _say(report.lesson)
        print()
    for rank, finding in enumerate(report.findings, start=1):
        claim, estimate = finding.claim, finding.estimate
        evidence = f"Likely {wording.likely(claim.figure, estimate)}; {estimate.games:,} games"
        _say(f"{rank}. {claim.headline}. {claim.detail} ({evidence})", "   ")
        if finding.echo:
            _say(f"   {finding.echo}", "   ")
    if not report.findings:
        _say("Nothing stands out from chance in this many games.")
    print()
    for sentence in (*report.healthy, *map(str, report.unsettled), report.caveat):
        _say(sentence)
    if report.pairs:
        pairs = [
            [listed(pair.cards), *(f"{rate.value:.0%}" for rate in (pair.both, *pair.alone))]
            for pair in report.pairs
        ]
        print_table(["Wins by holders (a lead, not proof)", "Both", "First", "Second"], pairs)
    if report.survey:
        _print_survey(report.survey)
    if contrast := report.contrast:
        bots = f"{contrast.bots.figures.games:,} games of {listed(report.lineup.titles())} bots"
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


def print_retest(result: Retest, lesson: str) -> None:
    game = result.lineup.game
    _say(f"{game.about.title}, {game.players} players, seed {result.lineup.seed}. {lesson}")
    print()
    _say(result.summary())
    for rung in result.rungs:
        _say(f"- {rung} ({rung.games:,} games)", "  ")


def _print_survey(survey: Survey) -> None:
    counts = survey.counts
    rows = [["Minutes, roughly", *(str(survey.minutes(count)) for count in counts)]]
    for key in survey.side_by_side() if len(counts) > 1 else ():
        figures = (count.figures for count in counts)
        cells = (wording.in_full(key, each[key]) if key in each else "" for each in figures)
        rows.append([wording.label(key), *cells])
    heads = (f"{count.game.players} players, {count.figures.games:,} games" for count in counts)
    print_table(["", *heads], rows)


def print_comparison(lineup: Lineup, result: Comparison) -> None:
    _print_heading(lineup, f"{result.games:,} games of each version")
    edits = result.edits
    for edit in edits[:_MOST_LINES] or ["The two versions have the same content."]:
        _say(edit, "  ")
    _print_rest(edits)
    print()
    _say(result.summary())
    for fate in result.fates:
        _say(f"- {VERDICTS[fate.verdict]}: {fate.claim.headline}. {fate.figures()}", "  ")
    if not result.changed:
        print("\nNothing changed by more than luck explains.")
    columns = "Before", "After", "Change, 95% interval"
    unchanged = sorted(result.unchanged, key=lambda each: each.is_fine_print)
    still_open = sorted(result.open, key=lambda need: need[0].is_fine_print)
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
    rows = [
        [wording.label(name), wording.in_full(name, old), wording.in_full(name, new)]
        for name, old, new in figures
    ]
    if before.spread and after.spread:
        spreads = (f"{each.value:.1%}" for each in (before.spread, after.spread))
        rows.append([f"Spread of the cards in {aim.deck}", *spreads])
    print_table([f"{after.rounds.games:,} fresh games of each", *columns], rows)
    tried = [[", ".join(map(str, values)), *_miss(miss)] for values, miss in result.every_version()]
    cells = ", ".join(dial.name for dial in result.dials)
    print()
    _say(f"Every version tried, with its values of {cells}:")
    print_table(["Values", "Off the aim by", "Give or take"], tried)
    print(
        printable(f"\nThe content is in {path}" if result.confirmed else "\nNothing was written.")
    )


def _miss(miss: Estimate | None) -> list[str]:
    if miss is None:
        return ["cannot be played", ""]
    return [f"{miss.value:.1%}", f"{miss.interval[1] - miss.value:.1%}"]


def _print_heading(lineup: Lineup, what: str) -> None:
    game, bots = lineup.game, listed(lineup.titles())
    _say(f"{game.about.title}, {game.players} players, {bots} bots, seed {lineup.seed}: {what}.")
    print()


def _say(text: str, indent: str = "") -> None:
    print(textwrap.fill(printable(text), 100, subsequent_indent=indent))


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
