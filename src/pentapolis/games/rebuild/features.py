"""What a seat knows, as numbers. Seats are listed clockwise from the observer's own."""

from mypy_extensions import i64

from pentapolis.core.features import Features
from pentapolis.games.rebuild import board, phases
from pentapolis.games.rebuild.board import FACES, KINDS, Deal
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.rules import dice
from pentapolis.kit import heaps, seats, sets
from pentapolis.kit.heaps import Heap


def observe(city: City, seat: i64, out: Features) -> None:
    setup = city.setup
    players = setup.players
    out.block("seat", "Your own seat, which the actions of a deal are named by.")
    out.one_hot(seat, players)
    out.block("turn", "The round, phase and step; who acts, whose turn it is, who has the token.")
    out.amount(city.round, setup.round_limit)
    out.one_hot(city.phase, len(phases.NAMES))
    out.one_hot(city.step, phases.CHOOSING + i64(setup.powers_may_ask))
    _seat(city, seat, city.player, out)
    _seat(city, seat, city.turn, out)
    _seat(city, seat, city.token_holder, out)
    out.block("supply", "Food, water, material, technology, structures, survivors and threats.")
    _tokens(city, city.supply, out)
    out.block("zones", "The same seven counts for each zone.")
    for zone in setup.ruins:
        _tokens(city, city.stock[zone.number], out)
    out.block("dice", "For each die, its face and whether its token is still in its zone.")
    for die in range(len(setup.dice)):
        out.one_hot(city.faces[die], FACES)
        out.flag(dice.still_there(city, die))
    out.block("leaders", "For each seat, its zone (the camp first), seven holdings and points.")
    for step in range(players):
        other = seats.after(seat, step, players)
        out.one_hot(city.zone_of[other], len(setup.zones))
        _tokens(city, city.holdings(other), out)
        out.amount(city.points[other], setup.points_to_win)
    out.block("relations", "For each pair: allied, betrayed by the second, when last refused.")
    for step in range(players):
        other = seats.after(seat, step, players)
        for further in range(i64(1), players):
            second = seats.after(other, further, players)
            out.flag(sets.has(city.allies[other], second))
            out.flag(sets.has(city.betrayed_by[other], second))
            out.amount(city.refused_in(other, second), city.round)
    out.block("answers", "The offer's author, the seats yet to answer, and the counters made.")
    _seat(city, seat, city.author, out)
    for step in range(players):
        out.flag(sets.has(city.awaited, seats.after(seat, step, players)))
    out.amount(city.counters, setup.counters_per_proposal + 1)
    out.block("offer", "For each seat, whether it pledges, and each good that it gives each other.")
    _deal(city, seat, city.offer, out)
    out.block("draft", "The same for the deal being drafted.")
    _deal(city, seat, city.draft, out)
    if setup.limited:
        out.block("abilities", "For each seat, which that work once a round it has used.")
        for step in range(players):
            for ability in range(len(setup.limited)):
                out.flag(city.has_used(seats.after(seat, step, players), ability))


def _seat(city: City, seat: i64, other: i64, out: Features) -> None:
    players = city.setup.players
    out.one_hot(seats.steps_to(seat, other, players) if other >= 0 else i64(-1), players)


def _tokens(city: City, heap: Heap, out: Features) -> None:
    """A designer's kinds follow the seven, in a loop of their own so that the first is unrolled."""
    for token in range(i64(KINDS)):
        out.amount(heaps.count(heap, token), heaps.count(city.setup.supply, token))
    for token in range(i64(KINDS), city.setup.kinds):
        out.amount(heaps.count(heap, token), heaps.count(city.setup.supply, token))


def _deal(city: City, seat: i64, deal: Deal, out: Features) -> None:
    players, size = city.setup.players, board.size_of(deal)
    for step in range(players):
        giver = seats.after(seat, step, players)
        out.flag(sets.has(board.pledgers_of(deal), giver))
        if size == 0:
            out.skip((players - 1) * len(city.setup.goods))
            continue
        for further in range(i64(1), players):
            for good in city.setup.goods:
                transfer = board.transfer_of(giver, seats.after(giver, further, players), good)
                copies: i64 = 0
                for index in range(size):
                    copies += i64(board.transfer_at(deal, index) == transfer)
                out.amount(copies, city.setup.transfers_per_deal)
