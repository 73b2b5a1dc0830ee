"""The scoring phase and the end."""

import pytest
from tests.games.micro_architects.positions import mine, position

from pentapolis.testing import play


def scored(city="", **more):
    state = position(city, step="act", rows=("", ""), **more)
    state.events = []
    play(state, "end turn")
    return state


def test_ma17_goals_then_landmarks_then_services():
    state = scored(
        "HH.S / LHSO",
        rival="SO / H",
        requirements={"A1-B2": ["Old Oak"]},
        services=["Allotments"],
    )
    assert state.view(None)["last_scoring"] == [
        [0, "goals", "Waterfront Homes", 3],
        [1, "goals", "Waterfront Homes", 3],
        [0, "goals", "Lunch Hour", 6],
        [1, "goals", "Lunch Hour", 3],
        [0, "requirements", "Old Oak", 5],
        [0, "services", "Allotments", 3],
    ]
    assert mine(state)["points"] == {"goals": 9, "landmarks": 5, "services": 3}
    told = [event.facts["points"] for event in state.events if event.kind == "score"]
    assert told == [3, 3, 6, 3, 5, 3]


@pytest.mark.parametrize(("round", "goals"), [(1, 3), (2, 6), (3, 9)])
def test_ma17_only_the_rounds_goals_score_but_other_cards_always_do(round, goals):
    state = scored(
        "L.OO.II / H.O",
        round=round,
        requirements={"A1-B2": ["Carousel"], "C1-D2": ["Glass Spire"]},
        services=["Tour Bus"],
    )
    assert mine(state)["points"] == {"goals": goals, "landmarks": 5, "services": 1}


def test_ma17_an_unmet_requirement_costs_nothing():
    assert scored("LH", requirements={"A1-B2": ["Old Oak"]}).score(0) == 0


def test_ma17_requirements_of_one_block_may_count_the_same_buildings():
    state = scored("HH / LL / H", requirements={"A1-B2": ["Old Oak", "Bandstand"]})
    assert mine(state)["points"]["landmarks"] == 5
    state = scored("HHH / LL", requirements={"A1-B2": ["Old Oak", "Castle"]})
    assert mine(state)["points"]["landmarks"] == 10


@pytest.mark.parametrize(
    ("city", "tokens", "winners", "verdict"),
    [
        ("..O", 0, (0,), "has been scored."),
        ("HH / HH", 1, (1,), "Blue is level on points, but has more unspent tokens."),
        ("HH / HH", 2, (0,), "Red is level on points and tokens, but has more unspent boats."),
        ("H", 2, (0, 1), "share the win."),
    ],
)
def test_ma19_points_then_tokens_then_boats_then_shared(city, tokens, winners, verdict):
    state = scored(city, round=3, tokens=tokens)
    assert state.outcome().winners == winners
    assert state.game.scene(state.view(None)).verdict.endswith(verdict)
