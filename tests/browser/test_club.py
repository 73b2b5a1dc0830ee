"""Profiles, the lobby, the club's key and its owner, as people meet them."""

import json
import re

import pytest
from tests.browser.controls import check_access, expect, press
from tests.table.people import FROM_AFAR, Device
from tests.table.running import ServerThread
from tests.table.sitting import HOST, SHORT_GAME, Sitting

from pentapolis.core.registry import game_class
from pentapolis.table.web.routes import pages

pytestmark = pytest.mark.browser

TITLE = game_class(SHORT_GAME).about.title
YOUR_TURN = re.compile("Your turn")

# A real subscription would have the browser call its maker's service.
NO_PUSH_SERVICE = """
    PushManager.prototype.subscribe = async () => { throw new Error("No service."); };
    Notification.requestPermission = async () => "granted";
    Object.defineProperty(Notification, "permission", { value: "granted" });
    ServiceWorkerRegistration.prototype.showNotification = async function (title) {
        document.documentElement.dataset.notified = `${title}, ${this.active !== null}`;
    };
"""


def start(page, url, company="Against bots", submit="Start"):
    page.goto(url)
    press(page, f"Play {TITLE}")
    page.get_by_label(company).check()
    page.get_by_label("2 players").check()
    page.get_by_label("Your name").fill("Ada")
    if company == "With friends":
        page.get_by_label("List in the lobby").check()
    press(page, submit)
    page.wait_for_url("**/t/*")


def confirm(page, verb):
    press(page.get_by_role("dialog").last, verb)


def test_a_game_moves_to_a_phone_is_rated_recovered_and_signed_out(parlour):
    laptop, phone, url = parlour.page("desktop"), parlour.page(dark=True), parlour.server.url
    start(laptop, url)
    expect(laptop).to_have_title(YOUR_TURN)
    laptop.evaluate("localStorage.clear()")
    press(laptop, "Table menu")
    press(laptop, "Move to another device")
    phone.goto(laptop.get_by_label("Link", exact=True).input_value())
    expect(phone.get_by_role("dialog", name="Are you Ada?")).to_be_visible()
    press(phone, "That is me")
    expect(phone).to_have_title(YOUR_TURN)

    press(phone, "Table menu")
    press(phone, "Resign")
    confirm(phone, "Resign")
    expect(phone.locator("dialog.ending")).to_contain_text(re.compile(r"Rating 1[34]\d\d −\d+"))
    phone.goto(f"{url}/me")
    expect(phone.get_by_role("img", name="Your rating went from 1500")).to_be_visible()
    expect(phone.get_by_role("link", name=f"Replay {TITLE}")).to_be_visible()
    check_access(phone)
    press(phone, "Get a recovery code")
    code = phone.get_by_label("Your code").input_value()
    press(phone, "I have saved it")
    press(phone.get_by_role("listitem").filter(has_text="Last used"), "Sign out")
    confirm(phone, "Sign out")
    expect(laptop.get_by_text("You have no seat here now")).to_be_visible()

    laptop.goto(f"{url}/me")
    laptop.get_by_label("Recovery code").fill(code)
    press(laptop, "Sign in")
    press(laptop, "That is me")
    expect(laptop.locator("#finished li")).to_have_count(1)

    phone.get_by_label("Your name").fill("Adele")
    press(phone, "Save")
    expect(phone.get_by_role("heading", name="Adele")).to_be_visible()
    phone.wait_for_load_state()
    with phone.expect_download() as download:
        press(phone, "Export")
    assert len(json.loads(download.value.path().read_text())["results"]) == 1
    press(phone, "Delete my profile")
    confirm(phone, "Delete")
    expect(laptop.locator("#finished li")).to_have_count(0)


def test_the_seats_that_a_browser_stored_before_profiles_are_kept(parlour):
    table, page = Sitting.at(parlour.server), parlour.page()
    stored = {"seats": [table.tokens[1]], "host": table.tokens[HOST], "seen": 1}
    page.goto(f"{parlour.server.url}/me")
    page.evaluate(f"localStorage['pentapolis:table:{table.id}'] = {json.dumps(json.dumps(stored))}")
    page.goto(parlour.server.url)
    page.locator("#in-progress li a").click()
    expect(page.locator(".standing.own")).to_contain_text("Ben")
    assert table.tokens[1] not in page.evaluate("JSON.stringify(localStorage)") + page.url


def test_a_listed_table_appears_live_and_its_lobby_has_ways_out(parlour):
    host, guest = parlour.page("desktop"), parlour.page()
    guest.goto(parlour.server.url)
    start(host, parlour.server.url, "With friends", "Open the table")
    guest.locator("#lobby").get_by_role("link", name=re.compile("Ada.*1 open seat")).click()
    guest.get_by_label("Your name").fill("Be")
    press(host, "Add a seat")
    press(host, "Remove seat 3")
    host.get_by_label("Seat 2", exact=True).select_option("easy")
    expect(guest.get_by_text("No seat is open")).to_be_visible()
    expect(guest.get_by_label("Your name")).to_be_focused()
    press(host, "Add a seat")
    expect(guest.get_by_role("button", name="Take a seat")).to_be_enabled()
    press(host, "Add a seat")
    press(guest, "Take a seat")
    press(guest, "Rename")
    guest.get_by_label("New name").fill("Benedict")
    press(guest, "Save")
    expect(host.locator(".seat-list")).to_contain_text("Benedict")
    press(guest, "Leave")
    expect(guest.get_by_role("button", name="Take a seat")).to_be_visible()
    expect(guest.get_by_role("dialog")).to_have_count(0)
    host.get_by_label("List in the lobby").uncheck()


def test_a_seat_whose_link_was_opened_is_given_back(parlour):
    page = parlour.page()
    page.goto(parlour.server.link(Sitting.at(parlour.server).made, 1))
    press(page, "Table menu")
    press(page, "Not me")
    press(page, "Give it back")
    expect(page.get_by_text("You are watching")).to_be_visible()


def test_a_visitor_is_asked_for_the_key_and_the_owner_removes_what_they_made(parlour):
    owner, visitor = parlour.page("desktop"), parlour.page()
    visitor.set_extra_http_headers(FROM_AFAR)
    owner.goto(f"{parlour.server.url}/club")
    visitor.goto(parlour.server.url)
    press(visitor, f"Play {TITLE}")
    visitor.get_by_label("Link or key").fill(owner.get_by_label("Link", exact=True).input_value())
    press(visitor, "Enter")
    visitor.get_by_label("With friends").check()
    visitor.get_by_label("Your name").fill("Pest")
    press(visitor, "Open the table")
    press(visitor, "Chat")
    visitor.get_by_label("Message", exact=True).fill("Buy gold")
    press(visitor, "Send")

    owner.goto(visitor.url)
    press(owner, "Chat")
    press(owner, "Remove this message")
    confirm(owner, "Remove")
    expect(visitor.get_by_role("log")).to_be_empty()
    visitor.close()
    owner.goto(f"{parlour.server.url}/club")
    owner.get_by_label("Find a name").fill("pest")
    expect(owner.locator("#players li")).to_have_text([re.compile("Pest")])
    check_access(owner)
    press(owner.locator("#players"), "Remove")
    confirm(owner, "Remove")
    expect(owner.locator("#players li, #tables li")).to_have_count(0)


def test_a_clock_is_chosen_and_shown_and_a_hint_asks_before_it_costs_a_rating(parlour):
    page, friend = parlour.page(), Device(parlour.server)
    table = friend.start("Ben", [{}, {}])
    page.add_init_script(NO_PUSH_SERVICE)
    token = table.do("POST", "/seats", name="Ada")["token"]
    house = {"options": {}, "shuffle": False, "hints": True, "clock": {"days": 3}}
    page.goto(f"{parlour.server.url}/t/{table.id}#seat={token}")
    table.do("PUT", "/lobby", HOST, step=table.look()["step"], seats=[0, 1], **house)
    expect(page.get_by_text("Clock: 3 days a turn")).to_be_visible()
    press(page, "Table menu")
    press(page, "Notify me of my turn")
    expect(page.get_by_text("Only while the page is open")).to_be_visible()
    page.reload()
    table.do("PUT", "/lobby", HOST, step=table.look()["step"], seats=[0, 1], start=True, **house)
    expect(page.get_by_role("timer")).to_contain_text("Ada3 d 0 h")

    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    while (seen := table.look("me"))["actions"]:
        table.do("POST", "/moves", "me", step=seen["step"], actions=seen["actions"][:1])
    expect(page.locator("html")).to_have_attribute("data-notified", "Your move, true")
    page.locator("[data-button=hint]").click()
    press(page, "Cancel")
    assert table.first_update()["room"]["unrated"] == ""
    page.locator("[data-button=hint]").click()
    confirm(page, "Take a hint")
    expect(page.get_by_text("Ada took a hint, so this game is unrated.").first).to_be_attached()


def test_with_cookies_off_a_seat_lives_in_the_address(parlour, tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "set_cookie", lambda request, response: None)
    with ServerThread(tmp_path / "data") as server:
        page = parlour.page()
        start(page, server.url)
        expect(page).to_have_title(YOUR_TURN)
        page.reload()
        expect(page).to_have_title(YOUR_TURN)
        assert "#seat=" in page.url and page.context.cookies() == []
        page.close()
