"""The networks that come with the games."""

import pytest
from tests.bots.test_levels import is_proven_positive, leads
from tests.every_game import GAMES, a_choice, each_game, each_set_up, short_rebuild

import pentapolis
from pentapolis._native import MODE
from pentapolis.bots.advisors import shipped_advisor, strongest_advisor
from pentapolis.bots.coach import hint
from pentapolis.bots.levels import levels_of
from pentapolis.bots.play import play_game
from pentapolis.bots.search.learned import Learned
from pentapolis.bots.weights import shipped


@each_set_up
def test_every_set_up_has_a_network_that_fits(game_id, players):
    """If this fails, the content or the observation has changed: run the command in the file."""
    game = pentapolis.load(game_id, players)
    weights = shipped(game)
    assert weights.fits(game), weights.command
    assert weights.command.startswith(f"pentapolis train {game_id} --out {players}.net ")
    assert isinstance(strongest_advisor(game), Learned) == bool(levels_of(game).learned)


def test_they_take_at_most_10_mb():
    files = [file for game in GAMES for file in pentapolis.load(game).folder().glob("learned/*")]
    assert 0 < sum(file.stat().st_size for file in files) <= 10_000_000


def test_other_content_gets_the_advisor(tmp_path):
    game = pentapolis.load("rebuild", content=short_rebuild(tmp_path))
    assert shipped(game).has_layout_of(game) and not isinstance(shipped_advisor(game), Learned)
    learned, greedy = (play_game(game, [name] * 2, 0) for name in ("learned", "greedy"))
    assert learned.record().actions == greedy.record().actions


@pytest.mark.slow
@pytest.mark.skipif(MODE == "interpreted", reason="it would take many minutes")
@each_game
def test_a_network_beats_the_advisor_that_it_corrects(game_id):
    assert is_proven_positive(leads(game_id, "learned", "greedy"))


def test_a_networks_hint_gives_its_reason_in_words():
    state = a_choice("elasund")
    found = hint(state.game, state.view(state.player))
    assert found.action in state.legal_actions() and " " in found.reason


def test_hard_counts_iterations_and_not_time():
    state, hard = a_choice("rebuild"), pentapolis.make_bot("hard", 0)
    hard.seconds = float("inf")
    verdicts = hard.analyse(state.game, state.view(state.player))
    assert 0 < sum(verdict.visits for verdict in verdicts) <= levels_of(state.game).learned
