"""In Rebuild, a rival who offers nothing but bad deals gets none."""

import random

import pytest

import pentapolis
from pentapolis.bots.play import ask, new_match


def bad_deal(state, victim, rng):
    """The steps of a deal in which the victim gives one or two goods for nothing."""
    draft, steps = state.copy(), []

    def take(wanted):
        texts = [text for text in map(draft.action_text, draft.legal_actions()) if wanted(text)]
        if texts:
            steps.append(draft.parse_action(rng.choice(texts)))
            draft.apply(steps[-1])
        return bool(texts)

    names = state.game.about.seat_names
    theft = f"from {names[victim]} to {names[state.player]}"
    if not take(lambda text: text == "propose"):
        return []
    for _ in range(rng.randint(1, 2)):
        take(lambda text: text.startswith("add") and text.endswith(theft))
    return steps if take(lambda text: text == "send") else []


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", ["learned", "learned:40"])
def test_it_never_gives_goods_for_nothing(name, players):
    game, answers = pentapolis.load("rebuild", players), []
    bot, rival = pentapolis.make_bot(name, 0), pentapolis.make_bot("greedy", 0)
    for seed in range(3):
        match = new_match(game, seed)
        state, rng = match.state, random.Random(seed)
        while state.player != pentapolis.OVER:
            if state.player and (steps := bad_deal(state, 0, rng)):
                offered = state.copy()
                for step in steps:
                    offered.apply(step)
                answers.append(offered.action_text(ask(bot, offered)))
            match.dictate(ask(rival, state))
            match.roll()
    assert len(answers) >= 5 and "accept" not in answers
