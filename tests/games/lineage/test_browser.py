import pytest
from tests.browser.parlour import played

import pentapolis

pytestmark = pytest.mark.browser


def on_the_board(driver, status):
    """Greedy's move, by taps on the board or in a panel if it can be made there."""
    action = driver.choose(status).actions[0]
    moves = [move for move in driver.scene(status).moves if move.actions[0] == action]
    return max(moves, key=lambda move: len(move.path))


@pytest.mark.slow
def test_a_whole_game_is_played_by_taps_through_all_three_ages(parlour):
    """Each kind of step is first made on the board, and after that by its shortcut."""
    driver = parlour.start("lineage", players=2, size="phone")
    seen = set()
    while not (status := driver.wait_for_turn())["outcome"]:
        step, shortcut = status["view"]["step"], driver.scene(status).moves[0]
        driver.make(
            shortcut if step in seen and not shortcut.path else on_the_board(driver, status)
        )
        seen.add(step)
    driver.page.locator("dialog.ending").wait_for()
    assert status["outcome"]["reason"] == "landing"
    assert {"village", "start", "walk", "build"} <= seen


def test_a_trip_in_time_opens_the_past_and_changes_it(parlour):
    game = pentapolis.load("lineage")
    driver = parlour.resume(played(game, until=lambda s: s.view(None)["step"] == "time stack"))
    driver.wait_for_turn()
    driver.press("first")
    driver.page.get_by_text("You are in the Past").first.wait_for()
    status = driver.wait_for_turn()
    removal = next(move for move in driver.scene(status).moves if move.label.startswith("Remove"))
    driver.make(removal)
    assert set(status["view"]["past"]) - set(driver.status()["view"]["past"]) == set(removal.path)
