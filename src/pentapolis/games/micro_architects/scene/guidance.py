"""What the table tells the player: the prompt, why a tap is refused, and rules as they matter."""

from collections.abc import Iterator, Sequence

from pentapolis.core.scene import Blocked, Lesson
from pentapolis.core.state import CHANCE, OVER
from pentapolis.core.wording import counted, who_won
from pentapolis.games.micro_architects import names
from pentapolis.games.micro_architects.rules import remodelling, services
from pentapolis.games.micro_architects.rules.actions import (
    ACTING,
    BACKING_UP,
    CHOOSING,
    DEMANDING,
    OVERHAULING,
    PLACING,
    RELOCATING,
    TAKING,
)
from pentapolis.games.micro_architects.rules.board import ANY, KINDS, LANDMARK, members
from pentapolis.games.micro_architects.rules.building import kinds_on_offer
from pentapolis.games.micro_architects.rules.requirements import OFFER
from pentapolis.games.micro_architects.rules.rounds import builds_left
from pentapolis.games.micro_architects.rules.setup import SERVICES
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.rules.supply import BACKUP_PLANS

_SECOND_TAPS = {
    RELOCATING: "choose an empty space to move it to",
    OVERHAULING: "choose the building to swap it with",
    BACKING_UP: "choose the building that it replaces",
}
_CHANGES_NOTHING = "They are alike, so the swap would change nothing"


def prompt(state: CityState, viewer: int | None, seats: Sequence[str]) -> str:
    if outcome := state.outcome():
        return f"{who_won(outcome.winners, seats)}."
    if state.player == CHANCE:
        return "The table is being laid out."
    is_mine = viewer == state.player
    who = "You" if is_mine else seats[state.player]
    if state.step == ACTING:
        return f"{who} may {_choices(state, is_mine)}, or end the turn."
    if state.step == DEMANDING:
        return f"{who} may buy one of the services on show."
    return f"{who} must {_duty(state)}."


def _duty(state: CityState) -> str:
    if state.step == TAKING:
        return "take a building from the plans"
    if state.step == PLACING:
        return f"place the {names.SINGULAR[state.selected]}"
    if state.step != CHOOSING:
        return _SECOND_TAPS[state.step]
    if state.origin == OFFER:
        return "choose a requirement for the landmark"
    verb = "give up" if state.destination == OFFER else "move with the landmark"
    return f"choose a requirement to {verb}"


def _choices(state: CityState, is_mine: bool) -> str:
    choices = []
    if state.tokens[state.turn]:
        choices.append("tap a building to move or swap it" if is_mine else "take an action")
    if services.can_afford(state):
        choices.append("buy a service")
    return ", ".join(choices)


def next_taps(state: CityState) -> dict[str, str]:
    """The prompt once the first key of a path has been tapped."""
    steps = {}
    for kind in range(KINDS):
        noun = names.SINGULAR[kind]
        steps[names.plan_key(kind)] = f"Now choose an empty space for the {noun}."
        steps[names.backup_key(kind)] = f"Now choose the building that the {noun} replaces."
    if state.step == ACTING:
        for space in members(state.spaces_with(state.turn, ANY)):
            words = "Now tap a building to swap it with, or an empty space to move it to."
            steps[names.space_key(state.turn, space)] = words
    return steps


def refusals(state: CityState) -> Iterator[Blocked]:
    seat, setup = state.turn, state.setup
    built = members(state.spaces_with(seat, ANY))
    backups = [kind for kind in range(KINDS) if state.in_pile(BACKUP_PLANS, kind)]
    on_offer = [names.card_key(SERVICES, card) for card in members(state.service_offer)]
    boats = f"Needs {counted(setup.service_price, 'boat')}: you have {state.unspent_boats(seat)}"
    if state.step <= PLACING:
        for key in (*map(names.backup_key, backups), names.RESIDENTS_KEY):
            yield Blocked((key,), "Build first: actions come afterwards")
        if services.can_afford(state):
            yield from (
                Blocked((key,), "Build first: you buy at the end of a turn") for key in on_offer
            )
    if state.step != ACTING:
        return
    for kind in members(kinds_on_offer(state)):
        yield Blocked((names.plan_key(kind),), "You take one building a turn")
    if not services.can_afford(state):
        yield from (Blocked((key,), boats) for key in on_offer)
    if state.tokens[seat] == 0:
        for key in (*map(names.backup_key, backups), names.RESIDENTS_KEY):
            yield Blocked((key,), "You have no action token left")
        return
    if not services.can_demand(state):
        reason = "No service is left" if services.can_afford(state) else boats
        yield Blocked((names.RESIDENTS_KEY,), reason)
    yield from _idle_swaps(state, built, backups)


def _idle_swaps(state: CityState, built: list[int], backups: list[int]) -> Iterator[Blocked]:
    keys = {space: names.space_key(state.turn, space) for space in built}
    occupied = state.spaces_with(state.turn, ANY)
    for space in built:
        for other in members(occupied & ~remodelling.overhaul_partners(state, space)):
            if other != space:
                yield Blocked((keys[space], keys[other]), _CHANGES_NOTHING)
    for kind in backups:
        replaceable = remodelling.replaceable_by(state, kind)
        if not replaceable:
            yield Blocked((names.backup_key(kind),), "Your city has nothing else to swap for it")
            continue
        for space in members(occupied & ~replaceable):
            yield Blocked((names.backup_key(kind), keys[space]), _CHANGES_NOTHING)


def lessons(state: CityState, seat: int) -> Iterator[Lesson]:
    """A player is shown each only once, so each is named for as long as it matters."""
    setup = state.setup
    price = counted(setup.service_price, "boat")
    built = len(members(state.spaces_with(seat, ANY)))
    if state.last_scoring and state.player != OVER:
        yield Lesson(
            "scoring",
            "A new round",
            "The old goals are done with, but your buildings stay. Services and met requirements "
            "score again in every round. The Scores panel lists what each card paid.",
        )
    if state.player != seat:
        return
    if state.step <= PLACING:
        yield Lesson(
            "goals",
            "Build for the goals",
            "Tap a building, then a space. Each goal scores once, when its round ends. Tap a "
            "card to see what counts for it.",
        )
        if built >= 1:
            words = "A number on a space is what it adds to your cards, later goals included."
            yield Lesson("badges", "Plan ahead", words)
        if built >= 2:
            words = f"Fill all four spaces of a block to earn a boat. A service costs {price}."
            yield Lesson("boats", "Fill your blocks", words)
        if built >= 1 and state.in_pile(state.row, LANDMARK):
            yield Lesson(
                "landmarks",
                "Landmarks",
                "A black landmark has no colour, but brings a requirement from the Offers "
                "panel, which scores in every round in which it is met.",
            )
    elif state.step == CHOOSING and state.origin != OFFER:
        words = "A landmark that leaves its block takes one of that block's requirements along."
        yield Lesson("requirements follow", "Requirements follow landmarks", words)
    elif state.step == ACTING:
        yield from _turn_lessons(state, price)
    elif state.step == DEMANDING:
        words = "Buy any one of these, or none. The extra cards that are left are discarded."
        yield Lesson("demand", "Demanding Residents", words)


def _turn_lessons(state: CityState, price: str) -> Iterator[Lesson]:
    if services.can_afford(state):
        yield Lesson(
            "services",
            "You can buy a service",
            f"For {price}, a service scores your city in this round and in every later one. "
            "Buying ends your turn, so take any actions first.",
        )
    if state.tokens[state.turn]:
        last = "This is your last turn before scoring. " * (builds_left(state, state.turn) == 0)
        yield Lesson(
            "actions",
            "Action tokens",
            f"{last}A token swaps two of your buildings, moves one, or swaps one for a backup "
            "plan. Tokens that you do not spend are kept.",
        )
