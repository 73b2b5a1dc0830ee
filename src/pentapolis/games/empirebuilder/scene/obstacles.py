"""Why a move that a player might try is not allowed."""

from collections.abc import Iterator, Sequence

from pentapolis.core.scene import Blocked, Move
from pentapolis.core.wording import counted
from pentapolis.games.empirebuilder.phrases.terrain import terrain_words
from pentapolis.games.empirebuilder.rules import phases
from pentapolis.games.empirebuilder.rules.abilities import current_step
from pentapolis.games.empirebuilder.rules.cards import BUILD, MOVE, UPGRADE, Cubes, Step
from pentapolis.games.empirebuilder.rules.empire import Empire
from pentapolis.games.empirebuilder.rules.hexes import bits_of, has, listed
from pentapolis.games.empirebuilder.rules.land import empty_land
from pentapolis.games.empirebuilder.scene.sight import (
    Sight,
    cube_key,
    mission_key,
    tile_key,
    underling_key,
)

Obstacle = tuple[tuple[str, ...], str]


def blocked_paths(sight: Sight, moves: Sequence[Move]) -> list[Blocked]:
    if not sight.legal:
        return []
    begun = {move.path[:length] for move in moves for length in (1, 2)}
    return [
        Blocked(path, reason)
        for path, reason in _obstacles(sight)
        if path not in begun and (len(path) == 1 or path[:1] in begun)
    ]


def _obstacles(sight: Sight) -> Iterator[Obstacle]:
    """Reasons for whatever turns out to have no move."""
    state, setup, empire = sight.state, sight.setup, sight.state.acting()
    if state.phase == phases.ROUND_ZERO:
        yield from _round_zero(sight)
    elif state.phase in (phases.TURN, phases.COUNCIL):
        yield from _council(sight)
    elif state.phase == phases.WELCOMING:
        yield from _card_hexes(sight, state.hired)
    elif phases.BUILDING <= state.phase <= phases.MOVING:
        yield from _hexes(sight, (), current_step(state))
    elif state.phase == phases.BUYING:
        market = bits_of(state.top_row | state.bottom_row)
        prices = {underling_key(index): setup.underlings[index].price for index in market}
        prices |= {cube_key(cube): price for cube, price in enumerate(setup.cube_prices)}
        for key, price in prices.items():
            yield (key,), f"Needs {counted(price - state.coins, 'more coin')}."
    elif state.phase == phases.SCORING:
        for index in bits_of(empire.hand | empire.face_up):
            yield (mission_key(index),), "You have no set for this mission yet."


def _round_zero(sight: Sight) -> Iterator[Obstacle]:
    state, board = sight.state, sight.setup.board
    for index in bits_of(state.top_row):
        yield (underling_key(index),), "You already have a Builder."
    for index in bits_of(state.tiles):
        yield (tile_key(index),), "You have already taken a tile."
    if len(listed(state.acting().buildings)) < sight.setup.first_settlements:
        for place in listed(empty_land(state)):
            if has(board.by_citadel, place):
                yield (board.names[place],), "You already have a settlement beside this citadel."
            else:
                yield (board.names[place],), "First settlements go beside a citadel."


def _council(sight: Sight) -> Iterator[Obstacle]:
    empire, on_turn = sight.state.acting(), sight.state.phase == phases.TURN
    for index in bits_of(empire.active):
        card = (underling_key(index),)
        used = on_turn and empire.used >> index & 1
        if used:
            yield card, "Already used this round."
        elif on_turn:
            options = sight.setup.underlings[index].options
            yield card, min((_shortfall(empire, run[0]) for run in options), key=len)
            yield from _card_hexes(sight, index)
        for waiting in bits_of(empire.inactive()):
            reason = "Only an unused underling can leave." if used else "It has only just come in."
            yield (underling_key(waiting), *card), reason
    for index in bits_of(empire.inactive()):
        if empire.exchanged >> index & 1:
            yield (underling_key(index),), "It has only just left the council."
        else:
            yield (underling_key(index),), "You have no unused underling to exchange for it."


def _card_hexes(sight: Sight, index: int) -> Iterator[Obstacle]:
    """Hexes are explained by the card's first option that wants one and can be paid for."""
    for step, *_ in sight.setup.underlings[index].options:
        if step.effect in (BUILD, UPGRADE, MOVE) and sight.state.acting().can_pay(step.cost):
            yield from _hexes(sight, (underling_key(index),), step)
            return


def _hexes(sight: Sight, start: tuple[str, ...], step: Step) -> Iterator[Obstacle]:
    state, board = sight.state, sight.setup.board
    places = empty_land(state)
    usual = "It must be beside one of your buildings or a citadel."
    if step.effect == UPGRADE:
        places, usual = state.acting().buildings, "This is a city already."
    elif step.effect == MOVE and state.phase != phases.MOVING:
        places, usual = state.acting().buildings, "Only settlements move, each once, given room."
    where = [f"on {terrain_words(step.on)}"] * bool(step.on)
    where += [f"beside {terrain_words(step.beside)}"] * bool(step.beside)
    for place in listed(places):
        unfit = where and not has(step.where, place)
        yield (*start, board.names[place]), f"It must be {' '.join(where)}." if unfit else usual


def _shortfall(empire: Empire, step: Step) -> str:
    held = (empire.wood, empire.stone, empire.gold)
    missing = Cubes(*(max(0, n - own) for n, own in zip(step.cost.counts(), held, strict=True)))
    if missing.total:
        return f"Needs {missing.text()} more."
    if step.effect == BUILD:
        return "There is no hex where it could build."
    return f"You have no settlement that it could {'move' if step.effect == MOVE else 'upgrade'}."
