"""The report's sections: the question that each answers, and its charts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pentapolis.core.wording import listed
from pentapolis.lab import keys, wording
from pentapolis.lab.keys import Key
from pentapolis.lab.measuring.careless import CARELESS_PERCENTS
from pentapolis.lab.measuring.effects import card_decks, effects
from pentapolis.lab.measuring.study import Evidence
from pentapolis.lab.measuring.trials import ALONE, DEALT, FORCED
from pentapolis.lab.measuring.watch import STAGES
from pentapolis.lab.report.cards import by_deck, is_measured, out_of_reach
from pentapolis.lab.report.charts import Bars, Histogram, Line
from pentapolis.lab.report.findings import fixed_length
from pentapolis.lab.report.maps import HeatMap, heat_maps

_EFFECT_SCALE = 0.15  # so that a deck of tiny effects looks tiny
_HARD_TO_REACH = 0.5
_EFFECT_TITLES = {
    DEALT: "effect of being dealt one",
    FORCED: "effect of being made to take one",
    ALONE: "effect of taking one rather than leaving it",
}
_STYLE_TITLES = {
    "source": "Wins by whoever leaned most on a source of points",
    "action": "Wins by whoever leaned most on an action",
}
_A_STYLE = 10  # games


@dataclass(frozen=True)
class Section:
    id: str
    name: str
    question: str
    guide: str
    charts: Sequence[Bars] = ()
    maps: Sequence[HeatMap] = ()


class Sections:
    def __init__(self, study: Evidence, flagged: frozenset[Key]) -> None:
        self._study = study
        self._figures = study.figures
        self._players = study.game.players
        self._flagged = flagged

    def __iter__(self) -> Iterator[Section]:
        makers = self._seats, self._length, self._scores, self._race, self._luck
        for make in (*makers, self._styles, self._cards, self._board, self._actions):
            section = make()
            if section.maps or any(chart.lines for chart in section.charts):
                yield section

    def _lines(self, labels: dict[Key, str]) -> list[Line]:
        figures = self._figures
        return [
            Line(label, key, figures[key])
            for key, label in labels.items()
            if is_measured(figures, key)
        ]

    def _ranked(self, labels: dict[Key, str]) -> list[Line]:
        return sorted(self._lines(labels), key=lambda line: -line.estimate.value)

    def _all(self, kind: keys.Kind[str]) -> list[Line]:
        return self._ranked({kind(name): name for (name,) in kind.among(self._figures)})

    def _against_fair(self, title: str, labels: dict[Key, str], most: float) -> Bars:
        fair = 1 / self._players
        note = f"The upright stroke marks an even chance, {fair:.0%}."
        return Bars(title, self._lines(labels), self._flagged, [most], fair, note)

    def _seats(self) -> Section:
        places = range(self._players)
        labels = {keys.SEAT(place): wording.player(place).capitalize() for place in places}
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
        guide = f"At least nine games in ten lasted from {short} to {long} rounds."
        if rounds[0] == rounds[-1]:
            guide = f"Every game lasted {short} rounds."
        endings = Bars("Ways of ending", self._all(keys.ENDING), self._flagged, [1])
        return Section(
            "length",
            "Length",
            "How long is a game, and how does it end?",
            guide,
            [*([Histogram.of_rounds(rounds)] if rounds[0] < rounds[-1] else ()), endings],
        )

    def _scores(self) -> Section:
        everyone = self._all(keys.SOURCE)
        winners = self._lines({keys.WINNER_SOURCE(label): label for label, *_ in everyone})
        ends = [end for line in everyone + winners for end in line.estimate.interval]
        return Section(
            "scores",
            "Scores",
            "Where do the points come from?",
            "Points in a game, by what they were for. Where winners get far more than the average "
            "player is where games are decided.",
            [
                Bars("The average player", everyone, self._flagged, ends),
                Bars("The winner", winners, scale=ends),
            ],
        )

    def _race(self) -> Section:
        labels = {keys.LEADER(stage): f"After about {stage}% of the rounds" for stage in STAGES}
        if rounds := fixed_length(self._figures):
            ends = range(1, rounds)
            labels = {keys.ROUND_LEADER(at): f"After round {at} of {rounds}" for at in ends}
        return Section(
            "race",
            "The race",
            "Can a player come from behind?",
            "The leader is whoever has the best score when a round ends. Games with no single "
            "leader at that point are left out.",
            [self._against_fair("How often the leader goes on to win", labels, 1)],
        )

    def _luck(self) -> Section:
        labels = {keys.CARELESS(share): f"{share}% random moves" for share in CARELESS_PERCENTS}
        return Section(
            "luck",
            "Luck",
            "Does the better player win?",
            f"In {self._study.careless_games:,} more games, one bot made some of its moves at "
            "random. The faster its wins fall away, the more the game rewards skill.",
            [self._against_fair("Wins by the careless player", labels, 1.2 / self._players)],
        )

    def _styles(self) -> Section:
        charts = []
        for sort, title in _STYLE_TITLES.items():
            of_sort = (of for of in keys.STYLE.among(self._figures) if of[0] == sort)
            styles = {keys.STYLE(*of): of[1] for of in of_sort}
            ranked = sorted(styles, key=lambda key: -self._figures[key].value)
            often = {key: styles[key] for key in ranked if self._figures[key].games >= _A_STYLE}
            charts.append(self._against_fair(title, often, 1))
        return Section(
            "strategies",
            "Strategies",
            "Which ways of playing win?",
            "In each game, a bar follows the player who had the most of it, both outright and as a "
            "share of their own points or choices. No lot is behind it, so it is a lead and not a "
            "finding: a player may do something because they are ahead, or behind.",
            charts,
        )

    def _cards(self) -> Section:
        figures = self._figures
        picked, scored = (by_deck(kind.among(figures)) for kind in (keys.PICKED, keys.SCORED))
        charts = []
        for deck in sorted({*picked, *scored, *(deck for _, deck in card_decks(figures))}):
            offered = picked.get(deck, [])
            charts += [self._effects(how, deck) for how in _EFFECT_TITLES]
            lines = self._ranked({keys.PICKED(deck, card): card for card in offered})
            title = f"{_capital(deck)}: how often picked when on offer"
            charts.append(Bars(title, lines, self._flagged))
            lines = self._ranked({keys.SCORED(deck, card): card for card in scored.get(deck, ())})
            if any(line.estimate.value for line in lines):
                title = f"{_capital(deck)}: points for each player, when turned up for all"
                charts.append(Bars(title, lines, self._flagged))
        charts.append(self._reach())
        forced, replayed = self._study.forced_games, self._study.replayed_games
        lots = (
            f", and picks that the lab forced in {forced:,} more games. {replayed:,} of those were "
            "played both with a card and without it, on the same dice. "
        )
        return Section(
            "cards",
            "Cards",
            "Which cards win games?",
            "Winners may hold a card just because they were winning already. So effects count only "
            "cards that came by lot: random deals"
            + (lots if forced else ". ")
            + "+10% means ten more wins in 100 games than with another card in its place."
            + self._giants(),
            charts,
        )

    def _giants(self) -> str:
        giants = [card for _, card in self._study.giants]
        told = f" Beside {listed(giants, 'or')} any card would look weak, so the picks that went"
        return f"{told} that way are left out of the others' figures." if giants else ""

    def _reach(self) -> Bars:
        figures = self._figures
        cards = (card for (card,) in keys.REACHED.among(figures))
        lines = self._ranked({keys.REACHED(card): card for card in cards})
        idle = out_of_reach(figures, self._study.game)
        return Bars(
            "Hard to come by: games in which a card could be taken, of those in which it came up",
            [line for line in lines if line.estimate.value < _HARD_TO_REACH][::-1],
            self._flagged,
            [1],
            note=f"Never within a player's reach: {listed(idle)}." if idle else "",
        )

    def _effects(self, how: str, deck: str) -> Bars:
        found = effects(self._figures, keys.EFFECT, how, deck)
        lines = [Line(card, keys.EFFECT(how, deck, card), each) for card, each in found.items()]
        tried = card_decks(self._figures).get((how, deck), [])
        rare = [card for card in tried if card not in found]
        return Bars(
            f"{_capital(deck)}: {_EFFECT_TITLES[how]}",
            sorted(lines, key=lambda line: -line.estimate.value),
            self._flagged,
            [-_EFFECT_SCALE, _EFFECT_SCALE],
            note=f"Too rare to measure in this many games: {listed(rare)}." if rare else "",
        )

    def _board(self) -> Section:
        return Section(
            "board",
            "The board",
            "Where does the game happen?",
            "The bigger and redder a spot, the more often this happened there.",
            maps=heat_maps(self._figures, self._study.game.artist.board_map()),
        )

    def _actions(self) -> Section:
        return Section(
            "actions",
            "Actions",
            "Does every action earn its place?",
            "Of the games in which an action was open to someone, the share in which it was taken.",
            [Bars("Games that used it", self._all(keys.USED)[::-1], self._flagged, [1])],
        )


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]
