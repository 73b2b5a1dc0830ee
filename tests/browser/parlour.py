"""Opens pages on a running server, and seats drivers at its tables."""

import json
import random
from functools import cache

from tests.browser.driver import SIZES, Driver

import pentapolis
from pentapolis.core.match import Match
from pentapolis.core.registry import game_class

PATIENCE_MS = 60_000


def played(game, decisions=None, seed=1, until=None):
    """A match between greedy bots, after that many decisions, or `until(state)`, or to its end."""
    match, bot = Match(game, random.Random(seed)), pentapolis.make_bot("greedy", seed=seed)
    match.roll()
    made = 0
    while not match.state.outcome() and made != decisions and not (until and until(match.state)):
        seat = match.state.player
        match.play(seat, [bot.choose(game, match.state.view(seat))])
        made += 1
    return match


@cache
def whole_game(game_id):
    return played(pentapolis.load(game_id, players=game_class(game_id).about.seats[-1]))


def late_game(game_id, until=lambda match: True):
    """The first decision that suits, after four fifths of a game at a full table."""
    whole = whole_game(game_id)
    match = Match(whole.game)
    for at, step in enumerate(whole.history):
        if at > 0.8 * len(whole.history) and step.player >= 0 and until(match):
            return match
        match.dictate(step.action)
    raise AssertionError("no late decision suits")


class Parlour:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.errors = []
        self._contexts = []

    def page(self, size="phone", *, teaching=False, lively=False, dark=False, one_tap=None):
        """A fresh browser's page.

        Without `teaching` it skips the introduction and lessons, and unless it is `lively` it
        neither animates nor pauses for rivals' moves. In the game `one_tap` it skips Confirm.
        """
        context = self.browser.new_context(
            viewport=SIZES[size],
            has_touch=size != "desktop",
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if lively else "reduce",
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        off = [name for name, on in (("tips", teaching), ("follow", lively)) if not on]
        context.add_init_script(
            f"""if (location.protocol === "http:") for (const name of {json.dumps(off)})
                localStorage[`pentapolis.${{name}}`] ??= "off";"""
        )
        if one_tap:
            context.add_init_script(
                f"""if (location.protocol === "http:")
                    localStorage["pentapolis.one-tap.{one_tap}"] = "on";"""
            )
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._note)
        return page

    def start(self, game_id, players=2, *, options=None, names=("Ada",), keyboard=False, **looks):
        """The first seat of a new table, at which greedy bots play the seats with no name."""
        seats = [*names, *[{"bot": "greedy"}] * (players - len(names))]
        table = self.server.create(game_id, seats, options=options or {})
        game = pentapolis.load(game_id, players=players, options=options)
        return self.sit(game, table, 0, keyboard=keyboard, **looks)

    def resume(self, match, seat=None, *, keyboard=False, **looks):
        """A seat, by default the one to move, at a table that carries on from a match."""
        table = self.server.open_record(match.record())
        seat = max(match.state.player, 0) if seat is None else seat
        return self.sit(match.game, table, seat, keyboard=keyboard, **looks)

    def sit(self, game, table, seat, *, keyboard=False, **looks):
        driver = Driver(self.page(**looks), self.server, game, table, seat, keyboard)
        driver.page.goto(self.server.link(table, seat))
        driver.page.locator(".play[data-step]").wait_for()
        if not looks.get("teaching"):
            driver.page.keyboard.press("Escape")  # Puts away "Since your last move".
        return driver

    def close(self):
        for context in self._contexts:
            context.close()

    def _note(self, message):
        # The browser logs each refusal and each lost connection, which the page has handled.
        handled = ("status of 4", "net::ERR_", "before receiving a handshake")
        missing = "status of 404" in message.text
        if message.type == "error" and (missing or not any(h in message.text for h in handled)):
            self.errors.append(f"{message.text} {message.location['url']}")
