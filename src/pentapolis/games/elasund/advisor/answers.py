"""Advice on the small choices: the ship's row, cards to give up, huts and the church's place."""

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.advisor.outlook import Outlook, odds
from pentapolis.games.elasund.advisor.plans import Plans
from pentapolis.games.elasund.board import GOLD, PIECES
from pentapolis.games.elasund.rules import abilities, pirates, ship, walls
from pentapolis.kit import piles


def offer_rows(outlook: Outlook, plans: Plans | None, out: Advice) -> None:
    city = outlook.city
    legal = city.legal()
    for index in range(legal.count):
        row = city.verbs.targets[legal.at(index)]
        raid = city.phase == phases.RAID
        cards = _raid(outlook, row) if raid else _harvest(outlook, row)
        moment = i64(abilities.RAID if raid else abilities.DOCK)
        if city.setup.watchers.watch(moment):
            after = city.copy()
            after.ship = row
            abilities.fire(after, moment)
            cards += outlook.swing(after)
        permit = 0.0
        if plans is not None:
            gold = outlook.more_gold(city.setup.gold_instead_of_permit)
            permit = max(0.0, plans.best_placing(city.setup.rows(row, row)) - gold)
        reason = "why-raid" if raid else "why-harvest"
        if permit > cards:
            reason = "why-row-for-permit"
        out.offer(legal.at(index), cards + permit, reason)


def _raid(outlook: Outlook, row: i64) -> float:
    city = outlook.city
    worth = 0.0
    taken = pirates.tributes(city, row)
    for seat in range(city.setup.players):
        worth -= outlook.stake(seat) * float(piles.count(taken, seat))
    return worth + float(min(piles.total(taken), walls.towers(city, outlook.seat)))


def _harvest(outlook: Outlook, row: i64) -> float:
    city = outlook.city
    gold, influence = ship.yields(city, row)
    worth = 0.0
    for seat in range(city.setup.players):
        drawn = outlook.weights.influence * float(piles.count(influence, seat))
        worth += outlook.stake(seat) * (float(piles.count(gold, seat)) + drawn)
    return worth


def offer_discards(outlook: Outlook, out: Advice) -> None:
    """Of two colours, the longer is given up first, unless it is an exact pair or set."""
    city = outlook.city
    legal = city.legal()
    for index in range(legal.count):
        good = city.verbs.targets[legal.at(index)]
        held = city.held(outlook.seat, good)
        if good == GOLD:
            out.offer(legal.at(index), -1.0, "why-spare-gold")
        else:
            whole = held == city.setup.influence_for_permit
            spare = outlook.weights.spare_card * float(0 if whole else min(held, 3))
            out.offer(legal.at(index), spare - outlook.card(), "why-spare-colour")


def offer_homes(outlook: Outlook, out: Advice) -> None:
    city = outlook.city
    legal = city.legal()
    for index in range(legal.count):
        _, kind, corner = city.verbs.read(legal.at(index))
        hut = city.setup.buildings[kind]
        worth = outlook.rolls_left * odds(city, hut, corner) + outlook.abilities(hut, corner, True)
        out.offer(legal.at(index), worth, "why-home")


def offer_foundations(outlook: Outlook, out: Advice) -> None:
    city, setup = outlook.city, outlook.city.setup
    legal = city.legal()
    for index in range(legal.count):
        corner = setup.foundation - setup.piece_offset(city.verbs.targets[legal.at(index)])
        worth = outlook.church_site(corner) * float(PIECES) / 2.0
        out.offer(legal.at(index), worth, "why-foundation")
