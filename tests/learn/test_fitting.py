import json
import pickle

import pytest
from tests.cli.commands import pentapolis as run
from tests.cli.commands import refused
from tests.every_game import a_choice, short_rebuild

import pentapolis
from pentapolis.bots.names import is_capped
from pentapolis.core.errors import BadArgument
from pentapolis.core.weights import WeightsFile
from pentapolis.lab.crew import Crew
from pentapolis.learn.fitting import Fit, Fitting, terms_to_fit

TRAIN = "train", "--weights", "--out", "my.toml", "--workers", 1, "--json"


@pytest.mark.slow
def test_a_spoiled_weight_is_recovered_confirmed_and_written(tmp_path):
    (tmp_path / "spoiled.toml").write_text("survivor = 0.04")
    more = "--from", "spoiled.toml", "--term", "survivor", "--games", 200, "--test-games", 60
    done = run(*TRAIN, "rebuild", *more, cwd=tmp_path)
    result = json.loads(done.stdout)
    assert result["confirmed"] and result["interval"][0] > 0.5 and result["games"] == 200
    shipped = pentapolis.load("rebuild").weights_file()
    written = WeightsFile.read(tmp_path / "my.toml")
    assert 1 / 2 < written.values["survivor"] / shipped.values["survivor"] < 2
    assert written.text == shipped.with_values({**shipped.values, **result["weights"]})


@pytest.mark.slow
def test_what_is_not_confirmed_is_not_written(tmp_path):
    more = "--content", short_rebuild(tmp_path), "--games", 2, "--test-games", 2
    done = run(*TRAIN, "rebuild", *more, "--search", 2, cwd=tmp_path)
    result = json.loads(done.stdout)
    assert (result["confirmed"], result["out"]) == (False, None)
    assert not (tmp_path / "my.toml").exists()


@pytest.mark.slow
def test_a_seed_gives_the_same_weights_with_any_number_of_workers():
    game = pentapolis.load("micro-architects")
    start, results = game.weights_file().values, []
    for crew in Crew(1), Crew(2):
        fitting = Fitting(Fit(game, 0, start, terms_to_fit(game, (), False)), crew)
        assert list(fitting.run(games=20)) == [0.8, 1]
        results.append(fitting.result())
        crew.dismiss()
    assert results[0] == results[1] != start
    assert {type(value) for value in results[0].values()} == {int}
    assert results[0].items() >= game.weights_file().sections["search"].items()


@pytest.mark.parametrize(
    ("term", "cause"), [("cubes", "Did you mean 'cube'"), ("late_cube", "add --search")]
)
def test_a_term_that_the_bot_does_not_read_is_refused(term, cause):
    with pytest.raises(BadArgument, match=cause):
        terms_to_fit(pentapolis.load("elasund"), [term], False)


@pytest.mark.slow
def test_a_file_that_is_there_is_refused_before_the_work(tmp_path):
    (tmp_path / "my.toml").write_text("mine")
    assert "already exists" in refused(*TRAIN, "elasund", cwd=tmp_path)


@pytest.mark.parametrize("kind", ["greedy", "search", "search:5"])
def test_a_local_bot_plays_by_a_file_and_a_visitor_cannot_name_one(tmp_path, kind):
    path = tmp_path / "my.toml"
    path.write_text("cube = 9")
    bot = pickle.loads(pickle.dumps(pentapolis.make_bot(f"{kind}@{path}", 0)))
    state = a_choice("elasund")
    assert bot.advisor(state.game).weights.cube == 9
    assert type(bot) is type(pentapolis.make_bot(kind)) and not is_capped(f"{kind}@{path}")
    with pytest.raises(BadArgument, match="Unknown weight 'cube'"):
        bot.advisor(pentapolis.load("rebuild"))
