"""Sets up a position as a rulebook's example would describe it."""

import csv
import shutil

import pentapolis
from pentapolis.games.elasund.game import Elasund
from pentapolis.games.elasund.rules import buildings, cards, stages, trade, turn, walls
from pentapolis.games.elasund.rules import permits as permit_rules
from pentapolis.games.elasund.rules.setup import HUT, ROW_NAMES
from pentapolis.games.elasund.rules.tiles import kind_of
from pentapolis.games.elasund.texts import WALL_ENDS, slug
from pentapolis.games.elasund.view import standing_tiles
from pentapolis.testing import play

RED, BLUE, GREEN, YELLOW = range(4)
NINE_CUBES = {
    **{f"{letter}12": ("well", RED) for letter in "BCDE"},
    **dict.fromkeys(("B11", "D11", "B10", "D10"), ("market-stands", RED)),
    "F8": ("tavern", RED),
}


def position(
    *,
    players=2,
    edition="review",
    content=None,
    ship="3",
    to_roll=False,
    gold=(),
    influence=(),
    permits=(),
    built=(),
    wall=(),
    huts=False,
    discards="",
):
    """Red is about to build, or `to_roll`. The board is bare and hands are empty, unless told.

    Red has 20 gold by default. `influence` is words by seat, `built` is (building, seat) by
    corner, `permits` is (seat, value) by square, and `wall` is the builders at each end.
    """
    state = pentapolis.load("elasund", players, {"edition": edition}, content).new_state()
    setup = state.setup
    kinds = {slug(building.name): building for building in setup.buildings}
    for tile in standing_tiles(state):
        if state.building_of(tile).supply == HUT and not huts:
            buildings.cover(state, setup.buildings[kind_of(tile)], tile >> 8, -1)
    for corner, (name, seat) in dict(built).items():
        building, square = kinds[name], setup.square_names.index(corner)
        if building.supply == HUT:
            state.supply[state.supply_slot(building, seat)] += 1
        buildings.put_down(state, building, seat, square)
        state.add_cubes(seat, building.cubes)
        trade.gain(state, seat, setup.windmills_under(building, square))
    for square, (seat, value) in dict(permits).items():
        permit_rules.put_down(state, seat, value, setup.square_names.index(square))
    for end, seats in dict(wall).items():
        for state.turn in seats:
            walls.build(state, WALL_ENDS.index(end))
    for seat in range(players):
        state.owed[seat] = 0
        cards.pay(state, seat, state.gold(seat) - ({RED: 20} | dict(gold)).get(seat, 0))
    for pile, words in (*dict(influence).items(), (cards.DISCARDS, discards)):
        for colour in words.split():
            cards.move(state, cards.BANK, pile, cards.GOOD_NAMES.index(colour), 1)
    state.turn, state.ship = RED, ROW_NAMES.index(ship)
    state.stage = stages.ROLL if to_roll else stages.BUILD
    turn.carry_on(state)
    assert not state.game.audit(state)
    return state


def edited(folder, **tables):
    """The content with some tables changed, each by a function of its list of rows."""
    shutil.copytree(Elasund.folder() / "content", folder, dirs_exist_ok=True)
    for name, change in tables.items():
        with (folder / f"{name}.csv").open(encoding="utf-8", newline="") as file:
            reader = csv.DictReader(file)
            rows = list(reader)
        change(rows)
        with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, reader.fieldnames)
            writer.writeheader()
            writer.writerows(rows)
    return folder


def numbers(**values):
    """A change for `edited`."""

    def change(rows):
        for row in rows:
            row["value"] = values.get(row["name"], row["value"])

    return change


def roll(state, total):
    low = max(1, total - 6)
    play(state, f"roll {low} {total - low}")


def pass_to_red(state):
    """Everyone takes gold and idles, with pirates kept away, until Red may build again."""
    play(state, "take gold")
    while state.turn != RED or state.stage != stages.BUILD or state.builds_left == 0:
        if state.stage == stages.ROLL:
            roll(state, 12 if seen(state)["ship"] != "12" else 11)
        else:
            state.apply(state.legal_actions()[0])


def seen(state, seat=None):
    return state.view(seat)


def each(state, key):
    return [player[key] for player in seen(state)["players"]]


def hand(state, seat):
    return " ".join(name for name, count in seen(state, seat)["hand"].items() for _ in range(count))


def town(state):
    return {at: (slug(name), seat) for at, (name, seat) in seen(state)["buildings"].items()}


def placed(state):
    """The permits on the board, as `position` takes them."""
    return {
        square: (seat, value)
        for seat, squares in enumerate(each(state, "permits"))
        for value, square in enumerate(squares)
        if square
    }


def targets(texts):
    """The last word of each action: its square, row or good."""
    return list(dict.fromkeys(text.split()[-1] for text in texts))
