"""Making moves, on hand-made scenes."""

import pytest
from playwright.sync_api import expect
from tests.browser.bench import MOVES, Bench, scene, update

from pentapolis.core.scene import Move

pytestmark = pytest.mark.browser


def test_a_placement_is_lit_previewed_and_then_confirmed(parlour):
    bench = Bench(parlour)
    page = bench.page
    assert (bench.keys("lit"), bench.keys("dimmed")) == ({"mill", "farm", "C1"}, {"keep"})
    bench.tap("keep")
    expect(page.get_by_role("alert")).to_have_text("Needs 2 more gold")
    bench.press("hint")
    expect(page.locator(".play-sheet")).to_contain_text("It is cheap.")
    assert bench.keys("chosen") == {"mill", "B1"}
    bench.press("back")
    assert (bench.keys("lit"), bench.keys("dimmed")) == ({"A1", "B1"}, {"A2"})
    expect(page.locator(".prompt")).to_have_text("Now choose a square.")
    expect(page.locator(".badge")).to_have_text("+3")
    bench.tap("A1")
    expect(page.locator(".play-sheet")).to_contain_text("Costs 2 wood.")
    expect(page.locator(".ghost, .marked")).to_have_count(2)
    bench.tap("B1")
    assert bench.sent == []
    bench.tap("B1")
    assert bench.sent == ["mill B1"]


def test_moves_with_one_path_are_offered_by_label(parlour):
    bench = Bench(parlour)
    bench.tap("farm")
    bench.tap("A1")
    assert bench.sent == []
    bench.page.get_by_role("button", name="Pay in stone").click()
    assert bench.sent == ["farm A1 cheaply"]


def test_a_first_tap_that_decides_nothing_is_made_for_the_player(parlour):
    bench = Bench(parlour, update(scene(moves=MOVES[:2], blocked=())))
    assert (bench.keys("chosen"), bench.keys("lit")) == ({"mill"}, {"A1", "B1"})
    expect(bench.page.locator(".prompt")).to_have_text("Choose a card.")
    bench.tap("mill")
    expect(bench.page.locator(".prompt")).to_have_text("Now choose a square.")


def test_a_later_tap_that_decides_nothing_is_made_too_and_taken_back_with_the_first(parlour):
    bench = Bench(parlour, update(scene(moves=[MOVES[0], MOVES[5]])))
    bench.tap("mill")
    assert (bench.keys("chosen"), bench.sent) == ({"mill", "A1"}, [])
    expect(bench.page.locator(".play-sheet")).to_contain_text("Costs 2 wood.")
    bench.press("back")
    assert (bench.keys("chosen"), bench.keys("lit")) == (set(), {"mill", "C1"})


def test_only_a_lit_target_moves_at_once(parlour):
    bench = Bench(parlour)
    bench.tap("mill")
    bench.tap("C1")
    assert bench.sent == []
    bench.press("back")
    bench.tap("C1")
    assert bench.sent == ["walk C1"]


def test_anything_can_be_explained_without_making_a_move(parlour):
    bench = Bench(parlour)
    bench.tap("pawn")
    expect(bench.page.locator(".play-sheet")).to_contain_text("It walks.")
    bench.page.get_by_role("button", name="Explain something").click()
    bench.tap("mill")
    expect(bench.page.locator(".play-sheet")).to_contain_text("It grinds.")
    assert not bench.keys("chosen") and not bench.sent


def test_a_refusal_is_shown_and_the_player_may_try_again(parlour):
    bench = Bench(parlour)
    bench.page.evaluate("window.refusal = 'The table is <offline>.'")
    bench.press("first")
    expect(bench.page.get_by_role("alert")).to_have_text("The table is <offline>.")
    bench.tap("C1")
    assert bench.sent == ["pass", "walk C1"]


def test_a_double_tap_does_not_answer_the_next_prompt(parlour):
    bench = Bench(parlour)
    bench.answer_with(update())
    bench.hasty_taps("[data-button=first]", 0, 0.1)
    assert bench.sent == ["pass"]
    assert bench.ask("state")["step"] == 2


def test_swiping_and_pinching_over_a_lit_target_move_the_board_and_nothing_else(parlour):
    bench = Bench(parlour)
    page, session = bench.page, bench.page.context.new_cdp_session(bench.page)

    def gesture(*frames):
        for at, fingers in enumerate([*frames, []]):
            kind = "touchEnd" if not fingers else "touchMove" if at else "touchStart"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            bench.ask("frames")

    whole = bench.box(".canvas")
    x, y = bench.ask("point", "[data-target=C1]")
    page.mouse.move(x - 12, y)
    page.mouse.down()
    page.mouse.move(x + 12, y, steps=3)
    page.mouse.up()
    gesture(*([(x - spread, y), (x + spread, y)] for spread in (12, 22, 32)))
    zoomed = bench.box(".canvas")
    assert zoomed["width"] > 1.5 * whole["width"]
    gesture(*([(x, y - moved)] for moved in (0, 20, 30)))
    assert bench.box(".canvas")["y"] < zoomed["y"]
    assert bench.sent == []
    page.get_by_role("button", name="Show the whole board").tap()
    assert bench.box(".canvas") == whole
    page.touchscreen.tap(x, y)
    expect(page.locator(".play.busy")).to_be_attached()
    assert bench.sent == ["walk C1"]


def test_a_touch_on_a_target_that_is_half_in_sight_is_not_lost(parlour):
    row = [Move((5,), "Walk", (f"{column}8",)) for column in "ABCDEFGHIJKLMNOP"]
    bench = Bench(parlour, update(scene(side=16, moves=row, blocked=())))
    frame = bench.box(".viewport")
    edge = frame["x"] + frame["width"]
    boxes = (bench.box(f"[data-target={move.path[0]}]") for move in row)
    cut = next(box for box in boxes if box["x"] + 8 < edge < box["x"] + box["width"] - 4)
    bench.page.touchscreen.tap((cut["x"] + edge) / 2, cut["y"] + cut["height"] / 2)
    expect(bench.page.locator(".play.busy")).to_be_attached()


def test_the_board_zooms_until_targets_are_big_enough_and_out_again(parlour):
    bench = Bench(parlour, update(scene(side=16)))
    target, frame = bench.box("[data-target=C1]"), bench.box(".viewport")
    assert target["width"] >= 32
    assert frame["x"] <= target["x"] <= frame["x"] + frame["width"] - 32
    bench.show(update(scene(side=16), step=2, player=1))
    assert bench.box(".canvas")["width"] <= frame["width"]
