"""The prompt, the verdict, and each rule at the moment when it first matters."""

from collections.abc import Iterator

from pentapolis.core.outcome import Outcome
from pentapolis.core.scene import Lesson
from pentapolis.core.state import CHANCE
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.position import City
from pentapolis.games.elasund.rules.rulebook import LAST_CUBE
from pentapolis.games.elasund.scene.board import At
from pentapolis.games.elasund.scene.geography import row_key, supply_key
from pentapolis.games.elasund.scene.permit_moves import permit_rows
from pentapolis.games.elasund.setup import CHURCH
from pentapolis.games.elasund.words import say
from pentapolis.kit import cells
from pentapolis.kit.sets import NONE

_COLUMNS_ON_A_PHONE = 7


def prompt(at: At) -> str:
    city, verbs = at.position, at.position.verbs
    if city.player == CHANCE:
        rolling = city.phase == phases.ROLL
        return say("prompt-roll" if rolling else "prompt-chance", who=at.names[city.turn])
    message = f"prompt-{phases.NAMES[city.phase]}".replace(" ", "-")
    if city.phase == phases.SHORTAGE and city.resume != NONE:
        message = "prompt-forfeit"
    elif at.can(verbs.use):
        message = "prompt-use"
    if city.player != at.seat:
        return say(f"{message}.others", who=at.names[city.player], count=city.owed_by(city.player))
    permit = "paid" if at.can(verbs.pay_for_any_row) else "none"
    rows: list[str] = []
    if city.phase == phases.BUILD and at.can(verbs.place_permit):
        full, rows = permit_rows(city, city.ship)
        permit = "beside" if full else "ship"
        at.focus += _first_free_square(at)
    return say(
        message,
        count=city.owed_by(city.player),
        builds=at.can(verbs.build, verbs.pay_to_replace, verbs.build_wall, verbs.build_church),
        permit=permit,
        rows=rows,
        choices=len(at.legal),
    )


def _first_free_square(at: At) -> list[str]:
    """With its row's number, if a phone can show both."""
    setup = at.position.setup
    squares = [square for _, _, square in at.legal_for(at.position.verbs.place_permit)]
    square = min(squares, key=lambda square: square % setup.columns)
    row, column = divmod(square, setup.columns)
    return [row_key(row)] * (column < _COLUMNS_ON_A_PHONE) + [setup.square_names[square]]


def verdict(at: At, outcome: Outcome) -> str:
    setup, message = at.position.setup, "verdict-most"
    if outcome.reason == LAST_CUBE:
        message = "verdict-last-cube"
    elif len(outcome.winners) > 1:
        message = "verdict-shared"
    elif outcome.scores.count(max(outcome.scores)) > 1:
        message = "verdict-tie"
    winners = [at.names[seat] for seat in outcome.winners]
    return say(message, winners=winners, count=setup.cubes, rounds=setup.round_limit)


def lessons(at: At) -> Iterator[Lesson]:
    """A turn brings one or two new rules at most, so each waits until it can be acted on."""
    city, verbs = at.position, at.position.verbs
    if not at.legal:
        return
    lessons = {
        "permits": city.phase == phases.BUILD and at.can(verbs.place_permit),
        "building": at.can(verbs.build, verbs.pay_to_replace),
        "majority": city.phase == phases.BUILD and _is_contested(city),
        "abilities": city.setup.has_abilities and city.round > 1,
        "huts": city.phase == phases.REHOUSE,
    }
    notes = {
        "pirates": city.phase in (phases.RAID, phases.TRIBUTE),
        "ship": city.phase == phases.STEER,
        "bank": city.phase == phases.SHORTAGE,
        "influence": city.phase == phases.SPECIAL or at.can(verbs.pay_for_any_row),
        "wall": city.round > 2 and at.can(verbs.build_wall),
        supply_key(CHURCH): at.can(verbs.build_church),
        "trade": any(city.trade),
    }
    # Targets are lit all over the board, so no lesson has an `about`, and all of it stays clear.
    for key in filter(lessons.get, lessons):
        yield Lesson(key, *say.titled(f"lesson-{key}", builds=city.setup.builds_per_turn))
    for key in filter(notes.get, notes):
        yield Lesson(key, at.notes[key].title, at.notes[key].text)


def _is_contested(city: City) -> bool:
    """Whether one of the player's permits lies next to a rival's."""
    columns, own = city.setup.columns, city.permits_of(city.turn)
    return any(
        abs(mine // columns - other // columns) <= 1 and abs(mine % columns - other % columns) <= 1
        for mine in cells.members(own)
        for other in cells.members(cells.without(city.permit_squares, own))
    )
