"""Sets up a position as a rulebook's example would describe it."""

import csv
import shutil

import pentapolis
from pentapolis.games.elasund import phases
from pentapolis.games.elasund.board import GOOD_NAMES, ROW_NAMES, WALL_ENDS
from pentapolis.games.elasund.game import Elasund
from pentapolis.games.elasund.rules import buildings, cards, cubes, turn, walls
from pentapolis.games.elasund.setup import HUT
from pentapolis.kit import piles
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
    kinds = {building.slug: building for building in setup.buildings}
    for tile in state.standing_tiles():
        if state.building_of(tile).supply == HUT and not huts:
            state.lift_tile(tile)
    for corner, (name, seat) in dict(built).items():
        building, square = kinds[name], setup.square_names.index(corner)
        if building.supply == HUT:
            state.supply[state.supply_slot(building, seat)] += 1
        buildings.put_down(state, building, seat, square)
        cubes.place(state, seat, building.cubes)
        cubes.gain_trade(state, seat, setup.windmills_under(building, square))
    for square, (seat, value) in dict(permits).items():
        state.lay_permit(seat, value, setup.square_names.index(square))
    for end, seats in dict(wall).items():
        for state.turn in seats:
            walls.build(state, WALL_ENDS.index(end))
    state.owed = 0
    for seat in range(players):
        cards.pay(state, seat, state.gold[seat] - ({RED: 20} | dict(gold)).get(seat, 0))
    for seat, words in dict(influence).items():
        state.hands[seat] = piles.gathered(map(GOOD_NAMES.index, words.split()))
    state.discards = piles.gathered(map(GOOD_NAMES.index, discards.split()))
    state.deck -= sum(state.hands) + state.discards
    state.turn, state.ship = RED, ROW_NAMES.index(ship)
    state.phase = phases.ROLL if to_roll else phases.BUILD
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
    while state.turn != RED or state.phase != phases.BUILD or state.builds_left == 0:
        if state.phase == phases.ROLL:
            roll(state, 12 if seen(state)["ship"] != "12" else 11)
        else:
            state.apply(state.legal_actions()[0])


def seen(state, seat=None):
    return state.view(seat)


def greedy(state):
    action = pentapolis.make_bot("greedy", seed=0).choose(state.game, seen(state, state.player))
    return state.action_text(action)


def each(state, key):
    return [player[key] for player in seen(state)["players"]]


def hand(state, seat):
    return " ".join(name for name, count in seen(state, seat)["hand"].items() for _ in range(count))


def town(state):
    kinds = state.setup.by_name
    return {at: (kinds[name].slug, seat) for at, (name, seat) in seen(state)["buildings"].items()}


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
