"""Beginning a round, stocking the market and passing the turn."""

from mypy_extensions import i64

from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import abilities, nouns, scoring
from pentapolis.kit import cardsets
from pentapolis.kit.cardsets import Cards
from pentapolis.kit.sets import NONE


def next_round(world: World) -> None:
    abilities.fire(world, nouns.ROUND_END)
    if world.round == world.setup.last_round:
        abilities.fire(world, nouns.GAME_END)
        world.phase = phases.ENDED
        return
    world.round += 1
    for empire in world.empires:
        empire.used = empire.exchanged = empire.triggered = 0
        empire.passed = False
    world.bottom_row = world.top_row
    world.top_row = 0
    world.turn = world.starter = world.after(world.starter)
    if world.listening:
        world.tell("round", world.starter, "starts-round", round=world.round)
    abilities.fire(world, nouns.ROUND_START)
    _stock_on(world)


def age_deck(world: World) -> Cards:
    return cardsets.without(world.setup.round(world.round).deck, world.offered)


def offer(world: World, underling: i64) -> None:
    world.top_row = cardsets.adding(world.top_row, underling)
    world.offered = cardsets.adding(world.offered, underling)
    if world.listening:
        world.tell("offer", NONE, "comes-to-market", card=world.setup.underling_names[underling])
    _stock_on(world)


def next_turn(world: World) -> None:
    """Play goes round those who have not passed, until all have."""
    for _ in range(world.setup.players):
        world.turn = world.after(world.turn)
        if not world.acting().passed:
            world.phase = phases.TURN
            return
    scoring.begin_scoring(world)


def _stock_on(world: World) -> None:
    has_room = cardsets.size(world.top_row) < world.setup.market_row
    world.phase = phases.STOCKING if has_room and age_deck(world) else phases.TURN
