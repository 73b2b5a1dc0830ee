"""`pentapolis train --weights`."""

import math
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

import typer

from pentapolis.cli.batches import print_table, saving_failures, span
from pentapolis.cli.output import print_json, printable
from pentapolis.core.game import Game
from pentapolis.core.saving import Target
from pentapolis.core.weights import WeightsFile
from pentapolis.lab.crew import Crew
from pentapolis.learn.fitting import Fit, Fitting, terms_to_fit

_REPORTS = 10


def planned(game: Game, seed: int, start: Path | None, asked: Sequence[str], search: int) -> Fit:
    terms, file = terms_to_fit(game, asked, bool(search)), game.weights_file()
    values = file.overlaid(WeightsFile.read(start)) if start else file.values
    return Fit(game, seed, values, terms, search)


def fit_weights(
    fit: Fit,
    crew: Crew,
    target: Target,
    seconds: float,
    games: float,
    test_games: int,
    as_json: bool,
) -> None:
    game, fitting, told = fit.game, Fitting(fit, crew), 0
    print(f"Fitting {len(fit.terms)} of the weights for {game.id}.", file=sys.stderr)
    try:
        with saving_failures(), redirect_stdout(sys.stderr):
            for done in fitting.run(seconds, games):
                if math.floor(done * _REPORTS) > told:
                    told = math.floor(done * _REPORTS)
                    print(f"{done:4.0%}  {fitting.games:,} games.")
            values = fitting.result()
            score = fitting.confirm(values, test_games)
    except KeyboardInterrupt:
        print("Stopped. Nothing was confirmed, so nothing is written.", file=sys.stderr)
        raise typer.Exit(130) from None
    finally:
        crew.dismiss()
    changes = {name: values[name] for name in fit.terms if values[name] != fit.start[name]}
    if confirmed := score.interval[0] > 1 / game.players:
        target.write(game.weights_file().with_values(values).encode())
    if as_json:
        run = {"game": game.id, "players": game.players, "seed": fit.seed, "games": fitting.games}
        test = {"test_games": score.games, "win_rate": score.rate, "interval": score.interval}
        out = str(target.path) if confirmed else None
        print_json({**run, **test, "weights": changes, "confirmed": confirmed, "out": out})
        return
    bot = f"search:{fit.iterations}" if fit.iterations else "greedy"
    verdict = "That is no clear gain, so nothing is written."
    if confirmed:
        verdict = f"Play them as {bot}@{target.path}."
    line = (
        f"After {fitting.games:,} games, the new weights win {score.rate:.1%} of {score.games:,} "
        f"fresh games against the old (95% interval {span(score.interval)}; "
        f"fair is {1 / game.players:.0%}). {verdict}"
    )
    print(printable(line))
    if confirmed:
        rows = [(name, f"{fit.start[name]:g}", f"{new:g}") for name, new in changes.items()]
        print_table(("Term", "Was", "Is"), rows)
