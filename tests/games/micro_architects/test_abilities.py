"""Services that do something, and cards that compare and subtract. The docs page is the spec."""

import re
from pathlib import Path

import pytest
from tests.games.micro_architects.positions import GOALS, load_with, mine, position
from tests.games.micro_architects.test_advisor import greedy_plays

from pentapolis.bots.play import play_game
from pentapolis.core.content.problems import ContentError
from pentapolis.core.language import languages, speaking
from pentapolis.games.micro_architects.scene import faces, wording
from pentapolis.testing import advisor_checks, engine_checks, play, scene_checks, secrecy_checks
from pentapolis.testing.playthrough import playthrough

PAGE = Path(__file__).parents[3] / "docs" / "games" / "micro-architects.md"
OFFER = ["Plain", "Plainer", "Plainest"]


@pytest.fixture
def having(tmp_path):
    """A position whose game has the service Mine, which seat 0 owns unless told otherwise."""

    def make(ability, city="", pattern="", points="", **more):
        rows = [
            ["Mine", pattern, points, ability],
            *([name, "each civic", 1, ""] for name in OFFER),
        ]
        more = {"services": ["Mine"], "service_offer": OFFER, **more}
        return position(city, game=load_with(tmp_path, services=rows), **more)

    return make


def goods(state, seat=0):
    """Points, tokens and boats."""
    return state.score(seat), state.tokens[seat], state.unspent_boats(seat)


def legal(state):
    return [state.action_text(action) for action in state.legal_actions()]


def scored(having, pattern, points, city, rival):
    state = having("", city, pattern, points, rival=rival, step="act", rows=("", ""), round=3)
    play(state, "end turn")
    return mine(state)["points"]["services"]


@pytest.mark.parametrize(
    ("pattern", "points", "city", "rival", "expected"),
    [
        ("most house", 5, "HH", "H", 5),
        ("most house", 5, "HH", "HH", 0),
        ("fewest industry on edge", 5, "I / .I", "II", 5),
        ("most largest group of shop", 4, "SS", "S.S.S", 4),
        ("each rival shop", 2, "S", "SSS", 6),
        ("each house minus each industry", 3, "HIII", "", -6),
        ("each house minus 1 for each industry plus 5 for most shop", 3, "HHIS", "", 10),
        ("each industry beside house", -2, "IHI", "", -4),
        ("each house if you have 2 tokens", 1, "HHH", "", 3),
        ("if you have more shop than a rival", 7, "S", "SS", 0),
    ],
)
def test_cards_compare_and_subtract(having, pattern, points, city, rival, expected):
    assert scored(having, pattern, points, city, rival) == expected


def test_a_condition_looks_at_the_table_as_the_scoring_begins(tmp_path):
    goals = [[name, "if you have no points", 3] for name in GOALS]
    state = position(game=load_with(tmp_path, goals=goals), step="act", rows=("", ""))
    play(state, "end turn")
    assert [state.score(0), state.score(1)] == [6, 6]


@pytest.mark.parametrize(
    ("ability", "moves", "expected"),
    [
        ("when you build a house on river: gain 2 points", ["take house", "place D2"], (2, 2, 0)),
        ("when you build a house on river: gain 2 points", ["take house", "place D1"], (0, 2, 0)),
        ("when you build a shop beside 2 house: gain 1 boat", ["take shop", "place B2"], (0, 2, 2)),
        ("when you build: gain 1 point for each house", ["take house", "place H4"], (3, 2, 0)),
        ("when you fill a block: pay 1 boat: gain 1 token", ["take shop", "place B2"], (0, 3, 0)),
        ("when a rival builds: gain 1 point", ["take shop", "place H4"], (0, 2, 0)),
        ("when you build: gain 9 tokens for each building", ["take shop", "place H4"], (0, 12, 0)),
    ],
)
def test_building_sets_abilities_off(having, ability, moves, expected):
    state = having(ability, "SH / H")
    play(state, *moves)
    assert goods(state) == expected


def test_a_rival_can_take_the_token_that_you_meant_to_spend(having):
    ability = "when a rival builds a shop: take 3 tokens from that rival"
    state = having(ability, services=[], rivals_services=["Mine"])
    play(state, "take shop", "place A1")
    assert (goods(state, 0), goods(state, 1), state.player) == ((0, 0, 0), (0, 4, 0), 1)


def test_a_free_action_needs_no_token_and_comes_back_with_the_round(having):
    ability = "when you relocate, once a round: pay 1 token less"
    state = having(ability, "SH", step="act", tokens=0, rows=("", ""))
    assert legal(state) == ["end turn", "relocate A1", "relocate B1"]
    play(state, "relocate A1", "place C1")
    assert (state.round, goods(state)[1], state.view(None)["abilities"]["used"][0]) == (2, 2, [])


def test_once_a_turn(having):
    state = having("when you act, once a turn: gain 1 token", "SH", step="act")
    play(state, "overhaul A1", "overhaul A1")
    assert goods(state) == (0, 1, 0) and state.view(None)["abilities"]["used"][0] == ["Mine"]
    play(state, "end turn")
    assert state.view(None)["abilities"]["used"][0] == []


def test_a_service_is_cheaper_and_pays_for_others_only(having):
    ability = "when you buy a service: pay 1 boat less; when you buy a service: gain 3 points"
    state = having(ability, "SS / SS", step="act", tokens=0)
    play(state, "buy Plain")
    assert goods(state) == (3, 0, 0)
    ability += "; when you buy this: gain 1 boat"
    state = having(ability, "SSSS / SSSS", step="act", services=[], service_offer=["Mine"])
    play(state, "buy Mine")
    assert goods(state) == (0, 2, 1)


def test_residents_can_be_declined_when_the_boats_have_gone(having):
    state = having("when you demand: lose 1 boat", "SSSS / SSSS", step="act")
    play(state, "demand")
    assert legal(state) == ["decline"]


def test_a_service_is_used_by_choice_once_a_round(having):
    state = having("pay 1 token: gain 2 boats or pay 1 boat: gain 5 points", step="act")
    assert legal(state) == ["end turn", "use Mine"]
    play(state, "use Mine")
    assert goods(state) == (0, 1, 2) and "option 2 of Mine" not in legal(state)


@pytest.mark.parametrize(("round", "expected"), [(1, (3, 5, 0)), (3, (23, 2, 0))])
def test_the_times_of_the_game(having, round, expected):
    ability = (
        "at the end of each round: gain 3 points; at the start of each round: gain 1 token; "
        "at the end: gain 10 points for each token"
    )
    state = having(ability, step="act", rows=("", ""), round=round)
    play(state, "end turn")
    assert goods(state) == expected


def test_the_start_of_a_turn_is_its_owners(having):
    ability = "at the start of your turn: gain 1 point"
    state = having(ability, step="act", services=[], rivals_services=["Mine"])
    play(state, "end turn", "take shop", "place A1", "end turn")
    assert (state.player, state.score(0), state.score(1)) == (0, 0, 1)


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (["", "", "when you relocate: pay 1 token less"], "for ever"),
        (["", "", "when anyone overhauls: take 1 token from each rival"], "for ever"),
        (["", "", "when a rival acts: each player gains 1 token"], "for ever"),
        (
            ["", "", "when you biuld a house: gain 1 point"],
            '"when you build a house: gain 1 point"',
        ),
        (["", "", "when you build: pay 1 token less"], "something that you pay for"),
        (["", "", "when you fill a block: gain 1 boat or gain 1 token"], "needs a choice"),
        (["each house on egde", 1, ""], '"each house on edge"'),
        (["each house within 11 of shop", 1, ""], "from 1 to 10"),
        (["if you have more shop than that rival", 1, ""], "nobody"),
        (["each house", "", ""], "would score nothing"),
        (["", 2, "gain 1 point"], "for nothing"),
        (["", "", ""], "does nothing"),
    ],
)
def test_what_cannot_be_played_is_refused(tmp_path, row, words):
    with pytest.raises(ContentError) as raised:
        load_with(tmp_path, services=[["Bad", *row]])
    [problem] = raised.value.problems
    assert "row 2, column" in str(problem) and words in str(problem)


@pytest.mark.parametrize(
    "ranked",
    [
        [
            f"when you build: {effect}"
            for effect in ("gain 3 points", "gain 1 point", "lose 1 point")
        ],
        ["gain 9 points", "gain 1 token", "at the start of each round: each rival gains 2 boats"],
        [
            f"at the end: {it} for each shop"
            for it in ("gain 3 points", "gain 1 point", "lose 1 point")
        ],
    ],
)
def test_greedy_buys_the_strongest_and_never_a_harmful_service(tmp_path, ranked):
    names = ["Strong", "Weak", "Harmful"]
    game = load_with(
        tmp_path, services=[[n, "", "", it] for n, it in zip(names, ranked, strict=True)]
    )
    for first, expected in enumerate(("buy Strong", "buy Weak", "end turn")):
        table = {"tokens": 0, "rows": ("", ""), "service_offer": names[first:]}
        state = position("SSSS / SSSS", game=game, step="act", **table)
        assert greedy_plays(state, 1) == [expected]


def test_greedy_builds_for_its_services(having):
    state = having("when you build a civic in a corner: gain 9 points")
    take, place = greedy_plays(state, 2)
    assert take == "take civic" and place[-2:] in ("A1", "H1", "A4", "H4")
    last = {"round": 3, "rows": ("", "CO"), "goals": GOALS[::-1], "rival": "C"}
    assert greedy_plays(having("", "C", "most civic", 9, **last), 1) == ["take civic"]
    assert greedy_plays(having("", "", "fewest civic", 9, **last), 1) == ["take office"]


def test_greedy_uses_what_helps_and_keeps_tokens_that_score(having):
    last = {"step": "act", "rows": ("", ""), "round": 3, "backup": "S"}
    state = having("pay 1 token: lose 1 point or pay 1 token: gain 6 points", **last)
    assert greedy_plays(state, 1) == ["option 2 of Mine"]
    for points, expected in ((1, "backup shop"), (9, "end turn")):
        state = having(f"at the end: gain {points} points for each token", "H", **last)
        assert greedy_plays(state, 1) == [expected]


def examples():
    """Each phrase in an `Examples` column of the docs page, with its section."""
    for section in PAGE.read_text(encoding="utf-8").split("\n## "):
        for table in re.findall(r"^\| \w+ \| Examples .*\n.*\n((?:\|.*\n)+)", section, re.M):
            for line in table.splitlines():
                for phrase in re.findall("`(.*?)`", line.split("|")[2]):
                    yield section.partition("\n")[0], phrase


@pytest.fixture(scope="module")
def documented(tmp_path_factory):
    rows = [
        [f"Card {at}", *(("", "", phrase) if section == "Abilities" else (phrase, 2, ""))]
        for at, (section, phrase) in enumerate(examples())
    ]
    assert len(rows) > 40
    numbers = {"goals a round": 1, "backup plans": 6, "services offered": 5}
    numbers |= {"services demanded": 1, "service price": 1}
    tables = {"services": rows, "numbers": numbers.items()}
    return load_with(tmp_path_factory.mktemp("documented"), **tables)


def test_every_example_in_the_docs_is_worded_and_drawn_in_every_language(documented):
    for code in languages():
        with speaking(code):
            texts = {wording.explanation(card) for card in documented.setup.services}
            assert len(texts) == len(documented.setup.services)
            assert all(map(faces.picture, documented.setup.services))


def test_a_game_of_all_the_examples_conforms(documented):
    run = playthrough(documented, "random", 0)
    engine_checks.events_read_well_and_add_up(run)
    secrecy_checks.a_sample_has_the_same_view(run)
    advisor_checks.advice_is_legal_and_has_no_memory(run)
    for check in scene_checks.CHECKS:
        check(run)
    for seed in range(12):
        match = play_game(documented, ["random", "greedy"], seed)
        assert documented.audit(match.state) == []
        assert len(match.history) <= documented.longest_game()
