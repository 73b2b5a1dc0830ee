"""`pentapolis train`."""

import math
import shlex
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pentapolis.bots.weights import read_weights
from pentapolis.cli import batches
from pentapolis.cli.batches import span
from pentapolis.cli.output import print_json, printable
from pentapolis.core.errors import BadArgument
from pentapolis.core.game import Game
from pentapolis.core.registry import load
from pentapolis.core.saving import Target
from pentapolis.core.weights import WeightsFile
from pentapolis.lab.lineup import check_games

if TYPE_CHECKING:
    from pentapolis.learn.adapting import Start
    from pentapolis.learn.training import Report

_DEFAULT_MINUTES = 10


def train(
    game: batches.GameId,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to keep the result.")],
    players: Annotated[int | None, typer.Option(help="Default: the fewest.")] = None,
    content: batches.ContentPath = None,
    option: batches.Options = None,
    minutes: Annotated[
        float | None, typer.Option(help=f"How long to train. Default: {_DEFAULT_MINUTES}.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(help="Or for how many games, which a seed can repeat.")
    ] = None,
    start: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="Go on from this network, or these weights."),
    ] = None,
    weights: Annotated[
        bool, typer.Option("--weights", help="Fit the advisor's weights, and not a network.")
    ] = False,
    term: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Fit only this weight. Repeatable.")
    ] = None,
    search: Annotated[
        int, typer.Option(min=0, metavar="ITERATIONS", help="Fit search's weights, by searching.")
    ] = 0,
    test_games: Annotated[
        int | None,
        typer.Option(
            help="Games for the closing win rate. Default: 400, or 4000 for greedy's weights."
        ),
    ] = None,
    seed: batches.Seed = 0,
    workers: batches.Workers = None,
    scheduler: batches.Scheduler = None,
    force: batches.Force = False,
    as_json: batches.Json = False,
) -> None:
    """Teach a network by self-play, for the bot learned@FILE, or fit weights, for greedy@FILE."""
    from pentapolis.lab.crew import Crew
    from pentapolis.learn.training import Plan, Training

    loaded = load(game, players, batches.option_values(option), content)
    if loaded.players < 2:
        raise BadArgument("Self-play needs at least 2 players.")
    seconds = _seconds(minutes, games)
    if test_games is None:
        test_games = 4000 if weights and not search else 400
    check_games(test_games)
    if not weights and (term or search):
        raise BadArgument("--term and --search go with --weights.")
    force = force or bool(start and out.exists() and start.exists() and out.samefile(start))
    if weights:
        from pentapolis.cli.fit import fit_weights, planned

        fit, crew = planned(loaded, seed, start, term or (), search), Crew(workers, scheduler)
        fit_weights(fit, crew, Target(out, force), seconds, games or math.inf, test_games, as_json)
        return
    rival, first, terms = _start(loaded, start, is_variant=bool(content or option))
    target = Target(out, force)
    words = ["pentapolis", "train", game, "--out", out.name, "--players", loaded.players]
    words += ["--content", content.name] if content else []
    words += [word for pair in option or () for word in ("--option", pair)]
    words += ["--from", start.name] if start else []
    words += ["--games", games] if games else ["--minutes", f"{seconds / 60:g}"]
    command = shlex.join(map(str, [*words, "--seed", seed]))
    history = f"{first.command} && {command}" if first and start else command
    crew = Crew(workers, scheduler)
    plan = Plan(loaded, seed, history, first, seconds, games or math.inf, terms)
    training = Training(plan, crew)

    def tell(report: "Report") -> None:
        if report.best:
            target.write(report.best.as_bytes())
        score = report.score
        line = (
            f"{report.done:4.0%}  {report.games:,} games. It wins {score.rate:.0%} of "
            f"{score.games:,} against {rival}. {'Saved.' if report.best else 'Not saved.'}"
        )
        print(printable(line), file=sys.stderr)

    target.write(training.best.as_bytes())
    try:
        print(f"Training {loaded.about.title} for {loaded.players} players.", file=sys.stderr)
        with batches.saving_failures(), redirect_stdout(sys.stderr):
            training.run(tell)
            score = training.trial(training.best, "test", test_games)
    except KeyboardInterrupt:
        line = f"Stopped. The best network so far is in {out}. To go on, add --from {out}."
        print(printable(line), file=sys.stderr)
        raise typer.Exit(130) from None
    finally:
        crew.dismiss()
    if as_json:
        run = {"game": loaded.id, "players": loaded.players, "seed": seed, "games": training.games}
        test = {"test_games": score.games, "win_rate": score.rate, "interval": score.interval}
        print_json({**run, "out": str(out), "rival": rival, **test})
    else:
        line = (
            f"After {training.games:,} games, learned@{out} wins {score.rate:.1%} of "
            f"{score.games:,} fresh games against {rival} (95% interval {span(score.interval)}; "
            f"fair is {1 / loaded.players:.0%})."
        )
        print(printable(line))


def _seconds(minutes: float | None, games: int | None) -> float:
    if games is not None:
        if minutes is not None:
            raise BadArgument("Give --minutes or --games, not both.")
        check_games(games)
        return math.inf
    if minutes is not None and not 0 < minutes * 60 < math.inf:
        raise BadArgument(f"Minutes must be a positive number, not {minutes:g}.")
    return 60 * (minutes or _DEFAULT_MINUTES)


def _start(game: Game, path: Path | None, is_variant: bool) -> "Start":
    from pentapolis.learn.adapting import Start, start_for_version

    if path and path.suffix.lower() == ".toml":
        return Start(f"greedy@{path}", None, game.weights_file().overlaid(WeightsFile.read(path)))
    if path:
        network = read_weights(path)
        if not network.has_layout_of(game):
            raise network.misfit(game, path)
        return Start(f"learned@{path}", network, {})
    return start_for_version(game) if is_variant else Start("greedy", None, {})
