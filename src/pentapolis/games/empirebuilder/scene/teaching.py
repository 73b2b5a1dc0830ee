"""The prompt, the introduction, and each rule at the moment that it first matters."""

from collections.abc import Iterator, Sequence
from typing import Final

from pentapolis.core.scene import Lesson, Move, Slide
from pentapolis.core.wording import counted, who_won
from pentapolis.games.empirebuilder.phrases.abilities import step_words
from pentapolis.games.empirebuilder.rules import phases
from pentapolis.games.empirebuilder.rules.abilities import current_step
from pentapolis.games.empirebuilder.rules.hexes import bits_of, size
from pentapolis.games.empirebuilder.rules.round_zero import builders_on_offer, tiles_on_offer
from pentapolis.games.empirebuilder.rules.setup import NONE
from pentapolis.games.empirebuilder.scene.notes import SEPARATED
from pentapolis.games.empirebuilder.scene.sight import Sight, underling_key

INTRO: Final = (
    Slide(
        "Raise an empire",
        "Spread settlements out from the red citadels and grow them into cities, before your "
        "rivals take the best land.",
        "cover",
    ),
    Slide(
        "Shape it to fit your missions",
        "Each mission shows a pattern of buildings, and pays every time you have made it. The "
        "table counts for you. Most points after the last round wins.",
        "sets",
    ),
    Slide(
        "Put your council to work",
        "On your turn use one underling’s green ability, to gather cubes or to build. Or pass: "
        "the unused ones give their yellow coins, to hire someone better.",
        "council",
    ),
)

_TASKS: Final = {
    phases.TURN: "use an underling or pass",
    phases.COUNCIL: "choose next round’s council",
    phases.CALLING: "call an underling from the bench",
    phases.BUILDING: "choose where to build",
    phases.UPGRADING: "choose a settlement to upgrade",
    phases.LIFTING: "choose a settlement to move",
    phases.MOVING: "choose where the settlement goes",
    phases.SCORING: "score one private mission, or none",
}
_WAITS: Final = {
    phases.DEALING: "Missions are being dealt.",
    phases.STOCKING: "The market is being stocked.",
    phases.DRAWING: "A mission is being drawn.",
}
_LESSONS: Final = {
    phases.ROUND_ZERO: Lesson(
        "round-zero",
        "Round Zero",
        "Take one thing a turn, in any order: a Builder, a tile of cubes, and your first "
        "settlements, each beside a different citadel. A star marks hexes that help most missions.",
    ),
    phases.TURN: Lesson(
        "turn",
        "Up for work, down for coins",
        "Tap an underling to use its green ability, once a round. Passing ends your round, and "
        "those you did not use give coins for one purchase.",
    ),
    phases.BUYING: Lesson(
        "buying",
        "One purchase",
        "Hire an underling or buy a cube. Coins do not keep. The last-chance row leaves "
        "after this round.",
    ),
    phases.WELCOMING: Lesson(
        "welcoming",
        "A newcomer works at once",
        "You may use the green ability of an underling you have just hired, at its usual cost.",
    ),
    phases.COUNCIL: Lesson(
        "council",
        "Choose your council",
        "Only those on your mat work next round. To bring one in, tap it on the bench and then "
        "tap whom it replaces.",
    ),
    phases.LIFTING: Lesson(
        "moving",
        "Moving",
        "A settlement may go to any hex where you could build without it. Cities never move.",
    ),
    phases.SCORING: Lesson(
        "scoring",
        "Scoring a mission",
        "You may score one mission a round. It pays for each set, and sets share no building. "
        "Each mission can be scored twice in a game. Early sets pay cubes too.",
    ),
}
_LESSONS[phases.MOVING] = _LESSONS[phases.LIFTING]


def prompt(sight: Sight) -> str:
    state = sight.state
    if outcome := state.outcome():
        return f"{who_won(outcome.winners, sight.names)}."
    if state.phase in _WAITS:
        return _WAITS[state.phase]
    task = _task(sight)
    if not sight.legal:
        return f"{sight.names[state.seat]} is to {task}."
    if state.phase == phases.SCORING and len(sight.legal) == 1:
        return "None of your missions has a set to score."
    return f"Your turn: {task}."


def next_steps(sight: Sight, moves: Sequence[Move]) -> dict[str, str]:
    """The prompt once an underling has been tapped."""
    waiting = set(map(underling_key, bits_of(sight.state.acting().inactive())))
    waiting.discard(underling_key(sight.state.hired))
    return {
        move.path[0]: "Now tap the underling that it replaces."
        if move.path[0] in waiting
        else "Now choose a hex."
        for move in moves
        if len(move.path) > 1
    }


def lessons(sight: Sight) -> Iterator[Lesson]:
    state, own = sight.state, sight.own
    if not sight.legal or own is None:
        return
    if state.phase in _LESSONS:
        yield _LESSONS[state.phase]
    if state.phase == phases.ROUND_ZERO and size(own.buildings):
        yield Lesson(
            "missions",
            "Your missions are secret",
            "Tap one to see what it asks, and to outline your sets on the map. The two public "
            "missions, under Rounds, score for everyone.",
        )
    if state.phase != phases.TURN:
        return
    if own.used:
        yield Lesson(
            "building",
            "Where you may build",
            "Build beside your own buildings or beside any citadel. +1 on a hex means that it "
            "completes a set. A settlement has value 1, and a city 2.",
        )
    if own.inactive():
        yield Lesson(
            "exchange",
            "Exchanging",
            "Instead of using an underling, you may spend your turn exchanging an unused one for "
            "one from your bench.",
        )
    if own.used and state.round > 1:
        yield Lesson(
            "separated", "Separated groupings", f"Some missions want two or three. {SEPARATED}"
        )
    if sight.setup.round(state.round).public != NONE:
        yield Lesson(
            "public",
            "A public mission scores this round",
            "After the private missions, everyone scores it for every set that they have.",
        )


def _task(sight: Sight) -> str:
    state = sight.state
    if state.phase == phases.ROUND_ZERO:
        unsettled = size(state.acting().buildings) < sight.setup.first_settlements
        wants = (builders_on_offer(state), tiles_on_offer(state))
        things = [thing for thing, on in zip(("a Builder", "a tile"), wants, strict=True) if on]
        tasks = ["settle beside a citadel"] * unsettled + [f"take {' or '.join(things)}"] * any(
            wants
        )
        return ", or ".join(tasks)
    if state.phase == phases.BUYING:
        return f"buy one thing with {counted(state.coins, 'coin')}"
    if state.phase == phases.WELCOMING:
        return f"use the new {sight.setup.underlings[state.hired].name}, or skip"
    if state.phase == phases.PAYING:
        return f"{step_words(current_step(state))}, or skip"
    if state.phase == phases.CHOOSING:
        return f"choose {counted(state.left, 'cube')}"
    return _TASKS[state.phase]
