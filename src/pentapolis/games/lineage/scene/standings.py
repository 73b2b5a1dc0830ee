"""How the game stands: the players' goods, the side panels, the progress and the verdict."""

from functools import lru_cache

from markupsafe import Markup

from pentapolis.core.scene import Good, Panel, Standing
from pentapolis.core.state import OVER
from pentapolis.core.wording import counted
from pentapolis.drawing import panels
from pentapolis.drawing.icons import small
from pentapolis.drawing.svg import group, join, rect, svg
from pentapolis.games.lineage.advisor.judgement import inner_ring
from pentapolis.games.lineage.rules import steps, time_travel
from pentapolis.games.lineage.rules.board import both, size
from pentapolis.games.lineage.rules.expansions import unbuilt_ground
from pentapolis.games.lineage.rules.piles import count
from pentapolis.games.lineage.scene import pieces, terrain
from pentapolis.games.lineage.scene.board import priced_token, resource_land
from pentapolis.games.lineage.scene.building import builds_to_next_drone
from pentapolis.games.lineage.scene.context import Context
from pentapolis.games.lineage.scene.heading import dice_row
from pentapolis.games.lineage.scene.homes import home
from pentapolis.games.lineage.scene.layout import HEIGHT, WIDTH, square_centre
from pentapolis.games.lineage.texts import pile_counts

_MOST_GOODS = 5


def _drone_icon(seat: int) -> Markup:
    return small(group(pieces.drone(seat), scale=0.56))


def standing(context: Context, seat: int) -> Standing:
    state = context.state
    family = state.family(seat)
    pile = family.stockpile if context.age == steps.FUTURE else family.haul
    goods = [
        Good(name, small(terrain.emblem(context.pictures[kind])), count(pile, kind))
        for kind, name in enumerate(state.setup.names)
    ]
    if context.age == steps.FUTURE and len(goods) < _MOST_GOODS:
        goods.append(Good("drones", _drone_icon(seat), len(family.drones)))
    tags = []
    if family.owed:
        tags.append(f"Owes {family.owed}")
    if family.guarded_last_turn and state.player != OVER:
        tags.append("Recharging" if seat == state.turn else "Guarding")
    built_in = pile_counts(state.setup, state.pile_on(family.expansions))
    points = [(f"{name.capitalize()} in expansions", tokens) for name, tokens in built_in.items()]
    return Standing(state.score(seat), goods, tags, points)


def progress(context: Context) -> tuple[str, float]:
    state, setup = context.state, context.state.setup
    if context.age == steps.PAST:
        return "Age 1 of 3", 0.0
    if context.age == steps.PRESENT:
        left = size(state.tokens)
        words = f"{counted(left, 'token')} left"
        done = max(
            1 - _share(left, 8 * setup.kinds), _share(state.age_round - 1, setup.present_rounds)
        )
        return words + _last_rounds(state.age_round, setup.present_rounds), 0.05 + 0.35 * done
    if state.player == OVER:
        return "Game over", 1.0
    rings = [inner_ring(state.family(seat)) for seat in range(2)]
    done = max(_share(size(both(ring, state.ruins)), size(ring)) for ring in rings)
    done = max(done, _share(state.age_round - 1, setup.future_rounds))
    red, blue = (size(state.family(seat).expansions) for seat in range(2))
    words = f"{red} v {blue} expansions"
    return words + _last_rounds(state.age_round, setup.future_rounds), 0.4 + 0.55 * done


def _share(part: int, whole: int) -> float:
    """The rules' `i64` has no true division."""
    return part / whole


def _last_rounds(number: int, limit: int) -> str:
    """The round limit is mentioned only once it is near."""
    return f", round {number} of {limit}" if limit - number < 10 else ""


def verdict(context: Context) -> str:
    state, names = context.state, context.names
    outcome = state.outcome()
    if outcome is None:
        return ""
    if state.step == steps.LANDED:
        winner, loser = names[state.turn], context.rival_name
        return f"{winner} landed a drone in {loser}’s city, which had no expansions left."
    ending = f"Nobody landed in {counted(state.age_round, 'round')} of the Future"
    if outcome.scores[0] != outcome.scores[1]:
        return f"{ending}, so the most tokens in expansions wins."
    if len(outcome.winners) == 2:
        return f"{ending}. Expansions and stockpiles are both level, so the win is shared."
    winner_seat = outcome.winners[0]
    return (
        f"{ending}. Expansions are level, so {names[winner_seat]}’s bigger stockpile wins, "
        f"{state.reserve(winner_seat)} to {state.reserve(1 - winner_seat)}."
    )


def side_panels(context: Context) -> list[Panel]:
    state = context.state
    dice = context.age != steps.PAST and state.player != OVER and dice_row(context)
    if context.age != steps.FUTURE:
        return [Panel("resources", "Resources", "side", join(dice, _resources(context)))]
    villages = tuple(state.family(seat).village for seat in range(2))
    past = panels.item(
        None,
        _past_map(tuple(state.past), villages, context.pictures),
        name="The Past, as time travel has left it",
        note="trips",
    )
    return [
        Panel("cities", "Cities", "side", join(dice, _city(context, 0), _city(context, 1))),
        Panel("past", "The Past", "side", panels.row(past)),
    ]


def _resources(context: Context) -> Markup:
    state = context.state
    items = []
    for kind, name in enumerate(state.setup.names):
        token = priced_token(context.pictures[kind], state.setup.extraction[kind])
        picture = svg(52, 52, token, origin=(-24, -24))
        caption, note = name.capitalize(), f"resource-{kind}"
        items.append(panels.item(None, picture, name=name, caption=caption, note=note))
    return panels.row(*items, title="Moves to extract")


def _city(context: Context, seat: int) -> Markup:
    state = context.state
    family = state.family(seat)
    trips = state.setup.kinds - time_travel.trips(family)
    builds = builds_to_next_drone(state, seat)
    has_room = size(unbuilt_ground(state, family)) >= builds
    drone_words = f"Drone in {builds}" if has_room else "All earned"
    drone_name = f"A drone in {counted(builds, 'build')}" if has_room else "No more drones to earn"
    return panels.row(
        panels.chip(_drone_icon(seat), drone_words, name=drone_name, note="next-drone"),
        panels.chip(small("hourglass"), counted(trips, "trip"), name="Trips left", note="trips"),
        title=context.names[seat],
    )


@lru_cache(maxsize=64)
def _past_map(
    past: tuple[int, ...], villages: tuple[int, ...], pictures: tuple[str, ...]
) -> Markup:
    return svg(
        WIDTH,
        HEIGHT,
        rect(0, 0, WIDTH, HEIGHT, 24, fill="#93b860"),
        resource_land(steps.PAST, past, pictures),
        (group(home(steps.PAST, seat), at=square_centre(at)) for seat, at in enumerate(villages)),
        scale=0.36,
    )
