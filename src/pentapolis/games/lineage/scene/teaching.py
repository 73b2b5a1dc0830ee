"""The rules as a newcomer meets them: slides, lessons, and a note on everything."""

from collections.abc import Iterator

from pentapolis.core import wording
from pentapolis.core.scene import Lesson, Note, Slide
from pentapolis.core.wording import counted
from pentapolis.games.lineage.rules import drones, steps
from pentapolis.games.lineage.rules.board import NONE, has, is_empty, listed, size
from pentapolis.games.lineage.rules.expansions import hanging_on
from pentapolis.games.lineage.rules.setup import Setup
from pentapolis.games.lineage.scene.board import HOME_NAMES
from pentapolis.games.lineage.scene.context import Context
from pentapolis.games.lineage.scene.flying import attack_odds
from pentapolis.games.lineage.texts import CELL_NAMES, pile_words

INTRO = (
    Slide(
        "One land, three ages",
        "Your ancestors found a village in the Past. Their heirs gather its riches in the Present, "
        "and what they gather builds your city of the Future.",
        "cover",
    ),
    Slide(
        "Outlast your rival",
        "Expansions protect your city and earn you drones. Raid your rival’s expansions until none "
        "is left, then land a drone in their city to win.",
        "future",
    ),
    Slide(
        "Roll, then tap",
        "The dice roll themselves, and the board lights up what you can do. First you walk and "
        "collect. Later you build, fly each drone, and may travel back in time.",
        "present",
    ),
)

_LAND = (
    "Open land. A village may stand here if a resource is adjacent, diagonals included.",
    "Each step costs a move. You walk across or down, never diagonally.",
    "Nobody can build here, but drones fly anywhere.",
)
_HOMES = (
    "The tinted squares round it are the ground that it can build on in the Future.",
    "Its walker starts here, and the rival’s cannot enter.",
    "Once it has no expansions, a rival drone that lands here wins the game.",
)


def _stack_rule(setup: Setup) -> str:
    tokens, types = counted(setup.expansion_tokens, "token"), counted(setup.expansion_types, "type")
    return f"An expansion is a stack of {tokens}, of at least {types}."


def trip_rule(setup: Setup) -> str:
    return (
        f"Set aside {counted(setup.first_trip_stacks, 'stack')} of {setup.time_stack_tokens} like "
        f"tokens ({setup.later_trip_stacks} stacks on later trips) to change the Past. The stacks "
        "come back next turn."
    )


def _change_rule(setup: Setup) -> str:
    return (
        f"Add a resource to gain {setup.added_tokens} of it, or remove one and your rival loses "
        f"{setup.removed_tokens}. You can change each type once a game."
    )


def lessons(context: Context) -> list[Lesson]:
    return [Lesson(*lesson) for lesson in _lessons(context)] if context.acts else []


def _lessons(context: Context) -> Iterator[tuple[str, str, str]]:
    state, setup, step = context.state, context.state.setup, context.state.step
    if step == steps.SETTLING:
        text = "Settle beside resources, but away from the edge: the squares round your village "
        yield "village", "Found your village", text + "are all that your future city can build on."
    elif step == steps.STARTING:
        text = "Each resource has grown into four tokens. Every one that you collect is worth "
        yield "present", "The Present", text + f"{setup.multiplier} in the Future."
    elif step == steps.WALKING:
        costs = wording.listed(map("{} {}".format, setup.names, setup.extraction))
        text = f"A step costs 1 move. Extracting a token costs more: {costs}. What you cannot pay "
        yield "walk", "Walk and extract", text + "comes out of your next roll."
    elif step == steps.BUILDING:
        drone = f"Every {setup.expansions_per_drone} that you build earn a drone."
        yield "build", "Build expansions", f"{_stack_rule(setup)} {drone}"
        if state.mine.built > 0 and len(state.theirs.drones) > 0:
            text = "An expansion falls at once if no chain of others links it to your city. A cell "
            yield "chain", "Keep them linked", text + "that loses its expansion is a ruin for good."
    elif step == steps.FLYING:
        yield from _flying_lessons(context)
    elif step == steps.TRAVELLING:
        yield "trip", "Time travel", trip_rule(setup)
    elif step == steps.CHANGING:
        yield "change", "Change the Past", _change_rule(setup)


def _flying_lessons(context: Context) -> Iterator[tuple[str, str, str]]:
    state = context.state
    text = "End a flight on a rival expansion to attack it."
    yield "attack", "Raid with drones", f"{text} {attack_odds(state.setup)} You keep what you take."
    if len(state.theirs.drones) > 0:
        text = (
            "An expansion with its owner’s drone on or beside it cannot be attacked. But after a "
        )
        yield "guard", "Guarding", text + "turn of guarding, all your drones must spend one away."
    if state.mine.guarded_last_turn:
        text = "A drone of yours guarded last turn, so this turn none may end on or beside your "
        yield "recharge", "Recharging", text + "expansions. They can still attack."
    if is_empty(state.theirs.expansions):
        yield (
            "landing",
            "The way is open",
            "Your rival has no expansions. Land in their city to win.",
        )


def notes(context: Context) -> dict[str, Note]:
    setup, age = context.state.setup, context.age_shown
    found = {
        "age": Note(
            "The three ages",
            "The Past ends when both villages stand, the Present when every token is collected, "
            "and the Future when a drone lands in a city that has no expansions.",
        ),
        "land": Note("The land", _LAND[age]),
        "roll": Note("The roll", _roll_rule(context)),
    }
    for kind, name in enumerate(setup.names):
        found[f"resource-{kind}"] = Note(
            name.capitalize(),
            f"In the Present each square of it holds 4 tokens. A token takes "
            f"{counted(setup.extraction[kind], 'move')} to extract, and becomes "
            f"{setup.multiplier} in the Future.",
        )
    for seat, name in enumerate(context.names):
        family = context.state.family(seat)
        found[f"home-{seat}"] = Note(f"{name}’s {HOME_NAMES[age]}", _HOMES[age])
        if family.walker != NONE:
            owes = f"It owes {counted(family.owed, 'move')} for the token here. " * bool(
                family.owed
            )
            found[f"walker-{seat}"] = Note(f"{name}’s walker", owes + "Nobody can pass through it.")
    if context.age == steps.FUTURE:
        found.update(_future_notes(context))
    return found


def _roll_rule(context: Context) -> str:
    if context.state.step == steps.FLYING:
        cells = counted(context.state.setup.cells_per_pip, "cell")
        return f"A drone flies up to {cells} for each pip, across and down, over anything."
    if context.age == steps.FUTURE:
        return "You may build as many expansions as you rolled."
    return "Each pip is a move, to spend on steps and on extraction."


def _future_notes(context: Context) -> Iterator[tuple[str, Note]]:
    state, setup = context.state, context.state.setup
    yield "attack", Note("The attack roll", attack_odds(setup))
    yield "ruin", Note("A ruin", "An expansion stood here. Nobody can build here again.")
    yield "stacks", Note("A stack", _stack_rule(setup))
    yield "trips", Note("Time travel", f"{trip_rule(setup)} {_change_rule(setup)}")
    yield "ground-shared", Note("Shared ground", "It goes to whoever builds here first.")
    earned = f"Every {setup.expansions_per_drone} expansions built, standing or not, earn a drone."
    yield "next-drone", Note("The next drone", earned)
    for seat, name in enumerate(context.names):
        family = state.family(seat)
        rule = "Expansions go here, next to the city or to one another."
        yield f"ground-{seat}", Note(f"{name}’s ground", rule)
        rule = "It attacks the rival expansion that it ends on, and guards its own on or beside it."
        if family.guarded_last_turn:
            rule += " It must end its next flight guarding nothing."
        yield f"drone-{seat}", Note(f"{name}’s drone", rule)
        for cell in listed(family.time_stacks):
            tokens = pile_words(setup, state.stacks[cell])
            rule = f"Holds {tokens}. It cannot be attacked, and returns to the stockpile next turn."
            yield f"stack-{CELL_NAMES[cell]}", Note(f"{name}’s time stack", rule)
        if context.age_shown == steps.FUTURE:
            yield from _expansion_notes(context, seat)


def _expansion_notes(context: Context, seat: int) -> Iterator[tuple[str, Note]]:
    state = context.state
    family = state.family(seat)
    exposed = drones.exposed(family)
    for cell in listed(family.expansions):
        text = f"Holds {pile_words(state.setup, state.stacks[cell])}. "
        text += "It is open to attack." if has(exposed, cell) else "A drone guards it."
        hanging = hanging_on(family, cell)
        marks: tuple[tuple[str, ...], ...] = ()
        if not is_empty(hanging):
            text += f" If it goes, it brings down {size(hanging)} more."
            marks = (tuple(f"stack-{CELL_NAMES[other]}" for other in listed(hanging)),)
        yield f"stack-{CELL_NAMES[cell]}", Note(f"{context.names[seat]}’s expansion", text, marks)
