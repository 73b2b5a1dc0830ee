"""The table in Firefox, by touch, and in WebKit."""

import pytest
from tests.browser import other_browsers
from tests.browser.driver import Driver
from tests.browser.parlour import late_game
from tests.table.sitting import SHORT_GAME

import pentapolis

pytestmark = [pytest.mark.browser, pytest.mark.slow]

WIDE, NARROW = {"width": 1280, "height": 900}, {"width": 450, "height": 800}
BROWSERS = {
    "firefox": (other_browsers.firefox_program, other_browsers.firefox),
    "webkit": (other_browsers.webkit_program, other_browsers.webkit),
}
WATCH = f"""window.errors = [];
addEventListener("error", ({{ message }}) => errors.push(message));
addEventListener("unhandledrejection", ({{ reason }}) => errors.push(String(reason)));
localStorage["pentapolis.tips"] = localStorage["pentapolis.follow"] = "off";
localStorage["pentapolis.one-tap.{SHORT_GAME}"] = "on";"""


@pytest.fixture(scope="module", params=BROWSERS)
def page(request, table_server, tmp_path_factory):
    program, start = BROWSERS[request.param]
    if not program():
        pytest.skip(f"{request.param} is not installed")
    with start(tmp_path_factory.mktemp(request.param)) as opened:
        opened.add_init_script(WATCH)
        opened.goto(table_server.url)
        yield opened


def sit(page, server, game, table, seat):
    driver = Driver(page, server, game, table, seat)
    page.goto(server.link(table, seat))
    return driver


@pytest.mark.parametrize("game_id", pentapolis.list_games())
def test_a_late_game_fits_a_wide_and_a_narrow_window(page, table_server, game_id):
    match = late_game(game_id)
    table = table_server.open_record(match.record())
    driver = sit(page, table_server, match.game, table, match.state.player)
    driver.ask("turn")
    for size in (WIDE, NARROW):
        driver.resize(size)
        assert driver.ask("layoutFaults") + driver.ask("sightFaults", []) == []
    assert page.evaluate("() => window.errors") == []


def test_moves_are_made_by_taps(page, table_server):
    table = table_server.create(SHORT_GAME, ["Ada", {"bot": "greedy"}])
    page.set_viewport_size(NARROW)
    driver = sit(page, table_server, pentapolis.load(SHORT_GAME, players=2), table, 0)
    driver.play(moves=8)
    assert page.evaluate("() => window.errors") == []
