"""Sets up positions by editing a view, so that tests read like examples in a rulebook."""

import csv
import random

import pentapolis
from pentapolis.games.micro_architects.board import BLOCK_NAMES, KIND_NAMES, SPACE_NAMES
from pentapolis.testing import play

GAME = "micro-architects"
LETTERS = {word[0].upper(): word for word in KIND_NAMES}
GOALS = [
    "Waterfront Homes",
    "Lunch Hour",
    "Mountain Mines",
    "School Run",
    "Business Park",
    "Garden Market",
]
SERVICES = ["Water Taxi", "Cable Car", "Marina"]


def pile(letters):
    return {word: letters.count(letter) for letter, word in LETTERS.items() if letter in letters}


def position(
    city="",
    *,
    game=None,
    step="take",
    rows=("SSHHOOCCII", "SSHHOOCCII"),
    backup="SSHOCI",
    offer=(),
    requirements=None,
    services=(),
    boats=None,
    spent_boats=(),
    tokens=2,
    rival="",
    rivals_services=(),
    round=1,
    goals=GOALS,
    service_offer=SERVICES,
    service_discards=(),
):
    """Seat 0's turn in a game for two. A city is its rows, such as "HH.. / S", of initials.

    Rows that are empty count as done with. Full blocks have their boats, unless told otherwise.
    """
    game = game or pentapolis.load(GAME)
    view = game.new_state().view(None)
    view.update(player=0, round=round, step=step, dealing=None, to_draw=0, goals=list(goals))
    view.update(rows=[pile(row) for row in rows], backup_plans=pile(backup))
    view["open_row"] = next((at for at, row in enumerate(rows) if row), len(rows) - 1)
    view["requirements"]["offer"] = list(offer)
    view["services"].update(offer=list(service_offer), discards=list(service_discards))
    for seat, plan in enumerate((city, rival)):
        built = spaces(plan)
        full = [name for name in BLOCK_NAMES if set(block(name)) <= set(built)]
        view["cities"][seat]["boats"] = [name for name in full if name not in spent_boats]
        for space, letter in built.items():
            view["cities"][seat]["buildings"][LETTERS[letter]].append(space)
    view["cities"][1].update(services=list(rivals_services))
    mine = view["cities"][0]
    mine.update(requirements=requirements or {}, services=list(services), tokens=tokens)
    mine.update(
        spent_boats=list(spent_boats), boats=mine["boats"] if boats is None else list(boats)
    )
    for word, copies in pile("".join([city, rival, backup, *rows])).items():
        view["bag"][word] -= copies
    return game.restore(view)


def spaces(plan):
    return {
        f"{'ABCDEFGH'[column]}{row}": letter
        for row, line in enumerate(plan.replace(" ", "").split("/"), start=1)
        for column, letter in enumerate(line)
        if letter != "."
    }


def block(name):
    return [column + row for column in (name[0], name[3]) for row in (name[1], name[4])]


def mine(state, seat=0):
    return state.view(None)["cities"][seat]


def buildings(state, seat=0):
    """Each built space with its building's initial."""
    by_kind = mine(state, seat)["buildings"].items()
    return {space: kind[0].upper() for kind, names in by_kind for space in names}


def deal(state, seed=0):
    rng = random.Random(seed)
    while state.player == pentapolis.CHANCE:
        state.apply(state.sample_chance(rng))
    return state


def new_game(players=2, seed=0, **setup):
    return deal(pentapolis.load(GAME, players, **setup).new_state(), seed)


def plain_turn(state):
    """Builds anything anywhere, and does nothing else."""
    seat, before = state.player, len(buildings(state, state.player))
    while len(buildings(state, seat)) == before or state.view(None)["step"] == "choose requirement":
        state.apply(state.legal_actions()[0])
    if state.view(None)["step"] == "act":
        play(state, "end turn")
    deal(state)


def load_with(folder, players=2, **tables):
    """The game with these tables in place of its own. Each is a list of rows, with no header."""
    schema = {table.name: table for table in pentapolis.load(GAME).tables}
    for name, rows in tables.items():
        with (folder / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([[column.name for column in schema[name].columns], *rows])
    return pentapolis.load(GAME, players, content=folder)


def random_city(rng):
    """Sparse or full, and of few kinds or many, so that rare patterns come up too."""
    letters = rng.sample(sorted(LETTERS), rng.randint(1, 6))
    chosen = rng.sample(SPACE_NAMES, rng.randint(0, 32))
    return {space: rng.choice(letters) for space in chosen}
