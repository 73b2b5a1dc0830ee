"""Digests of all that programs see of a game: `python -m tests.core.fingerprints` stores them.

Run it when a game is added or its rules version rises. A stored digest is never rewritten.
"""

import hashlib
import json
import random
from collections import defaultdict
from pathlib import Path

import pentapolis
from pentapolis.core.features import Features
from pentapolis.core.record import Record

RECORDS = Path(__file__).with_name("records")
STORED = Path(__file__).with_name("fingerprints.json")


def _random_actions(game):
    state, rng, actions = game.new_state(), random.Random(game.players), []
    while state.player != pentapolis.OVER and len(actions) < 600:
        is_chance = state.player == pentapolis.CHANCE
        actions.append(state.sample_chance(rng) if is_chance else rng.choice(state.legal_actions()))
        state.apply(actions[-1])
    return actions


def plays(game_id, rules):
    """The stored records, and a seeded random start at every number of players."""
    for path in sorted(RECORDS.glob(f"{game_id}-rules-{rules}-*.json")):
        record = Record.from_json(json.loads(path.read_bytes()))
        game = record.load_game()
        yield path.stem, game, [game.parse_action(text) for text in record.actions[:1500]]
    for players in pentapolis.load(game_id).about.seats:
        game = pentapolis.load(game_id, players, rules=rules)
        yield f"{game_id}-rules-{rules}-{players}-players", game, _random_actions(game)


def fingerprint(game, actions):
    digests = defaultdict(hashlib.sha256)

    def note(part, value):
        digests[part].update(json.dumps(value).encode())

    state, layout = game.new_state(), Features(0)
    game.observe(state, 0, layout)
    note("texts", game.action_texts)
    note("layout", layout.blocks)
    for step, action in enumerate([*actions, None]):
        viewer = [*range(game.players), None][step % (game.players + 1)]
        note("legal", [state.player, state.legal_actions(), state.chance_outcomes()])
        note("views", state.view(viewer))
        note("scores", [state.score(seat) for seat in range(game.players)])
        if viewer is not None and step % 7 == 0:
            out = Features(layout.cursor)
            game.observe(state, viewer, out)
            note("observations", [round(value, 5) for value in out.values])
        if action is not None:
            note("told", state.text_for(action, game.viewer(viewer)))
            state.apply(action)
    return {part: digest.hexdigest()[:12] for part, digest in digests.items()}


def main():
    stored = json.loads(STORED.read_bytes()) if STORED.exists() else {}
    for game_id in pentapolis.list_games():
        for name, game, actions in plays(game_id, pentapolis.load(game_id).rules):
            stored.setdefault(name, fingerprint(game, actions))
    STORED.write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
