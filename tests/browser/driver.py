"""Plays a seat in a browser as a person would: by touch, by mouse, or by keys."""

from pathlib import Path

from tests.browser.composing import composed, set_dials

import pentapolis
from pentapolis.bots import coach
from pentapolis.testing.composer_checks import first_steps

SIZES = {
    "desktop": {"width": 1440, "height": 900},
    "laptop": {"width": 1280, "height": 800},
    "phone": {"width": 360, "height": 640},
    "landscape": {"width": 640, "height": 360},
}

_PROBE = Path(__file__).with_name("probe.js").read_text(encoding="utf-8")


class Driver:
    def __init__(self, page, server, game, table, seat, keyboard=False):
        self.page, self.server, self.game, self.table = page, server, game, table
        self.seat, self.keyboard = seat, keyboard
        self.bot = pentapolis.make_bot("greedy", seed=seat)
        self.taps = 0
        """Taps so far. By keyboard, presses of Enter."""
        self.tabs = 0
        """How many of them only turned to a panel."""
        self._drawn = None, None
        page.add_init_script(_PROBE)

    def ask(self, method, *arguments):
        """Calls a function of `probe.js`."""
        return self.page.evaluate("([name, all]) => probe[name](...all)", [method, arguments])

    def status(self):
        """The table as the API gives it to this seat."""
        token = self.table["seats"][self.seat]["token"]
        path, headers = f"/api/tables/{self.table['id']}", {"Authorization": f"Bearer {token}"}
        return self.server.http.get(path, headers=headers).raise_for_status().json()

    def wait_for_turn(self):
        """The status, once the page shows this seat's next decision or the end of the game."""
        step = self.ask("turn")
        status = self.status()
        assert status["step"] == step, "the page is behind the table"
        return status

    def play_to_end(self, each=None):
        """Plays greedy's moves until the end screen shows, and returns the outcome.

        `each(driver, status)` is called before every move.
        """
        while not (status := self.wait_for_turn())["outcome"]:
            if each:
                each(self, status)
            self.make(self.choose(status))
        self.ask("results")
        return status["outcome"]

    def play(self, moves=1):
        for _ in range(moves):
            self.make(self.choose(self.wait_for_turn()))

    def scene(self, status=None):
        status = status or self.wait_for_turn()
        if self._drawn[0] != status["step"]:
            self._drawn = status["step"], self.game.scene(status["view"])
        return self._drawn[1]

    def choose(self, status):
        """The scene's move for greedy's action."""
        action = self.bot.choose(self.game, status["view"])
        moves = [move for move in self.scene(status).moves if action in first_steps(move)]
        assert moves, f"no move for {self.game.action_texts[action]!r}"
        if len(moves) > 1:
            whole = tuple(coach.whole_move(self.game, status["view"], action))
            moves = [move for move in moves if move.actions == whole] or moves
        move = min(moves, key=lambda move: len(move.actions))
        if move.composer:
            return composed(move, self.game.restore(status["view"]), self.bot)
        return move

    def make(self, move):
        """Taps a move out, confirms it, and waits until the page shows its result."""
        state = self.begin(move)
        step = state["began"]
        if move.composer:
            self.touch("[data-composer=send]")
        elif state["step"] == step and not state["busy"]:
            self.press("first")
        self.ask("leave", step)

    def begin(self, move):
        """Taps a move out as far as its preview or its filled composer, if it has one."""
        state = self.ask("state")
        step = state["step"]
        if not move.path:
            moves = self.scene(self.status()).moves
            first = next((m.label for m in moves if not m.path and not m.gives_up), None)
            self.press("first" if move.label == first else "second")
        for key in move.path:
            if key not in state["chosen"]:
                self.tap(key)
                state = self.ask("state")
        if move.composer:
            set_dials(self, move)
        state = self.ask("state")
        unsent = state["step"] == step and not state["busy"]
        if unsent and (option := _option_index(state, move, self)) is not None:
            self.touch(f"[data-option]:nth-child({option + 1})")
            state = self.ask("state")
        return {**state, "began": step}

    def tap(self, key):
        """Taps the thing with this key, first turning to its panel if that is out of sight."""
        if (selector := self.ask("selectorFor", key)).startswith(".tab"):
            self.tabs += 1
            self.touch(selector)
            selector = self.ask("selectorFor", key)
        self.touch(selector)

    def press(self, button):
        """A main button: back, hint, second or first."""
        self.touch(f"[data-button={button}]")

    def touch(self, selector):
        self.taps += 1
        if self.keyboard:
            return self._reach(selector)
        *point, has_fingers = self.ask("aim", selector)
        (self.page.touchscreen.tap if has_fingers else self.page.mouse.click)(*point)
        return self.ask("landed")

    def screenshots(self, folder, name, sizes=tuple(SIZES), schemes=("light", "dark")):
        """Writes NAME-SIZE-SCHEME.png for each size and scheme."""
        before = self.page.viewport_size
        for size in sizes:
            self.resize(SIZES[size])
            for scheme in schemes:
                self.page.emulate_media(color_scheme=scheme)
                self.page.screenshot(path=Path(folder) / f"{name}-{size}-{scheme}.png")
        self.page.emulate_media(color_scheme="light")
        self.resize(before)

    def resize(self, size):
        self.page.set_viewport_size(size)
        self.ask("frames")

    def _reach(self, selector):
        for _ in range(80):
            key, times = self.ask("keyTowards", selector)
            for _ in range(times):
                self.page.keyboard.press(key)
            if key == "Enter":
                return
        raise AssertionError(f"the keyboard cannot reach {selector}")


def _option_index(state, move, driver):
    """Which of the options on show to tap, if the move is not the one that is previewed.

    They are matched by place, since a label may hold a player's name.
    """
    if not state["options"]:
        return None
    rivals = [m.actions for m in driver.scene(driver.status()).moves if m.path == move.path]
    index = rivals.index(move.actions)
    return None if state["options"][index] else index
