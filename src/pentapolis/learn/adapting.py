"""Lets the bots learn a designer's version, before the lab judges it by their play."""

import hashlib
import math
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pentapolis.bots.advisors import Trained, own_advisor
from pentapolis.bots.weights import Weights, fit_of, read_weights, shipped
from pentapolis.core.errors import BadArgument, PentapolisError
from pentapolis.core.game import Game
from pentapolis.core.saving import replace_file
from pentapolis.core.weights import Values
from pentapolis.lab.crew import Crew
from pentapolis.learn.training import Plan, Training
from pentapolis.learn.trials import trial

_TEST_GAMES = 400


class Lesson(NamedTuple):
    bot: str
    sentence: str


class Start(NamedTuple):
    name: str
    """Of the bot that a run begins as."""
    network: Weights | None
    terms: Values


def start_for_version(game: Game) -> Start:
    """The shipped network, if the version's numbers lie in the same places."""
    stock = shipped(game)
    if stock and stock.has_layout_of(game):
        return Start("the shipped network", stock, {})
    if stock and stock.terms:
        return Start("the advisor with the shipped network's weights", None, stock.terms)
    return Start("greedy", None, {})


def adapt(
    game: Game,
    minutes: float,
    folder: Path,
    crew: Crew,
    tell: Callable[[float], None] = lambda done: None,
    fresh: bool = False,
) -> Lesson:
    """The network stays in `folder`, so that a report and a retest have the same bots."""
    if not 0 < minutes < math.inf:
        raise BadArgument(f"Minutes must be a positive number, not {minutes:g}.")
    if game.players < 2:
        raise BadArgument("Self-play needs at least 2 players.")
    stamp = hashlib.sha256(repr((fit_of(game), float(minutes))).encode()).hexdigest()[:12]
    path = folder / f"{game.id}-{stamp}" / "this-version.net"
    weights = None if fresh else _kept(path, game)
    if weights is None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise PentapolisError(f"Cannot keep a network in {folder}: {error.strerror}.") from None
        training = Training(_plan(game, minutes), crew)
        training.run(lambda report: tell(report.done))
        weights = training.best
        replace_file(path, weights.as_bytes())
    score = trial(crew, game, Trained(weights), own_advisor, "lesson", _TEST_GAMES)
    low, high = score.interval
    sentence = (
        f"The bots first learned this version for {minutes:g} minute{'s' * (minutes != 1)}. One of "
        f"them then won {score.rate:.0%} ({low:.0%} to {high:.0%}) of {score.games} games against "
        f"greedy bots, where an equal would win {1 / game.players:.0%}."
    )
    return Lesson(f"learned@{path}", sentence)


def _plan(game: Game, minutes: float) -> Plan:
    command = f"pentapolis lab report {game.id} --learn {minutes:g}"
    start = start_for_version(game)
    return Plan(game, 0, command, start.network, 60 * minutes, terms=start.terms)


def _kept(path: Path, game: Game) -> Weights | None:
    try:
        weights = read_weights(path)
    except BadArgument:
        return None
    return weights if weights.fits(game) else None
