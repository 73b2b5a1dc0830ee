"""People who read different languages at one table."""

from contextlib import ExitStack
from dataclasses import replace

import pytest
from tests.table.people import Device
from tests.table.running import ServerThread
from tests.table.sitting import SHORT_GAME, Sitting, record_until, refusal, whole_game
from tests.table.updates import merged

from pentapolis.bots import coach
from pentapolis.core.language import in_language, speaking
from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.table.play.second_person import told_to
from pentapolis.table.words import say

NAMES = ["Ada", "Ben"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerThread(tmp_path_factory.mktemp("data")) as running:
        yield running


def opened(server):
    record = replace(record_until(whole_game(SHORT_GAME), 44), names=NAMES, bots=None)
    return Sitting.of(server, record), Match.from_record(record)


def read_in(code, table):
    return Sitting(Device(table.server, {"Accept-Language": code}), table.made)


def test_each_page_gets_the_scene_and_the_log_in_its_own_language(server):
    table, match = opened(server)
    headers = {
        (0, "de"): {"Accept-Language": "de-AT,en;q=0.5"},
        (1, "pl"): {"Accept-Language": "de", "Cookie": "pentapolis-language=pl"},
        (0, "en"): {},
    }
    with ExitStack() as stack:
        pages = {
            reader: stack.enter_context(table.watch(reader[0], additional_headers=sent))
            for reader, sent in headers.items()
        }
        shown = {reader: merged(None, page.next("play")) for reader, page in pages.items()}
        # A move that is made in a fourth language must not lend it to the others' updates.
        step = read_in("fr", table).move()["step"]
        for reader, page in pages.items():
            shown[reader] = merged(shown[reader], page.next("play"))
        table.do("POST", "/resign", 1)
        for (_, code), page in pages.items():
            (news,) = page.next("chat")
            assert news["text"] == in_language(code, say.retold, "Ben resigned.")
            assert (news["text"] == "Ben resigned.") == (code == "en")

    match = Match.from_record(Record.parse(table.ask("GET", "/record", 0).content))
    for (seat, code), play in shown.items():
        with speaking(code):
            scene = match.game.scene(match.state.view(seat), NAMES)
            log = [told_to(seat, event, NAMES) for _, event in match.events_for(seat)]
        assert play["step"] == step
        assert play["scene"]["prompt"] == scene.prompt
        titles = {key: panel["title"] for key, panel in play["scene"]["panels"].items()}
        assert titles == {panel.key: panel.title for panel in scene.panels}
        assert [line["text"] for line in play["log"]] == log
    german, english = shown[0, "de"], shown[0, "en"]
    assert german["scene"]["prompt"] != english["scene"]["prompt"]
    assert german["scene"]["panels"] != english["scene"]["panels"]
    assert not {line["text"] for line in german["log"]} & {line["text"] for line in english["log"]}


@pytest.mark.parametrize("game_id", ["empirebuilder", "micro-architects"])
def test_the_cards_that_the_score_sheet_lists_are_named_in_the_readers_language(server, game_id):
    match = whole_game(game_id)
    log = read_in("pl", Sitting.of(server, match.record())).do("GET", "/replay")["log"]
    scorings = [line for line in log if line["kind"] == "score" and "card" in line["facts"]]
    english = [line["facts"]["card"] for line in scorings]
    polish = [in_language("pl", match.game.words.name, card) for card in english]
    assert [line["card"] for line in scorings] == polish != english


def test_a_hint_and_a_refusal_are_in_the_askers_language(server):
    table, match = opened(server)
    match.roll()
    seat, reasons = table.look()["player"], set()
    view = table.look(seat)["view"]
    for code in ("pl", "en", "de"):
        reason = read_in(code, table).do("POST", "/hint", seat, step=0)["reason"]
        assert reason == in_language(code, coach.hint, match.game, view).reason
        reasons.add(reason)
    assert len(reasons) == 3
    status, text = refusal(read_in("pl", table).ask("POST", "/hint", 1 - seat, step=0))
    assert status == 403 and NAMES[seat] in text and "your move" not in text


def test_each_reader_gets_a_review_in_their_own_language(server):
    table, _ = opened(server)
    table.do("POST", "/resign", 0)
    polish, english = (read_in(code, table).do("GET", "/review") for code in ("pl", "en"))
    assert polish["chances"] == english["chances"]
    # Which moves are picked depends on the time that a review had.
    theirs, ours = (
        {move["played_words"] for move in each["key_moves"]} for each in (polish, english)
    )
    assert theirs and ours and all(theirs | ours) and not theirs & ours


def test_a_records_unnamed_seats_are_called_by_their_colours_in_the_openers_language(server):
    record = replace(record_until(whole_game(SHORT_GAME), 20), names=None, bots=None)
    made = Device(server, {"Accept-Language": "de"}).do("POST", "/records", **record.as_json())
    seats = Sitting(server, made).first_update()["room"]["seats"]
    assert [seat["name"] for seat in seats] == ["Rot", "Blau"]
