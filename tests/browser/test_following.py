"""Learning and following a game, on hand-made scenes."""

import pytest
from playwright.sync_api import expect
from tests.browser.bench import Bench, scene, update

pytestmark = pytest.mark.browser

LOG = [(0, "Ada passes", {}), (1, "<b>Bo</b> walks", {}), (1, "Bo scores", {"points": 3})]
GLIDING = "document.querySelector('[data-key=pawn]').getAnimations().length"


def test_the_introduction_and_each_lesson_are_shown_once(parlour):
    bench = Bench(parlour, teaching=True)
    page = bench.page
    expect(page.get_by_role("heading", name="Theme")).to_be_visible()
    page.get_by_role("button", name="Next").click()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".play-sheet")).to_contain_text("Cards become buildings.")
    page.get_by_role("button", name="Got it").click()
    bench.open(update())
    expect(page.locator("dialog, .play-sheet:visible")).to_have_count(0)
    page.get_by_role("button", name="Help and settings").click()
    page.get_by_role("button", name="Teach me again").click()
    expect(page.get_by_role("heading", name="Theme")).to_be_visible()


def test_a_turn_changes_the_banner_and_the_title_and_is_announced(parlour):
    bench = Bench(parlour, update(player=1, log=LOG[:1]))
    page = bench.page
    assert page.title() == "Bench" and not page.locator(".awaited").count()
    bench.show(update(step=2, log=LOG))
    assert "Your turn" in page.title() and page.locator(".awaited").count()
    expect(page.get_by_role("status")).to_have_text("<b>Bo</b> walks Bo scores Choose a card.")


def test_coming_back_shows_what_happened_since_the_last_move(parlour):
    page = Bench(parlour, update(log=LOG)).page
    expect(page.locator(".play-sheet li")).to_have_text(["<b>Bo</b> walks", "Bo scores+3"])
    page.get_by_role("button", name="Log").click()
    expect(page.locator("dialog li").nth(1)).to_have_text("Since your last move")


def test_rivals_moves_come_one_by_one_until_skipped(parlour):
    bench = Bench(parlour, update(player=1), lively=True)
    page = bench.page
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    bench.show(update(step=2, player=1, log=LOG[:2]), update(step=3, player=1, log=LOG))
    bench.show(update(step=4, log=LOG))
    assert bench.ask("state")["step"] == 2
    page.clock.run_for(900)
    assert bench.ask("state")["step"] == 3
    expect(page.locator(".narrator")).to_have_text("Bo scores+3")
    page.get_by_role("button", name="Skip").dispatch_event("click")
    assert bench.ask("state")["step"] == 4


@pytest.mark.parametrize("lively", [True, False])
def test_a_piece_glides_unless_motion_is_reduced(parlour, lively):
    bench = Bench(parlour, lively=lively)
    moved = update(scene(pawn_at=(0, 3)), step=2)
    assert bench.page.evaluate(f"(next) => (player.show(next), {GLIDING})", moved) == int(lively)


def test_a_player_is_not_called_while_a_bot_stands_in(parlour):
    bench = Bench(parlour)
    expect(bench.page.locator(".awaited")).to_have_count(1)
    seats = [{"name": "Ada", "bot": "normal", "person": True}, {"name": "Bo"}]
    bench.show(update(scene(moves=(), prompt="Ada is choosing."), step=2, seats=seats))
    expect(bench.page.locator(".play[data-step='2']")).to_be_visible()
    assert not bench.page.locator(".awaited").count() and "Your turn" not in bench.page.title()


def test_the_end_screen_itemises_points_and_explains_a_tie(parlour):
    outcome = {"winners": [1], "scores": [5, 5], "reason": "full"}
    ended = update(scene(verdict="Bo has more wood."), player=None, outcome=outcome)
    ending = Bench(parlour, ended).page.get_by_role("dialog", name="<b>Bo</b> wins")
    expect(ending).to_contain_text("Bo has more wood.")
    expect(ending.locator("tr")).to_have_text(
        ["Points<b>Bo</b>botAdayou", "Farms53", "Mills–2", "Total55"]
    )
    expect(ending.locator(".dialog-buttons button")).to_have_text(
        ["See the board", "Replay", "Rematch"]
    )


def test_clearing_leaves_nothing_of_the_seat_in_the_page(parlour):
    bench = Bench(parlour, update(log=[(0, "Ada draws the mill", {})]))
    bench.tap("mill")
    bench.tap("A1")
    bench.page.get_by_role("button", name="Log").click()
    bench.page.evaluate("player.clear()")
    bench.page.evaluate("document.getElementById('page-words').remove()")  # the same for all
    left = bench.page.content().lower()
    assert not [word for word in ("mill", "wood", "ada", "your turn") if word in left]
