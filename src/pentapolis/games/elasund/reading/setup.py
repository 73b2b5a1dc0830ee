"""Turns the content into a `Setup`, refusing all that could not be played at any player count."""

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.values import Content, Row
from pentapolis.core.content.words import known_word
from pentapolis.core.options import Choices
from pentapolis.games.elasund.board import CHURCH_SIDE, COLUMN_NAMES, ROLLS, ROW_NAMES, ROWS
from pentapolis.games.elasund.reading.abilities import read_abilities
from pentapolis.games.elasund.rules import ship
from pentapolis.games.elasund.setup import (
    CHURCH,
    FIRST_BUILDING,
    FIXED,
    FOUNDATION,
    HUT,
    Building,
    Setup,
)
from pentapolis.games.elasund.tables import NUMBERS, PRODUCTS, SUPPLIES
from pentapolis.kit import cells
from pentapolis.kit.sets import NONE

_SEAT_COUNTS = (2, 3, 4)


def read_setup(content: Content, players: int, options: Choices) -> Setup:
    rulebook = options["edition"] == "rulebook"
    numbers = content.numbers(NUMBERS)
    setup = Setup(players, numbers[f"columns_for_{players}"], numbers)
    setup.pirates_count_cubes = rulebook
    setup.east_wall_waits = not rulebook
    setup.fair_start = bool(options["fair_start"])
    _check_bank(content)
    _read_buildings(content, setup, rulebook)
    read_abilities(content, setup)
    _read_walls(content, setup, rulebook)
    _read_trade(content, setup)
    _read_dice(content, setup)
    _read_board(content, setup)
    _read_huts(content, setup)
    return setup


def _by_edition(row: Row, column: str, rulebook: bool) -> int:
    usual = row.number(column)
    return row.number(f"rulebook_{column}", blank=usual) if rulebook else usual


def _narrowest(content: Content, players: int = 2) -> int:
    """The fewest columns of any city with at least so many players."""
    return min(content.number(f"columns_for_{n}") for n in _SEAT_COUNTS if n >= players)


def _check_bank(content: Content) -> None:
    stocks = {
        "starting_gold": content.number("bank_gold"),
        "starting_influence": 3 * content.number("influence_per_colour"),
    }
    for name, stock in stocks.items():
        if 4 * content.number(name) > stock:
            cause = f"The bank's {stock} cards are too few to give this to four players."
            content.setting(name).refuse("value", cause, f"Use at most {stock // 4}.")


def _read_buildings(content: Content, setup: Setup, rulebook: bool) -> None:
    buildings = [
        Building(CHURCH, "Church", FIXED, 1, 1, setup.columns),
        Building(FOUNDATION, "Foundation", FIXED, 1, 1, setup.columns),
    ]
    buildings[CHURCH].cubes = 1
    taken = {"", "wall", "church", "foundation"}
    plans: dict[tuple[int, ...], int] = {}
    for kind, row in enumerate(content["buildings"], start=FIRST_BUILDING):
        name, supply = row.text("name"), SUPPLIES.index(row.text("supply"))
        building = Building(
            kind, name, supply, row.number("columns"), row.number("rows"), setup.columns
        )
        building.copies = row.number("copies")
        building.gold = _by_edition(row, "gold", rulebook)
        building.permits = row.number("permits")
        building.produces = PRODUCTS.index(row.text("produces")) if row.text("produces") else NONE
        building.cubes = row.number("cubes")
        if building.slug in taken:
            row.refuse("name", f"Moves could not tell {name!r} from something else.", "Rename it.")
        taken.add(building.slug)
        _check_building(row, building)
        building.like = plans.setdefault(
            (building.width, building.height, building.permits, building.gold), kind
        )
        buildings.append(building)
    setup.buildings = vec[Building](buildings)
    setup.by_name = {building.name: building for building in setup.buildings}
    setup.for_sale = vec[Building]([each for each in buildings if each.supply < HUT])
    setup.huts = vec[Building]([each for each in buildings if each.supply == HUT])
    setup.products = vec[i64]([building.produces for building in setup.buildings])


def _check_building(row: Row, building: Building) -> None:
    if building.supply == HUT:
        if building.cubes:
            row.refuse("cubes", "A hut is never bought, so it takes no cube.", "Use 0.")
        if building.copies != 1:
            row.refuse("copies", "Each player has one of each hut.", "Use 1, or add another row.")
    elif not 1 <= building.permits <= building.size:
        cause = f"A tile of this size cannot be built on {building.permits} permits."
        row.refuse("permits", cause, f"Use a whole number from 1 to {building.size}.")


def _read_walls(content: Content, setup: Setup, rulebook: bool) -> None:
    rows = sorted(content["walls"], key=lambda row: row.number("wall"))
    for number, row in enumerate(rows, start=1):
        if row.number("wall") > number:
            row.refuse("wall", f"There is no wall {number}.", "Number them from 1, without gaps.")
            break
    setup.wall_towers = vec[i64]([int(row.text("tower") == "yes") for row in rows])
    setup.wall_influence = vec[i64]([_by_edition(row, "influence", rulebook) for row in rows])


def _read_trade(content: Content, setup: Setup) -> None:
    rows = sorted(content["trade"], key=lambda row: row.number("points"))
    setup.trade_steps = vec[i64]([row.number("points") for row in rows])
    setup.trade_places = vec[i64]([row.number("places") for row in rows])


def _read_dice(content: Content, setup: Setup) -> None:
    sides = {row.number("pips"): row.number("sides") for row in content["dice"]}
    setup.row_weights = vec[i64]([0] * ROWS)
    for low, high in ROLLS:
        weight = sides.get(low, 0) * sides.get(high, 0) * (1 if low == high else 2)
        setup.roll_weights.append(weight)
        setup.total_weight += weight
        if low + high != ship.PIRATES:
            setup.row_weights[ship.row_rolled(low + high)] += weight


def _read_board(content: Content, setup: Setup) -> None:
    windmills = [0] * setup.squares
    margin = CHURCH_SIDE - 1
    founded = False
    for row in content["board"]:
        y = ROW_NAMES.index(row.text("row"))
        for x, letter in enumerate(COLUMN_NAMES):
            if row.text(letter) != "church":
                if x < setup.columns:
                    windmills[y * setup.columns + x] = row.number(letter)
                continue
            if founded:
                row.refuse(letter, "There is another foundation.", "Keep just one.")
            elif not (margin <= x < _narrowest(content) - margin and margin <= y < ROWS - margin):
                advice = f"Keep it {margin} squares from each edge of the narrowest city."
                row.refuse(letter, "The church might not fit round this foundation.", advice)
            else:
                setup.foundation = y * setup.columns + x
            founded = True
    if not founded:
        content.refuse("board", "There is no foundation.", "Write church in one square.")
    setup.windmills = vec[i64](windmills)
    setup.windmill_squares = cells.gathered(at for at, count in enumerate(windmills) if count)


def _square(text: str) -> tuple[int, int]:
    letter, row = text[:1].upper(), text[1:]
    if not letter or letter not in COLUMN_NAMES or row not in ROW_NAMES:
        raise BadPhrase(f"{text!r} is not a square.", "Give a column and a row, such as C4.")
    return COLUMN_NAMES.index(letter), ROW_NAMES.index(row)


def _read_huts(content: Content, setup: Setup) -> None:
    huts = {hut.name: hut for hut in setup.huts}
    board = {ROW_NAMES.index(row.text("row")): row for row in content["board"]}
    taken: set[tuple[int, int]] = set()
    owned: set[tuple[str, int]] = set()
    for row in content["huts"]:
        name = row.parse("building", lambda text: known_word(text, huts))
        corner = row.parse("square", _square)
        if name is None or corner is None:
            continue
        hut, player, (x, y) = huts[name], row.number("player"), corner
        under = {(x + dx, y + dy) for dx in range(hut.width) for dy in range(hut.height)}
        if (name, player) in owned:
            row.refuse("building", f"Player {player} has this hut already.", "Remove the row.")
        elif x + hut.width > _narrowest(content, player) or y + hut.height > ROWS:
            row.refuse("square", "The hut would lie outside the city.", "Move it.")
        elif not under.isdisjoint(taken):
            row.refuse("square", "Another hut is there.", "Move one of them.")
        elif any(board[down].text(COLUMN_NAMES[east]) not in ("", "0") for east, down in under):
            row.refuse("square", "A hut cannot stand on a windmill or the foundation.", "Move it.")
        elif player <= setup.players:
            setup.starting_huts.append((hut.kind, player - 1, y * setup.columns + x))
        taken |= under
        owned.add((name, player))
