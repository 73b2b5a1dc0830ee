"""Taps that build: what each would cost and do, and why the others are not allowed."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from pentapolis.drawing.svg import group
from pentapolis.games.elasund.board import GOOD_NAMES, PIECES, ROW_NAMES, number_of, owner_of
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules import church, cubes, sites, walls
from pentapolis.games.elasund.scene.art import buildings as building_art
from pentapolis.games.elasund.scene.art import walls as wall_art
from pentapolis.games.elasund.scene.board import At
from pentapolis.games.elasund.scene.geography import NEXT_WALL, permit_key, supply_key, tile_key
from pentapolis.games.elasund.scene.notes import ability_text, product_of
from pentapolis.games.elasund.setup import CHURCH, Building
from pentapolis.games.elasund.words import say
from pentapolis.kit import cells, piles
from pentapolis.kit.scenes import sentences, signed
from pentapolis.kit.sets import NONE

# Of a building's sites, the one that is nearest to being allowed speaks for them all.
_REFUSALS = {
    sites.ALLOWED: "paid-to-replace",
    sites.TOO_DEAR: "needs-gold",
    sites.REPLACES: "needs-to-replace",
    sites.NO_MAJORITY: "needs-majority",
    sites.TOO_FEW_PERMITS: "needs-permits",
    sites.COVERS_LARGER: "covers-larger",
}


def tiles_under_church(at: At, corner: int) -> list[int]:
    squares = (corner + at.position.setup.piece_offset(piece) for piece in range(PIECES))
    return at.position.buildings_on(cells.gathered(squares))


def tile_facts(at: At, tiles: Iterable[int]) -> list[dict[str, object]]:
    return [at.who(owner_of(t)) | {"card": at.position.building_of(t).name} for t in tiles]


def ghost(at: At, building: Building, corner: int) -> Markup:
    art = building_art.tile(at.art.faces[building.kind], at.seat)
    return group(art, at=at.art.land.corner(corner))


def earnings(at: At, building: Building, corner: int) -> str:
    if building.produces == NONE:
        return ""
    top = corner // at.position.setup.columns
    rows = ROW_NAMES[top : top + building.height]
    return say("would-earn", product=product_of(building), rows=rows)


def _too_dear(at: At, price: int) -> str:
    city = at.position
    if city.builds_left == 0:
        return say("all-built")
    return say("needs-gold", gold=price - city.gold[city.turn])


def add_buildings(at: At) -> None:
    setup, verbs = at.position.setup, at.position.verbs
    for action, kind, _ in at.legal_for(verbs.build):
        _offer_site(at, (action,), say("build", card=setup.buildings[kind].name))
    for payment, colour, _ in at.legal_for(verbs.pay_to_replace):
        label = say("pay-and-build", count=setup.influence_to_replace, colour=GOOD_NAMES[colour])
        for build in at.after(payment).legal_actions():
            _offer_site(at, (payment, build), label)
    paths = {move.path for move in at.moves}
    for building in setup.for_sale:
        _explain(at, building, paths)


def _offer_site(at: At, steps: tuple[int, ...], label: str) -> None:
    city, seat, after = at.position, at.position.turn, at.after(*steps)
    _, kind, corner = city.verbs.read(steps[-1])
    building = city.setup.buildings[kind]
    squares = cells.members(building.squares(corner))
    razed = city.buildings_on(building.squares(corner))
    covered = [permit for square in squares if (permit := city.permit_on[square]) != NONE]
    changes = {
        "cube-change": after.cubes[seat] - city.cubes[seat],
        "trade-change": after.trade[seat] - city.trade[seat],
    }
    worded = [(n, say(kind, change=signed(n), count=abs(n))) for kind, n in changes.items()]
    placed = changes["cube-change"]
    at.offer(
        steps,
        label,
        supply_key(kind),
        city.setup.square_names[corner],
        preview=sentences(
            _cost(at, building, corner),
            bool(razed) and say("would-pull-down", tiles=tile_facts(at, razed)),
            *_setbacks(at, after),
            earnings(at, building, corner),
            ability_text(building),
            cubes.has_placed_all(after, seat) and say("would-win"),
        ),
        ghost=ghost(at, building, corner),
        gains=tuple(words for change, words in worded if change > 0),
        losses=tuple(words for change, words in worded if change < 0),
        marks=tuple(permit_key(owner_of(permit), number_of(permit)) for permit in covered),
        harms=tuple(map(tile_key, razed)),
        badge=signed(placed) if placed else "",
    )


def _cost(at: At, building: Building, corner: int) -> str:
    city = at.position
    bids = sites.bids_under(city, building, corner)
    fees = [
        {"who": name, "gold": sites.bid(bids, rival)}
        for rival, name in enumerate(at.names)
        if rival != city.turn and sites.bid(bids, rival) != NONE
    ]
    gold = sites.price(city, city.turn, building, corner)
    return say("costs-with-fees" if fees else "costs", gold=gold, fees=fees)


def _setbacks(at: At, after: City) -> Iterator[str]:
    city = at.position
    for rival, name in enumerate(at.names):
        if rival != city.turn and (lost := city.cubes[rival] - after.cubes[rival]):
            yield say("would-lose-cubes", who=name, count=lost)


def _explain(at: At, building: Building, paths: set[tuple[str, ...]]) -> None:
    city, key = at.position, supply_key(building.kind)
    names = city.setup.square_names
    own_sites = cells.members(building.corners_over(city.permits_of(city.turn)))
    verdicts = {corner: sites.verdict(city, city.turn, building, corner) for corner in own_sites}

    def refusal(corner: int) -> str:
        gold = sites.price(city, city.turn, building, corner) - city.gold[city.turn]
        cards = city.setup.influence_to_replace
        return say(_REFUSALS[verdicts[corner]], gold=gold, cards=cards, count=building.permits)

    if any((key, names[corner]) in paths for corner in verdicts):
        at.steps[key] = say("tap-for-building", card=building.name, size=building.size)
        for corner in verdicts:
            if (key, names[corner]) not in paths:
                at.block(key, names[corner], reason=refusal(corner))
    elif city.in_supply(building, city.turn) == 0:
        at.block(key, reason=say("none-left"))
    elif city.builds_left == 0:
        at.block(key, reason=say("all-built"))
    elif not verdicts:
        at.block(key, reason=say("needs-a-permit"))
    else:
        nearest = min(verdicts, key=lambda corner: [*_REFUSALS].index(verdicts[corner]))
        at.block(key, reason=refusal(nearest))


def add_walls(at: At) -> None:
    city, setup = at.position, at.position.setup
    number = city.walls_built(city.turn)
    if number == len(setup.wall_towers):
        return
    tower = setup.wall_towers[number] > 0
    drawn = min(setup.wall_influence[number], piles.total(city.deck + city.discards))
    for action, end, _ in at.legal_for(city.verbs.build_wall):
        space, gold = city.next_wall_space(end), walls.price(city, city.turn, end)
        art = wall_art.wall(at.art.land.is_upright(space), tower, city.turn)
        preview = sentences(
            say("build-wall.preview", gold=gold, tower=tower, cards=drawn),
            cubes.has_placed_all(at.after(action), city.turn) and say("would-win"),
        )
        for start in ((), (NEXT_WALL,)):
            at.offer(
                action,
                say("build-wall", wall=number + 1),
                *start,
                setup.wall_names[space],
                preview=preview,
                ghost=group(art, at=at.art.land.wall_space(space)),
                badge="+1" * tower,
            )
    price = walls.lowest_price(city, city.turn)
    if at.can(city.verbs.build_wall):
        at.steps[NEXT_WALL] = say("tap-for-wall")
    else:
        at.block(
            NEXT_WALL, reason=say("wall-is-complete") if price == NONE else _too_dear(at, price)
        )


def add_church(at: At) -> None:
    city, key = at.position, supply_key(CHURCH)
    gold = church.price(city, city.turn)
    if not church.stack(city):
        at.block(key, reason=say("church-is-complete"))
    elif not at.can(city.verbs.build_church):
        at.block(key, reason=_too_dear(at, gold))
    else:
        is_first = city.church_corner == NONE
        at_risk = [] if is_first else tiles_under_church(at, city.church_corner)
        preview = "buy-piece.first" if is_first else "buy-piece.later"
        at.offer(
            city.verbs.build_church.action,
            say("buy-piece"),
            key,
            preview=say(preview, gold=gold, tiles=tile_facts(at, at_risk)),
            harms=tuple(map(tile_key, at_risk)),
        )
