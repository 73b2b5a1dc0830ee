"""Prints docs/layouts.md: every game's actions and observation, as the code has them."""

from collections.abc import Iterator
from itertools import groupby

import pentapolis
from pentapolis.envs._encoding import Encoder

INTRODUCTION = """\
# Actions and observations

Made by `python scripts/document_layouts.py > docs/layouts.md`. The tables are for two players and
the default content. For any other set-up, `game.action_texts` lists the actions and
`env.observation_layout` the blocks. Every number of an observation is from 0 to 1. Chance's actions
share the range, and are never in a mask."""


def action_rows(game: pentapolis.Game) -> Iterator[str]:
    for _, alike in groupby(enumerate(game.action_texts), key=lambda pair: pair[1].split()[0]):
        (first, text), *rest = alike
        if rest:
            yield f"| {first}-{rest[-1][0]} | `{text}` to `{rest[-1][1]}` |"
        else:
            yield f"| {first} | `{text}` |"


def section(game: pentapolis.Game) -> Iterator[str]:
    yield f"\n## {game.about.title} (`{game.id}`, rules version {game.rules})\n"
    yield "| Players | Actions | Observation | Reward for a lone win | For a loss |"
    yield "|---|---|---|---|---|"
    for players in game.about.seats:
        set_up = pentapolis.load(game.id, players)
        sizes = f"{set_up.num_actions} | {Encoder(set_up).size}"
        yield f"| {players} | {sizes} | {1 - 1 / players:.3g} | {-1 / players:.3g} |"
    yield "\n| Actions | Texts |\n|---|---|"
    yield from action_rows(game)
    yield "\n| Observation | Block | Meaning |\n|---|---|---|"
    for block in Encoder(game).layout:
        yield f"| `{block.start}:{block.stop}` | {block.name} | {block.meaning} |"


if __name__ == "__main__":
    print(INTRODUCTION)
    for game_id in pentapolis.list_games():
        print("\n".join(section(pentapolis.load(game_id))))
