"""What must hold on every game's table, on a real server."""

import gzip
from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from tests.browser.driver import SIZES
from tests.browser.parlour import late_game, whole_game

import pentapolis
from pentapolis.core.stakes import with_stakes
from pentapolis.testing.taps import Sitting, taps_for

pytestmark = [pytest.mark.browser, pytest.mark.parametrize("game_id", pentapolis.list_games())]

LONG_NAMES = ("W" * 20, "Maximiliana Fontaine", "城" * 20, "m" * 20)


def serious_faults(page):
    options = {"resultTypes": ["violations"], "preload": False}
    found = Axe().run(page, options=options).response["violations"]
    return [
        (fault["id"], node["html"][:120], node["failureSummary"])
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"][:2]
    ]


def make_in_the_counted_taps(driver, status, sitting):
    """The page must ask for just the taps that the benchmark counts, but for tabs."""
    move = driver.choose(status)
    scene = with_stakes(driver.scene(status), driver.game, status["view"], sitting.solo)
    [offered] = [each for each in scene.moves if (each.path, each.label) == (move.path, move.label)]
    counted = taps_for(scene, offered, move.actions, sitting)
    before = driver.taps - driver.tabs
    driver.make(move)
    assert driver.taps - driver.tabs - before == counted.total() - counted["tab"], move.label


@pytest.mark.slow
def test_a_whole_game_by_keyboard(parlour, game_id):
    driver = parlour.start(game_id, keyboard=True, size="landscape", one_tap=game_id)
    while not (status := driver.wait_for_turn())["outcome"]:
        make_in_the_counted_taps(driver, status, Sitting(solo=True, one_tap=True))
    assert driver.play_to_end()["winners"]
    assert not serious_faults(driver.page)


def test_a_newcomer_on_a_phone_sees_what_is_asked_and_moves_by_touch(parlour, game_id):
    driver = parlour.start(game_id, teaching=True)
    driver.page.get_by_role("button", name="Skip").tap()
    for _ in range(12):
        status = driver.wait_for_turn()
        assert driver.ask("sightFaults", list(driver.scene(status).focus)) == []
        make_in_the_counted_taps(driver, status, Sitting(solo=True, one_tap=False))


def test_no_text_that_must_be_read_is_under_11_px(parlour, game_id):
    driver = parlour.resume(late_game(game_id))
    for size in ("phone", "laptop"):
        driver.resize(SIZES[size])
        assert driver.ask("behindEachTab", "smallText") == []


def test_a_late_game_with_long_names_fits_every_screen_and_passes_axe(parlour, game_id):
    match = late_game(game_id)
    record = replace(match.record(), names=LONG_NAMES[: match.game.players])
    driver = parlour.sit(match.game, parlour.server.open_record(record), match.state.player)
    for size in SIZES.values():
        driver.resize(size)
        assert driver.ask("layoutFaults") == []
    for size, scheme in (("desktop", "dark"), ("phone", "light")):
        driver.resize(SIZES[size])
        driver.page.emulate_media(color_scheme=scheme)
        assert not serious_faults(driver.page)


def undoable_move(match):
    """The move that was made here in the whole game, if it could be taken back."""
    state = match.state
    action = whole_game(match.game.id).history[len(match.history)].action
    after = state.copy()
    after.events = []
    after.apply(action)
    if after.player != state.player or any(event.reveals for event in after.events):
        return None
    moves = match.game.scene(state.view(state.player)).moves
    return next((move for move in moves if move.actions == (action,) and not move.composer), None)


def test_reloading_and_undoing_restore_the_decision_in_few_bytes(parlour, game_id):
    match = late_game(game_id, until=undoable_move)
    driver = parlour.resume(match)
    page, frames = driver.page, []
    page_bytes = page.evaluate(
        "performance.getEntries().reduce((n, e) => n + (e.transferSize ?? 0), 0)"
    )

    def sight():
        return driver.wait_for_turn()["view"], driver.ask("offer")

    before = sight()
    driver.make(undoable_move(match))
    after = sight()
    assert after != before
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda sent: frames.append(sent))
    )
    page.reload()
    assert sight() == after
    step = driver.ask("state")["step"]
    driver.press("back")
    driver.ask("leave", step)
    assert sight() == before

    whole, update = (len(gzip.compress(sent.encode())) for sent in frames if '"scene"' in sent)
    print(f"first load {page_bytes + whole} bytes, update {update} bytes")
    assert 20_000 < page_bytes < 300_000 - whole
    assert update < 30_000
