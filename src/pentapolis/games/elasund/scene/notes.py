"""What things say when they are tapped. Every number comes from the content."""

from pentapolis.core.scene import Note
from pentapolis.games.elasund.board import GOLD, ROW_NAMES
from pentapolis.games.elasund.scene.geography import row_key, supply_key
from pentapolis.games.elasund.setup import CHURCH, FIRST_BUILDING, HUT, Building, Setup
from pentapolis.games.elasund.words import say
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.scenes import sentences
from pentapolis.kit.sets import NONE

_TOPICS = (
    *("buried", "square", "windmill", "trade", "permit", "wall", "gate", "sea", "ship", "dice"),
    *("pirates", "gold", "influence", "bank"),
)


def product_of(building: Building) -> str:
    return {NONE: "none", GOLD: "gold"}.get(building.produces, "influence")


def ability_text(building: Building) -> str:
    """All that the building does, or nothing."""
    return sentences(*map(_worded, building.abilities))


def _worded(ability: Ability) -> str:
    sentence = say("ability", **ability.facts())
    return sentence if ability.moment else say("as-special-action", sentence=sentence)


def rule_facts(setup: Setup) -> dict[str, object]:
    """All that the notes on the rules may quote."""
    return {
        "pair": setup.influence_for_permit,
        "to_replace": setup.influence_to_replace,
        "bonus": setup.gold_for_influence,
        "steps": list(setup.trade_steps),
        "church_gold": setup.church_gold,
        "side_gold": setup.side_wall_gold,
        "east_gold": setup.east_wall_gold,
        "east_waits": setup.east_wall_waits,
        "towers": [number for number, tower in enumerate(setup.wall_towers, start=1) if tower],
        "count_cubes": setup.pirates_count_cubes,
    }


def _building(building: Building) -> Note:
    title, text = say.titled(
        "note-building",
        card=building.name,
        width=building.width,
        height=building.height,
        hut=building.supply == HUT,
        gold=building.gold,
        count=building.permits,
        cubes=building.cubes,
        product=product_of(building),
    )
    return Note(title, sentences(ability_text(building), text))


def notes_for(setup: Setup) -> dict[str, Note]:
    facts = rule_facts(setup)
    notes = {supply_key(b.kind): _building(b) for b in setup.buildings[FIRST_BUILDING:]}
    notes[supply_key(CHURCH)] = Note(*say.titled("note-church", **facts))
    for row, name in enumerate(ROW_NAMES):
        percent = round(100 * setup.chance_of_row(row))
        notes[row_key(row)] = Note(*say.titled("note-row", row=name, percent=percent))
    return notes | {topic: Note(*say.titled(f"note-{topic}", **facts)) for topic in _TOPICS}
