"""The text of every action. Records store these, so they never change."""

from collections.abc import Sequence

from pentapolis.games.rebuild.design import Conversion
from pentapolis.games.rebuild.rules import deals
from pentapolis.games.rebuild.rules.actions import FACES
from pentapolis.games.rebuild.rules.setup import Setup
from pentapolis.games.rebuild.words import TOKENS, spread

_FIXED = (
    "stay",
    "keep dice",
    "retreat",
    "pass",
    "propose",
    "accept",
    "decline",
    "counter",
    "send",
    "done",
)


def action_texts(setup: Setup, seat_names: Sequence[str]) -> list[str]:
    design = setup.design
    seats = seat_names[: setup.players]
    dice = range(1, setup.dice + 1)
    return [
        *(f"roll {pips}" for pips in range(1, FACES + 1)),
        *_FIXED,
        *(f"go {zone.name}" for zone in design.zones[1:]),
        *(f"take die {die}" for die in dice),
        *(f"reroll die {die}" for die in dice),
        *(f"renounce {name}" for name in seats),
        *(f"pledge {name}" for name in seats),
        *(_transfer(code, seats) for code in setup.transfers),
        *(f"defend with {_tokens(defence.cost)}" for defence in design.defences),
        *(f"use {_with_choices(build)}" for build in design.builds),
        *(f"score {_with_choices(scoring)}" for scoring in design.scorings),
    ]


def _transfer(code: int, seats: Sequence[str]) -> str:
    giver, taker = seats[deals.giver_of(code)], seats[deals.taker_of(code)]
    return f"add {TOKENS[deals.good_of(code)]} from {giver} to {taker}"


def _tokens(bundle: int) -> str:
    return " ".join(TOKENS[token] for token in spread(bundle))


def _with_choices(conversion: Conversion) -> str:
    formula = conversion.formula
    text = formula.name
    if paid := _tokens(conversion.cost - formula.cost.fixed):
        text += f" (pay {paid})"
    if made := _tokens(conversion.product - formula.product.fixed):
        text += f" (get {made})"
    return text
