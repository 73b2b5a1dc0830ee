"""What a designer can change, and what they are told when they slip."""

import pytest
from tests.games.micro_architects.positions import buildings, load_with

from pentapolis.bots.play import play_game
from pentapolis.core.content.problems import ContentError
from pentapolis.testing import advisor_checks, engine_checks, scene_checks, secrecy_checks
from pentapolis.testing.playthrough import playthrough


def problems(folder, players=2, **tables):
    with pytest.raises(ContentError) as raised:
        load_with(folder, players, **tables)
    return [str(problem) for problem in raised.value.problems]


@pytest.mark.parametrize(
    ("table", "pattern", "words"),
    [
        ("services", "each huose on river", "Did you mean 'house'?"),
        ("services", "each house on rivver", "Did you mean 'river'?"),
        ("services", "each shop besid office", "Did you mean 'beside'?"),
        ("services", "each colum with shop", "Did you mean 'column'?"),
        ("services", "each block with 3 colurs", "Did you mean 'colours'?"),
        ("services", "largest grop of house", "Did you mean 'group'?"),
        ("services", "each set of shop +", "ends too soon"),
        ("services", "each shop beside 4 house", "from 1 to 3"),
        ("services", "each set of shop + shop or house", "the same building"),
        ("services", "each block with 3 shop + 2 house", "no room"),
        ("services", "each row with 6 colours", "too many colours"),
        ("services", "this block with shop", "each, largest"),
        ("requirements", "suroundings with shop", "Did you mean 'surroundings'?"),
        ("requirements", "this bnak with shop", "Did you mean 'bank'?"),
        ("requirements", "this block with 3 shop on river", "no room"),
        ("requirements", "this block with shop on green + house on grey", "no room"),
    ],
)
def test_a_bad_pattern_is_refused_with_its_place_and_a_suggestion(tmp_path, table, pattern, words):
    good = "each shop" if table == "services" else "this block with shop"
    [problem] = problems(tmp_path, **{table: [["Good", good, 1], ["Bad", pattern, 1]]})
    assert problem.startswith(f"{table}.csv, row 3, column pattern") and words in problem


@pytest.mark.parametrize(
    ("tables", "words"),
    [
        ({"goals": [["One", "each shop", 1]]}, "These rounds need 6"),
        ({"bag": [["shop", 61]]}, "2 players need 62"),
        ({"rounds": [[1, 2, 9, 9, 8]]}, "Use a multiple of 2"),
        ({"rounds": [[2, 2, 8, 9, 8]]}, "should be 1"),
        ({"rounds": [[at, 2, 12, 9, 8] for at in (1, 2, 3)]}, "A city has 32 spaces"),
        ({"services": [[f"S{at}", "each shop", 1] for at in range(61)]}, "more than 60 rows"),
    ],
)
def test_content_that_could_not_be_played_is_refused(tmp_path, tables, words):
    [problem] = problems(tmp_path, **tables)
    assert words in problem


def numbers(*values):
    names = (
        "goals a round",
        "backup plans",
        "services offered",
        "services demanded",
        "service price",
    )
    return list(zip(names, values, strict=True))


VARIANTS = {
    "full cities, an empty bag and tiny decks": {
        "rounds": [[1, 6, 16, 3, 4], [2, 6, 16, 3, 4]],
        "bag": [["shop", 26], ["landmark", 40]],
        "numbers": numbers(1, 2, 5, 3, 1),
        "services": [[name, "each shop", 1] for name in ("<b>&", "{who}")],
        "requirements": [[f'"{at}"', "this block with 2 landmark", 50] for at in range(3)],
    },
    "one kind, no backup plans and sixty cards a deck": {
        "rounds": [[at, 1, 2, 3, 4] for at in range(1, 6)],
        "bag": [["house", 20]],
        "numbers": numbers(3, 0, 1, 1, 1),
        "goals": [[f"{'W' * 22}{at}", "each set of 16 house", 50] for at in range(60)],
        "services": [[f"S{at}", "each group of house", 2] for at in range(60)],
        "requirements": [[f"R{at}", "this bank with no shop", 2] for at in range(60)],
    },
}


@pytest.mark.parametrize("bot", ["random", "greedy"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_extreme_content_is_played_and_drawn(tmp_path, variant, bot):
    run = playthrough(load_with(tmp_path, **VARIANTS[variant]), bot, 0)
    for check in (
        engine_checks.pieces_are_conserved,
        engine_checks.every_first_step_can_be_completed,
        engine_checks.events_read_well_and_add_up,
        secrecy_checks.a_sample_has_the_same_view,
        advisor_checks.advice_is_legal_and_has_no_memory,
        *scene_checks.CHECKS,
    ):
        check(run)


def test_a_city_can_be_filled_to_the_last_space(tmp_path):
    game = load_with(tmp_path, rounds=[[1, 2, 16, 3, 4], [2, 2, 16, 3, 4]])
    for seed in range(20):
        match = play_game(game, ["random", "random"], seed)
        assert len(buildings(match.state)) == 32 and len(match.history) <= game.longest_game()
