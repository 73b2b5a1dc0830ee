import random
from collections import Counter

import pytest
from tests.games.empirebuilder.positions import make_game, standard, underling

import pentapolis
from pentapolis.bots.play import play_game
from pentapolis.core.content.problems import ContentError
from pentapolis.core.registry import load_stored
from pentapolis.games.empirebuilder.reading.missions import read_mission
from pentapolis.games.empirebuilder.rules.effects import Build, GainAny, Upgrade
from pentapolis.games.empirebuilder.scene.mission_words import mission_words
from pentapolis.kit.sets import members


def problem_of(table, rows):
    with pytest.raises(ContentError) as caught:
        load_stored("empirebuilder", 2, {}, {table: rows}, None)
    return caught.value.problems[0]


def changed(table, index, column, value):
    rows = standard(table)
    rows[index][column] = value
    return rows


def test_a_mistyped_phrase_is_placed_by_file_row_and_column(tmp_path):
    source = pentapolis.load("empirebuilder").folder() / "content" / "underlings.csv"
    file = tmp_path / "underlings.csv"
    file.write_text(source.read_text("utf-8").replace(",gain 2 wood,", ",gain 2 wod,"), "utf-8")
    with pytest.raises(ContentError, match=r"underlings.csv, row 3, column ability.*'wood'\?"):
        pentapolis.load("empirebuilder", content=file)


@pytest.mark.parametrize(
    ("table", "column", "value", "told"),
    [
        ("underlings", "ability", "biuld settlement", "Did you mean 'build'?"),
        ("underlings", "ability", "build settlement on forrest", "Did you mean 'forest'?"),
        ("underlings", "ability", "gain 1 wood than move 1", "Did you mean 'then'?"),
        ("underlings", "ability", "pay 2 wood upgrade", "'upgrade' is not known here"),
        ("underlings", "ability", "move 99", "out of range"),
        ("underlings", "ability", " then ".join(["build city"] * 3), "at most 2"),
        ("underlings", "ability", " or ".join(["move 1"] * 4), "at most 3"),
        ("underlings", "on buy", "move 1 or upgrade", "cannot have 'or'"),
        ("underlings", "name", "Mason #2", "cannot have '#'"),
        ("missions", "set", "2 seperated triangles", "Did you mean 'separated'?"),
        ("missions", "set", "triangel", "Did you mean 'triangle'?"),
        ("missions", "set", "pair with montain", "Did you mean 'mountain'?"),
        ("missions", "set", "grouping of 5", "from 2 to 4"),
        ("missions", "set", "3 separated triangles", "9 buildings"),
        ("missions", "set", " separated from ".join(["city"] * 4), "at most 3"),
        ("missions", "set", "city", "A set is 2 to 4"),
        ("missions", "set", "pair value 5", "It takes 3 buildings"),
        ("missions", "set", "pair with forest + forest", "with 2 forest"),
        ("missions", "set", "pair on forest with desert", "fits nowhere"),
        ("missions", "name", "Nothing", "Rename"),
        ("rounds", "round", 9, "There is no round"),
    ],
)
def test_a_bad_cell_is_refused_with_advice(table, column, value, told):
    problem = problem_of(table, changed(table, 0, column, value))
    assert (problem.row, problem.column) == (2, column) and told in str(problem)


def test_a_deck_takes_only_its_own_kind_of_set():
    rows = [*standard("missions"), {"name": "Odd", "deck": "Geometry Separated", "set": "line"}]
    assert "not a set for Geometry Separated" in str(problem_of("missions", rows))


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        ("missions", "deck", "Politics"),
        ("underlings", "age", "builder"),
        ("underlings", "age", "basic"),
    ],
)
def test_too_few_cards_to_set_up_are_refused(table, column, value):
    rows = [row for row in standard(table) if row[column] != value]
    assert "It has 0" in str(problem_of(table, rows))


@pytest.mark.parametrize(
    ("row", "column", "terrain", "told"),
    [
        (0, "B", "lake", "lacks six"),
        (3, "C", "citadel", "C3 touches"),
        (1, "B", "plains", "2 citadels"),
    ],
)
def test_eb1_a_map_on_which_set_up_could_jam_is_refused(row, column, terrain, told):
    rows = make_game().content.as_json()["maps"]
    rows[row][column] = terrain
    assert told in str(problem_of("maps", rows))


def test_a_map_of_more_than_126_hexes_is_refused():
    rows = make_game().content.as_json()["maps"]
    rows += [rows[0] | {"row": number} for number in range(8, 12)]
    assert "132 hexes" in str(problem_of("maps", rows))


def test_the_standard_underlings_are_enough():
    ages = Counter(row["age"] for row in standard("underlings"))
    assert ages == {"basic": 4, "builder": 6, "I": 16, "II": 12, "III": 12}
    setup = pentapolis.load("empirebuilder").setup
    for builder in members(setup.builders):
        five = [setup.underlings[index] for index in (*members(setup.basics), builder)]
        assert {GainAny, Build, Upgrade} <= {
            type(run[0].effect) for card in five for run in card.options
        }


@pytest.mark.parametrize(
    ("phrase", "words"),
    [
        ("2 separated triangles", "Two separated triangles."),
        ("city on forest separated from pair", "A city on forest, separated from a pair."),
        (
            "grouping value 3 with forest + mountain",
            "A grouping of up to 4 with value 3+, including one on forest and one on mountain.",
        ),
    ],
)
def test_card_text_says_what_the_phrase_does(phrase, words):
    assert mission_words(read_mission(phrase)) == words


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_play_goes_on_when_the_map_fills_and_every_deck_runs_out(bot):
    lavish = [
        underling("Sprawl", "build settlement anywhere then build city anywhere then move 4"),
        underling("Reader", "draw 3 missions or gain 3 cubes", on_buy="build city then move 2"),
        underling("Twin", "upgrade or upgrade", on_buy="pay 1 wood: draw 1 mission"),
    ]
    content = make_game(4, lavish).content.as_json()
    for row in content["underlings"][:4]:
        row["ability"] = lavish[0]["ability"]
    game = load_stored("empirebuilder", 4, {}, content, None)
    match = play_game(game, [bot] * 4, seed=1)
    assert not game.audit(match.state) and len(match.history) <= game.longest_game()
    state, rng = game.new_state(), random.Random(0)
    for step in match.history:
        if state.player >= 0 and rng.random() < 0.05:
            moves = game.scene(state.view(state.player)).moves
            assert {move.actions[0] for move in moves} == set(state.legal_actions())
        state.apply(step.action)
    empires = state.view(None)["empires"]
    assert sum(len(empire["settlements"] + empire["cities"]) for empire in empires) == 80
