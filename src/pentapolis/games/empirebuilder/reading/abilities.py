"""Reads abilities such as `pay 2 wood: build settlement on forest`. Each effect reads itself."""

from typing import Final

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase
from pentapolis.games.empirebuilder.board import Board
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import MOST_IN_A_PHRASE
from pentapolis.games.empirebuilder.components.underlings import Step
from pentapolis.games.empirebuilder.rules.effects import READERS, Build

MOST_OPTIONS: Final = 3
MOST_STEPS: Final = 3
_MOST_BUILDS: Final = 2


def read_ability(text: str, board: Board) -> list[list[Step]]:
    """The options that `or` parts, each a run of steps that `then` joins."""
    phrase = Phrase(text)
    options = [_read_run(phrase, board)]
    while phrase.accept("or"):
        options.append(_read_run(phrase, board))
    phrase.finish()
    if len(options) > MOST_OPTIONS:
        raise BadPhrase(f"It has {len(options)} options.", f"Use at most {MOST_OPTIONS}.")
    return options


def read_on_buy(text: str, board: Board) -> list[Step]:
    options = read_ability(text, board) if text else [[]]
    if len(options) > 1:
        raise BadPhrase("An on-buy effect cannot have 'or'.", "Join its steps with 'then'.")
    return options[0]


def _read_run(phrase: Phrase, board: Board) -> list[Step]:
    run = [_read_step(phrase, board)]
    while phrase.accept("then"):
        run.append(_read_step(phrase, board))
    if len(run) > MOST_STEPS:
        raise BadPhrase(f"It has {len(run)} steps in a row.", f"Use at most {MOST_STEPS}.")
    if sum(isinstance(step.effect, Build) for step in run) > _MOST_BUILDS:
        raise BadPhrase("It builds too often.", f"Build at most {_MOST_BUILDS} times in a row.")
    return run


def _read_step(phrase: Phrase, board: Board) -> Step:
    cost = cubes.none()
    if phrase.accept("pay"):
        cost = cubes.read(phrase, phrase.number(1, MOST_IN_A_PHRASE))
        phrase.expect(":")
    return Step(cost, READERS[phrase.expect(*READERS)](phrase, board))
