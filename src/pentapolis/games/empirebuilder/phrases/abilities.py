"""Reads abilities such as `pay 2 wood: build settlement on forest`, and puts them into words."""

from typing import Final

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase
from pentapolis.core.wording import counted
from pentapolis.games.empirebuilder.phrases.terrain import read_terrains, terrain_words
from pentapolis.games.empirebuilder.rules.board import LAND, TERRAINS, Board
from pentapolis.games.empirebuilder.rules.cards import (
    BUILD,
    CUBES,
    DRAW,
    GAIN,
    GAIN_ANY,
    GAIN_POINTS,
    MOVE,
    UPGRADE,
    Cubes,
    Step,
)
from pentapolis.games.empirebuilder.rules.hexes import both

MOST_OPTIONS: Final = 3
MOST_STEPS: Final = 3
_MOST_BUILDS: Final = 2
_MOST_CUBES: Final = 9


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
    if sum(step.effect == BUILD for step in run) > _MOST_BUILDS:
        raise BadPhrase("It builds too often.", f"Build at most {_MOST_BUILDS} times in a row.")
    return run


def _read_step(phrase: Phrase, board: Board) -> Step:
    cost = Cubes()
    if phrase.accept("pay"):
        cost = _read_cubes(phrase, phrase.number(1, _MOST_CUBES))
        phrase.expect(":")
    verb = phrase.expect("gain", "build", "upgrade", "move", "draw")
    if verb == "gain":
        return _read_gain(phrase, cost)
    if verb == "move":
        return Step(cost, MOVE, phrase.number(1, 4))
    if verb == "draw":
        step = Step(cost, DRAW, phrase.number(1, 3))
        phrase.expect("mission", "missions")
        return step
    step = Step(cost, BUILD if verb == "build" else UPGRADE)
    if verb == "build":
        step.city = phrase.expect("settlement", "city") == "city"
        step.anywhere = bool(phrase.accept("anywhere"))
    step.where = board.land
    if phrase.accept("on"):
        step.on = read_terrains(phrase, LAND)
        step.where = board.made_of(step.on)
    if phrase.accept("beside"):
        step.beside = read_terrains(phrase, TERRAINS)
        step.where = both(step.where, board.beside(board.made_of(step.beside)))
    return step


def _read_gain(phrase: Phrase, cost: Cubes) -> Step:
    amount = phrase.number(1, _MOST_CUBES)
    if phrase.accept("point", "points"):
        return Step(cost, GAIN_POINTS, amount)
    if phrase.accept("cube", "cubes"):
        return Step(cost, GAIN_ANY, amount)
    step = Step(cost, GAIN)
    step.cubes = _read_cubes(phrase, amount)
    return step


def _read_cubes(phrase: Phrase, amount: int) -> Cubes:
    """Cubes such as `2 wood + 1 stone`, whose first number has been read."""
    counts = {phrase.expect(*CUBES): amount}
    while phrase.accept("+"):
        amount = phrase.number(1, _MOST_CUBES)
        cube = phrase.expect(*CUBES)
        if cube in counts:
            raise BadPhrase(f"It names {cube} twice.", "Add the two numbers together.")
        counts[cube] = amount
    return Cubes(*(counts.get(cube, 0) for cube in CUBES))


def effect_words(step: Step) -> str:
    if step.effect == GAIN:
        return f"gain {step.cubes.text()}"
    if step.effect == GAIN_ANY:
        return f"gain {counted(step.amount, 'cube')} of your choice"
    if step.effect == GAIN_POINTS:
        return f"gain {counted(step.amount, 'point')}"
    if step.effect == MOVE:
        return "move a settlement" if step.amount == 1 else f"move up to {step.amount} settlements"
    if step.effect == DRAW:
        return f"draw {counted(step.amount, 'mission')}"
    words = "upgrade a settlement"
    if step.effect == BUILD:
        words = "build a city" if step.city else "build a settlement"
    words += " anywhere" if step.anywhere else ""
    words += f" on {terrain_words(step.on)}" if step.on else ""
    return words + (f" beside {terrain_words(step.beside)}" if step.beside else "")


def step_words(step: Step) -> str:
    return (f"pay {step.cost.text()} to " if step.cost.total else "") + effect_words(step)


def run_words(run: list[Step]) -> str:
    return ", then ".join(map(step_words, run))


def ability_words(options: list[list[Step]]) -> str:
    return "; or ".join(map(run_words, options)).capitalize() + "."
