"""One device that is passed round, and the chat."""

import re

import pytest
from tests.browser.controls import expect, press
from tests.table.sitting import GAMES, Sitting

from pentapolis.core.registry import game_class

pytestmark = pytest.mark.browser

SECRETIVE = next(game for game in GAMES if game_class(game).about.has_secrets)
NAMES = ["Ada", "Ben", "Cy"]


def pass_the_turn(table):
    seat = table.look()["player"]
    while table.look()["player"] == seat:
        table.move()
    return table.look()["player"]


def message_box(page):
    return page.get_by_label("Message", exact=True)


def test_a_key_that_is_held_does_not_answer_the_hand_over(parlour):
    table, page = Sitting.at(parlour.server, game=SECRETIVE), parlour.page("desktop")
    page.goto(parlour.server.link(table.made, 0, 1))
    press(page.get_by_role("dialog"), f"I am {NAMES[table.look()['player']]}")
    expect(page).to_have_title(re.compile("Your turn"))
    page.keyboard.down("Enter")
    reveal = page.get_by_role("dialog").get_by_text(f"I am {NAMES[pass_the_turn(table)]}")
    expect(reveal).to_be_enabled()
    page.keyboard.down("Enter")
    reveal.focus()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(reveal).to_be_visible()
    page.keyboard.press("Enter")
    expect(page).to_have_title(re.compile("Your turn"))


def test_two_on_one_phone_chat_and_say_who_they_are_while_a_third_is_to_move(parlour):
    table, page = Sitting.at(parlour.server, NAMES, game=SECRETIVE), parlour.page()
    first = table.look()["player"]
    second, afar = (first + 1) % 3, (first + 2) % 3
    page.goto(parlour.server.link(table.made, first, second))
    press(page.get_by_role("dialog"), f"I am {NAMES[first]}")
    press(page, "Chat")
    message_box(page).fill("Half a thou")
    assert pass_the_turn(table) == second
    expect(page.locator(".play")).to_have_attribute("data-step", str(table.look()["step"]))
    expect(message_box(page)).to_be_focused()
    press(page, "Close")
    press(page.get_by_role("dialog"), f"I am {NAMES[second]}")
    expect(page).to_have_title(re.compile("Your turn"))

    assert pass_the_turn(table) == afar
    expect(page.locator(".footnote .button")).to_have_count(2)
    expect(page.locator(".standing.own")).to_have_count(0)
    page.reload()
    press(page, "Chat")
    page.get_by_label("Who is speaking").select_option(label=f"{NAMES[second]} says")
    message_box(page).fill("Your go")
    press(page, "Send")
    expect(page.get_by_role("log", name="Messages")).to_have_text(f"{NAMES[second]}: Your go")
    press(page, "Close")
    press(page, f"I am {NAMES[first]}")
    expect(page.locator(".standing.own")).to_contain_text(NAMES[first])
    press(page, "Chat")
    expect(message_box(page)).to_have_value("Half a thou")
    press(page, "Close")
    press(page, "Put away")
    expect(page.locator(".standing.own")).to_have_count(0)


def test_the_chat_keeps_its_place_and_a_whispers_target(parlour):
    table, page = Sitting.at(parlour.server, NAMES), parlour.page()
    for number in range(24):
        table.do("POST", "/chat", 1 + number % 2, text=f"Line {number}")
    page.goto(parlour.server.link(table.made, 0))
    press(page, "Chat")
    messages = page.get_by_role("log", name="Messages")
    expect(messages.get_by_text("Line 23")).to_be_in_viewport()
    messages.evaluate("list => list.scrollTop = 30")
    table.do("POST", "/chat", 1, text="The latest")
    expect(messages).to_contain_text("The latest")
    assert messages.evaluate("list => list.scrollTop") == 30

    page.get_by_label("Send to").select_option(label="Whisper to Cy")
    page.reload()
    press(page, "Chat")
    message_box(page).fill("Between us")
    press(page, "Send")
    expect(messages.locator(".whisper")).to_have_text("Ada whispers to Cy: Between us")


def test_a_spectator_is_told_that_they_only_watch(parlour):
    page = parlour.page()
    page.goto(parlour.server.link(Sitting.at(parlour.server).made))
    expect(page.get_by_text("You are watching")).to_be_visible()
