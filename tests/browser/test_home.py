"""The pages around the game: home, rules, the lobby and the replay."""

import json
import re
from itertools import pairwise

import pytest
from tests.browser.controls import check_access, expect, press
from tests.table.running import RunningServer, ServerThread
from tests.table.sitting import GAMES, SHORT_GAME, Sitting, record_until, whole_game

from pentapolis.core.registry import game_class
from pentapolis.table.play import scenes

pytestmark = pytest.mark.browser

TITLE = game_class(SHORT_GAME).about.title


def test_two_taps_start_a_game_which_can_be_left_removed_and_restored(parlour):
    page = parlour.page()
    page.goto(parlour.server.url)
    press(page, f"Play {TITLE}")
    with page.expect_request("**/api/tables") as request:
        press(page, "Start")
    assert request.value.post_data_json["shuffle"]
    expect(page).to_have_title(re.compile("Your turn"))
    table = page.url

    page.get_by_role("link", name="All games").click()
    page.get_by_role("link", name=re.compile(f"{TITLE}.*Your move")).click()
    expect(page).to_have_url(table)
    press(page, "Table menu")
    press(page, "Remove the table")
    press(page.get_by_role("dialog", name="Remove this table?"), "Remove")
    page.get_by_text("Removed tables").click()
    press(page, "Restore")
    expect(page.locator("#in-progress")).to_contain_text("Cog")

    stranger = parlour.page()
    stranger.goto(parlour.server.url)
    expect(stranger.locator(".tables li")).to_have_count(0)


def test_the_host_can_close_a_table_that_cannot_be_drawn_even_after_a_cut_link(
    parlour, tmp_path, monkeypatch
):
    monkeypatch.setattr(scenes, "draw", lambda *given: 1 / 0)
    with ServerThread(tmp_path / "data") as server:
        table, page = Sitting.at(server), parlour.page()
        page.goto(server.link(table.made, 0, host=True))
        expect(page.get_by_text("cannot be drawn")).to_be_visible()
        page.goto("about:blank")
        page.goto(f"{server.link(table.made)}#seat=&host={table.made['host_token'][:9]}")
        press(page, "Remove")
        press(page.get_by_role("dialog", name="Remove this table?"), "Remove")
        expect(page.get_by_text("Removed tables")).to_be_visible()
        page.close()


def test_the_host_changes_the_lobby_and_a_guest_sees_it(parlour):
    table = Sitting.at(parlour.server, ["Ada", {}, {}])
    host, guest = parlour.page(), parlour.page(dark=True)
    host.goto(parlour.server.link(table.made, 0, host=True))
    guest.goto(parlour.server.link(table.made))
    host.get_by_text("Options").click()
    host.get_by_label("Allow hints").uncheck()
    expect(guest.get_by_label("Allow hints")).not_to_be_checked()
    host.get_by_label("Seat 3", exact=True).select_option("hard")
    expect(guest.get_by_text("Hard bot")).to_be_visible()
    check_access(host)
    check_access(guest)
    press(host, "Start with 2")
    guest.locator(".play[data-step]").wait_for()
    assert table.first_update()["room"]["seats"][1]["bot"] == "hard"


def test_a_record_is_opened_stepped_through_and_downloaded(parlour, tmp_path):
    record, page = whole_game(SHORT_GAME).record(), parlour.page()
    page.goto(parlour.server.url)
    file = tmp_path / "game.json"
    file.write_text("{")
    with page.expect_file_chooser() as chooser:
        press(page, "Open a record")
    chooser.value.set_files(file)
    expect(page.get_by_role("dialog")).to_contain_text("truncated")
    press(page, "Close")
    record.write(file)
    with page.expect_file_chooser() as chooser:
        press(page, "Open a record")
    chooser.value.set_files(file)

    press(page, "Next move")
    expect(page.get_by_role("slider")).to_have_value("1")
    press(page, "Replay menu")
    with page.expect_download() as download:
        press(page, "Download the record")
    assert json.loads(download.value.path().read_text())["actions"] == record.actions
    page.get_by_role("link", name="Back to the table").click()
    press(page, "Rematch")
    expect(page).to_have_title(re.compile("Your turn"))


def test_the_review_jumps_to_a_move_that_mattered(parlour):
    table = Sitting.of(parlour.server, record_until(whole_game(SHORT_GAME), 40))
    table.do("POST", "/resign", 0)
    page = parlour.page()
    page.goto(parlour.server.link(table.made))
    press(page, "Replay")
    press(page, "Review")
    page.locator(".key-move").last.wait_for()
    check_access(page)
    flags = [flag.bounding_box() for flag in page.locator(".chances .flag").all()]
    assert all(one["x"] + one["width"] <= other["x"] for one, other in pairwise(flags))
    page.locator(".key-move").last.click()
    stops = table.do("GET", "/replay")["stops"]
    last_key_move = table.do("GET", "/review")["key_moves"][-1]
    expect(page.get_by_role("slider")).to_have_value(str(stops.index(last_key_move["step"])))
    expect(page.locator(".footnote")).to_contain_text(last_key_move["played_words"])
    page.locator(".play[data-step='2']").wait_for()
    expect(page.locator(".told")).to_have_count(0, timeout=1000)
    page.get_by_role("button", name="Play it").click()
    expect(page.get_by_role("slider")).to_have_value(str(stops.index(last_key_move["step"]) + 1))


@pytest.mark.parametrize("dark", [False, True])
def test_the_home_page_and_its_dialog_fit_a_phone_and_are_accessible(parlour, dark):
    page = parlour.page(dark=dark)
    page.goto(parlour.server.link(Sitting.at(parlour.server, ["W" * 40, "Ben"]).made, 0))
    page.get_by_role("link", name="All games").click()
    expect(page.locator("#in-progress li")).to_have_count(1)
    check_access(page)
    press(page, f"Play {TITLE}")
    page.get_by_text("Options").click()
    check_access(page)


def test_the_rules_pages_fit_a_phone_and_show_their_figures(parlour):
    page = parlour.page(dark=True)
    for game in GAMES:
        page.goto(f"{parlour.server.url}/rules/{game}")
        widths = page.locator("figure img").evaluate_all("all => all.map(img => img.width)")
        assert widths and min(widths) > 40, game
        check_access(page)


def test_a_game_is_started_and_followed_under_a_path_prefix(parlour, tmp_path):
    with RunningServer(tmp_path / "data", "--public-url", "https://example.org/games") as server:
        page, asked = parlour.page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
        link = server.process.stdout.readline().split()[-1]
        page.goto(link.replace("https://example.org", server.url))
        press(page, f"Play {TITLE}")
        press(page, "Start")
        expect(page).to_have_title(re.compile("Your turn"))
        page.close()
    assert [url for url in asked if not url.startswith(f"{server.url}/games/")] == []
