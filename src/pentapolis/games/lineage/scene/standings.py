"""How the game stands: the players' goods, the progress and the side panels."""

from functools import cache

from markupsafe import Markup

from pentapolis.core.language import cache_by_language
from pentapolis.core.scene import Good, Panel, Standing
from pentapolis.core.state import OVER
from pentapolis.drawing import panels
from pentapolis.drawing.icons import small
from pentapolis.drawing.svg import group, join, rect, svg
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.rules import expansions, time_travel
from pentapolis.games.lineage.scene import designs, pieces, terrain
from pentapolis.games.lineage.scene.board import priced_token, resource_land
from pentapolis.games.lineage.scene.heading import dice_row
from pentapolis.games.lineage.scene.homes import home
from pentapolis.games.lineage.scene.layout import HEIGHT, WIDTH, square_centre
from pentapolis.games.lineage.scene.viewing import At
from pentapolis.games.lineage.setup import TOKENS_OF_A_KIND, Setup
from pentapolis.games.lineage.words import say
from pentapolis.kit import cells, piles
from pentapolis.kit.scenes import for_everyone

_MOST_GOODS = 5
_LAST_ROUNDS = 10
"""A round limit is mentioned only once it is this near."""


@cache
def _drone_icon(seat: int) -> Markup:
    return small(group(pieces.drone(seat), scale=0.56))


@for_everyone
def standing(at: At, seat: int) -> Standing:
    land, setup, family = at.position, at.position.setup, at.position.families[seat]
    pile = family.stockpile if land.age == phases.FUTURE else family.haul
    goods = [
        Good(name, small(terrain.emblem(setup.pictures[kind])), piles.count(pile, kind))
        for kind, name in enumerate(map(say.name, setup.names))
    ]
    if land.age == phases.FUTURE and len(goods) < _MOST_GOODS:
        goods.append(Good(say("drones"), _drone_icon(seat), len(family.drones)))
    tags = [say("tag-owes", moves=family.owed)] if family.owed else []
    if family.guarded_last_turn and land.player != OVER:
        tags.append(say("tag-recharging" if seat == land.turn else "tag-guarding"))
    tags += designs.boosts(land, seat) if land.player != OVER else []
    built_in = setup.by_name(land.pile_on(family.expansions))
    points = [(say("in-expansions", card=card), tokens) for card, tokens in built_in.items()]
    return Standing(land.score(seat), goods, tags, points)


@for_everyone
def progress(at: At) -> tuple[str, float]:
    land = at.position
    if land.age == phases.PAST:
        return say("progress-past"), 0.0
    if land.player == OVER:
        return say("progress-over"), 1.0
    setup, number = land.setup, int(land.age_round)
    limit = int(setup.present_rounds if land.age == phases.PRESENT else setup.future_rounds)
    rounds = {"round": number, "rounds": limit, "late": limit - number < _LAST_ROUNDS}
    if land.age == phases.PRESENT:
        left = int(cells.size(land.tokens))
        done = max(1 - left / int(TOKENS_OF_A_KIND * setup.kinds), (number - 1) / limit)
        return say("progress-present", tokens=left, **rounds), 0.05 + 0.35 * done
    rings = [family.inner_ring for family in land.families]
    ruined = (int(cells.size(cells.both(r, land.ruins))) / int(cells.size(r)) for r in rings)
    first, second = (cells.size(family.expansions) for family in land.families)
    done = max(*ruined, (number - 1) / limit)
    return say("progress-future", first=first, second=second, **rounds), 0.4 + 0.55 * done


@for_everyone
def side_panels(at: At) -> list[Panel]:
    land = at.position
    dice = land.age != phases.PAST and land.player != OVER and dice_row(land)
    if land.age != phases.FUTURE:
        return [
            Panel("resources", say("panel-resources"), "side", join(dice, _resources(land.setup)))
        ]
    villages = tuple(family.village for family in land.families)
    return [
        Panel("cities", say("panel-cities"), "side", join(dice, _city(at, 0), _city(at, 1))),
        Panel(
            "past",
            say("age-past"),
            "side",
            _past_map(tuple(land.past), villages, land.setup.pictures),
        ),
    ]


@cache_by_language(16)
def _resources(setup: Setup) -> Markup:
    items = []
    for kind, name in enumerate(setup.names):
        token = priced_token(setup.pictures[kind], setup.extraction[kind])
        picture = svg(52, 52, token, origin=(-24, -24))
        caption = say("resource", card=name)
        items.append(
            panels.item(
                None, picture, name=say.name(name), caption=caption, note=f"resource-{kind}"
            )
        )
    return panels.row(*items, title=say("extraction"))


def _city(at: At, seat: int) -> Markup:
    land, family = at.position, at.position.families[seat]
    builds = expansions.builds_to_next_drone(land, family)
    has_room = cells.size(expansions.unbuilt_ground(land, family)) >= builds
    name, words = say.titled("next-drone" if has_room else "no-next-drone", count=builds)
    trips_name, trips = say.titled("trips-left", count=time_travel.trips_left(land, family))
    return panels.row(
        panels.chip(_drone_icon(seat), words, name=name, note="next-drone"),
        panels.chip(small("hourglass"), trips, name=trips_name, note="trips"),
        title=at.names[seat],
    )


@cache_by_language(256)
def _past_map(
    kinds: tuple[int, ...], villages: tuple[int, ...], pictures: tuple[str, ...]
) -> Markup:
    picture = svg(
        WIDTH,
        HEIGHT,
        rect(0, 0, WIDTH, HEIGHT, 24, fill="#93b860"),
        resource_land(phases.PAST, kinds, pictures),
        (group(home(phases.PAST, seat), at=square_centre(at)) for seat, at in enumerate(villages)),
        scale=0.36,
    )
    return panels.row(panels.item(None, picture, name=say("past-map"), note="trips"))
