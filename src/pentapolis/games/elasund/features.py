"""What a seat knows, as numbers. Players are counted from the observer, in turn order."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.features import Features
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.board import (
    GOLD,
    GOODS,
    PIECES,
    RED,
    ROWS,
    corner_of,
    kind_of,
    number_of,
    owner_of,
)
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import walls
from pentapolis.games.elasund.rules.nouns import MOST_FAVOURS
from pentapolis.kit import cells, piles, seats, sets
from pentapolis.kit.sets import NONE

_MUCH_GOLD: Final = 20
_MANY_CARDS: Final = 12


def observe(city: City, seat: i64, out: Features) -> None:
    setup = city.setup
    out.block("turn", "The stage, whose turn it is, the builds left, the round and the ship's row.")
    out.one_hot(city.phase, phases.ENDED + 1)
    out.one_hot(_relative(city, seat, city.turn), setup.players)
    out.amount(city.builds_left, setup.builds_per_turn)
    out.amount(city.round, setup.round_limit)
    out.one_hot(city.ship, ROWS)
    _observe_cards(city, seat, out)
    _observe_players(city, seat, out)
    _observe_squares(city, seat, out)
    out.block("walls", "For each wall space, its owner and whether it is a tower.")
    for wall in city.walls:
        out.one_hot(
            i64(NONE) if wall == NONE else _relative(city, seat, owner_of(wall)), setup.players
        )
        out.flag(walls.is_tower(setup, wall))
    out.block("church", "For each piece: built, seen by you in the stack, on the foundation.")
    for piece in range(PIECES):
        out.flag(sets.has(city.church_pieces, piece))
        out.flag(seat == city.founder and sets.has(city.peeked, piece))
        square = city.church_corner + setup.piece_offset(piece)
        out.flag(city.church_corner != NONE and square == setup.foundation)
    if setup.has_abilities:
        _observe_abilities(city, seat, out)


def _observe_abilities(city: City, seat: i64, out: Features) -> None:
    out.block(
        "abilities",
        "The stage to resume, the favours granted, each player's cards to draw and to discard, "
        "and the squares whose building has used its once.",
    )
    out.one_hot(city.resume, phases.ENDED)
    for kind in range(len(phases.FAVOURS)):
        out.amount(piles.count(city.favours, kind), MOST_FAVOURS)
    for steps in range(city.setup.players):
        player = seats.after(seat, steps, city.setup.players)
        out.amount(piles.count(city.due, player), _MANY_CARDS)
        out.amount(piles.count(city.forfeit, player), _MANY_CARDS)
    for square in range(city.setup.squares):
        out.flag(cells.has(city.spent, square))


def _relative(city: City, seat: i64, other: i64) -> i64:
    return seats.steps_to(seat, other, city.setup.players)


def _observe_colours(city: City, pile: i64, out: Features) -> None:
    for colour in range(i64(RED), GOODS):
        out.amount(piles.count(pile, colour), city.setup.influence_per_colour)


def _observe_cards(city: City, seat: i64, out: Features) -> None:
    out.block("hand", "Your red, blue and green influence; then those drawn since the shuffle.")
    _observe_colours(city, city.hands[seat], out)
    _observe_colours(city, city.drawn[seat], out)
    out.block(
        "bank", "Gold and deck size; the colours shuffled, discarded and plundered; its gold."
    )
    out.amount(city.bank_gold, city.setup.bank_gold)
    out.amount(piles.total(city.deck), 3 * city.setup.influence_per_colour)
    _observe_colours(city, city.shuffled, out)
    _observe_colours(city, city.discards, out)
    _observe_colours(city, city.plunder, out)
    out.amount(piles.count(city.plunder, GOLD), _MANY_CARDS)


def _observe_players(city: City, seat: i64, out: Features) -> None:
    setup = city.setup
    out.block(
        "players",
        "For each: cubes, gold, hand size, colours shown, cards owed, trade, walls built, "
        "trade cubes, permits in hand, and the tiles of each kind that they could build.",
    )
    for steps in range(setup.players):
        player = seats.after(seat, steps, setup.players)
        out.amount(city.cubes[player], setup.cubes)
        out.amount(city.gold[player], _MUCH_GOLD)
        out.amount(city.influence(player), _MANY_CARDS)
        _observe_colours(city, city.shown[player], out)
        out.amount(city.owed_by(player), _MANY_CARDS)
        out.amount(city.trade[player], _MANY_CARDS)
        out.amount(city.walls_built(player), len(setup.wall_towers))
        for step in range(len(setup.trade_steps)):
            out.flag(sets.has(city.trade_cubes[player], step))
        for value in range(setup.permits):
            out.flag(city.permit_square(player, value) == NONE)
        for building in setup.buildings:
            out.amount(city.in_supply(building, player), building.copies)


def _observe_squares(city: City, seat: i64, out: Features) -> None:
    setup = city.setup
    out.block(
        "squares",
        "Row by row: the kind of tile, whether this is its north-west square, the owner of the "
        "tile or permit, and the permit's value plus 1.",
    )
    size, written = i64(len(setup.buildings)) + setup.players + 2, i64(0)
    taken = cells.without(setup.everywhere, city.empty_squares())
    while cells.some(taken):
        square, taken = cells.first(taken), cells.rest(taken)
        out.skip((square - written) * size)
        written = square + 1
        tile, permit = city.tiles[square], city.permit_on[square]
        owner: i64 = NONE
        if permit != NONE:
            owner = _relative(city, seat, owner_of(permit))
        elif tile != NONE and (square != setup.foundation or city.church_pieces != 0):
            owner = _relative(city, seat, owner_of(tile))
        out.one_hot(i64(NONE) if tile == NONE else kind_of(tile), len(setup.buildings))
        out.flag(tile != NONE and corner_of(tile) == square)
        out.one_hot(owner, setup.players)
        out.amount(number_of(permit) + 1, setup.permits)
    out.skip((setup.squares - written) * size)
