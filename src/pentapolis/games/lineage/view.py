"""The position in readable words, and back. Every viewer sees all of it."""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.game import View
from pentapolis.games.lineage.rules import steps
from pentapolis.games.lineage.rules.board import NONE, Cells, either, listed, nowhere, only
from pentapolis.games.lineage.rules.family import Family
from pentapolis.games.lineage.rules.piles import pile_of
from pentapolis.games.lineage.rules.setup import Setup
from pentapolis.games.lineage.rules.state import LineageState
from pentapolis.games.lineage.texts import AGE_NAMES, CELL_NAMES, SQUARE_NAMES, pile_counts

STEP_NAMES = {
    steps.SOWING: "roll resource",
    steps.SETTLING: "village",
    steps.STARTING: "start",
    steps.ROLLING_TO_WALK: "roll walk",
    steps.WALKING: "walk",
    steps.ROLLING_TO_BUILD: "roll build",
    steps.BUILDING: "build",
    steps.STACKING: "stack",
    steps.LAUNCHING: "launch",
    steps.ROLLING_TO_FLY: "roll flight",
    steps.FLYING: "fly",
    steps.ATTACKING: "roll attack",
    steps.STEALING: "take",
    steps.TRAVELLING: "time stack",
    steps.CHANGING: "change past",
    steps.ADDING: "roll addition",
    steps.LANDED: "landed",
    steps.OUT_OF_TIME: "out of time",
}
_STEPS = {name: step for step, name in STEP_NAMES.items()}
_CELLS = {name: cell for cell, name in enumerate(CELL_NAMES)}
_SQUARES = {name: square for square, name in enumerate(SQUARE_NAMES)}


def write_view(state: LineageState) -> dict[str, Any]:
    names = state.setup.names
    return {
        "age": AGE_NAMES[steps.age_of(state.step)].lower(),
        "age_round": state.age_round,
        "opener": state.opener,
        "turn": state.turn,
        "step": STEP_NAMES[state.step],
        "roll": state.pips or None,
        "allowance": state.allowance,
        "drone": None if state.drone == NONE else state.drone,
        "site": CELL_NAMES[state.chosen] if state.step == steps.STACKING else None,
        "adding": names[state.chosen] if state.step == steps.ADDING else None,
        "attacked": None if state.attacked == NONE else CELL_NAMES[state.attacked],
        "attack_roll": state.attack_pips or None,
        "past": {SQUARE_NAMES[at]: names[kind] for at, kind in enumerate(state.past) if kind >= 0},
        "tokens": _names(state.tokens),
        "last_collector": None if state.last_collector == NONE else state.last_collector,
        "ruins": _names(state.ruins),
        "erased": pile_counts(state.setup, state.erased),
        "families": [_write_family(state, state.family(seat)) for seat in range(2)],
    }


def _names(cells: Cells) -> list[str]:
    return [CELL_NAMES[cell] for cell in listed(cells)]


def _write_family(state: LineageState, family: Family) -> dict[str, Any]:
    setup, piles = state.setup, state.stacks

    def stacks(cells: Cells) -> dict[str, dict[str, int]]:
        return {CELL_NAMES[cell]: pile_counts(setup, piles[cell]) for cell in listed(cells)}

    return {
        "village": None if family.village == NONE else SQUARE_NAMES[family.village],
        "walker": None if family.walker == NONE else CELL_NAMES[family.walker],
        "owed": family.owed,
        "haul": pile_counts(setup, family.haul),
        "stockpile": pile_counts(setup, family.stockpile),
        "expansions": stacks(family.expansions),
        "built": family.built,
        "drones": [CELL_NAMES[cell] for cell in family.drones],
        "guarded_last_turn": family.guarded_last_turn,
        "time_stacks": stacks(family.time_stacks),
        "added": list(pile_counts(setup, family.added)),
        "removed": list(pile_counts(setup, family.removed)),
    }


def read_view(state: LineageState, view: View) -> LineageState:
    """Fill a new state in."""
    names = state.setup.names
    state.give_turn(view["turn"])
    state.age_round = view["age_round"]
    state.opener = view["opener"]
    state.step = _STEPS[view["step"]]
    state.pips = view["roll"] or 0
    state.allowance = view["allowance"]
    state.drone = NONE if view["drone"] is None else view["drone"]
    if view["site"] is not None:
        state.chosen = _CELLS[view["site"]]
    if view["adding"] is not None:
        state.chosen = names.index(view["adding"])
    state.attacked = NONE if view["attacked"] is None else _CELLS[view["attacked"]]
    state.attack_pips = view["attack_roll"] or 0
    for square, name in view["past"].items():
        state.past[_SQUARES[square]] = names.index(name)
    state.tokens = _cells(view["tokens"])
    state.last_collector = NONE if view["last_collector"] is None else view["last_collector"]
    state.ruins = _cells(view["ruins"])
    state.erased = _pile(state.setup, view["erased"])
    for seat in range(2):
        _read_family(state, state.family(seat), view["families"][seat])
    return state


def _cells(names: Iterable[str]) -> Cells:
    return reduce(either, (only(_CELLS[name]) for name in names), nowhere())


def _pile(setup: Setup, counts: Mapping[str, int]) -> int:
    return sum(pile_of(setup.names.index(name), tokens) for name, tokens in counts.items())


def _read_family(state: LineageState, family: Family, seen: View) -> None:
    setup = state.setup
    if seen["village"] is not None:
        family.settle(_SQUARES[seen["village"]])
    family.walker = NONE if seen["walker"] is None else _CELLS[seen["walker"]]
    family.owed = seen["owed"]
    family.haul = _pile(setup, seen["haul"])
    family.stockpile = _pile(setup, seen["stockpile"])
    family.expansions = _cells(seen["expansions"])
    family.built = seen["built"]
    family.drones = vec[i64]([_CELLS[name] for name in seen["drones"]])
    family.guarded_last_turn = seen["guarded_last_turn"]
    family.time_stacks = _cells(seen["time_stacks"])
    family.added = _pile(setup, dict.fromkeys(seen["added"], 1))
    family.removed = _pile(setup, dict.fromkeys(seen["removed"], 1))
    for name, counts in {**seen["expansions"], **seen["time_stacks"]}.items():
        state.stacks[_CELLS[name]] = _pile(setup, counts)
