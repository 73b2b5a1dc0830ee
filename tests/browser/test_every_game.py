"""What must hold on every game's table, on a real server."""

import gzip
import json
from dataclasses import replace
from functools import cache

import pytest
from axe_playwright_python.sync_playwright import Axe
from tests.browser.driver import SIZES
from tests.browser.parlour import played

import pentapolis
from pentapolis.core.match import Match
from pentapolis.core.registry import game_class
from pentapolis.table.scene_json import scene_json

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
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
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


def test_a_first_load_and_an_update_are_small(parlour, game_id):
    match = late_game(game_id)
    page = parlour.resume(match, teaching=True).page
    page.wait_for_load_state("networkidle")
    loaded = page.evaluate(
        "performance.getEntries().reduce((n, e) => n + (e.transferSize ?? 0), 0)"
    )
    scene = match.game.scene(match.state.view(match.state.player))
    sent = len(gzip.compress(json.dumps(scene_json(scene, match.game.action_texts)).encode()))
    assert sent < 30_000
    assert 20_000 < loaded + sent < 300_000


def test_reloading_and_undoing_restore_the_decision(parlour, game_id):
    def can_be_undone(match):
        action = whole_game(game_id).history[len(match.history)].action
        after = match.state.copy()
        after.events = []
        after.apply(action)
        moves = match.game.scene(match.state.view(match.state.player)).moves
        chosen[:] = [move for move in moves if move.actions == (action,)]
        return (
            chosen
            and after.player == match.state.player
            and not any(e.reveals for e in after.events)
        )

    chosen = []
    driver = parlour.resume(late_game(game_id, until=can_be_undone))

    def sight():
        return driver.wait_for_turn()["view"], driver.ask("offer")

    before = sight()
    driver.make(chosen[0])
    after = sight()
    assert after != before
    driver.page.reload()
    assert sight() == after
    step = driver.ask("state")["step"]
    driver.press("back")
    driver.ask("leave", step)
    assert sight() == before
