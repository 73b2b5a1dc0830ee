"""`pentapolis lab report`, `retest`, `compare` and `tune`."""

import sys
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pentapolis.cli import batches
from pentapolis.cli.output import print_json
from pentapolis.core.errors import BadArgument
from pentapolis.core.registry import load
from pentapolis.core.saving import Target
from pentapolis.lab.lineup import Lineup, check_games

if TYPE_CHECKING:
    from pentapolis.lab.measuring.archive import Archive
    from pentapolis.lab.runs import Run

lab = typer.Typer(help="Playtest a game's content with thousands of bot games.")

_OWN = "default"
Version = Annotated[str, typer.Argument(help=f"Content, or `{_OWN}` for the game's own.")]
Learn = Annotated[
    float | None,
    typer.Option(metavar="MINUTES", help="Let the bots learn this version first, by self-play."),
]
_NONE = "none"


@lab.command()
def report(
    game: batches.GameId,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Default: GAME-report.html.")
    ] = None,
    players: batches.Players = None,
    games: Annotated[
        int | None, typer.Option(help="How many games to play. Default: 2000, or 500 for records.")
    ] = None,
    from_records: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Report on these saved games, and set bots beside them."),
    ] = None,
    other_games: Annotated[
        int | None,
        typer.Option(help="Games at each other player count: 0 for none. Default: an eighth."),
    ] = None,
    bots: batches.Bots = "greedy",
    second_bots: Annotated[
        str | None,
        typer.Option(
            metavar="BOT",
            help=f"Try the findings with these too, or `{_NONE}`. Default: easy, or else greedy.",
        ),
    ] = None,
    learn: Learn = None,
    seed: batches.Seed = 0,
    workers: batches.Workers = None,
    option: batches.Options = None,
    content: batches.ContentPath = None,
    rows: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save a row a game, as .csv or .parquet.")
    ] = None,
    scheduler: batches.Scheduler = None,
    fresh: batches.Fresh = False,
    force: batches.Force = False,
    as_json: batches.Json = False,
) -> None:
    """Write a balance report as one page: findings in plain words, then charts."""
    from pentapolis.cli.lab_text import print_report
    from pentapolis.lab.measuring.study import LEAST_GAMES, MOST_GAMES, Study
    from pentapolis.lab.measuring.survey import Survey
    from pentapolis.lab.report import strength
    from pentapolis.lab.report.report import Report
    from pentapolis.lab.rows import row_writer

    out = out or Path(f"{game}-report.html")
    _keep_apart({"--content": content, "--out": out, "--rows": rows})
    page = Target(out, force, remakes="report")
    write_rows = rows and row_writer(rows, force)
    if from_records:
        recorded = _archive(from_records, game, players, option, content)
        lineup = Lineup.of(recorded.game, batches.bot_names(bots), seed)
    else:
        recorded, lineup = None, batches.lineup(game, players, bots, seed, option, content)
    if games is None:
        games = 500 if recorded else 2000
    if other_games:
        check_games(other_games, LEAST_GAMES, MOST_GAMES)
    if second_bots not in (None, _NONE):
        if recorded:
            raise BadArgument("--second-bots tests findings about bots' games, not about records.")
        Lineup.of(lineup.game, [second_bots], seed)
    if learn is not None and bots != "greedy":
        raise BadArgument("--learn makes the bots that play, so leave out --bots.")
    check_games(games, LEAST_GAMES, MOST_GAMES)
    with batches.running(workers, scheduler, fresh) as run:
        lineup, lesson = _taught(lineup, learn, run, fresh)
        study = Study(lineup, games, run, experiments=not recorded)
        second = None if recorded else second_bots or strength.second_bots(lineup)
        echoes = strength.echoes(study, second, run) if second and second != _NONE else []
        survey = Survey(recorded or study, run, other_games)
        result = Report(study, recorded, survey, echoes, lesson)
        page.write(result.page().encode())
        if write_rows:
            write_rows(result.evidence.rows)
    if as_json:
        print_json(result.as_json())
    else:
        print_report(result)
    print(f"The report is in {out}", file=sys.stderr)


@lab.command()
def retest(
    game: batches.GameId,
    subject: Annotated[
        str, typer.Argument(help="A finding's subject: a card, `first player`, `leader`, `luck`...")
    ],
    players: batches.Players = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BOT", help="Repeatable. Default: greedy, easy, and learned if it fits."
        ),
    ] = None,
    learn: Learn = None,
    seconds: Annotated[
        float | None, typer.Option(help="How long to play. Default: just under a minute.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(help="Or as for a report of this many, which a seed can repeat.")
    ] = None,
    seed: batches.Seed = 0,
    workers: batches.Workers = None,
    option: batches.Options = None,
    content: batches.ContentPath = None,
    scheduler: batches.Scheduler = None,
    fresh: batches.Fresh = False,
    as_json: batches.Json = False,
) -> None:
    """Test one finding on fresh games, and say whether it changes with the bots' strength."""
    from pentapolis.cli.lab_text import print_retest
    from pentapolis.lab.retest import SECONDS, Retest, known_subject, ladder

    if games is not None and seconds is not None:
        raise BadArgument("Give --seconds or --games, not both.")
    loaded = load(game, players, batches.option_values(option), content)
    names = bots or (ladder(loaded) if learn is None else ["greedy"])
    lineups = [Lineup.of(loaded, batches.bot_names(name), seed) for name in names]
    with batches.running(workers, scheduler, fresh=True) as run:
        subject = known_subject(loaded, subject, run)
        taught, lesson = _taught(lineups[0], learn, run, fresh)
        lineups = [taught, *lineups] if lesson else lineups
        result = Retest(lineups, subject, run, games, SECONDS if seconds is None else seconds)
    if as_json:
        print_json({**result.as_json(), "lesson": lesson})
    else:
        print_retest(result, lesson)


@lab.command()
def compare(
    game: batches.GameId,
    before: Version,
    after: Version,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Also write it as a page.")
    ] = None,
    players: batches.Players = None,
    games: batches.Games = 2000,
    bots: batches.Bots = "greedy",
    seed: batches.Seed = 0,
    after_seed: Annotated[
        int | None, typer.Option(help="Other seeds for AFTER, to see what luck alone does.")
    ] = None,
    workers: batches.Workers = None,
    option: batches.Options = None,
    scheduler: batches.Scheduler = None,
    fresh: batches.Fresh = False,
    force: batches.Force = False,
    as_json: batches.Json = False,
) -> None:
    """Play two versions on the same seeds, and say what was fixed, what is new and what changed."""
    from pentapolis.cli.lab_text import print_comparison
    from pentapolis.lab.compare import Comparison
    from pentapolis.lab.pitch import pitch_page

    for path in {before, after} - {_OWN}:
        _keep_apart({"a version": Path(path), "--out": out})
    page = out and Target(out, force, remakes="compare")
    old, new = (
        batches.lineup(game, players, bots, its_seed, option, None if path == _OWN else Path(path))
        for path, its_seed in ((before, seed), (after, seed if after_seed is None else after_seed))
    )
    with batches.running(workers, scheduler, fresh) as run:
        result = Comparison(old, new, games, run)
        if page:
            names = (_name_of(path) for path in (before, after))
            page.write(pitch_page(result, *names).encode(errors="replace"))
    if as_json:
        print_json(result.as_json())
    else:
        print_comparison(old, result)
    if out:
        print(f"The comparison is in {out}", file=sys.stderr)


@lab.command()
def tune(
    game: batches.GameId,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CELL=LOW..HIGH",
            help="A cell to search: TABLE.ROW.COLUMN, or a row of the table numbers. Repeatable. "
            "Default: all of that table, a little either way.",
        ),
    ] = None,
    aim: Annotated[
        list[str] | None,
        typer.Option(help="fair-seats (the default), rounds=N or even=DECK. Repeatable."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="An .xlsx or a folder. Default: GAME-tuned.xlsx.")
    ] = None,
    trials: Annotated[int, typer.Option(help="How many versions to try.")] = 30,
    games: Annotated[int, typer.Option(help="How many games each version plays.")] = 500,
    players: batches.Players = None,
    bots: batches.Bots = "greedy",
    seed: batches.Seed = 0,
    workers: batches.Workers = None,
    option: batches.Options = None,
    content: batches.ContentPath = None,
    scheduler: batches.Scheduler = None,
    fresh: batches.Fresh = False,
    force: batches.Force = False,
    as_json: batches.Json = False,
) -> None:
    """Search cells for an aim, and write the best as a spreadsheet if fresh seeds confirm it."""
    from pentapolis.cli.lab_text import print_tuning
    from pentapolis.lab import spreadsheets
    from pentapolis.lab.dials import Aim, read_dials
    from pentapolis.lab.tune import Tuning

    lineup = batches.lineup(game, players, bots, seed, option, content)
    dials, goal = read_dials(lineup.game, vary or ()), Aim.read(aim or ())
    if goal.deck and not vary:
        raise BadArgument("To even out a deck, name the cells that may change with --vary.")
    path = out or Path(f"{game}-tuned.xlsx")
    spreadsheets.check_export(lineup.game, path, force)
    with batches.running(workers, scheduler, fresh) as run:
        result = Tuning(lineup, dials, goal, trials, games, run)
        if result.confirmed:
            spreadsheets.export(result.game, path, force)
    if as_json:
        print_json({**result.as_json(), "out": str(path) if result.confirmed else None})
    else:
        print_tuning(lineup, goal, result, path)


def _taught(lineup: Lineup, minutes: float | None, run: "Run", fresh: bool) -> tuple[Lineup, str]:
    """Bots that have learned the lineup's game for so long, and a sentence on what they gained."""
    if minutes is None:
        return lineup, ""
    from pentapolis.learn.adapting import adapt

    lesson = adapt(lineup.game, minutes, batches.cache("networks"), run.crew, _tell, fresh)
    return Lineup.of(lineup.game, [lesson.bot], lineup.seed), lesson.sentence


def _tell(done: float) -> None:
    print(f"Learning this version: {done:.0%}", file=sys.stderr)


def _archive(
    folder: Path, game: str, players: int | None, options: list[str] | None, content: Path | None
) -> "Archive":
    """Whichever of the players, options and content are given choose among the records."""
    from pentapolis.lab.measuring.archive import Archive

    asked = load(game, players, batches.option_values(options), content)
    like = {
        "players": players and asked.players,
        "options": options and dict(asked.options),
        "content": content and asked.content.as_json(),
    }
    given = {field: value for field, value in like.items() if value}
    return Archive.in_folder(folder, asked.id, given)


def _name_of(version: str) -> str:
    return "Original" if version == _OWN else Path(version).resolve().stem


def _keep_apart(paths: dict[str, Path | None]) -> None:
    """Not even --force lets one of a report's files take the place of another."""
    given = [(option, path) for option, path in paths.items() if path]
    for (one, first), (other, second) in combinations(given, 2):
        in_its_folder = second.resolve().parent == first.resolve() and second.suffix == ".csv"
        if first.resolve() == second.resolve() or (in_its_folder and second.exists()):
            raise BadArgument(f"Cannot write {second} for {other}: {one} uses it.")
