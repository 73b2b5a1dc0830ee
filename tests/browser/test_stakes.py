"""No slip costs a turn, and no tap decides nothing: on hand-made scenes."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect
from tests.browser.bench import MOVES, Bench, scene, update

from pentapolis.core.scene import Danger, Move

pytestmark = pytest.mark.browser

FRIENDS = [{"name": "Ada"}, {"name": "Bo"}]
MILL, OTHER_MILL, _, _, PASS, WALK = MOVES
GIVE_UP = replace(PASS, gives_up=True, ends="turn", final=True)


def offering(*moves, **changes):
    return update(scene(moves=moves, blocked=(), lessons=()), **changes)


def test_what_ends_the_turn_or_cannot_be_undone_says_so_before_it_is_tapped(parlour):
    last_walk = replace(WALK, ends="turn", final=True)
    bench = Bench(parlour, offering(last_walk, replace(PASS, final=True), seats=FRIENDS))
    page = bench.page
    expect(page.locator(".stake")).to_have_text("Ends your turn")
    expect(page.locator("[data-button=first]")).to_have_text("PassNo undo")
    mills = replace(MILL, ends="maybe turn", final=True), OTHER_MILL
    bench.show(offering(last_walk, *mills, step=2, seats=FRIENDS))
    expect(page.locator(".stake")).to_have_text("Dashed: ends your turn")
    assert bench.keys("staked") == {"C1"}
    bench.tap("mill")
    bench.tap("A1")
    expect(page.locator(".play-sheet")).to_contain_text("May end your turn, and cannot be undone.")


def test_a_warning_and_the_end_of_the_game_are_always_confirmed(parlour):
    waste = replace(GIVE_UP, warning="6 coins are lost.")
    bench = Bench(parlour, offering(waste, replace(WALK, ends="game")), one_tap="bench")
    bench.press("second")
    expect(bench.page.locator(".caution")).to_have_text("6 coins are lost.")
    bench.tap("C1")
    expect(bench.page.locator("[data-button=first]")).to_have_text("ConfirmEnds the game")
    assert bench.sent == []


def test_giving_up_is_never_the_main_button(parlour):
    page = Bench(parlour, offering(GIVE_UP, WALK)).page
    expect(page.locator("[data-button=first]")).to_be_hidden()
    expect(page.locator("[data-button=second]")).to_contain_text("Pass")


@pytest.mark.parametrize(
    ("place", "then"),
    [("first", replace(PASS, ends="turn")), ("second", replace(PASS, gives_up=True))],
)
def test_a_second_tap_soon_after_a_move_costs_no_turn(parlour, place, then):
    bench = Bench(parlour, offering(Move((5,), "Walk"), Move((5,), "Stroll")))
    bench.answer_with(offering(then))
    bench.hasty_taps(f"[data-button={place}]", 0, 0.45, 0.9)
    assert bench.sent == ["walk C1"]
    bench.press(place)
    assert bench.sent == ["walk C1", "pass"]


def test_one_tap_is_offered_to_a_practised_player_and_spares_only_what_can_be_undone(parlour):
    moves = replace(MILL, path=("A1",)), replace(OTHER_MILL, path=("B1",), final=True)
    bench = Bench(parlour, offering(*moves, seats=FRIENDS), teaching=True)
    page = bench.page
    page.evaluate("localStorage['pentapolis.confirms.bench'] = 7")
    page.get_by_role("button", name="Skip").tap()
    bench.answer_with(offering(*moves, seats=FRIENDS))
    bench.tap("A1")
    bench.press("first")
    expect(page.locator(".play-sheet")).to_contain_text("Move with one tap?")
    bench.touch(".sheet-buttons .button")
    bench.tap("B1")
    assert bench.sent == ["mill A1"]
    bench.tap("A1")
    assert bench.sent == ["mill A1"] * 2


def test_holding_a_target_shows_its_move_where_a_tap_would_make_it(parlour):
    bench = Bench(parlour, offering(replace(MILL, path=("A1",)), WALK), one_tap="bench")
    session = bench.page.context.new_cdp_session(bench.page)
    x, y = bench.ask("point", "[data-target=A1]")
    session.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(bench.page.locator(".play-sheet")).to_contain_text("Costs 2 wood.")
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    bench.ask("frames")
    assert bench.sent == []
    bench.press("first")
    assert bench.sent == ["mill A1"]


def test_gains_losses_and_dangers_look_different(parlour):
    swap = replace(WALK, gains=("Mill +3",), losses=("Farm",), marks=("A1",), harms=("B1",))
    danger = Danger(("pawn",), "If the pawn falls, so do 2 fields.", ("A2", "B2"))
    bench = Bench(parlour, update(scene(moves=[swap, PASS], dangers=[danger])))
    page = bench.page
    expect(page.locator(".endangered")).to_have_count(1)
    page.get_by_role("button", name="If the pawn falls").tap()
    expect(page.locator(".harmed")).to_have_count(2)
    bench.tap("C1")
    expect(page.locator(".changes .gain")).to_have_text("+Mill +3")
    expect(page.locator(".changes .loss")).to_have_text("−Farm")
    strokes = "(all) => all.map((one) => getComputedStyle(one).stroke)"
    assert len(set(page.eval_on_selector_all(".marked .upper", strokes))) == 2


def test_a_lone_move_is_made_for_the_player_but_not_again_once_undone(parlour):
    lone = update(scene(moves=[GIVE_UP], forced=[4]))
    bench = Bench(parlour, update(player=1))
    bench.answer_with(offering(WALK, PASS, can_undo=True), lone)
    bench.show({**lone, "step": 2})
    assert bench.ask("turn") == 3
    bench.press("back")
    bench.ask("leave", 3)
    assert (bench.ask("turn"), bench.sent) == (4, ["pass", "undo"])


def test_a_run_goes_on_until_a_scene_has_none_or_a_rival_has_acted(parlour):
    rest = Move((5,), "Walk the rest", run="walk")
    bench = Bench(parlour, offering(rest, MILL))
    bench.answer_with(offering(rest, MILL), offering(MILL, PASS), offering(rest, MILL))
    bench.press("first")
    bench.ask("leave", 1)
    assert (bench.ask("turn"), bench.sent) == (3, ["walk C1"] * 2)
    bench.press("first")
    bench.ask("leave", 3)
    bench.answer_with(offering(rest, MILL, log=[(1, "Bo walks", {})]))
    bench.press("first")
    bench.ask("leave", 4)
    assert (bench.ask("turn"), len(bench.sent)) == (5, 4)


def test_a_run_can_be_stopped(parlour):
    rest = Move((5,), "Walk the rest", run="walk")
    bench = Bench(parlour, offering(rest, MILL), lively=True)
    page = bench.page
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.locator("[data-button=first]").dispatch_event("click")
    bench.show(offering(rest, MILL, step=2))
    expect(page.locator(".prompt")).to_have_text("Walk the rest…")
    page.get_by_role("button", name="Stop").dispatch_event("click")
    page.clock.run_for(5000)
    assert bench.sent == ["walk C1"] and bench.keys("lit")


def test_going_back_over_bots_is_agreed_to_once(parlour):
    bench = Bench(parlour, update(can_rewind=True))
    bench.answer_with(update(can_rewind=True, practice=True))
    bench.press("back")
    assert bench.sent == []
    bench.touch("dialog .primary")
    expect(bench.page.locator(".progress")).to_have_text("Round 1 · Practice")
    bench.press("back")
    assert bench.sent == ["go back"] * 2
