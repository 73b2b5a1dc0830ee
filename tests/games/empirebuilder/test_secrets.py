import random

from tests.games.empirebuilder.positions import (
    BASICS,
    BLUE,
    RED,
    deal,
    end_round,
    make_game,
    position,
    seen,
    underling,
)

from pentapolis.core.match import Match
from pentapolis.games.empirebuilder.components.missions import DECKS
from pentapolis.testing import play

PAIRS = ("Pairs", "Politics", "pair")


def test_samples_vary_and_keep_one_mission_of_each_deck_not_yet_shown():
    game = make_game(3, [underling("Scribe", "draw 1 mission")], [PAIRS])
    hand = ["Pairs", *(f"{deck} 3" for deck in DECKS[2:6])]
    red = {"hand": hand, "settlements": "A4 B4", "active": [*BASICS, "Scribe"]}
    state = position(game, red=red)
    play(state, "use Scribe")
    play(end_round(deal(state)), "score Pairs")
    deck_of = {mission.name: DECKS[mission.deck] for mission in game.setup.missions}
    rng, hands = random.Random(0), set()
    for _ in range(60):
        imagined = seen(game.sample(state.view(BLUE), rng))["hand"]
        assert len(imagined) == 5 and not set(imagined) & {"Pairs", *seen(state, BLUE)["hand"]}
        assert {deck_of[name] for name in imagined} >= set(DECKS[2:6])
        hands.add(tuple(imagined))
    assert len(hands) > 30


def test_a_rival_cannot_tell_a_hand_that_could_score_from_one_that_could_not():
    game = make_game(missions=[PAIRS])
    able, unable = (
        end_round(position(game, red={"hand": [card], "settlements": "A4 B4"}))
        for card in ("Pairs", "Politics 0")
    )
    assert able.legal_actions() != unable.legal_actions()
    for seat in (BLUE, None):
        assert able.view(seat) == unable.view(seat)
        assert game.scene(able.view(seat)) == game.scene(unable.view(seat))


def test_undo_takes_back_a_pass_but_not_a_draw_or_a_shown_mission():
    card = underling("Scribe", "gain 1 wood", on_buy="draw 1 mission")
    game = make_game(underlings=[card], missions=[("Rows", "Geometry Connected", "pair")])
    match = Match(game, random.Random(0))

    def can_undo_after(text):
        match.play(RED, [game.parse_action(text)])
        assert match.state.player == RED
        return match.can_undo(RED)

    match.state = position(game, top=["Scribe"])
    assert can_undo_after("pass") and not can_undo_after("hire Scribe")
    match.state = end_round(position(game, red={"hand": ["Rows"], "settlements": "A4 B4"}))
    assert not can_undo_after("score Rows")
