import pickle
import struct
from dataclasses import replace

import pytest
from tests.bots.networks import random_file, random_weights
from tests.every_game import a_choice, short_rebuild

import pentapolis
from pentapolis.bots.names import is_capped
from pentapolis.bots.play import new_match, play_game
from pentapolis.bots.weights import read_weights

GAME = pentapolis.load("rebuild")


def test_a_file_is_read_once_and_again_when_it_changes(tmp_path):
    path = random_file(GAME, tmp_path)
    first = read_weights(path)
    assert first == random_weights(GAME) and read_weights(path) is first
    path.write_bytes(replace(first, command="another").as_bytes())
    assert read_weights(path).command == "another"


class Trap:
    def __reduce__(self):
        return pytest.fail, ("the file ran code",)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: good.as_bytes()[:-2], "is damaged"),
        (lambda good: good.as_bytes()[:-2] + b"\1\2", "is damaged"),
        (lambda good: good.as_bytes().replace(b"rebuild", b"elasund"), "is damaged"),
        (lambda good: replace(good, terms={"food": "1"}).as_bytes(), "is damaged"),
        (lambda good: replace(good, terms={"food": float("inf")}).as_bytes(), "is damaged"),
        (lambda good: replace(good, terms=[]).as_bytes(), "is damaged"),
        (lambda good: replace(good, units=0).as_bytes(), "is damaged"),
        (lambda good: replace(good, units="32").as_bytes(), "is damaged"),
        (lambda good: replace(good, numbers=struct.pack("<e", float("nan"))).as_bytes(), "damaged"),
        (lambda good: good.as_bytes().replace(b"network 2", b"network 9"), "this version"),
        (lambda good: b"", "not a network"),
        (lambda good: pickle.dumps(Trap()), "not a network"),
    ],
)
def test_a_damaged_or_foreign_file_is_refused(tmp_path, spoil, cause):
    path = tmp_path / "my.net"
    path.write_bytes(spoil(random_weights(GAME)))
    with pytest.raises(pentapolis.PentapolisError, match=cause):
        pentapolis.make_bot(f"learned@{path}")


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    with pytest.raises(pentapolis.PentapolisError, match="Cannot read the network"):
        pentapolis.make_bot(f"learned:50@{tmp_path / 'none.net'}")
    with pytest.raises(pentapolis.PentapolisError, match="not a network"):
        pentapolis.make_bot(f"learned@{tmp_path}")


def test_your_network_refuses_a_game_that_it_was_not_trained_for(tmp_path):
    bot = pentapolis.make_bot(f"learned@{random_file(GAME, tmp_path)}")
    for game, cause in [
        (pentapolis.load("elasund"), "for rebuild with 2 players, not elasund with 2"),
        (pentapolis.load("rebuild", 3), "with 2 players, not rebuild with 3"),
        (pentapolis.load("rebuild", content=short_rebuild(tmp_path)), "other content"),
    ]:
        state = new_match(game, 0).state
        with pytest.raises(pentapolis.PentapolisError, match=cause):
            bot.choose(game, state.view(state.player))


def test_in_a_whole_game_the_file_is_blamed_and_not_the_bot(tmp_path):
    name = f"learned@{random_file(GAME, tmp_path)}"
    with pytest.raises(pentapolis.PentapolisError, match=r"^The network .* not elasund with 2\.$"):
        play_game(pentapolis.load("elasund"), [name, "greedy"], 0)


def test_a_network_brings_its_own_weights_for_the_advisor():
    weights = replace(random_weights(GAME), terms={"food": 0.1})
    assert weights.advisor(GAME).teacher.weights.food == 0.1 != GAME.make_advisor().weights.food
    assert not replace(weights, terms={"cube": 3.0}).fits(GAME)


def test_too_few_numbers_fit_nothing():
    weights = random_weights(GAME)
    assert weights.fits(GAME) and weights.fits(pickle.loads(pickle.dumps(GAME)))
    assert not replace(weights, numbers=weights.numbers[:-2]).fits(GAME)


@pytest.mark.parametrize("budget", ["", ":20", ":2ms"])
def test_your_network_plays_and_pickles_but_no_request_may_name_it(tmp_path, budget):
    name = f"learned{budget}@{random_file(GAME, tmp_path)}"
    assert is_capped(f"learned{budget}") and not is_capped(name)
    state, bot = a_choice("rebuild"), pentapolis.make_bot(name, 0)
    view = state.view(state.player)
    assert bot.choose(GAME, view) in view["legal"]
    assert pickle.loads(pickle.dumps(bot)).choose(GAME, view) in view["legal"]


def test_your_network_is_what_plays(tmp_path):
    names = f"learned@{random_file(GAME, tmp_path)}", "greedy"
    ours, theirs = (
        [play_game(GAME, [name] * 2, seed).record().actions for seed in range(5)] for name in names
    )
    assert ours != theirs
