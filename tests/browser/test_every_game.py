"""What must hold on every game's table, on a real server."""

import gzip
from dataclasses import replace
from functools import cache

import pytest
from axe_playwright_python.sync_playwright import Axe
from tests.browser.driver import SIZES
from tests.browser.parlour import played

import pentapolis
from pentapolis.core.match import Match
from pentapolis.core.registry import game_class

pytestmark = [pytest.mark.browser, pytest.mark.parametrize("game_id", pentapolis.list_games())]

LONG_NAMES = ("W" * 20, "Maximiliana Fontaine", "城" * 20, "m" * 20)


@cache
def whole_game(game_id):
    return played(pentapolis.load(game_id, players=game_class(game_id).about.seats[-1]))


def late_game(game_id, until=lambda match: True):
    """The first decision that suits, after four fifths of a game at a full table."""
    whole = whole_game(game_id)
    match = Match(whole.game)
    for at, step in enumerate(whole.history):
        if at > 0.8 * len(whole.history) and step.player >= 0 and until(match):
            return match
        match.dictate(step.action)
    raise AssertionError("no late decision suits")


def serious_faults(page):
    options = {"resultTypes": ["violations"], "preload": False}
    found = Axe().run(page, options=options).response["violations"]
    return [
        (fault["id"], node["html"][:120], node["failureSummary"])
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"][:2]
    ]


@pytest.mark.slow
def test_a_whole_game_by_keyboard(parlour, game_id):
    driver = parlour.start(game_id, keyboard=True, size="landscape")
    assert driver.play_to_end()["winners"]
    assert not serious_faults(driver.page)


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
    return next((move for move in moves if move.actions == (action,)), None)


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
