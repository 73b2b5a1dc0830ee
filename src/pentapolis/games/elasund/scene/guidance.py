"""The prompt, the verdict, and each rule at the moment when it first matters."""

from collections.abc import Iterator

from pentapolis.core.scene import Lesson
from pentapolis.core.state import CHANCE
from pentapolis.core.wording import counted, listed, who_won
from pentapolis.games.elasund.rules import actions, stages
from pentapolis.games.elasund.rules.setup import CHURCH, NONE, ROW_NAMES
from pentapolis.games.elasund.rules.state import LAST_CUBE
from pentapolis.games.elasund.scene.geography import supply_key
from pentapolis.games.elasund.scene.sitting import Sitting

# What the acting player is told, and what the others are.
_PROMPTS = {
    stages.STEER: ("The ship must move two rows: tap where it docks.", "is steering the ship"),
    stages.RAID: ("Pirates! Tap the row that they raid.", "is choosing the pirates' row"),
    stages.TRIBUTE: ("Pirates! Tap {cards} to give up.", "must give the pirates {cards}"),
    stages.SHORTAGE: ("Influence has run out: tap {cards} to return.", "must return {cards}"),
    stages.BUILD: ("Your turn: {options}.", "is building or placing a permit"),
    stages.REPLACE: ("Build over a building of the same size.", "is replacing a building"),
    stages.REHOUSE: ("Your hut was built over: tap its new home.", "is moving a hut"),
    stages.FOUND: ("Choose the church piece for the foundation.", "is founding the church"),
    stages.ANY_ROW: ("Tap any empty square for your permit.", "is placing a permit"),
    stages.SPECIAL: ("{spend}.", "may take a special action"),
    stages.BONUS: ("Tap any empty square for a permit, or take gold.", "is taking a bonus"),
    stages.CHANGE: ("Tap one of your permits to move or raise it.", "is changing a permit"),
}


def _can_build(at: Sitting) -> bool:
    return any(action >= at.city.layout.first_build for action in at.legal)


def _options(at: Sitting) -> str:
    city = at.city
    walls_or_church = any(actions.BUILD_WALL <= a <= actions.BUILD_CHURCH for a in at.legal)
    places = any(actions.PLACE_PERMIT <= action < city.layout.first_move for action in at.legal)
    last = "take gold"
    if places:
        last = f"put a permit by the ship (row {ROW_NAMES[city.ship]}) or {last}"
    elif at.payments(actions.PAY_FOR_ANY_ROW):
        last = f"pay for a permit in any row, or {last}"
    return f"you may build, then {last}" if walls_or_church or _can_build(at) else last


def prompt(at: Sitting) -> str:
    city = at.city
    if outcome := city.outcome():
        return f"{who_won(outcome.winners, at.names)}."
    if city.player == CHANCE:
        rolling = city.stage == stages.ROLL
        return f"{at.names[city.turn]} rolls the dice." if rolling else "A card is being turned."
    own, others = _PROMPTS[city.stage]
    cards = counted(city.owed[city.player], "card")
    if city.player != at.seat:
        return f"{at.names[city.player]} {others.format(cards=cards)}."
    spend = "Spend influence, or end your turn"
    if len(at.legal) == 1:
        spend = "Your influence makes no set that you can use: end your turn"
    return own.format(cards=cards, options=_options(at), spend=spend)


def verdict(at: Sitting) -> str:
    outcome = at.city.outcome()
    if outcome is None:
        return ""
    setup = at.city.setup
    winners = listed(at.names[seat] for seat in outcome.winners)
    if outcome.reason == LAST_CUBE:
        return f"{winners} placed all {counted(setup.cubes, 'cube')} first."
    said = f"Nobody had placed every cube after {counted(setup.round_limit, 'round')}"
    if len(outcome.winners) > 1:
        return f"{said}. {winners} are level on cubes, trade and gold, and share the win."
    if outcome.scores.count(max(outcome.scores)) > 1:
        return f"{said}. The tie on cubes goes to {winners}, on trade and then gold."
    return f"{said}, so the most cubes win."


def lessons(at: Sitting) -> Iterator[Lesson]:
    """A turn brings one or two new rules at most, so each waits until it can be acted on."""
    city, notes = at.city, at.notes
    if not at.legal:
        return
    topics = {
        "pirates": city.stage in (stages.RAID, stages.TRIBUTE),
        "ship": city.stage == stages.STEER,
        "bank": city.stage == stages.SHORTAGE,
        "influence": city.stage == stages.SPECIAL or bool(at.payments(actions.PAY_FOR_ANY_ROW)),
        "wall": city.round > 2 and any(0 <= a - actions.BUILD_WALL < 4 for a in at.legal),
        supply_key(CHURCH): actions.BUILD_CHURCH in at.legal,
        "trade": any(city.trade),
    }
    if city.stage == stages.BUILD:
        yield Lesson(
            "permits",
            "Claim land with a permit",
            "Buildings go on permits. Tap a lit square in the ship's row to place one now, and "
            "build on it next turn. A permit costs its number in gold.",
        )
    if _can_build(at):
        builds = counted(city.setup.builds_per_turn, "build")
        yield Lesson(
            "building",
            "Build on your permits",
            f"Tap a lit building, then a square. You have {builds} "
            "a turn, before your permit. A building pulls down any smaller ones under it.",
        )
    if city.stage == stages.BUILD and _is_contested(at):
        yield Lesson("majority", "Rival permits", notes["permit"].text)
    if city.stage == stages.REHOUSE:
        text = "A hut that is built over goes back, free, on empty land with no windmill."
        yield Lesson("huts", "Huts move house", text)
    for key, matters in topics.items():
        if matters:
            yield Lesson(key, notes[key].title, notes[key].text)


def _is_contested(at: Sitting) -> bool:
    """Whether one of the player's permits lies next to a rival's."""
    city, columns = at.city, at.city.setup.columns
    placed = [(sq, permit & 3) for sq, permit in enumerate(city.permit_on) if permit != NONE]
    return any(
        abs(mine // columns - other // columns) <= 1 and abs(mine % columns - other % columns) <= 1
        for mine, owner in placed
        if owner == at.seat
        for other, rival in placed
        if rival != at.seat
    )
