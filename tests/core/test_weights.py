import ast

import pytest
from tests.every_game import each_game, finished

import pentapolis
from pentapolis.bots.base import advice_on
from pentapolis.core.errors import BadArgument
from pentapolis.core.weights import WeightsFile
from pentapolis.kit.spelling import spell_out_weights


def choices(game_id, every):
    match = finished(game_id)
    state = match.game.new_state()
    for number, step in enumerate(match.history):
        if state.player >= 0 and number % every == 0:
            yield state
        state.apply(step.action)


def offers(advisor, state):
    advice = advice_on(advisor, state)
    return {advice.actions[at]: advice.worths[at] for at in range(advice.count)}


def overlaid(game_id, folder, data):
    (folder / "my.toml").write_bytes(data)
    return pentapolis.load(game_id).weights_file().overlaid(WeightsFile.read(folder / "my.toml"))


@each_game
def test_each_term_is_declared_once_explained_and_read(game_id):
    file = pentapolis.load(game_id).weights_file()
    lines = [line for line in file.text.splitlines() if " = " in line.partition("#")[0]]
    assert list(file.sections) == ["advice", "search"] and len(lines) == len(file.values)
    assert all("  # " in line for line in lines)
    trees = [ast.parse(path.read_bytes()) for path in file.path.parent.glob("*.py")]
    read = {getattr(node, "attr", "") for tree in trees for node in ast.walk(tree)}
    assert set(file.values) <= read
    assert file.with_values(file.values) == file.text


@each_game
def test_advice_reads_its_own_section_and_no_other(game_id):
    game = pentapolis.load(game_id)
    file = game.weights_file()
    shipped, advice, search = (
        game.weighted_advisor(file.nearest({name: 2 * value for name, value in terms.items()}))
        for terms in ({}, *file.sections.values())
    )
    changed = set()
    for state in choices(game_id, 5):
        usual = offers(shipped, state)
        assert offers(search, state) == usual
        changed |= {"advice"} if offers(advice, state) != usual else set()
        standings = {advisor.evaluate(state, state.player) for advisor in (shipped, search)}
        changed |= {"search"} if len(standings) == 2 else set()
    assert changed == {"advice", "search"}


@each_game
@pytest.mark.parametrize("end", [0, 1])
def test_weights_at_their_limits_still_give_legal_advice(game_id, end):
    game = pentapolis.load(game_id)
    file = game.weights_file()
    advisor = game.weighted_advisor({name: file.limits(name)[end] for name in file.values})
    for state in choices(game_id, 11):
        assert set() < set(offers(advisor, state)) <= set(state.legal_actions())
        assert abs(advisor.evaluate(state, 0)) < float("inf")


def test_a_users_file_needs_only_its_changes(tmp_path):
    values = overlaid("elasund", tmp_path, b"\xef\xbb\xbfcube = 9\r\n[search]\r\ndoubt = 2.5\r\n")
    shipped = pentapolis.load("elasund").weights_file().values
    assert values == {**shipped, "cube": 9, "doubt": 2.5} and type(values["cube"]) is float


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "holds no weights"),
        (b"token =", "Cannot read weights"),
        (b"\xff\xfe\x00", "Cannot read weights"),
        (b"#" * 100_001, "more than 100,000 bytes"),
        (b"tokn = 300", "Did you mean 'token'"),
        (b"token = 3.5e2", "a whole number from 16 to 6200"),
        *((b"token = " + bad, "from 16 to 6200") for bad in (b"0", b"-310", b"true", b"'310'")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, data, cause):
    with pytest.raises(BadArgument, match=cause):
        overlaid("micro-architects", tmp_path, data)


def test_the_compiler_is_shown_an_attribute_for_each_term():
    source = "class Weights(Terms[float]):\n    pass\n\nLAST = 1\n"
    spelled = spell_out_weights(source, "[advice]\ncube = 7.5\n[search]\ndoubt = -1.0\n")
    exec(spelled, made := {})
    assert made["Weights"].__annotations__ == {"cube": float, "doubt": float}
    assert made["Weights"].doubt == -1.0 and spelled.splitlines()[3] == "LAST = 1"
