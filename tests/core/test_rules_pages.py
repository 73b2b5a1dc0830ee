"""Rulings that decide games, and that a reader of the source texts would not expect."""

import pytest

from pentapolis.core.registry import game_class

RULINGS = {
    "elasund": ["ship's row is full", "returns half", "no windmills at the gates", "100 rounds"],
    "empirebuilder": ["Cities never move", "exchanged again", "Geometry cube", "Ties go"],
    "lineage": ["control over all resources", "recharge", "ruin", "60 rounds", "100 rounds"],
    "micro-architects": ["not across the river", "only one boat", "in every round", "by lot"],
    "rebuild": ["any mix", "belong to zones", "fullest zone", "three counters", "60 rounds"],
}


@pytest.mark.parametrize("game_id", RULINGS)
def test_the_rules_page_owns_up_to_its_rulings(game_id):
    _, heading, ours = game_class(game_id).rules_page().partition("hat is ours\n")
    assert heading
    assert [ruling for ruling in RULINGS[game_id] if ruling not in " ".join(ours.split())] == []
