"""Advice on what to build."""

from mypy_extensions import i64

from pentapolis.core.advisor import Advice
from pentapolis.games.elasund.advisor.outlook import Outlook
from pentapolis.games.elasund.advisor.plans import Plans, longest_suit
from pentapolis.games.elasund.board import GOLD, owner_of
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import church, sites, walls
from pentapolis.kit.sets import NONE


def is_build(city: City, action: i64) -> bool:
    verbs = city.verbs
    return (
        verbs.build.covers(action)
        or verbs.build_wall.covers(action)
        or verbs.build_church.covers(action)
    )


def worth_of(outlook: Outlook, action: i64) -> float:
    city = outlook.city
    verb, target, corner = city.verbs.read(action)
    if verb is city.verbs.build_wall:
        return outlook.wall(target)
    if verb is city.verbs.build_church:
        return outlook.church_piece()
    return outlook.build(city.setup.buildings[target], corner)


def _price_of(city: City, action: i64) -> i64:
    verb, target, corner = city.verbs.read(action)
    if verb is city.verbs.build_wall:
        return walls.price(city, city.turn, target)
    if verb is city.verbs.build_church:
        return church.price(city, city.turn)
    return sites.price(city, city.turn, city.setup.buildings[target], corner)


def offer_builds(outlook: Outlook, plans: Plans, base: float, out: Advice) -> None:
    """A build does not use up the permit step, so its worth is added to `base`, the best there."""
    city = outlook.city
    legal = city.legal()
    wall_offered = False
    for index in range(legal.count):
        action = legal.at(index)
        is_wall = city.verbs.build_wall.covers(action)
        if not is_build(city, action) or (is_wall and wall_offered):
            continue
        wall_offered = wall_offered or is_wall
        worth = worth_of(outlook, action)
        price = _price_of(city, action)
        worth += outlook.idle_gold(price)
        if city.gold[city.turn] - price < plans.waiting_price:
            worth -= outlook.weights.saving * plans.waiting
        out.offer(action, base + worth, _reason(city, action))
    replace = city.verbs.pay_to_replace.on(longest_suit(city, city.turn))
    if legal.has(replace):
        cost = outlook.card() * float(city.setup.influence_to_replace)
        worth = _best_replacement(outlook, replace) - cost
        out.offer(replace, base + worth, "why-replace")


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
    verb, kind, corner = city.verbs.read(action)
    if verb is city.verbs.build_wall:
        if setup.wall_towers[city.walls_built(city.turn)] > 0:
            return "why-tower"
        return "why-wall"
    if verb is city.verbs.build_church:
        return "why-church"
    building = setup.buildings[kind]
    for offset in building.offsets:
        tile = city.tiles[corner + offset]
        if tile != NONE and owner_of(tile) != city.turn and city.building_of(tile).cubes > 0:
            return "why-pull-down"
    if building.abilities:
        return "why-ability"
    if setup.windmills_under(building, corner) > 0:
        return "why-windmills"
    if building.cubes > 0:
        return "why-cubes" if building.cubes > 1 else "why-cube"
    return "why-gold-income" if building.produces == GOLD else "why-influence-income"
