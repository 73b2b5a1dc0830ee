"""The report's sections: the question that each answers, and its charts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pentapolis.core.wording import listed
from pentapolis.lab import wording
from pentapolis.lab.keys import below, key
from pentapolis.lab.measuring.experiments import CARELESS_PERCENTS
from pentapolis.lab.measuring.study import Study
from pentapolis.lab.measuring.trials import DEALT, FORCED
from pentapolis.lab.measuring.watch import STAGES
from pentapolis.lab.report.cards import effects
from pentapolis.lab.report.charts import Bars, Column, HeatMap, Line, bars, heat_maps, histogram

_EFFECT_SCALE = 0.15  # so that a deck of tiny effects looks tiny
_EFFECT_TITLES = {DEALT: "effect of being dealt one", FORCED: "effect of being made to take one"}


@dataclass(frozen=True)
class Section:
    id: str
    name: str
    question: str
    guide: str
    charts: Sequence[Bars] = ()
    columns: Sequence[Column] = ()
    maps: Sequence[HeatMap] = ()


class Sections:
    def __init__(self, study: Study, flagged: frozenset[str]) -> None:
        self._study = study
        self._figures = study.figures
        self._players = study.lineup.game.players
        self._flagged = flagged

    def __iter__(self) -> Iterator[Section]:
        makers = self._seats, self._length, self._scores, self._race, self._luck
        for make in (*makers, self._cards, self._board, self._actions):
            section = make()
            if section.maps or any(chart.bars for chart in section.charts):
                yield section

    def _lines(self, labels: dict[str, str], by_size: bool = False) -> list[Line]:
        figures = self._figures
        lines = [(label, name, figures[name]) for name, label in labels.items() if name in figures]
        return sorted(lines, key=lambda line: -line[2].value) if by_size else lines

    def _all(self, *prefix: str) -> list[Line]:
        names = {key(*prefix, last): last for last in below(self._figures, *prefix)}
        return self._lines(names, by_size=True)

    def _against_fair(self, title: str, labels: dict[str, str], most: float) -> Bars:
        fair = 1 / self._players
        note = f"The dashed line is an even chance, {fair:.0%}."
        return bars(title, self._lines(labels), self._flagged, fair, most, note=note)

    def _seats(self) -> Section:
        places = range(self._players)
        labels = {key("seat", place): wording.player(place).capitalize() for place in places}
        return Section(
            "seats",
            "Seats",
            "Does it matter who starts?",
            "Players are counted round the table from whoever makes the first decision. "
            "A shared win is split.",
            [self._against_fair("Share of the wins", labels, 1.4 / self._players)],
        )

    def _length(self) -> Section:
        rounds = sorted(int(row["rounds"]) for row in self._study.rows)
        short, long = rounds[len(rounds) // 20], rounds[-1 - len(rounds) // 20]
        guide = f"Nine games in ten last from {short} to {long} rounds."
        if rounds[0] == rounds[-1]:
            guide = f"Every game lasts {short} rounds."
        return Section(
            "length",
            "Length",
            "How long is a game, and how does it end?",
            guide,
            [bars("Ways of ending", self._all("ending"), self._flagged, most=1)],
            histogram(Counter(rounds)) if rounds[0] < rounds[-1] else (),
        )

    def _scores(self) -> Section:
        everyone = self._all("source")
        winners = self._lines({key("winner source", label): label for label, *_ in everyone})
        most = max((estimate.interval[1] for *_, estimate in everyone + winners), default=0)
        return Section(
            "scores",
            "Scores",
            "Where do the points come from?",
            "Points in a game, by what they were for. Where winners get far more than the average "
            "player is where games are decided.",
            [
                bars("The average player", everyone, self._flagged, most=most),
                bars("The winner", winners, most=most),
            ],
        )

    def _race(self) -> Section:
        labels = {key("leader", stage): f"After {stage}% of the rounds" for stage in STAGES}
        return Section(
            "race",
            "The race",
            "Can a player come from behind?",
            "The leader is whoever has the best score when a round ends. Games with no single "
            "leader at that point are left out.",
            [self._against_fair("How often the leader goes on to win", labels, 1)],
        )

    def _luck(self) -> Section:
        labels = {key("careless", share): f"{share}% random moves" for share in CARELESS_PERCENTS}
        return Section(
            "luck",
            "Luck",
            "Does the better player win?",
            f"In {self._study.careless_games:,} more games, one bot made some of its moves at "
            "random. The faster its wins fall away, the more the game rewards skill.",
            [self._against_fair("Wins by the careless player", labels, 1.2 / self._players)],
        )

    def _cards(self) -> Section:
        figures = self._figures
        decks = {*below(figures, "picked"), *below(figures, "effect", DEALT)}
        decks.update(below(figures, "scored"))
        charts = []
        for deck in sorted(decks):
            charts += [self._effects(how, deck) for how in (FORCED, DEALT)]
            title = f"{_capital(deck)}: how often picked when on offer"
            charts.append(bars(title, self._all("picked", deck), self._flagged))
            title = f"{_capital(deck)}: points for each player, when turned up for all"
            if any(estimate.value for *_, estimate in self._all("scored", deck)):
                charts.append(bars(title, self._all("scored", deck), self._flagged))
        forced = self._study.forced_games
        return Section(
            "cards",
            "Cards",
            "Which cards win games?",
            "Winners may hold a card just because they were winning already. So effects count only "
            "cards that came by lot: random deals"
            + (f", and picks that the lab forced in {forced:,} more games. " if forced else ". ")
            + "+10% means ten more wins in 100 games than with another card in its place.",
            charts,
        )

    def _effects(self, how: str, deck: str) -> Bars:
        found = effects(self._figures, "effect", how, deck)
        lines = [(card, key("effect", how, deck, card), each) for card, each in found.items()]
        tried = below(self._figures, "effect", how, deck)
        offered = below(self._figures, "picked", deck) if how == FORCED else []
        unmeasured = {
            "Too rare to measure in this many games": [card for card in tried if card not in found],
            "Not measured, for want of another on offer at the same time": [
                card for card in offered if card not in tried
            ],
        }
        return bars(
            f"{_capital(deck)}: {_EFFECT_TITLES[how]}",
            sorted(lines, key=lambda line: -line[2].value),
            self._flagged,
            most=_EFFECT_SCALE,
            least=-_EFFECT_SCALE,
            note=" ".join(f"{why}: {listed(cards)}." for why, cards in unmeasured.items() if cards),
        )

    def _board(self) -> Section:
        return Section(
            "board",
            "The board",
            "Where does the game happen?",
            "The bigger and redder a spot, the more often this happened there.",
            maps=heat_maps(self._figures, self._study.lineup.game.artist.board_map()),
        )

    def _actions(self) -> Section:
        return Section(
            "actions",
            "Actions",
            "Does every action earn its place?",
            "Of the games in which an action was open to someone, the share in which it was taken.",
            [bars("Games that used it", self._all("used")[::-1], self._flagged, most=1)],
        )


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]
