import pickle

import pytest

from pentapolis.core.events import Event
from pentapolis.core.messages import catalogue

MESSAGES = """
cubes = { $count ->
        [one] 1 { WORD("cube", $item) } cube
       *[other] { $count } { WORD("cube", $item) } cubes
    }
cube-wood = wooden
cube-stone = stone
pays = { $who } pays { JOIN(EACH($cubes, "cubes"), " + ") }
choose =
    Take { OR(WORD("cube", $kinds)) }.
    { $last ->
        [yes] It is your last.
       *[no] {""}
    }
    .title = { COUNT($kinds) } of { $kinds }
"""


@pytest.fixture
def say(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "game.ftl").write_text(MESSAGES, encoding="utf-8")
    return catalogue(tmp_path)


def test_raw_facts_are_put_into_words(say):
    assert say("pays", who="Ada", cubes={"wood": 2, "stone": 1}) == (
        "Ada pays 2 wooden cubes + 1 stone cube"
    )
    assert say.titled("choose", kinds=["wood", "stone"], last=True) == (
        "2 of wood and stone",
        "Take wooden or stone. It is your last.",
    )
    assert say("choose", kinds=["wood"], last=False) == "Take wooden."
    assert say("who-won", winners=["A", "B", "C"]) == "A, B and C share the win."


def test_a_name_stays_text(say):
    assert say("pays", who="{ $cubes } <b>", cubes={"wood": 1}).startswith("{ $cubes } <b> pays")


def test_a_missing_fact_is_an_error(say):
    with pytest.raises(LookupError, match="pays"):
        say("pays", cubes={})


def test_an_event_is_a_message_or_a_plain_phrase(say):
    event = Event("pay", 1, "pays", {"cubes": {"stone": 3}}, words=say)
    assert pickle.loads(pickle.dumps(event)).text(["Ada", "Bo"]) == "Bo pays 3 stone cubes"
    assert Event("pay", 0, "{who} pays {n}", {"n": 2}, words=say).text(["Ada"]) == "Ada pays 2"
