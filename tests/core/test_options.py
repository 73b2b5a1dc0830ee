from tests.every_game import each_game

from pentapolis.core.options import Option
from pentapolis.core.registry import game_class


@each_game
def test_every_option_has_words_for_players_which_the_rules_page_uses(game_id):
    kind = game_class(game_id)
    page = " ".join(kind.rules_page().split())
    for option in kind.offered_options:
        is_switch = isinstance(option.choices[0], bool)
        assert option.title and (is_switch or len(set(option.labels)) == len(option.choices))
        for words in [option.title] if is_switch else option.labels[1:]:
            assert f"**{words}**" in page


def test_an_option_with_no_words_of_its_own_is_still_readable():
    assert Option("map_size", "How much land.", ("very_small", "large")).as_json() == {
        "name": "map_size",
        "title": "Map size",
        "help": "How much land.",
        "choices": ["very_small", "large"],
        "labels": ["Very small", "Large"],
    }
    assert Option("fog", "", (False, True)).as_json()["labels"] == ["No", "Yes"]
