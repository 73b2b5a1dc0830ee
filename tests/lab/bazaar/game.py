"""A game whose true balance is known: as it stands, every seat and card is worth the same.

An omen scores for all, and each seat is dealt a charm. On a turn a seat scores a die, and takes
one of two wares drawn at random. A trophy is on offer only to a seat that is well ahead, so
winners hold it although it does no more than any other ware.
"""

from itertools import combinations

from pentapolis.core.content.schema import Column, Table, numbers_table
from pentapolis.core.game import About, Game
from pentapolis.core.outcome import ROUND_LIMIT, ranked
from pentapolis.core.scene import Artist, BoardMap
from pentapolis.core.state import CHANCE, OVER, State

NAME = Column("name", "What it is called.", most=60)
POINTS = Column("points", "What it scores.", "number", most=50)
TROPHY = Column("trophy", "Whether only a leader may take it.", "word", words=("yes", "no"))
WELL_AHEAD = 4
MOST_ROUNDS = 8


class BazaarState(State):
    def __init__(self, game):
        super().__init__(game, CHANCE)
        self.points = [game.content.number("head start")] + [0] * (game.players - 1)
        self.step, self.seat, self.offer = "omens", 0, ()

    def copy(self):
        twin = BazaarState.__new__(BazaarState)
        twin.copy_base(self)
        twin.points, twin.step, twin.seat = self.points[:], self.step, self.seat
        twin.offer = self.offer
        return twin

    def list_actions(self, out):
        for action in self.game.by_step[self.step]:
            if self.player == CHANCE:
                out.add_chance(action, 1)
            elif self._may_take(self.game.actions[action][1]):
                out.add(action)

    def _may_take(self, name):
        if name in self.game.trophies:
            return self.points[self.seat] - min(self.points) >= WELL_AHEAD
        return name in self.offer or name is None

    def perform(self, action):
        step, name, points = self.game.actions[action]
        for seat in range(self.game.players) if step == "omens" else [self.seat]:
            self.points[seat] += points
            if self.listening and step != "offer":
                facts = {"card": name, "place": name, "points": points, "source": step}
                self.tell(step, seat, "{who} scores {points}", **facts)
        if step == "offer":
            self.offer = name
        if step in ("charms", "wares"):
            self.seat = (self.seat + 1) % self.game.players
            self.round += self.seat == 0
        after = {"omens": "charms", "dice": "offer", "offer": "wares"}.get(step, "dice")
        self.step = after if self.round else "charms"
        self.player = self.seat if self.step == "wares" else CHANCE
        if self.round > min(self.game.rounds, MOST_ROUNDS):
            self.round, self.player = self.round - 1, OVER

    def score(self, seat):
        return self.points[seat]

    def result(self):
        reason = ROUND_LIMIT if self.game.rounds > MOST_ROUNDS else "closing time"
        return ranked([[points] for points in self.points], reason)


class Stalls(Artist):
    def __init__(self, game):
        self.names = [row.text("name") for row in game.content["wares"]]

    def board_map(self):
        places = {name: (20.0 * at, 10.0) for at, name in enumerate(self.names)}
        return BoardMap('<svg viewBox="0 0 200 20"><rect width="200" height="20"/></svg>', places)


class Bazaar(Game):
    id = "bazaar"
    about = About("Bazaar", "Take wares.", "For tests", range(2, 5), 1, has_secrets=False)
    tables = (
        Table("wares", "Taken by choice.", (NAME, POINTS, TROPHY), least_rows=2, most_rows=10),
        Table("charms", "Dealt to each seat.", (NAME, POINTS)),
        Table("omens", "Turned up for all.", (NAME, POINTS)),
        numbers_table(
            Column("rounds", "How long the game is.", "number", least=1, most=20),
            Column("head start", "The first seat's points.", "number", most=20),
        ),
    )

    def prepare(self):
        self.rounds = self.content.number("rounds")
        wares = self.content["wares"]
        self.trophies = {row.text("name") for row in wares if row.text("trophy") == "yes"}
        plain = [row.text("name") for row in wares if row.text("name") not in self.trophies]
        if len(plain) < self.players:
            self.content.refuse("wares", "There are too few wares.", "Add one.")
        if self.content.number("head start") == 13:
            self.content.refuse("numbers", "Thirteen is unlucky.")
        if self.content.number("head start") == 15 and self.players == 4:
            self.content.refuse("numbers", "Fifteen is too much.")
        self.actions = [
            (deck, row.text("name"), row.number("points"))
            for deck in ("omens", "charms", "wares")
            for row in self.content[deck]
        ]
        self.actions += [("wares", None, -1), *(("dice", pips, pips) for pips in range(1, 7))]
        self.actions += [("offer", pair, 0) for pair in combinations(plain, 2)]
        self.by_step = {}
        for action, (step, _, _) in enumerate(self.actions):
            self.by_step.setdefault(step, []).append(action)

    def name_actions(self):
        return [f"{step} {name}" if name else "loiter" for step, name, _ in self.actions]

    def new_state(self):
        return BazaarState(self)

    def card_of(self, state, action):
        step, name, _ = self.actions[action]
        return (step, name) if name and step in ("omens", "charms", "wares") else None

    def dealt_to(self, state, action):
        return state.seat if state.step == "charms" else None

    def write_view(self, state, viewer):
        return {"points": state.points[:]}

    def make_artist(self):
        return Stalls(self)

    def _not_needed(self, *arguments):
        raise NotImplementedError

    read_view = observe = audit = longest_game = _not_needed
