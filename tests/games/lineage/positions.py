"""Positions for the rule tests, all on one map.

   A B C D E F G H I J K L
1  trees wheat water . . minerals
3  .     RED   .     . . .           Red: C3 D3 C4 D4, with ground from A1 to F6
5  .     .     .     . BLUE .        Blue: I5 J5 I6 J6, with ground from G3 to L8
7  minerals .  .  water wheat trees
"""

import pentapolis
from pentapolis.testing import legal_texts, play

RED, BLUE = 0, 1
SQUARES = ("1-1", "2-1", "3-1", "1-4", "6-4", "5-4", "4-4", "6-1")
KINDS = ("trees", "wheat", "water", "minerals")
STACK = {"trees": 2, "wheat": 1}
PLENTY = dict.fromkeys(KINDS, 8)


def sown(squares=SQUARES, game=None):
    state = (game or pentapolis.load("lineage")).new_state()
    play(state, *(f"roll square {square}" for square in squares))
    return state


def first_rules():
    return pentapolis.load("lineage", rules=1)


def settled(game=None):
    """With the tokens that the villages bring in put back, so that a test counts from nothing."""
    state = sown(game=game)
    play(state, "village 2-2", "village 5-3")
    tokens = sorted(cells("ABCDEFKL", "12") | cells("ABGHIJKL", "78"))
    return edited(state, {"haul": {}}, {"haul": {}}, tokens=tokens)


def edited(state, red=(), blue=(), **fields):
    """The state with some keys of its view changed."""
    view = state.view(None) | fields
    view["families"][RED].update(red)
    view["families"][BLUE].update(blue)
    return state.game.restore(view)


def present(red=(), blue=(), game=None, **fields):
    """Red is about to roll, on C3 unless told otherwise. Blue is on J6, and began the round."""
    red, blue = {"walker": "C3", **dict(red)}, {"walker": "J6", **dict(blue)}
    fields = {"step": "roll walk", "turn": RED, "player": pentapolis.CHANCE} | fields
    return edited(settled(game), red, blue, **fields)


def future(step, red=(), blue=(), game=None, **fields):
    """Red's turn, and Red began the round."""
    player = pentapolis.CHANCE if step.startswith("roll") else RED
    fields = {"step": step, "turn": RED, "opener": RED, "player": player, "tokens": []} | fields
    return edited(settled(game), red, blue, **fields)


def flying(red=(), blue=(), **fields):
    """Red is about to roll for its first drone."""
    return future("roll flight", red, blue, drone=0, **fields)


def stacks(*cells):
    return dict.fromkeys(cells, STACK)


def family(state, seat):
    return state.view(None)["families"][seat]


def moment(state):
    """Whose turn it is, and at which step."""
    view = state.view(None)
    return view["turn"], view["step"]


def places(state, verb):
    return {text.split()[-1] for text in legal_texts(state, verb)}


def cells(columns, rows):
    return {f"{column}{row}" for column in columns for row in rows}
