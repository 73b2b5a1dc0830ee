import pytest
from tests.lab.bench import alone, bazaar, lineup

from pentapolis import PentapolisError
from pentapolis.lab.dials import Aim, read_dials
from pentapolis.lab.tune import Tuning


def tuned(game, cells, aims, trials=12, games=80):
    return Tuning(lineup(game), read_dials(game, cells), Aim.read(aims), trials, games, alone())


def test_it_takes_a_head_start_away_and_confirms_it():
    result = tuned(bazaar(head_start=6), ["head start=0..6"], ["fair-seats"])
    assert result.game.content.number("head start") <= 1
    assert result.confirmed
    assert result.before.seats[0].interval[0] > result.after.seats[0].interval[1]


def test_it_finds_a_target_length():
    result = tuned(bazaar(), ["numbers.rounds=2..7"], ["rounds=6"], games=20)
    assert result.as_json()["changes"] == [{"cell": "rounds", "before": 3, "after": 6}]


@pytest.mark.parametrize(("deck", "card", "fair"), [("wares", "Rug", 3), ("Omens", "Sun", 3)])
def test_it_evens_out_a_deck(deck, card, fair):
    cell = f"{deck}.{card}.points={fair}..{fair + 1}"
    result = tuned(bazaar(**{card: 12}), [cell], [f"even={deck}"], trials=3, games=100)
    assert result.confirmed and result.after.spread.value < result.before.spread.value / 2


def test_an_unknown_deck_is_refused_with_the_nearest():
    with pytest.raises(PentapolisError, match="wares"):
        tuned(bazaar(), ["wares.Rug.points"], ["even=waers"], 1, 20)


def test_every_value_tried_is_shown_with_how_far_it_was_off():
    tried = tuned(bazaar(), ["rounds=4..6", "head start=13..14"], ["rounds=5"], 12, 20).as_json()
    misses = {tuple(each["values"].values()): each["miss"] for each in tried["tried"]}
    assert len(misses) > tried["versions_tried"] > 1
    for (rounds, head_start), miss in misses.items():
        off = None if head_start == 13 else pytest.approx(abs(rounds / 5 - 1))
        assert (miss and miss["value"]) == off


def test_a_change_that_does_nothing_is_not_made():
    result = tuned(bazaar(), ["omens.sun.points=1..9"], [], trials=5, games=20)
    assert (result.changes(), result.confirmed) == ([], False)


def test_versions_that_cannot_be_played_are_passed_over():
    assert tuned(bazaar(), ["head start=13..14"], [], 6, 20).values == (14,)
    with pytest.raises(PentapolisError, match="Thirteen is unlucky"):
        tuned(bazaar(), ["head start=13..13"], [], 2, 20)


def test_a_version_that_other_player_counts_could_not_play_is_passed_over():
    with pytest.raises(PentapolisError, match="With 4 players: Fifteen is too much"):
        tuned(bazaar(), ["head start=15..15"], [], 1, 20)


def test_by_default_every_single_number_may_move_a_little():
    dials = read_dials(bazaar(), [])
    assert [(d.name, d.low, d.high) for d in dials] == [("rounds", 2, 4), ("head start", 0, 1)]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("wares.Rugg.points=1..2", "Did you mean 'wares.Rug.points'"),
        ("rounds=0..5", r"within 1\.\.20"),
        ("rounds=5..2", "must run upwards"),
        ("rounds=lots", "not a range"),
    ],
)
def test_a_bad_cell_is_refused(cell, cause):
    with pytest.raises(PentapolisError, match=cause):
        read_dials(bazaar(), [cell])
