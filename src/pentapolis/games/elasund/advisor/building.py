"""Advice on what to build."""

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.elasund.advisor.outlook import Outlook
from pentapolis.games.elasund.advisor.plans import Plans, longest_suit
from pentapolis.games.elasund.rules import actions, sites, walls
from pentapolis.games.elasund.rules.cards import GOLD, RED
from pentapolis.games.elasund.rules.setup import NONE
from pentapolis.games.elasund.rules.state import City
from pentapolis.games.elasund.rules.tiles import owner_of


def is_build(city: City, action: i64) -> bool:
    return actions.BUILD_WALL <= action <= actions.BUILD_CHURCH or city.layout.is_build(action)


def worth_of(outlook: Outlook, action: i64) -> float:
    city = outlook.city
    if action < actions.BUILD_CHURCH:
        return outlook.wall(action - actions.BUILD_WALL)
    if action == actions.BUILD_CHURCH:
        return outlook.church_piece()
    kind, corner = city.layout.kind_and_corner(action)
    return outlook.build(city.setup.buildings[kind], corner)


def _price_of(city: City, action: i64) -> i64:
    if action < actions.BUILD_CHURCH:
        return walls.price(city.setup, action - actions.BUILD_WALL)
    if action == actions.BUILD_CHURCH:
        return city.setup.church_gold
    kind, corner = city.layout.kind_and_corner(action)
    return sites.price(city, city.turn, city.setup.buildings[kind], corner)


def offer_builds(outlook: Outlook, plans: Plans, base: float, out: Advice) -> None:
    """A build does not use up the permit step, so its worth is added to `base`, the best there."""
    city = outlook.city
    legal = city.legal()
    wall_offered = False
    for index in range(legal.count):
        action = legal.at(index)
        if not is_build(city, action) or (action < actions.BUILD_CHURCH and wall_offered):
            continue
        wall_offered = wall_offered or action < actions.BUILD_CHURCH
        worth = worth_of(outlook, action)
        price = _price_of(city, action)
        worth += outlook.idle_gold(price)
        if city.gold(city.turn) - price < plans.waiting_price:
            worth -= outlook.weights.saving * plans.waiting
        out.offer(action, base + worth, _reason(city, action))
    replace = city.layout.pay_to_replace + longest_suit(city, city.turn) - RED
    if legal.has(replace):
        cost = outlook.card() * float(city.setup.influence_to_replace)
        worth = _best_replacement(outlook, replace) - cost
        out.offer(replace, base + worth, "It lets you build over a building of the same size.")


def _best_replacement(outlook: Outlook, payment: i64) -> float:
    after = outlook.city.copy()
    after.advance(payment)
    legal = after.legal()
    best = worth_of(outlook, legal.at(0))
    for index in range(1, legal.count):
        best = max(best, worth_of(outlook, legal.at(index)))
    return best


def _reason(city: City, action: i64) -> str:
    setup = city.setup
    if action < actions.BUILD_CHURCH:
        if setup.wall_towers[city.walls_built[city.turn]] > 0:
            return "This wall is a tower, which takes a cube."
        return "A wall draws influence and brings your next tower nearer."
    if action == actions.BUILD_CHURCH:
        return "A church piece takes a cube that nobody can remove."
    kind, corner = city.layout.kind_and_corner(action)
    building = setup.buildings[kind]
    for offset in building.offsets:
        tile = city.tiles[corner + offset]
        if tile != NONE and owner_of(tile) != city.turn and city.building_of(tile).cubes > 0:
            return "It pulls down a rival's building, and their cube with it."
    if setup.windmills_under(building, corner) > 0:
        return "It covers windmills, which move you up the trade track."
    if building.cubes > 0:
        return "It takes cubes." if building.cubes > 1 else "It takes a cube."
    return "It will earn gold." if building.produces == GOLD else "It will earn influence."
