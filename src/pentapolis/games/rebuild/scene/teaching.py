"""The introduction, the notes on everything that can be tapped, and a lesson for each rule."""

from collections.abc import Iterator
from itertools import groupby

from pentapolis.core.scene import Lesson, Note, Slide
from pentapolis.core.wording import counted, listed
from pentapolis.games.rebuild.design import Design, Formula, Power, Zone
from pentapolis.games.rebuild.rules.phases import (
    ANSWERING,
    BARTER,
    MOVEMENT,
    POWER,
    REBUILD,
    RESOLUTION,
    START,
    THREATS,
)
from pentapolis.games.rebuild.rules.setup import CAMP
from pentapolis.games.rebuild.rules.tokens import (
    BLANK,
    GOODS,
    RESOURCES,
    STRUCTURE,
    SURVIVOR,
    THREAT,
    count,
)
from pentapolis.games.rebuild.scene.controls import Controls
from pentapolis.games.rebuild.scene.workshop import formula_key
from pentapolis.games.rebuild.words import TOKENS, amount_words, bundle_words, tokens_of, zone_key

_PLEDGE = (
    "A pledge of alliance binds nobody: on your barter turn, tap your ally’s zone to renounce it. "
    "But everybody sees who broke their word, and bots remember."
)
_DICE = (
    "Each round the dice are rolled, and each puts its symbol in the zone whose number it shows."
)


def slides(design: Design) -> list[Slide]:
    return [
        Slide(
            "After the fall",
            "You lead a few survivors through a ruined city. Each round you pick a zone, and use "
            "whatever lies there. Walk away, and it is anybody’s.",
            "cover",
        ),
        Slide(
            f"First to {counted(design.points_to_win, 'point')}",
            "Recipes turn what you find into better things, and exchanges turn those into points.",
            "formulas",
        ),
        Slide(
            "A round",
            "Move. The dice drop goods and threats. Use your zone’s power and face its threats. "
            "Barter for what you lack, then build and score.",
            "round",
        ),
    ]


def power_words(zone: Zone) -> str:
    if zone.power == Power.REROLL:
        effect = "you may reroll one of the dice"
    elif zone.power == Power.SEARCH:
        effect = "roll a die and get its symbol here"
    elif zone.power == Power.ROLL:
        effect = f"roll a die ({'; '.join(_results(zone))})"
    elif zone.gain:
        effect = f"gain {bundle_words(zone.gain)} each round"
    else:
        return "It has no power."
    return f"{zone.power_name}: {effect}."


def _results(zone: Zone) -> Iterator[str]:
    for kind, run in groupby(enumerate(zone.results, start=1), key=lambda result: result[1]):
        pips = [number for number, _ in run]
        if kind != BLANK:
            rolls = f"{pips[0]}–{pips[-1]}" if len(pips) > 1 else str(pips[0])
            yield f"{rolls}: {TOKENS[kind]}"


def formula_words(formula: Formula) -> str:
    gain = (
        counted(formula.points, "victory point")
        if formula.points
        else amount_words(formula.product)
    )
    return f"Pay {amount_words(formula.cost)} for {gain}."


def threat_words(design: Design) -> str:
    return (
        f"Each threat in your zone costs {tokens_of(design.survivors_per_threat, SURVIVOR)}, or "
        f"any {design.goods_per_threat} of food, water, material and technology. Pay for all of "
        "them, or retreat to the camp and lose the rest of the round."
    )


def _uses(design: Design, kind: int) -> str:
    users = [
        formula.name
        for formula in (*design.recipes, *design.exchanges)
        if count(formula.cost.fixed, kind) or (formula.cost.chosen and kind < RESOURCES)
    ]
    return f" Used for {listed(users)}." if users else ""


def standing_notes(design: Design) -> dict[str, Note]:
    """The notes that hold all game long."""
    about = {
        **dict.fromkeys(
            range(GOODS), "It belongs to whoever stands in its zone, and can be bartered."
        ),
        STRUCTURE: "It stays in its zone, and belongs to whoever stands there.",
        SURVIVOR: "Survivors follow their leader from zone to zone, and cannot be bartered.",
        THREAT: threat_words(design),
    }
    notes = {
        TOKENS[k]: Note(TOKENS[k].capitalize(), text + _uses(design, k))
        for k, text in about.items()
    }
    for number, zone in enumerate(design.zones):
        notes[zone_key(number)] = Note(zone.name, power_words(zone))
    for formula in (*design.recipes, *design.exchanges):
        when = "Resolution" if formula.points else "Rebuild"
        text = f"{formula_words(formula)} Use it in the {when} phase, as often as you can pay."
        notes[formula_key(formula)] = Note(formula.name, text)
    return notes | {
        zone_key(CAMP): Note(
            design.zones[CAMP].name,
            "Everybody starts here, and a retreat ends here. In the camp you have no goods, no "
            "power and no part in deals.",
        ),
        "victory": Note("Victory points", f"The first to {design.points_to_win} wins at once."),
        "dice": Note("Dice", _DICE),
        "turn-token": Note(
            "Turn token", "Its holder goes first in every phase. It passes on each round."
        ),
        "phases": Note(
            "The phases of a round",
            "Everybody takes each phase in turn, starting with the holder of the turn token. A "
            "phase in which you have no choice plays itself.",
        ),
        "deal": Note(
            "Deals",
            "The goods move at once if every party accepts, and one refusal calls the deal off. A "
            "counter is a changed deal, which the others then answer.",
        ),
        "pledge": Note("Alliances", _PLEDGE),
    }


def leader_notes(controls: Controls) -> dict[str, Note]:
    city = controls.city
    return {
        f"leader-{seat}": Note(
            name,
            f"At the {controls.design.zones[city.zone_of[seat]].name}, with "
            f"{bundle_words(city.holdings(seat))}.",
        )
        for seat, name in enumerate(controls.names)
    }


def lessons(controls: Controls) -> Iterator[Lesson]:
    city, seat = controls.city, controls.viewer
    if seat is None:
        return
    in_camp = city.zone_of[seat] == CAMP
    if controls.acting_in(MOVEMENT) and in_camp:
        yield Lesson(
            "move",
            "Pick a zone",
            "A zone holds one leader. The badge in its corner shows its power.",
        )
    elif controls.acting_in(MOVEMENT):
        yield Lesson(
            "leave",
            "Goods stay behind",
            "If you move, only your survivors come along. You use what the new zone has.",
        )
    elif controls.acting_in(POWER):
        yield Lesson("reroll", "Reroll a die", f"{_DICE} Rerolling one takes its token back.")
    elif controls.acting_in(THREATS):
        yield Lesson("threat", "Raiders", threat_words(controls.design))
    elif controls.acting_in(BARTER) and city.step == START:
        yield Lesson(
            "barter",
            "Barter",
            "Once a round you may offer rivals a deal. The recipe cards say what you lack.",
        )
    elif controls.acting_in(BARTER) and city.step == ANSWERING:
        yield Lesson(
            "answer",
            "An offer",
            "If every party accepts, the goods move at once. You may also counter.",
        )
    elif controls.acting_in(REBUILD):
        yield Lesson(
            "rebuild",
            "Rebuild",
            "Use any recipes, in any order, with what is in your zone. Scoring comes next.",
        )
    elif controls.acting_in(RESOLUTION):
        yield Lesson(
            "score", "Score", "Exchange tokens for victory points, which nobody can take away."
        )
    if in_camp and city.phase > THREATS and city.round > 1:
        yield Lesson(
            "camp", "In the camp", "You sit out the rest of this round, and move again in the next."
        )
    if city.allies[seat]:
        yield Lesson("pledge", "Alliances", _PLEDGE)
    if any(count(city.supply, good) == 0 for good in range(GOODS)):
        yield Lesson(
            "scarcity",
            "The supply has run out",
            "Dice and powers now take that good from the zone with most of it, if it has at least "
            f"{controls.design.scarcity_gap} more than the zone that is due one.",
        )
