"""Advice on the small choices: the ship's row, cards to give up, huts and the church's place."""

from typing import Final

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.elasund.advisor.outlook import Outlook, odds
from pentapolis.games.elasund.advisor.plans import Plans
from pentapolis.games.elasund.rules import actions, church, pirates, ship, stages, walls
from pentapolis.games.elasund.rules.cards import GOLD, INFLUENCE

_SPARE_CARD: Final = 0.1
"""Of two colours, the longer is given up first, unless it is an exact pair or set."""


def offer_rows(outlook: Outlook, plans: Plans | None, out: Advice) -> None:
    city = outlook.city
    columns = city.setup.columns
    legal = city.legal()
    for index in range(legal.count):
        row = legal.at(index) - actions.SAIL
        raid = city.stage == stages.RAID
        cards = _raid(outlook, row) if raid else _harvest(outlook, row)
        permit = 0.0
        if plans is not None:
            gold = outlook.more_gold(city.setup.gold_instead_of_permit)
            permit = max(0.0, plans.best_placing(row * columns, (row + 1) * columns) - gold)
        reason = "This row costs your rivals most." if raid else "This row pays you best."
        if permit > cards:
            reason = "This row has a good site for your permit."
        out.offer(legal.at(index), cards + permit, reason)


def _raid(outlook: Outlook, row: i64) -> float:
    city = outlook.city
    worth = 0.0
    plunder: i64 = 0
    for seat in range(city.setup.players):
        cards = pirates.tribute(city, seat, row)
        plunder += cards
        worth -= outlook.stake(seat) * float(cards)
    return worth + float(min(plunder, walls.towers(city, outlook.seat)))


def _harvest(outlook: Outlook, row: i64) -> float:
    city = outlook.city
    due = ship.yields(city, row)
    worth = 0.0
    for seat in range(city.setup.players):
        drawn = outlook.weights.influence * float(ship.share(due, seat, INFLUENCE))
        worth += outlook.stake(seat) * (float(ship.share(due, seat, GOLD)) + drawn)
    return worth


def offer_discards(outlook: Outlook, out: Advice) -> None:
    city = outlook.city
    legal = city.legal()
    for index in range(legal.count):
        good = legal.at(index) - actions.GIVE_UP
        held = city.held(outlook.seat, good)
        if good == GOLD:
            out.offer(legal.at(index), -1.0, "Your influence is worth more than this gold.")
        else:
            whole = held == city.setup.influence_for_permit
            worth = _SPARE_CARD * float(0 if whole else min(held, 3)) - outlook.card()
            out.offer(legal.at(index), worth, "You can best spare this colour.")


def offer_homes(outlook: Outlook, out: Advice) -> None:
    city = outlook.city
    legal = city.legal()
    for index in range(legal.count):
        kind, corner = city.layout.kind_and_corner(legal.at(index))
        worth = outlook.rolls_left * odds(city, city.setup.buildings[kind], corner)
        out.offer(legal.at(index), worth, "The ship calls here often.")


def offer_foundations(outlook: Outlook, out: Advice) -> None:
    setup = outlook.city.setup
    legal = outlook.city.legal()
    for index in range(legal.count):
        corner = setup.foundation - church.offset_of(setup, legal.at(index) - actions.LAY)
        worth = outlook.church_site(corner) * float(church.PIECES) / 2.0
        out.offer(legal.at(index), worth, "The church will then spare you more than your rivals.")
