"""The page hides nothing that is needed and takes nothing from a person: on hand-made scenes."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect
from tests.browser.bench import MOVES, Bench, scene, update
from tests.browser.driver import SIZES

from pentapolis.core.scene import Lesson, Move, Panel
from pentapolis.drawing import cards, icons, panels
from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import keyed, rect, svg

pytestmark = pytest.mark.browser

OVER = {"player": None, "outcome": {"winners": [0], "scores": [5, 5], "reason": "full"}}
TYPING = """() => {
  document.body.append(Object.assign(document.createElement("input"), { id: "chat" }));
  chat.focus();
}"""


@pytest.mark.parametrize(("arrival", "dialog"), [({}, "How to play"), (OVER, "You win!")])
def test_a_dialog_waits_for_whoever_is_typing(parlour, arrival, dialog):
    bench = Bench(parlour, update(seat=None, player=1), teaching=True)
    page = bench.page
    page.clock.install()
    page.evaluate("player.clear()")
    page.evaluate(TYPING)
    bench.show(update(step=2, **arrival))
    page.clock.run_for(3000)
    page.keyboard.type("good game")
    expect(page.locator("#chat")).to_have_value("good game")
    expect(page.locator("dialog")).to_have_count(0)
    page.locator("#chat").blur()
    expect(page.get_by_role("dialog", name=dialog)).to_be_visible()


def test_the_log_keeps_to_its_end_unless_it_is_being_read(parlour):
    lines = [(at % 2, f"Line {at}.", {}) for at in range(200)]
    bench = Bench(parlour, update(log=lines[:100]), size="desktop")
    page, log = bench.page, bench.page.locator(".log")
    log.evaluate("(log) => (log.scrollTop = 90)")
    bench.ask("frames")
    before = log.get_by_text("Line 50.").bounding_box()
    bench.show(update(step=2, log=lines[:180]))
    page.set_viewport_size({"width": 1440, "height": 880})
    bench.ask("frames")
    assert log.get_by_text("Line 50.").bounding_box() == before
    log.evaluate("(log) => (log.scrollTop = log.scrollHeight)")
    bench.ask("frames")
    bench.show(update(step=3, log=lines))
    expect(log.get_by_text("Line 199.")).to_be_in_viewport()


def test_back_closes_a_dialog_and_a_sheet_and_only_then_leaves(parlour):
    bench = Bench(parlour)
    page = bench.page
    page.goto(f"{parlour.server.url}/static/pages/icon.svg")
    bench.open(update())
    bench.tap("pawn")
    page.get_by_role("button", name="Log").tap()
    for closed in ("dialog", ".play-sheet"):
        page.evaluate("history.back()")
        expect(page.locator(closed)).to_be_hidden()
        assert page.url.endswith("/bench")
    bench.tap("pawn")
    bench.touch(".play-sheet .closer")
    page.evaluate("history.back()")
    page.wait_for_url("**/icon.svg")


def test_a_notice_stays_through_later_steps_until_it_is_read(parlour):
    bench = Bench(parlour, update(player=1, log=[(0, "You propose", {})]))
    later = update(step=2, player=1, log=[(0, "You propose", {}), (1, "Bo declines", {})])
    later["log"][1]["notice"] = "Bo needs that food."
    bench.show(later, {**update(step=3), "log": later["log"]})
    sheet = bench.page.locator(".play-sheet")
    expect(sheet).to_contain_text("Bo needs that food.")
    assert bench.ask("sightFaults", []) == []
    bench.touch(".play-sheet .closer")
    bench.show({**update(step=4), "log": later["log"]})
    expect(sheet).to_be_hidden()


def test_what_the_prompt_names_is_in_sight_however_far_apart_the_targets_lie(parlour):
    corners = [Move((5,), "Walk", (key,)) for key in ("A1", "B1", "C1", "D1", "P16")]
    bench = Bench(parlour, update(scene(side=16, moves=corners, blocked=())))
    assert bench.ask("sightFaults", ["A1", "D1"]) == []
    bench.show(update(scene(side=16, moves=corners, blocked=(), focus=["O15"]), step=2))
    assert bench.ask("sightFaults", ["O15", "P16"]) == []


def test_a_lesson_covers_neither_its_subject_nor_a_target(parlour):
    lesson = Lesson("corners", "Corners", "They are worth more. " * 6, about=("A1", "D4"))
    bench = Bench(parlour, update(scene(lessons=[lesson])), teaching=True)
    bench.page.get_by_role("button", name="Skip").tap()
    expect(bench.page.locator(".taught")).to_have_count(2)
    for size in SIZES.values():
        bench.resize(size)
        assert bench.ask("sightFaults", ["A1", "D4"]) == []


def test_a_lesson_on_the_hand_leaves_a_board_full_of_targets_its_room(parlour):
    everywhere = [replace(MOVES[0], path=(f"{x}{y}",)) for x in "ABCD" for y in "1234"]
    lesson = Lesson("cards", "Cards", "They are worth more. " * 4, about=("mill",))
    shown = scene(lessons=[lesson], moves=everywhere, blocked=())
    bench = Bench(parlour, update(shown), teaching=True)
    bench.page.get_by_role("button", name="Skip").tap()
    expect(bench.page.locator("[data-kind=lesson]")).to_be_visible()
    assert bench.ask("sightFaults", ["mill", "A1", "D4"]) == []
    room = bench.box(".boards")
    bench.page.get_by_role("button", name="Got it").tap()
    assert bench.box(".boards") == room


def two_cities(**changes):
    base = scene(**changes)
    theirs = svg(400, 400, keyed("their-mill", rect(150, 0, 100, 100), name="Mill"))
    boards = [replace(base.panels[0], seat=0), Panel("theirs", "Bo", "board", theirs, seat=1)]
    return replace(base, panels=[*boards, base.panels[1]])


def test_the_narrator_turns_to_its_subject_leaves_it_uncovered_and_turns_back(parlour):
    bench = Bench(parlour, update(two_cities(), player=1), lively=True)
    page, front = bench.page, bench.page.locator(".boards .tab[aria-expanded=true]")
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    log = [(1, "Bo builds", {"place": "their-mill"}), (0, "You score", {"points": 1})]
    bench.show(update(two_cities(), step=2, log=[*log, (1, "Bo scores", {"points": 2})]))
    for words, board, subject in (("builds", "Bo", "their-mill"), ("You", "Map", "C1")):
        page.clock.run_for(500)
        expect(page.locator(".told")).to_contain_text(words)
        expect(front).to_have_text(board)
        assert bench.ask("sightFaults", [subject]) == []
    page.clock.run_for(1200)
    expect(front).to_have_text("Bo")
    page.clock.run_for(1000)
    expect(front).to_have_text("Map")
    expect(page.locator(".told")).to_have_count(0)


def test_the_narrator_keeps_off_targets_that_are_still_gliding_into_place(parlour):
    bench = Bench(parlour, update(scene(side=16), player=1), lively=True)
    page = bench.page
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    column = [Move((5,), "Walk", (f"H{row}",)) for row in range(5, 13)]
    mine = update(scene(side=16, moves=column, blocked=()), step=2, log=[(1, "Bo walks", {})])
    glides = "document.querySelector('.canvas').getAnimations()"
    assert page.evaluate(f"(next) => (player.show(next), {glides}.map((a) => a.pause()))", mine)
    page.clock.run_for(10)
    page.evaluate(f"{glides}.forEach((a) => a.finish())")
    expect(page.locator(".told")).to_be_visible()
    assert bench.ask("sightFaults", []) == []


def test_nothing_is_narrated_after_a_jump_in_a_replay(parlour):
    log = [(1, f"Bo walks {at}", {}) for at in range(5)]
    bench = Bench(parlour, update(player=1, replaying=True))
    bench.show(update(step=2, player=1, log=log[:4], replaying=True, jumped=True))
    bench.ask("frames")
    expect(bench.page.locator(".told")).to_have_count(0)
    bench.show(update(step=3, player=1, log=log, replaying=True))
    expect(bench.page.locator(".told")).to_have_text("Bo walks 4")


def test_side_panels_that_the_column_cannot_hold_stand_beside_the_board(parlour):
    def tray(name):
        card = cards.card_picture(cards.card(name))
        items = [panels.item(f"{name}-{at}", card, name=name) for at in range(4)]
        return Panel(name, name, "side", panels.row(items))

    base = scene(moves=MOVES[4:], blocked=())
    bench = Bench(
        parlour, update(replace(base, panels=[base.panels[0], tray("Market")])), size="laptop"
    )
    crowded = [base.panels[0], tray("Market"), tray("Bank")]
    bench.show(update(replace(base, panels=crowded), step=2))
    for key in ("Market-3", "Bank-3"):
        expect(bench.page.locator(f"[data-key={key}]")).to_be_in_viewport(ratio=0.99)
    assert bench.ask("layoutFaults") == []


def test_plaques_and_steady_labels_stay_legible_where_other_text_shrinks(parlour):
    labels = (
        text(100, 100, "Row 1", 12, steady=True),
        text(100, 200, "Fine", 12, fine=True),
        text(100, 300, "Shrunk", 12),
    )
    words = "A grouping of four, with two on forest and two on the mountains"
    plaque = panels.plaque("m", "Timber and Ore", words, icons.small("wheat", 56), caption="1 set")
    shown = [
        Panel("map", "Map", "board", svg(900, 900, labels)),
        Panel("missions", "Missions", "hand", panels.row(plaque)),
    ]
    bench = Bench(parlour, update(scene(panels=shown, moves=MOVES[4:5], blocked=())))
    assert [found.split()[0] for found in bench.ask("smallText")] == ["Shrunk"]
    expect(bench.page.get_by_text("1 set")).to_be_in_viewport(ratio=0.99)


def test_seats_say_who_is_who_and_a_resigned_player_is_not_congratulated(parlour):
    seats = [{"name": "Ada", "bot": "normal", "person": True}, {"name": "Cog", "bot": "hard"}]
    bench = Bench(parlour, update(seats=seats))
    expect(bench.page.locator(".standing .seat-tag")).to_have_text(["you", "hard"])
    bench.show(update(step=2, seats=[{**seats[0], "resigned": True}, seats[1]], **OVER))
    expect(bench.page.get_by_role("dialog", name="You resigned")).to_be_visible()
