import random

import pytest
from tests.games.elasund.positions import (
    BLUE,
    RED,
    each,
    hand,
    position,
    seen,
)

from pentapolis.core.match import Match
from pentapolis.testing import legal_texts, play


def samples(state, seat, count=60):
    return [state.game.sample(seen(state, seat), random.Random(seed)) for seed in range(count)]


def test_only_the_founder_remembers_the_buried_piece():
    states = [position(), position()]
    for state, other in zip(states, ("west", "south"), strict=True):
        play(state, "build church", "peek centre")
        assert state.text_for(state.parse_action(f"peek {other}"), BLUE) == "peek at a piece"
        play(state, f"peek {other}", "lay centre")
        assert seen(state, RED)["church"]["peeked"] == [other]
    assert seen(states[0], BLUE) == seen(states[1], BLUE) and seen(states[0]) == seen(states[1])

    def guesses(seat):
        return {seen(guess, RED)["church"]["peeked"][0] for guess in samples(states[0], seat)}

    assert guesses(RED) == {"west"}
    assert len(guesses(BLUE)) == 8 and "centre" not in guesses(BLUE)


def test_a_looted_card_is_known_until_that_colour_is_spent():
    state = position(
        to_roll=True,
        wall={"north": [RED] * 2, "south": [RED]},
        built={"B5": ("well", BLUE)},
        influence={RED: "green", BLUE: "green"},
    )
    play(state, "roll 3 4", "sail 5", "lose green", "loot green")
    assert {hand(guess, RED) for guess in samples(state, BLUE)} == {
        "red green", "blue green", "green green",
    }  # fmt: skip
    play(state, "pay green for any row")
    assert each(state, "shown")[RED] == {"red": 0, "blue": 0, "green": 0}


def test_an_imagined_deck_holds_only_what_was_shuffled_into_it():
    held = "red " * 13 + "blue " * 11 + "green " * 12
    state = position(influence={BLUE: held}, discards="blue blue green")
    play(state, "build wall north", "draw green", "build wall north")
    assert {tuple(legal_texts(guess)) for guess in samples(state, RED)} == {("draw blue",)}
    assert {tuple(legal_texts(guess)) for guess in samples(state, None)} == {
        ("draw blue",), ("draw blue", "draw green"),
    }  # fmt: skip


@pytest.mark.parametrize("hands", [("red red", "red blue"), ("red red red", "red red blue")])
def test_who_is_asked_never_depends_on_colours(hands):
    """At a special action, before the pirates, and with no empty square near the ship."""
    full = {"A2": ("town-hall", BLUE), "C2": ("trade-office", BLUE), "E2": ("craftsman", BLUE)}
    for table, steps in (
        ({"permits": {"B2": (RED, 0)}}, ["take gold"]),
        (
            {"gold": {RED: 0}, "to_roll": True, "built": {"B5": ("well", RED)}},
            ["roll 3 4", "sail 5"],
        ),
        ({"gold": {RED: 0}, "built": full | {"E4": ("well", BLUE)}}, []),
    ):
        one, other = (position(**table, influence={RED: cards}) for cards in hands)
        play(one, *steps)
        play(other, *steps)
        assert one.player == other.player == RED and seen(one, BLUE) == seen(other, BLUE)


def match_at(state):
    match = Match(state.game, random.Random(0))
    match.state = state
    return match


@pytest.mark.parametrize(
    ("action", "undoable"),
    [
        ("build well B2", True),
        ("pay red for any row", True),
        ("build wall north", False),
        ("build church", False),
    ],
)
def test_undo_stops_at_a_draw_or_a_peek(action, undoable):
    match = match_at(position(permits={"B2": (RED, 0)}, influence={RED: "red red"}))
    before = seen(match.state, RED)
    match.play(RED, [match.state.parse_action(action)])
    assert match.can_undo(RED) == undoable
    if undoable:
        match.undo(RED)
        assert seen(match.state, RED) == before
