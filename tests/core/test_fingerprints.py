import json

from tests.core.fingerprints import STORED, fingerprint, plays
from tests.every_game import each_game

import pentapolis


@each_game
def test_actions_views_and_observations_are_those_of_each_released_rules_version(game_id):
    stored = json.loads(STORED.read_bytes())
    for rules in range(1, pentapolis.load(game_id).rules + 1):
        for name, game, actions in plays(game_id, rules):
            assert fingerprint(game, actions) == stored[name], name
