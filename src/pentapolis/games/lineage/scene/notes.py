"""What each thing says when it is tapped."""

from collections.abc import Iterator

from pentapolis.core.language import cache_by_language
from pentapolis.core.scene import Note
from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELL_NAMES
from pentapolis.games.lineage.rules import drones, expansions
from pentapolis.games.lineage.scene import designs
from pentapolis.games.lineage.scene.flying import attack_odds
from pentapolis.games.lineage.scene.viewing import At, age_shown, stack_keys
from pentapolis.games.lineage.setup import Setup
from pentapolis.games.lineage.words import say
from pentapolis.kit import cells
from pentapolis.kit.cells import Cells
from pentapolis.kit.scenes import for_everyone, sentences
from pentapolis.kit.sets import NONE


def rule_notes(setup: Setup) -> dict[str, Note]:
    """Those that stay the same throughout a game."""
    notes = {
        key: _note(f"note-{key}", **rule_numbers(setup))
        for key in ("age", "ruin", "stacks", "trips", "ground-shared", "next-drone")
    }
    notes["attack"] = Note(say("attack-roll"), attack_odds(setup))
    for kind, card in enumerate(setup.names):
        moves, tokens = setup.extraction[kind], setup.multiplier
        notes[f"resource-{kind}"] = _note("note-resource", card=card, moves=moves, tokens=tokens)
    return notes | dict(designs.notes(setup))


def rule_numbers(setup: Setup) -> dict[str, int]:
    """The facts that notes and lessons may name."""
    names = (
        *("multiplier", "expansion_tokens", "expansion_types", "expansions_per_drone"),
        *("first_trip_stacks", "later_trip_stacks", "time_stack_tokens"),
        *("added_tokens", "removed_tokens", "rules"),
    )
    return {name: getattr(setup, name) for name in names}


def _note(message: str, **facts: object) -> Note:
    return Note(*say.titled(message, **facts))


@for_everyone
def changing_notes(at: At) -> dict[str, Note]:
    return dict(_changing(at))


def _changing(at: At) -> Iterator[tuple[str, Note]]:
    land, age = at.position, phases.AGES[age_shown(at.position)]
    roll = (
        "fly" if land.phase == phases.FLYING else "build" if land.age == phases.FUTURE else "walk"
    )
    yield "land", _note("note-land", age=age)
    yield "roll", _note("note-roll", roll=roll, cells=land.setup.cells_per_pip)
    for seat, (who, family) in enumerate(zip(at.names, land.families, strict=True)):
        yield f"home-{seat}", _note("note-home", who=who, age=age)
        if family.walker != NONE:
            yield f"walker-{seat}", _note("note-walker", who=who, moves=family.owed)
        if land.age == phases.FUTURE:
            yield f"ground-{seat}", _note("note-ground", who=who)
            yield f"drone-{seat}", _note("note-drone", who=who, recharges=family.guarded_last_turn)
            yield from _stack_notes(at, seat)


def _stack_notes(at: At, seat: int) -> Iterator[tuple[str, Note]]:
    land, who, family = at.position, at.names[seat], at.position.families[seat]
    for cell in cells.members(family.time_stacks):
        pile = land.setup.by_name(land.stacks[cell])
        yield f"stack-{CELL_NAMES[cell]}", _note("note-time-stack", who=who, pile=pile)
    guarded = drones.guarded(family)
    for cell in cells.members(family.expansions) if age_shown(land) == phases.FUTURE else ():
        place = land.designs[cell], cells.has(guarded, cell), expansions.hanging_on(family, cell)
        yield f"stack-{CELL_NAMES[cell]}", _expansion(land.setup, who, land.stacks[cell], *place)


@cache_by_language(4096)
def _expansion(
    setup: Setup, who: str, pile: int, design: int, guarded: bool, hanging: Cells
) -> Note:
    text = sentences(
        designs.abilities(setup, design),
        say("note-expansion", pile=setup.by_name(pile), guarded=guarded),
        cells.some(hanging) and say("brings-down", count=cells.size(hanging)),
    )
    marks = (stack_keys(hanging),) if cells.some(hanging) else ()
    return Note(designs.called(setup, design, say("note-expansion.title", who=who)), text, marks)
