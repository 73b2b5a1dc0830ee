"""What a seat knows, as numbers. Players are listed clockwise from that seat."""

from mypy_extensions import i64

from pentapolis.core.features import Features
from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.position import Empire, World
from pentapolis.games.empirebuilder.rules import dealing
from pentapolis.kit import cardsets, seats
from pentapolis.kit.observing import card_flags, cell_flags


def observe(world: World, seat: i64, out: Features) -> None:
    setup = world.setup
    players = setup.players
    empires = world.empires[seat:] + world.empires[:seat]
    hexes: i64 = len(setup.board.names)
    underlings: i64 = len(setup.underlings)
    missions: i64 = len(setup.missions)

    out.block("time", "The round from 0, the phase, whose turn it is and who starts.")
    out.one_hot(world.round, setup.last_round + 1)
    out.one_hot(world.phase, phases.ENDED + 1)
    out.one_hot(seats.steps_to(seat, world.turn, players), players)
    out.one_hot(seats.steps_to(seat, world.starter, players), players)

    out.block("buildings", "For each player, the hexes of their settlements, then of their cities.")
    for empire in empires:
        cell_flags(out, empire.settlements, hexes)
        cell_flags(out, empire.cities, hexes)

    out.block("goods", "For each player: points, wood, stone, gold, hand size, has a tile, passed.")
    for empire in empires:
        _goods(empire, out)

    out.block("councils", "For each player, their underlings: unused, used, inactive, exchanged.")
    for empire in empires:
        card_flags(out, empire.unused(), underlings)
        card_flags(out, empire.used, underlings)
        card_flags(out, empire.inactive, underlings)
        card_flags(out, empire.exchanged, underlings)

    if setup.has_limits:
        out.block("triggered", "For each player, the underlings whose once a round has worked.")
        for empire in empires:
            card_flags(out, empire.triggered, underlings)

    out.block("market", "The top row, the bottom row, all underlings seen, and the tiles left.")
    card_flags(out, world.top_row, underlings)
    card_flags(out, world.bottom_row, underlings)
    card_flags(out, world.offered, underlings)
    card_flags(out, world.tiles, len(setup.tiles))

    out.block("missions", "Public, in your hand, each player's face up and finished; the pile.")
    card_flags(out, world.public_missions, missions)
    card_flags(out, empires[0].hand, missions)
    for empire in empires:
        card_flags(out, empire.face_up, missions)
        card_flags(out, empire.finished, missions)
    out.amount(dealing.pile_size(world), missions)

    out.block("sets", "For each mission that you can score, your sets now, out of 4.")
    survey = world.survey(seat)
    live = cardsets.either(world.public_missions, empires[0].missions())
    for mission in range(missions):
        made = survey.count_sets(setup.missions[mission]) if cardsets.has(live, mission) else i64(0)
        out.amount(made, 4)

    out.block("pending", "Coins, the newcomer, the step, paid, how many left, lifted, moved.")
    out.amount(world.coins, 20)
    out.one_hot(world.hired, underlings)
    out.one_hot(world.step, len(setup.steps))
    out.flag(world.paid)
    out.amount(world.left, 9)
    out.one_hot(world.lifted, hexes)
    cell_flags(out, world.moved, hexes)


def _goods(empire: Empire, out: Features) -> None:
    out.amount(empire.points(), 200)
    out.amount(empire.wood, 20)
    out.amount(empire.stone, 20)
    out.amount(empire.gold, 20)
    out.amount(empire.hand_size, 12)
    out.flag(empire.has_tile)
    out.flag(empire.passed)
