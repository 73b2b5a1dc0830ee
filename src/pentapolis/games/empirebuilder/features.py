"""What a seat knows, as numbers. Players are listed clockwise from that seat."""

from mypy_extensions import i64

from pentapolis.core.features import Features
from pentapolis.games.empirebuilder.rules.dealing import pile_size
from pentapolis.games.empirebuilder.rules.empire import Empire
from pentapolis.games.empirebuilder.rules.hexes import Hexes, has
from pentapolis.games.empirebuilder.rules.phases import ENDED
from pentapolis.games.empirebuilder.rules.state import EmpireState


def observe(state: EmpireState, seat: i64, out: Features) -> None:
    setup = state.setup
    players = setup.players
    empires = state.empires[seat:] + state.empires[:seat]
    hexes: i64 = len(setup.board.names)
    underlings: i64 = len(setup.underlings)
    missions: i64 = len(setup.missions)

    out.block("time", "The round from 0, the phase, whose turn it is and who starts.")
    out.one_hot(state.round, setup.last_round + 1)
    out.one_hot(state.phase, ENDED + 1)
    out.one_hot((state.seat - seat + players) % players, players)
    out.one_hot((state.starter - seat + players) % players, players)

    out.block("buildings", "For each player, the hexes of their settlements, then of their cities.")
    for empire in empires:
        _hexes(empire.settlements(), hexes, out)
        _hexes(empire.cities, hexes, out)

    out.block("goods", "For each player: points, wood, stone, gold, hand size, has a tile, passed.")
    for empire in empires:
        _goods(empire, out)

    out.block("councils", "For each player, their underlings: unused, used, inactive, exchanged.")
    for empire in empires:
        _cards(empire.unused(), underlings, out)
        _cards(empire.used, underlings, out)
        _cards(empire.inactive(), underlings, out)
        _cards(empire.exchanged, underlings, out)

    out.block("market", "The top row, the bottom row, all underlings seen, and the tiles left.")
    _cards(state.top_row, underlings, out)
    _cards(state.bottom_row, underlings, out)
    _cards(state.offered, underlings, out)
    _cards(state.tiles, len(setup.tiles), out)

    out.block("missions", "Public, in your hand, each player's face up and finished; the pile.")
    _cards(state.public, missions, out)
    _cards(empires[0].hand, missions, out)
    for empire in empires:
        _cards(empire.face_up, missions, out)
        _cards(empire.finished, missions, out)
    out.amount(pile_size(state), missions)

    out.block("sets", "For each mission that you can score, your sets now, out of 4.")
    survey = state.survey(seat)
    live = state.public | empires[0].hand | empires[0].face_up
    for mission in range(missions):
        out.amount(survey.count_sets(setup.missions[mission]) if live >> mission & 1 else 0, 4)

    out.block("pending", "Coins, the newcomer, the step, paid, how many left, lifted, moved.")
    out.amount(state.coins, 20)
    out.one_hot(state.hired, underlings)
    out.one_hot(state.step, len(setup.steps))
    out.flag(state.paid)
    out.amount(state.left, 9)
    out.one_hot(state.lifted, hexes)
    _hexes(state.moved, hexes, out)


def _goods(empire: Empire, out: Features) -> None:
    out.amount(empire.points(), 200)
    out.amount(empire.wood, 20)
    out.amount(empire.stone, 20)
    out.amount(empire.gold, 20)
    out.amount(empire.hand_size, 12)
    out.flag(empire.has_tile)
    out.flag(empire.passed)


def _cards(cards: i64, count: i64, out: Features) -> None:
    for index in range(count):
        out.flag(cards >> index & 1 != 0)


def _hexes(hexes: Hexes, count: i64, out: Features) -> None:
    for place in range(count):
        out.flag(has(hexes, place))
