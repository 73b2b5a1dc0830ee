"""What things say when they are tapped. Every number comes from the content."""

from pentapolis.core.scene import Note
from pentapolis.core.wording import counted, listed
from pentapolis.games.elasund.rules.cards import GOLD
from pentapolis.games.elasund.rules.setup import (
    CHURCH,
    FIRST_BUILDING,
    HUT,
    NONE,
    ROW_NAMES,
    Building,
    Setup,
)
from pentapolis.games.elasund.scene.geography import row_key, supply_key


def _building(building: Building) -> Note:
    sentences = [
        "It is yours from the start. If it is built over, you put it back elsewhere, free."
        if building.supply == HUT
        else f"Costs {building.gold} gold and must cover {counted(building.permits, 'permit')}."
    ]
    if building.cubes:
        sentences.append(f"Its builder places {counted(building.cubes, 'cube')} on it.")
    if building.produces != NONE:
        card = "1 gold" if building.produces == GOLD else "an influence card"
        sentences.append(f"It earns {card} whenever the ship docks at a row that it touches.")
    return Note(f"{building.name} ({building.width}×{building.height})", " ".join(sentences))


def _walls(setup: Setup) -> str:
    towers = [number for number, tower in enumerate(setup.wall_towers, start=1) if tower]
    east = ", once those are full" if setup.east_wall_waits else ""
    return (
        f"Walls grow from the gates and need no permit. North and south they cost "
        f"{setup.side_wall_gold} gold; in the east {setup.east_wall_gold}{east}. "
        + (f"Your wall {listed(towers, 'or')} is a tower, which takes a cube. " if towers else "")
        + "The others draw influence."
    )


def _pirates(setup: Setup) -> str:
    per = "cube of theirs in that row"
    if not setup.pirates_count_cubes:
        per = "building with their cube that touches that row"
    return (
        f"On a 7 the roller sends the ship to any other row. Everyone gives up a card for each "
        f"{per}. For each tower, the roller takes one of those cards at random."
    )


def notes_for(setup: Setup) -> dict[str, Note]:
    pair, steps = setup.influence_for_permit, list(setup.trade_steps)
    trade = f" At {listed(steps)} points you place a cube." if steps else ""
    church = Note(
        "The church",
        f"A piece costs {setup.church_gold} gold, needs no permit, and takes a cube for good. The "
        "first goes on the foundation and fixes where the other eight belong. Each pulls down "
        "whatever stands on its square.",
    )
    return {
        **{supply_key(b.kind): _building(b) for b in setup.buildings[FIRST_BUILDING:]},
        supply_key(CHURCH): church,
        **{
            row_key(row): Note(
                f"Row {name}",
                f"The ship docks here on {setup.chance_of_row(row):.0%} "
                "of rolls. Every building that touches the row then earns its card.",
            )
            for row, name in enumerate(ROW_NAMES)
        },
        "buried": Note("Under the stack", "Only you know that this church piece comes last."),
        "square": Note(
            "Building land",
            f"A permit can go here when the ship is in this row, or for {pair} influence of one "
            "colour. Buildings go on permits.",
        ),
        "windmill": Note("Windmill", f"Each windmill that you build on is a trade point.{trade}"),
        "trade": Note(
            "Trade", f"Each windmill under your buildings is a point, while they stand.{trade}"
        ),
        "permit": Note(
            "Building permit",
            "Placing it on a square costs its number in gold. To build, cover enough permits, with "
            "yours adding up to more than each rival's. You pay rivals for theirs.",
        ),
        "wall": Note("The city wall", _walls(setup)),
        "gate": Note("City gate", "The wall grows from both sides of each gate."),
        "sea": Note("The harbour", "Each roll brings the ship to the row with that number."),
        "ship": Note(
            "The ship",
            "Its row earns cards, and takes this turn's permit. If its own row is rolled, it moves "
            "two rows up or down. A 7 brings pirates.",
        ),
        "dice": Note("The dice", "They send the ship to a row. A 7 brings pirates."),
        "pirates": Note("Pirates", _pirates(setup)),
        "gold": Note("Gold", "It pays for permits, buildings, walls and the church."),
        "influence": Note(
            "Influence",
            f"Rivals cannot see your colours. {pair} alike: put your permit in any row, or move or "
            f"raise one. {setup.influence_to_replace} alike: cover a building of equal size. One "
            f"of each: {setup.gold_for_influence} gold or an extra permit.",
        ),
        "bank": Note(
            "The bank",
            "If it cannot pay all of a roll's gold, or influence, nobody gets any, and everyone "
            "returns half of theirs. Discards are reshuffled when the deck is empty.",
        ),
    }
