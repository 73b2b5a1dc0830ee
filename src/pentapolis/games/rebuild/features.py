"""What a seat knows, as numbers. Seats are listed clockwise from the observer's own."""

from mypy_extensions import i64

from pentapolis.core.features import Features
from pentapolis.games.rebuild.rules import deals, dice
from pentapolis.games.rebuild.rules.actions import FACES
from pentapolis.games.rebuild.rules.phases import PHASES, STEPS
from pentapolis.games.rebuild.rules.seats import among
from pentapolis.games.rebuild.rules.state import City
from pentapolis.games.rebuild.rules.tokens import GOODS, KINDS, count


def observe(city: City, seat: i64, out: Features) -> None:
    setup = city.setup
    players = setup.players
    out.block("seat", "Your own seat, which the actions of a deal are named by.")
    out.one_hot(seat, players)
    out.block("turn", "The round, phase and step; who acts, whose turn it is, who has the token.")
    out.amount(city.round, setup.round_limit)
    out.one_hot(city.phase, PHASES)
    out.one_hot(city.step, STEPS)
    _seat(city, seat, city.player, out)
    _seat(city, seat, city.actor, out)
    _seat(city, seat, city.token_holder, out)
    out.block("supply", "Food, water, material, technology, structures, survivors and threats.")
    _bundle(city, city.supply, out)
    out.block("zones", "The same seven counts for each zone.")
    for zone in range(i64(1), setup.zones):
        _bundle(city, city.stock[zone], out)
    out.block("dice", "For each die, its face and whether its token is still in its zone.")
    for die in range(setup.dice):
        out.one_hot(city.faces[die], FACES)
        out.flag(city.faces[die] >= 0 and dice.still_there(city, die))
    out.block("leaders", "For each seat, its zone (the camp first), seven holdings and points.")
    for step in range(players):
        other = (seat + step) % players
        out.one_hot(city.zone_of[other], setup.zones)
        _bundle(city, city.holdings(other), out)
        out.amount(city.points[other], setup.points_to_win)
    out.block("relations", "For each pair: allied, betrayed by the second, when last refused.")
    for step in range(players):
        other = (seat + step) % players
        for further in range(i64(1), players):
            second = (other + further) % players
            out.flag(among(city.allies[other], second))
            out.flag(among(city.betrayed_by[other], second))
            out.amount(city.refused_in[other * players + second], city.round)
    out.block("answers", "The offer's author, the seats yet to answer, and the counters made.")
    _seat(city, seat, city.author, out)
    for step in range(players):
        out.flag(among(city.awaited, (seat + step) % players))
    out.amount(city.counters, setup.counters_per_proposal + 1)
    out.block("offer", "For each seat, whether it pledges, and each good that it gives each other.")
    _deal(city, seat, city.offer, out)
    out.block("draft", "The same for the deal being drafted.")
    _deal(city, seat, city.draft, out)


def _seat(city: City, seat: i64, other: i64, out: Features) -> None:
    players = city.setup.players
    out.one_hot((other - seat + players) % players if other >= 0 else -1, players)


def _bundle(city: City, bundle: i64, out: Features) -> None:
    for token in range(i64(KINDS)):
        out.amount(count(bundle, token), count(city.setup.supply, token))


def _deal(city: City, seat: i64, deal: i64, out: Features) -> None:
    players = city.setup.players
    size = deals.size(deal)
    for step in range(players):
        giver = (seat + step) % players
        out.flag(among(deals.pledgers(deal), giver))
        for further in range(i64(1), players):
            for good in range(i64(GOODS)):
                code = deals.transfer(giver, (giver + further) % players, good)
                copies: i64 = 0
                for index in range(size):
                    if deals.transfer_at(deal, index) == code:
                        copies += 1
                out.amount(copies, city.setup.transfers_per_deal)
