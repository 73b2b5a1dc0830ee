"""Sets up positions on a small fixed map, with missions and underlings given as phrases.

    A B C D E F G H I J K L         Even rows stand half a hex to the right, so C3 touches
1   p p p p p p p p p p p p         B3, D3, B2, C2, B4 and C4.
2    p # p p p # p p p # p p
3   p p p p p p p p p p p p
4    p p p p p p p p p p p p
5   f f m m d d p p ~ p p p
6    f f m m d d p p p p p p
7   p p p p p p p p p p p p
"""

import pentapolis
from pentapolis.core.registry import load_stored
from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.board import TERRAINS
from pentapolis.games.empirebuilder.components.missions import DECKS
from pentapolis.kit import cardsets
from pentapolis.testing import legal_texts, play

RED, BLUE, GREEN = 0, 1, 2
MAP = ("p" * 12, "p#ppp#ppp#pp", "p" * 12, "p" * 12, "ffmmddpp~ppp", "ffmmddpppppp", "p" * 12)
BASICS = {
    "Architect": "pay 2 stone + 1 gold: upgrade or move 1",
    "Woodsman": "gain 2 wood",
    "Gatherer": "gain 1 stone",
    "Artisan": "gain 1 gold",
}
BUILD = "pay 2 wood: build settlement"
HOPELESS = "grouping of 4 value 8"


def standard(table):
    return pentapolis.load("empirebuilder").content.as_json()[table]


def underling(name, ability, age="I", price=1, coins=1, on_buy=None):
    row = {"name": name, "age": age, "price": price, "coins": coins, "ability": ability}
    return row | {"on buy": on_buy}


def make_game(players=2, underlings=(), missions=(), geography=HOPELESS, politics=HOPELESS):
    """Missions are (name, deck, set). Each private deck also has four that nobody can score."""
    terrain = dict(zip("pfmd~#", TERRAINS, strict=True))
    rows = [(DECKS[0], DECKS[0], geography), (DECKS[1], DECKS[1], politics), *missions]
    for deck in DECKS[2:]:
        hopeless = "2 separated groupings value 6" if deck.endswith("Separated") else HOPELESS
        rows += [(f"{deck} {number}", deck, hopeless) for number in range(4)]
    content = {
        "maps": [
            {"players": count, "row": number}
            | {column: terrain[sign] for column, sign in zip("ABCDEFGHIJKL", row, strict=True)}
            for count in (2, 3, 4)
            for number, row in enumerate(MAP, start=1)
        ],
        "underlings": [
            *(underling(name, ability, "basic") for name, ability in BASICS.items()),
            *(underling(f"Builder {number}", BUILD, "builder", 2) for number in range(6)),
            *underlings,
        ],
        "missions": [dict(zip(("name", "deck", "set"), row, strict=True)) for row in rows],
    }
    return load_stored("empirebuilder", players, {}, content, None)


def deal(state):
    """Let chance take its last outcome until a seat acts."""
    while state.player == pentapolis.CHANCE:
        state.apply(state.legal_actions()[-1])
    return state


def position(game=None, round=2, top=(), bottom=(), **empires):
    """Red's turn, with Red to start. Each of red=, blue= and green= changes a seat's view keys."""
    game = game or make_game()
    dealt = deal(game.new_state())
    view = dealt.view(None)
    view.update(round=round, phase=phases.NAMES[phases.TURN], player=RED, turn=RED, starter=RED)
    view.update(top_row=list(top), bottom_row=list(bottom))
    view["offered"] = [card.name for card in game.setup.underlings if card.age == "I"]
    for seat, empire in enumerate(view["empires"]):
        empire.update(has_tile=True, active=[*BASICS, f"Builder {seat}"])
        empire["hand"] = dealt.view(seat)["empires"][seat]["hand"]
        empire.update(empires.get(("red", "blue", "green", "yellow")[seat], {}))
        empire["hand_size"] = len(empire["hand"])
        for kind in ("settlements", "cities"):
            empire[kind] = empire[kind].split() if empire[kind] else []
    state = game.restore(view)
    for empire, written in zip(state.empires, view["empires"], strict=True):
        empire.hand = cardsets.gathered(map(game.setup.mission_names.index, written["hand"]))
    return state


def seen(state, seat=RED):
    return state.view(seat)["empires"][seat]


def cubes(state, seat=RED):
    return tuple(seen(state, seat)[cube] for cube in ("wood", "stone", "gold"))


def phase(state):
    return state.view(None)["phase"]


def targets(state, verb):
    return {text.removeprefix(f"{verb} ") for text in legal_texts(state, f"{verb} ")}


def end_round(state):
    """Everyone passes and buys nothing."""
    now = state.round
    while state.round == now and phase(state) in ("turn", "buying", "council"):
        play(state, legal_texts(state)[-1])
    return state


def sets_of(mission, settlements="", cities="", rival="", rival_cities=""):
    state = position(
        make_game(geography=mission),
        red={"settlements": settlements, "cities": cities},
        blue={"settlements": rival, "cities": rival_cities},
    )
    return state.survey(RED).count_sets(state.setup.missions[0])
