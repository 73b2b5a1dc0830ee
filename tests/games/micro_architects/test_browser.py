import pytest
from tests.games.micro_architects.positions import GAME


@pytest.mark.browser
def test_a_whole_game_by_taps_on_a_phone(parlour):
    driver = parlour.start(GAME, players=2, size="phone")
    while not (status := driver.wait_for_turn())["outcome"]:
        wanted = driver.choose(status)
        # The move that a second tap confirms, which ends the turn too where that is all it needs.
        driver.make(next(move for move in driver.scene(status).moves if move.path == wanted.path))
    assert sum(map(len, status["view"]["cities"][0]["buildings"].values())) == 28
    assert status["outcome"]["scores"][0] >= 80 and driver.taps < 140
    ending = driver.page.locator("dialog.ending")
    ending.wait_for()
    assert all(word in ending.inner_text() for word in ("Goals", "Landmarks", "Services"))
