"""Playing with other people: on their own devices, and on one that is passed round."""

import re
from urllib.parse import urlsplit

import psutil
import pytest
from tests.browser.controls import expect, press
from tests.browser.driver import Driver
from tests.table.people import Device
from tests.table.sitting import GAMES, SHORT_GAME, Sitting, last_decision, record_until, whole_game

import pentapolis
from pentapolis.core.registry import game_class

pytestmark = pytest.mark.browser

# What a browser withholds from a page on a plain LAN address.
AS_ON_A_LAN = """
    delete Navigator.prototype.clipboard;
    delete Crypto.prototype.randomUUID;
    delete Crypto.prototype.subtle;
    Object.defineProperty(window, "isSecureContext", { value: false });
"""


def link_shown(page):
    return page.get_by_label("Link", exact=True).input_value()


def lan_page(parlour, size="phone"):
    page = parlour.page(size)
    page.add_init_script(AS_ON_A_LAN)
    return page


def driver_on(page, server, game):
    """A driver for whichever seat the page's profile holds."""
    table_id = urlsplit(page.url).path.split("/")[-1]
    (cookie,) = page.context.cookies()
    device = Device(server, {"Cookie": f"{cookie['name']}={cookie['value']}"})
    table = device.at(table_id)
    seat = table.look("me")["view"]["seat"]
    made = {"id": table_id, "seats": {seat: {"token": table.tokens["me"]}}}
    driver = Driver(page, device, game, made, seat)
    page.reload()
    return driver


@pytest.mark.slow
def test_three_browsers_join_by_link_and_finish_through_a_reload_and_a_restart(parlour):
    server, game = parlour.server, pentapolis.load(SHORT_GAME, players=3)
    host, *friends = pages = [lan_page(parlour) for _ in range(3)]
    host.goto(server.url)
    press(host, f"Play {game.about.title}")
    host.get_by_label("With friends").check()
    host.get_by_label("Your name").fill("Ada")
    press(host, "Open the table")
    press(host, "Copy")
    expect(host.get_by_role("button", name="Copied")).to_be_visible()
    invitation = link_shown(host)
    for friend, name in zip(friends, ("Ben", "Cy"), strict=True):
        friend.goto(invitation)
        friend.get_by_label("Your name").fill(name)
        press(friend, "Take a seat")
    for page in pages:
        page.locator(".play[data-step]").wait_for()
    drivers = {driver.seat: driver for driver in (driver_on(page, server, game) for page in pages)}

    moves = 0
    while (seat := drivers[0].status()["player"]) is not None:
        page = drivers[seat].page
        if moves == 7:
            drivers[seat].wait_for_turn()
            prompt = page.locator(".prompt").text_content()
            page.reload()
            expect(page.locator(".prompt")).to_have_text(prompt)
        if moves == 14:
            server.kill()
            expect(page.get_by_text("Reconnecting")).to_be_visible()
            server.start()
            expect(page.get_by_text("Reconnecting")).to_be_hidden()
        driver = drivers[seat]
        status = driver.status()
        if moves < 18 or driver.scene(status).fraction > 0.94:
            expect(page.locator(".play")).to_have_attribute("data-step", str(status["step"]))
            driver.play()
        else:  # the middle of the game is sent without taps, to save time
            action = game.action_texts[driver.bot.choose(game, status["view"])]
            headers = {"Authorization": f"Bearer {driver.table['seats'][seat]['token']}"}
            body = {"step": status["step"], "actions": [action]}
            path = f"/api/tables/{driver.table['id']}/moves"
            driver.server.http.post(path, json=body, headers=headers).raise_for_status()
        moves += 1
    assert moves > 18

    for page in pages:
        expect(page.locator("dialog.ending")).to_be_visible()
    press(host, "Rematch")
    press(friends[1], "See the board")
    press(friends[1].locator(".banners"), "Close")
    expect(friends[1].get_by_text("A rematch has begun.")).to_have_count(0)
    press(friends[0], "See the board")
    press(friends[0], "Join")
    expect(friends[0]).to_have_url(re.compile(f"(?!{invitation}){server.url}/t/\\w+$"))
    expect(host).to_have_url(friends[0].url)


def test_a_silent_server_shows_as_lost_and_a_tap_made_meanwhile_counts_once(parlour):
    driver = parlour.start(SHORT_GAME, names=("Ada", "Ben"))
    before = driver.wait_for_turn()
    move = driver.choose(before)
    driver.begin(move)
    process = psutil.Process(parlour.server.process.pid)
    process.suspend()
    try:
        driver.press("first")
        driver.press("first")
        expect(driver.page.get_by_text("Reconnecting")).to_be_visible()
    finally:
        process.resume()
    expect(driver.page.get_by_text("Reconnecting")).to_be_hidden()
    expect(driver.page.locator(".play")).to_have_attribute("data-step", str(before["step"] + 1))
    assert driver.status()["step"] == before["step"] + 1


@pytest.mark.parametrize("game_id", [game for game in GAMES if game_class(game).about.has_secrets])
def test_a_shared_device_holds_only_what_a_spectator_sees_between_turns(parlour, game_id):
    table = Sitting.at(parlour.server, game=game_id)
    names = ("Ada", "Ben")
    shared, spectator = parlour.page(), parlour.page()
    shared.goto(parlour.server.link(table.made, 0, 1))
    for _ in range(2):
        seat = table.look()["player"]
        table.do("POST", "/chat", seat, text="Our secret", to=1 - seat)
        expect(shared.get_by_text(f"Pass the device to {names[seat]}")).to_be_visible()
        spectator.goto(parlour.server.link(table.made))
        for page in (shared, spectator):
            expect(page.locator(".play")).to_have_attribute("data-step", str(table.look()["step"]))
        assert all_pieces(shared) == all_pieces(spectator) != []
        assert shared.locator(".log").text_content() == spectator.locator(".log").text_content()
        assert "Our secret" not in shared.content()
        shared.keyboard.press("Escape")
        expect(shared.get_by_role("dialog")).to_have_count(0)
        press(shared, f"I am {names[seat]}")
        expect(shared).to_have_title(re.compile("Your turn"))
        while table.look()["player"] == seat:
            table.move()


def all_pieces(page):
    return page.locator("[data-key]").evaluate_all(
        "all => all.map(one => [one.dataset.key, one.dataset.name, one.textContent])"
    )


def test_a_shared_device_without_secrets_follows_the_turn(parlour):
    table = Sitting.at(parlour.server)
    page = parlour.page()
    driver = Driver(page, parlour.server, pentapolis.load(SHORT_GAME), table.made, 0)
    page.goto(parlour.server.link(table.made, 0, 1))
    for _ in range(8):
        driver.seat = table.look()["player"]
        driver.play()
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_names_and_chat_stay_text_and_a_whisper_skips_the_television(parlour):
    table = Sitting.at(parlour.server, ["<img src=x>", "</script>Ben"])
    ada, ben, television = parlour.page(), parlour.page(), parlour.page("desktop")
    ada.goto(parlour.server.link(table.made, 0))
    ben.goto(parlour.server.link(table.made, 1))
    television.goto(parlour.server.link(table.made, 0).replace("#", "/screen#"))
    for page in (ada, ben, television):
        page.locator(".play[data-step]").wait_for()
    assert "#" not in ada.url
    press(ada, "Chat")
    for to, text in (("Whisper to </script>Ben", "<b>Ally?</b>"), ("To everyone", "Good luck")):
        ada.get_by_label("Send to").select_option(label=to)
        ada.get_by_label("Message", exact=True).fill(text)
        press(ada, "Send")
        expect(ada.get_by_label("Message", exact=True)).to_have_value("")
    expect(television.get_by_text("Good luck")).to_be_visible()
    for part in (".prompt", ".standing .name", ".standing .good b"):
        size = television.locator(part).first.evaluate("one => getComputedStyle(one).fontSize")
        assert float(size[:-2]) >= television.viewport_size["height"] / 36, part
    assert "Ally" not in television.content() and "Your turn" not in television.title()
    press(ben, "Chat, 2 unread")
    expect(ben.locator(".whisper")).to_have_text("<img src=x> whispers to you: <b>Ally?</b>")
    assert ben.locator("img[src=x]").count() == 0


def test_the_host_stands_a_bot_in_reissues_a_seat_and_the_player_resigns(parlour):
    table = Sitting.at(parlour.server)
    host, old_phone, new_phone = parlour.page(), parlour.page(), parlour.page()
    host.goto(parlour.server.link(table.made, 0, host=True))
    press(host, "Table menu")
    ben = host.locator(".seat-list li", has_text="Ben")
    expect(ben).to_contain_text("away")
    press(ben, "Let a bot play")
    old_phone.goto(parlour.server.link(table.made, 1))
    press(old_phone, "Take it back")
    expect(ben.locator("small")).to_have_text("here")

    press(ben, "New link")
    press(host, "Make a link")
    new_phone.goto(link_shown(host))
    for dialog in ("Ben’s seat", "This table"):
        press(host.get_by_role("dialog", name=dialog), "Close")
    expect(old_phone.get_by_text("You have no seat here now")).to_be_visible()
    press(new_phone, "Table menu")
    press(new_phone, "Resign")
    press(new_phone.get_by_role("dialog", name="Resign as Ben?"), "Resign")
    expect(host.locator("dialog.ending")).to_contain_text("You win!")


def test_a_page_that_was_away_sees_the_end_of_the_game(parlour):
    match = whole_game(SHORT_GAME)
    table = Sitting.of(parlour.server, record_until(match, last_decision(match)))
    page = parlour.page()
    page.goto(parlour.server.link(table.made))
    page.locator(".play[data-step]").wait_for()
    page.context.set_offline(True)
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    table.do("POST", "/moves", table.look()["player"], step=0, actions=match.record().actions[-1:])
    page.context.set_offline(False)
    expect(page.locator("dialog.ending")).to_be_visible()


@pytest.mark.parametrize(("game_id", "verb"), [("elasund", "give up"), ("rebuild", "accept")])
def test_a_decision_in_another_players_turn_raises_the_alert(parlour, game_id, verb):
    def asks(state):
        return any(state.action_text(action).startswith(verb) for action in state.legal_actions())

    match, at = next(
        (match, at)
        for match in (whole_game(game_id, 3, seed) for seed in range(5))
        for at, state in enumerate(states_of(match))
        if at and 0 <= match.history[at - 1].player != state.player >= 0 and asks(state)
    )
    table = Sitting.of(parlour.server, record_until(match, at - 1))
    page = parlour.page()
    page.goto(parlour.server.link(table.made, match.history[at].player))
    page.locator(".play[data-step]").wait_for()
    assert "Your turn" not in page.title()
    cause = match.record().actions[at - 1]
    table.do("POST", "/moves", match.history[at - 1].player, step=0, actions=[cause])
    expect(page).to_have_title(re.compile("Your turn"))
    expect(page.locator(".prompt-bar.awaited")).to_be_visible()


def states_of(match):
    state = match.game.new_state()
    for step in match.history:
        yield state
        state.apply(step.action)
