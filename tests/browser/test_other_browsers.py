"""The table in Firefox, by touch, and in WebKit."""

import pytest
from tests.browser import other_browsers
from tests.browser.driver import Driver
from tests.browser.parlour import played

import pentapolis
from pentapolis.core.match import Match

pytestmark = [pytest.mark.browser, pytest.mark.slow]

LAST_DECISIONS = 6
BROWSERS = {
    "firefox": (other_browsers.firefox_program, other_browsers.firefox),
    "webkit": (other_browsers.webkit_program, other_browsers.webkit),
}
WATCH = """window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
localStorage["pentapolis.tips"] = localStorage["pentapolis.follow"] = "off";"""


@pytest.fixture(scope="module", params=BROWSERS)
def page(request, table_server, tmp_path_factory):
    program, start = BROWSERS[request.param]
    if not program():
        pytest.skip(f"{request.param} is not installed")
    with start(tmp_path_factory.mktemp(request.param)) as opened:
        opened.add_init_script(WATCH)
        opened.goto(table_server.url)
        yield opened


def near_the_end(game):
    history = played(game).history
    decisions = [at for at, step in enumerate(history) if step.player == 0]
    match = Match(game)
    for step in history[: decisions[-LAST_DECISIONS]]:
        match.dictate(step.action)
    return match


@pytest.mark.parametrize("game_id", pentapolis.list_games())
def test_a_late_game_fits_the_screen_and_is_played_by_taps(page, table_server, game_id):
    match = near_the_end(pentapolis.load(game_id, players=2))
    table = table_server.open_record(match.record())
    table_server.hand_to_bot(table, 1)
    driver = Driver(page, table_server, match.game, table, 0)
    page.set_viewport_size({"width": 1280, "height": 900})
    page.goto(table_server.link(table, 0))
    driver.wait_for_turn()
    assert driver.ask("layoutFaults") == []
    driver.resize({"width": 450, "height": 800})
    assert driver.ask("layoutFaults") == []
    for _ in range(LAST_DECISIONS // 2):
        if not (status := driver.wait_for_turn())["outcome"]:
            assert driver.ask("sightFaults", []) == []
            driver.make(driver.choose(status))
    assert driver.taps and page.evaluate("() => window.errors") == []
