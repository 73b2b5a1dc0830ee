"""The scene player alone, with hand-made scenes and a host that only takes notes."""

from msgspec.structs import replace
from tests.browser.driver import Driver

from pentapolis.core.scene import Blocked, Lesson, Move, Note, Panel, Scene, Standing
from pentapolis.drawing import cards, panels, pieces
from pentapolis.drawing.geometry import Squares
from pentapolis.drawing.svg import keyed, rect, svg
from pentapolis.table.play.scene_json import scene_json
from pentapolis.table.web.languages import page_words

TEXTS = ["mill A1", "mill B1", "farm A1", "farm A1 cheaply", "pass", "walk C1"]
MOVES = [
    Move((0,), "Build the mill", ("mill", "A1"), "Costs 2 wood.", pieces.cube(0), ("pawn",), "+3"),
    Move((1,), "Build the mill", ("mill", "B1"), "Costs 1 wood."),
    Move((2,), "Pay in wood", ("farm", "A1")),
    Move((3,), "Pay in stone", ("farm", "A1")),
    Move((4,), "Pass"),
    Move((5,), "Walk", ("C1",)),
]

_MOUNT = """async () => {
  const { mountPlayer } = await import("/static/play/player.js");
  window.sent = [];
  const send = async (step, actions) => {
    sent.push(...actions);
    if (window.refusal) throw new Error(window.refusal);
    const answer = window.answers?.shift();
    if (answer) setTimeout(() => player.show({ ...answer, step: step + 1 }));
  };
  const undo = (step, practice) => send(step, [practice ? "go back" : "undo"]);
  const hint = async () => ({ actions: ["mill B1"], reason: "It is cheap." });
  const figure = "/static/pages/icon.svg";
  const intro = ["Theme", "Goal"].map((title) => ({ title, text: "", figure }));
  window.player = mountPlayer(document.querySelector("main"), {
    gameId: "bench", rulesUrl: "/", intro, send, undo, hint, rematch() {}, replay() {},
  });
}"""
_PAGE = f"""<!doctype html><html lang="en"><title>Bench</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/static/pages/icon.svg">
<link rel="stylesheet" href="/static/theme.css"><link rel="stylesheet" href="/static/play/play.css">
<script type="application/json" id="page-words">{page_words()}</script>
<main></main>"""


def scene(side=4, pawn_at=(3, 3), **changes):
    grid = Squares(400 / side)
    cells = {f"{chr(65 + x)}{y + 1}": (x, y) for x in range(side) for y in range(side)}
    board = svg(
        400,
        400,
        rect(0, 0, 400, 400, fill="#9c7"),
        (keyed(name, name=name, outline=grid.box(*at)) for name, at in cells.items()),
        keyed("pawn", pieces.pawn(1), at=grid.centre(*pawn_at), name="Pawn"),
    )
    hand = panels.row(
        panels.item(name, cards.card_picture(cards.card(name)), name=name)
        for name in ("mill", "farm", "keep")
    )
    whole = Scene(
        prompt="Choose a card.",
        panels=[Panel("map", "Map", "board", board), Panel("hand", "Hand", "hand", hand)],
        standings=[
            Standing(5, points=[("Mills", 2), ("Farms", 3)]),
            Standing(5, points=[("Farms", 5)]),
        ],
        progress="Round 1",
        fraction=0.1,
        moves=MOVES,
        blocked=[Blocked(("keep",), "Needs 2 more gold"), Blocked(("mill", "A2"), "Too wet")],
        notes={"pawn": Note("Pawn", "It walks."), "mill": Note("Mill", "It grinds.")},
        steps={"mill": "Now choose a square."},
        lessons=[Lesson("build", "Building", "Cards become buildings.")],
    )
    return replace(whole, **changes)


def update(shown=None, step=1, player=0, log=(), **changes):
    shown = shown or scene()
    return {
        "step": step,
        "seat": 0,
        "player": player,
        "seats": [{"name": "Ada"}, {"name": "<b>Bo</b>", "bot": "greedy"}],
        "scene": scene_json(shown if player == 0 else replace(shown, moves=()), TEXTS),
        "log": [
            {
                "index": index,
                "actor": seat,
                "seat": seat,
                "kind": "move",
                "text": words,
                "facts": facts,
            }
            for index, (seat, words, facts) in enumerate(log)
        ],
        "can_undo": False,
        "can_hint": player == 0,
        "outcome": None,
        **changes,
    }


class Bench(Driver):
    def __init__(self, parlour, first=None, keyboard=False, **looks):
        super().__init__(parlour.page(**looks), parlour.server, None, None, 0, keyboard)
        self.page.route(
            "**/bench", lambda route: route.fulfill(body=_PAGE, content_type="text/html")
        )
        self.open(first or update())

    def open(self, first):
        self.page.goto(f"{self.server.url}/bench")
        self.page.evaluate(_MOUNT)
        self.show(first)

    def show(self, *updates):
        self.page.evaluate("(updates) => updates.forEach(player.show)", list(updates))

    def answer_with(self, *updates):
        """One of these follows each move."""
        self.page.evaluate("(updates) => (window.answers = updates)", list(updates))

    def hasty_taps(self, selector, *seconds):
        """Touches one spot at each of these times, however slowly the machine runs."""
        x, y = self.ask("point", selector)
        session = self.page.context.new_cdp_session(self.page)
        now = self.page.evaluate("Date.now() / 1000")
        for second in seconds:
            self.ask("expectClick")
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": now + second}
                session.send("Input.dispatchTouchEvent", touch)
            self.ask("landed")
            self.ask("frames")

    @property
    def sent(self):
        return self.page.evaluate("sent")

    def keys(self, kind):
        """The keys that are lit, dimmed or chosen."""
        return set(
            self.page.eval_on_selector_all(f".{kind}", "(all) => all.map((e) => e.dataset.target)")
        )

    def box(self, selector):
        return self.page.locator(selector).bounding_box()
