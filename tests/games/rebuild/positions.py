"""Positions set out by hand, in words."""

import pentapolis
from pentapolis.games.rebuild import phases
from pentapolis.testing import play

RED, BLUE, GREEN, YELLOW = range(4)
CAMP = "Base Camp"
MARKET = "Ruined Marketplace"
HOSPITAL = "Abandoned Hospital"
PARK = "Desolate Park"
HOUSES = "Crumbling Residential Area"
FACTORY = "Derelict Factory"
TOWER = "Water Tower"
ZONES = (MARKET, HOSPITAL, PARK, HOUSES, FACTORY, TOWER)

CONTENT = pentapolis.load("rebuild").folder() / "content"
PLAIN_DICE = CONTENT / "rules-1"
"""Each of these dice has every symbol and a blank, so a test can roll just what it needs."""
BLANKS = (5, 4, 3, 2, 1, 6)


def with_plain_dice(players):
    return pentapolis.load("rebuild", players, content=PLAIN_DICE)


def pips_for(die, symbol):
    symbols = ("food", "water", "material", "technology", "threat", "blank")
    return (symbols.index(symbol) - (die - 1) - 1) % 6 + 1


def position(phase, at, stock=None, survivors=None, points=None, token=RED, game=None):
    """The token holder is to act in `phase`. `stock` gives each zone its tokens one by one."""
    game = game or with_plain_dice(len(at))
    view = game.new_state().view(None)
    for zone, tokens in (stock or {}).items():
        view["zones"][zone] = {word: tokens.split().count(word) for word in tokens.split()}
    for seat, leader in enumerate(view["leaders"]):
        score = points[seat] if points else 0
        leader.update(zone=at[seat], points=score, points_from={"Workshop": score})
        leader["survivors"] = survivors[seat] if survivors else 1
    for word in (token.name for token in game.setup.tokens):
        view["supply"][word] = 9 - sum(zone.get(word, 0) for zone in view["zones"].values())
    view["supply"]["survivor"] = 9 - sum(leader["survivors"] for leader in view["leaders"])
    view.update(phase=phase, turn=token, token_holder=token, roll_for_token=None)
    view["player"] = pentapolis.CHANCE if phase == "roll" else token
    state = game.restore(view)
    if state.phase > phases.ROLL:
        for die, pips in enumerate(BLANKS):
            state.faces[die] = pips - 1
    assert not game.audit(state)
    return state


def roll(state, **shown):
    """Roll all six dice. They are blank but for those given, such as `die1="food"`."""
    play(state, *(f"roll {pips_for(d, shown.get(f'die{d}', 'blank'))}" for d in range(1, 7)))


def stock(state, zone):
    counts = state.view(None)["zones"][zone]
    return " ".join(word for word, number in counts.items() for _ in range(number))


def leader(state, seat):
    return state.view(None)["leaders"][seat]


def turn(state):
    return state.view(None)["phase"], state.player


def supply(state, token):
    return state.view(None)["supply"].get(token, 0)


def edited(tmp_path, players=2, **tables):
    """The game with some tables changed: each by a new text, or by an (old, new) pair."""
    for name, change in {"dice": ("", ""), **tables}.items():
        own = (PLAIN_DICE if name == "dice" else CONTENT) / f"{name}.csv"
        text = own.read_text(encoding="utf-8")
        assert isinstance(change, str) or change[0] in text
        text = change if isinstance(change, str) else text.replace(*change)
        (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8")
    return pentapolis.load("rebuild", players, content=tmp_path)
