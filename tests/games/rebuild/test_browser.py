import pytest
from axe_playwright_python.sync_playwright import Axe
from msgspec.structs import replace
from playwright.sync_api import expect
from tests.browser.composing import dial_selector, shown_count
from tests.browser.parlour import played
from tests.games.rebuild.positions import BLUE, FACTORY, GREEN, PARK, RED, TOWER, with_plain_dice

import pentapolis
from pentapolis.core.match import Match
from pentapolis.games.rebuild.phases import DRAFTING

pytestmark = pytest.mark.browser

FOOD_TO_BLUE = "add food from Red to Blue"
MATERIAL_TO_RED = "add material from Blue to Red"


def first_barter(*then):
    """Red is to barter with 2 food. Blue has 1 material and Green 1 water."""
    match = Match(with_plain_dice(3))
    match.replay(["roll 6", "roll 1", "roll 1", f"go {PARK}", f"go {FACTORY}", f"go {TOWER}"])
    match.replay([*(f"roll {pips}" for pips in (5, 4, 3, 3, 1, 6)), *then])
    return match


def move(driver, label, *batch):
    [found] = [each for each in driver.scene().moves if each.label == label]
    return replace(found, actions=tuple(map(driver.game.parse_action, batch))) if batch else found


def count(driver, text):
    return shown_count(driver, driver.game.parse_action(text))


def turn_dial(driver, text, way):
    driver.touch(f'{dial_selector(driver, driver.game.parse_action(text))} [data-turn="{way}"]')


def move_elsewhere(driver, seat, *texts):
    """Another seat's move, made without a page. With no texts, it is greedy's."""
    token = driver.table["seats"][seat]["token"]
    path, headers = f"/api/tables/{driver.table['id']}", {"Authorization": f"Bearer {token}"}
    status = driver.server.http.get(path, headers=headers).json()
    texts = texts or [driver.game.action_texts[driver.bot.choose(driver.game, status["view"])]]
    body = {"step": status["step"], "actions": texts}
    driver.server.http.post(f"{path}/moves", json=body, headers=headers).raise_for_status()


def test_a_whole_game_by_taps_with_a_countered_three_way_deal(parlour):
    red = parlour.resume(first_barter())
    blue = parlour.sit(red.game, red.table, BLUE)
    quiet_title = blue.page.title()
    ring = (FOOD_TO_BLUE, "add material from Blue to Green", "add water from Green to Red")
    red.make(move(red, "Propose a deal", "propose", *ring, "send"))

    blue.wait_for_turn()
    blue.page.get_by_text("You give Green").wait_for()
    blue.page.get_by_text("You get from Red").wait_for()
    assert blue.page.title() != quiet_title, "the awaited answer raises the turn alert"
    blue.make(
        move(blue, "Counter", "counter", FOOD_TO_BLUE, *ring, "pledge Red", "pledge Green", "send")
    )

    red.wait_for_turn()
    expect(red.page.locator("[data-key=offer]")).to_contain_text("You give Blue 2 food (was 1)")
    red.make(move(red, "Accept"))
    move_elsewhere(red, GREEN, "accept")
    view = blue.wait_for_turn()["view"]
    held = [view["zones"][zone] for zone in (PARK, FACTORY, TOWER)]
    assert held == [{"water": 1}, {"food": 2}, {"material": 1}]
    assert view["leaders"][RED]["allies"] == [BLUE, GREEN]

    blue.make(move(blue, "Break your alliance with Red"))
    red.page.get_by_text("Blue broke a pledge to you").wait_for(state="attached")
    blue.page.close()
    while (player := red.status()["player"]) is not None:
        if player == RED:
            red.play()
        else:
            move_elsewhere(red, player)
    red.page.locator("dialog.ending").wait_for()
    assert max(red.status()["outcome"]["scores"]) == 3


def test_the_composer_says_what_it_will_not_do_and_keeps_a_draft_while_closed(parlour):
    red = parlour.resume(first_barter())
    step = red.wait_for_turn()["step"]
    status = red.page.locator(".composer-status.error")
    red.press("first")
    red.touch("[data-composer=send]")
    expect(status).to_have_text("Add goods or a pledge.")
    for _ in range(3):
        turn_dial(red, FOOD_TO_BLUE, 1)
    expect(status).to_have_text("You have only 2 food.")
    turn_dial(red, FOOD_TO_BLUE, -1)
    red.touch("dialog.composer .closer")
    red.press("first")
    assert count(red, FOOD_TO_BLUE) == 1 and red.status()["step"] == step


def test_a_hint_fills_the_composer_with_the_whole_deal(parlour):
    game = pentapolis.load("rebuild", 3)
    driver = parlour.resume(played(game, until=lambda state: state.step == DRAFTING))
    *steps, _ = driver.choose(driver.wait_for_turn()).actions
    driver.press("hint")
    driver.page.locator("dialog.composer .advice").wait_for()
    assert len(steps) >= 2
    assert all(shown_count(driver, action) == steps.count(action) for action in steps)
    driver.touch("[data-composer=send]")
    driver.page.locator("[data-key=offer]").wait_for(state="attached")


def test_a_page_that_opens_on_a_half_made_draft_can_finish_it_by_keyboard(parlour):
    red = parlour.resume(first_barter("propose", FOOD_TO_BLUE), keyboard=True)
    red.make(move(red, "Finish the deal", MATERIAL_TO_RED, "send"))
    transfers = red.status()["view"]["offer"]["deal"]["transfers"]
    assert transfers == [[RED, BLUE, "food"], [BLUE, RED, "material"]]


@pytest.mark.parametrize("dark", [False, True])
def test_axe_finds_nothing_serious_in_the_composer(parlour, dark):
    blue = parlour.resume(first_barter("propose", FOOD_TO_BLUE, "send"), dark=dark)
    blue.wait_for_turn()
    blue.tap("counter")
    turn_dial(blue, MATERIAL_TO_RED, 1)
    found = Axe().run(blue.page, "dialog.composer", {"preload": False}).response["violations"]
    assert not [each for each in found if each["impact"] in ("serious", "critical")]
