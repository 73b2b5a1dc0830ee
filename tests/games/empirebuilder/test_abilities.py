"""Abilities that a designer writes: triggers, counts, discounts, rivals and the end."""

import re
from pathlib import Path

import pytest
from tests.games.empirebuilder.positions import (
    BASICS,
    BLUE,
    RED,
    cubes,
    end_round,
    make_game,
    phase,
    position,
    seen,
    standard,
    targets,
    underling,
)
from tests.games.empirebuilder.test_advisor import greedy

from pentapolis.bots.play import play_game
from pentapolis.core.content.problems import ContentError
from pentapolis.core.language import languages, speaking
from pentapolis.core.registry import load_stored
from pentapolis.games.empirebuilder.scene.underling_cards import underling_card, underling_words
from pentapolis.testing import play

COUNCIL = [*list(BASICS)[1:], "Card"]


def holding(ability, seat="red", round=2, top=(), **empires):
    """One seat has the card on its council, beside its Builder."""
    game = make_game(underlings=[underling("Card", ability), underling("Dear", "move 1", price=7)])
    own = {"active": [*COUNCIL, f"Builder {int(seat == 'blue')}"], **empires.get(seat, {})}
    return position(game, round, top, **empires | {seat: own})


@pytest.mark.parametrize(("place", "gold"), [("C3", 1), ("A2", 0)])
def test_a_rival_who_builds_beside_you_pays_the_toll(place, gold):
    toll = "when a rival builds beside you: take 1 gold from that rival"
    state = holding(toll, "blue", red={"wood": 2, "gold": 1}, blue={"settlements": "D3"})
    play(state, "use Builder 0", f"build {place}")
    assert (cubes(state)[2], cubes(state, BLUE)[2]) == (1 - gold, gold)


def test_a_trigger_sleeps_on_the_bench_but_the_end_counts_there():
    ability = "when you pass: gain 1 gold; at the end: gain 2 points for each city on forest"
    red = {"active": [*BASICS, "Builder 0"], "inactive": ["Card"], "cities": "A5 B5 A7"}
    state = holding(ability, round=7, red=red)
    end_round(state)
    while phase(state) == "scoring":
        play(state, "score nothing")
    assert state.outcome().scores[RED] == 4 and cubes(state)[2] == 0


def test_a_discount_opens_a_build_and_works_once_a_round():
    ability = (
        "pay 2 wood: build settlement; when you build a settlement, once a round: pay 5 wood less"
    )
    state = holding(ability, round=1, blue={"passed": True})
    play(state, "use Builder 0", "build C3")
    assert cubes(state) == (0, 0, 0) and seen(state)["triggered"] == ["Card"]
    for each in (state, state.game.restore(state.view(RED))):
        assert "Card" not in targets(each, "use")
    assert seen(end_round(state))["triggered"] == []


def test_a_discount_on_cities_is_none_on_settlements():
    assert "Builder 0" not in targets(holding("when you build a city: pay 2 wood less"), "use")


@pytest.mark.parametrize(
    ("ability", "can_hire"),
    [
        ("when you hire: pay 2 coins less", True),
        ("when you hire: pay 1 coin less", False),
        ("when you pass: gain 1 coin for each settlement", True),
    ],
)
def test_five_coins_stretch_to_seven(ability, can_hire):
    state = holding(ability, top=["Dear"], red={"settlements": "A7 B7"})
    play(state, "pass")
    assert targets(state, "hire") == ({"Dear"} if can_hire else set())


def test_a_condition_and_a_count_are_read_before_the_price_is_paid():
    ability = "if you have 3 wood: pay 2 wood: gain 1 cube for each wood"
    assert "Card" not in targets(holding(ability, red={"wood": 2}), "use")
    state = holding(ability, red={"wood": 3})
    play(state, "use Card", *["choose gold"] * 3)
    assert cubes(state) == (1, 0, 3) and phase(state) == "turn"


def test_points_can_be_a_price():
    ability = "pay 2 points: build city"
    assert "Card" not in targets(holding(ability), "use")
    state = holding(ability, red={"points": {"private": 5, "public": 0, "underlings": 0}})
    play(state, "use Card", "build C3")
    assert state.score(RED) == 3


@pytest.mark.parametrize(
    ("ability", "told"),
    [
        ("at the end: gain 1 point for each cty", '"at the end: gain 1 point for each city"'),
        ("when you build: build settlement", "needs a choice"),
        ("when you build on forest: pay 1 wood less", "before the hex is chosen"),
        ("when you build: gain 1 coin", "just passed"),
        ("gain 1 wood; gain 1 gold", "two up abilities"),
    ],
)
def test_what_cannot_be_played_is_refused(ability, told):
    with pytest.raises(ContentError, match=told):
        make_game(underlings=[underling("Card", ability)])


@pytest.mark.parametrize(
    ("strong", "weak", "harmful"),
    [
        [
            f"at the end: {each} for each city"
            for each in ("gain 3 points", "gain 1 point", "lose 1 point")
        ],
        [
            f"when a rival builds: {each}"
            for each in ("gain 3 points", "gain 1 wood", "lose 1 gold")
        ],
        ["take 3 points from each rival", "each rival loses 1 wood", "each rival gains 3 points"],
    ],
)
def test_greedy_hires_the_strong_card_and_never_the_harmful_one(strong, weak, harmful):
    cards = {"Harmful": harmful, "Weak": weak, "Strong": strong}
    game = make_game(underlings=[underling(*card, coins=0) for card in cards.items()])
    for top, hired in ((list(cards), "hire Strong"), (["Harmful"], "buy")):
        state = position(game, 4, top, red={"cities": "A7 B7"})
        play(state, "pass")
        assert greedy(state).startswith(hired)


def test_every_phrase_of_the_manual_is_read_drawn_and_worded_in_every_language():
    page = (Path(__file__).parents[3] / "docs/games/empirebuilder.md").read_text(encoding="utf-8")
    phrases = re.findall(r"^\|[^|]*\|[^|]*\| `(.*)` \|$", page, flags=re.M)
    assert len(phrases) > 10
    cards = [underling(f"Card {number}", phrase) for number, phrase in enumerate(phrases)]
    cards = list(make_game(underlings=cards).setup.underlings)[-len(phrases) :]
    for code in languages():
        with speaking(code):
            assert len({underling_words(card) for card in cards}) == len(phrases)
            assert all(map(underling_card, cards))


def test_hundreds_of_cards_play_and_survive_a_view():
    def many(table, kept):
        rows = standard(table)
        more = [row | {"name": f"{row['name']} {copy}"} for copy in range(5) for row in rows[kept:]]
        return {table: more + rows}

    content = many("underlings", 10) | many("missions", 0)
    game = load_stored("empirebuilder", 2, {}, content, None)
    assert (len(game.setup.underlings), len(game.setup.missions)) == (250, 246)
    match, state = play_game(game, ["greedy", "random"], seed=1), game.new_state()
    for number, step in enumerate(match.history):
        if number % 40 == 39:
            assert not game.audit(state)
            assert game.restore(state.view(RED)).view(RED) == state.view(RED)
            assert game.scene(state.view(RED)).panels
        state.apply(step.action)
    assert state.outcome().winners == (RED,)
