import pytest
from tests.every_game import each_game, finished

from pentapolis.core.wording import counted, listed, who_won


@pytest.mark.parametrize(
    ("words", "text"), [([], ""), ([3], "3"), ("ab", "a and b"), ("abc", "a, b and c")]
)
def test_a_list_reads_as_english(words, text):
    assert listed(words) == text


def test_counts_and_winners_agree_in_number():
    assert [counted(n, "boat") for n in range(3)] == ["0 boats", "1 boat", "2 boats"]
    assert who_won([0, 2], ["Ada", "Bo", "Cy"]) == "Ada and Cy share the win"


@each_game
def test_a_finished_games_prompt_names_the_winner(game_id):
    state, names = finished(game_id).state, ["Ada", "Bo"]
    (winner,) = state.outcome().winners
    assert state.game.scene(state.view(None), names).prompt == f"{names[winner]} wins."
