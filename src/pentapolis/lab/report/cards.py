"""Cards that win, cards that lose and cards that nobody wants."""

from collections.abc import Iterable, Iterator
from statistics import median

from pentapolis.core.content.schema import Table
from pentapolis.core.game import Game
from pentapolis.lab.estimates import Estimate
from pentapolis.lab.keys import EFFECT, GAIN, PICKED, REACHED, SCORED, SEEN, Key
from pentapolis.lab.measuring.effects import WORTH_SAYING, beyond, card_decks, effects, p_beyond
from pentapolis.lab.measuring.effects import usual as usual_effect
from pentapolis.lab.measuring.sums import Figures
from pentapolis.lab.measuring.trials import ALONE, DEALT, FORCED
from pentapolis.lab.report.claims import Claim

_GLARING = 0.12
_IGNORED, _SURELY_UNDER = 0.2, 0.5  # of the deck's usual pick rate
LOPSIDED = 3  # times more or less than the deck's usual points
_SCARCE = 0.05  # of games
_LEAST_GAMES = 20
_LEAST_FOR_AN_AMOUNT = 5
_HOW = {
    DEALT: "who was dealt it, rather than another from “{}”,",
    FORCED: "who was made to take it, rather than another from “{}”,",
    ALONE: "who took it, rather than leave it that round,",
}


def is_measured(figures: Figures, key: Key) -> bool:
    """An amount from a handful of games has no interval worth the name."""
    least = min(_LEAST_FOR_AN_AMOUNT, figures.games)
    return key in figures and (key.kind.unit == "rate" or figures[key].games >= least)


def estimate_of(figures: Figures, key: Key) -> Estimate | None:
    """The figure, if the games can support it."""
    if key.kind in (EFFECT, GAIN):
        how, deck, card = key.of
        return effects(figures, EFFECT if key.kind is EFFECT else GAIN, how, deck).get(card)
    return figures[key] if is_measured(figures, key) else None


def by_deck(cards: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    decks: dict[str, list[str]] = {}
    for deck, card in cards:
        decks.setdefault(deck, []).append(card)
    return decks


def card_claims(figures: Figures) -> Iterator[Claim]:
    for how, deck in card_decks(figures):
        yield from _strengths(figures, how, deck)
    for deck, cards in by_deck(PICKED.among(figures)).items():
        yield from _neglect(figures, deck, cards)
    for deck, cards in by_deck(SCORED.among(figures)).items():
        yield from _payouts(figures, deck, cards)


def out_of_reach(figures: Figures, game: Game) -> list[str]:
    """The cards that no game dealt, or let a player take. They have no other figure."""
    cards = (card for table in card_tables(figures, game) for card in _names(game, table))
    return [card for card in cards if not figures.happened(REACHED(card))]


def absences(figures: Figures, game: Game) -> Iterator[Claim]:
    """Cards that never come up, and cards that do but that nobody can take."""
    for table in card_tables(figures, game):
        cards = _names(game, table)
        seen = [card for card in cards if figures.happened(SEEN(card))]
        usual = median([figures[REACHED(card)].value for card in seen] or [0])
        for card in cards:
            yield _unreachable(figures, card, usual) if card in seen else _unseen(figures, card)


def card_tables(figures: Figures, game: Game) -> Iterator[Table]:
    """Those that hold a deck."""
    decks = [
        *by_deck(PICKED.among(figures)).values(),
        *by_deck(SCORED.among(figures)).values(),
        *card_decks(figures).values(),
    ]
    for table in game.tables:
        if table.unique and any(set(deck) <= set(_names(game, table)) for deck in decks):
            yield table


def _names(game: Game, table: Table) -> list[str]:
    return [row.text(table.columns[0].name) for row in game.content[table.name]]


def _unseen(figures: Figures, card: str) -> Claim:
    return Claim(
        "unseen card",
        card,
        f"{card} never comes up",
        f"In {figures.games:,} games it was never dealt, and no player could take it. "
        "It may cost too much, or be meant for another number of players.",
        SEEN(card),
        figures[SEEN(card)].p_below(_SCARCE),
        0.05,
        "cards",
        is_low=True,
    )


def _unreachable(figures: Figures, card: str, usual: float) -> Claim:
    reached, times = figures[REACHED(card)], figures.happened(REACHED(card))
    return Claim(
        "unreachable card",
        card,
        f"{card} is {'seldom' if times else 'never'} within reach",
        f"It came up in {reached.games:,} games, and a player could take it in "
        f"{times or 'none'} of them. It may cost too much.",
        REACHED(card),
        reached.p_below(_SURELY_UNDER * usual),
        (0.045 if times else 0.06) if reached.value < _SCARCE else 0,
        "cards",
        is_low=True,
    )


def _strengths(figures: Figures, how: str, deck: str) -> Iterator[Claim]:
    """A card that comes alone is meant to be better than nothing, so only harm counts."""
    wins, gains = effects(figures, EFFECT, how, deck), effects(figures, GAIN, how, deck)
    usual_win, usual_gain = (usual_effect(how, of.values()) for of in (wins, gains))
    for card, win in wins.items():
        gain = gains[card]
        strong = win.value > 0
        size = 0 if strong and how == ALONE else beyond(win.value, usual_win)
        p_win, p_gain = p_beyond(win, usual_win, strong), p_beyond(gain, usual_gain, strong)
        # The strongest words need the wins themselves, not just the points, to be beyond doubt.
        surely = size - (win.interval[1] - win.value)
        is_glaring = size >= _GLARING and surely >= WORTH_SAYING
        if strong:
            verdict = "is overpowered" if is_glaring else "is stronger than most"
        elif how == ALONE:
            verdict = "is better left alone"
        else:
            verdict = "is far weaker than most" if is_glaring else "is weaker than most"
        detail = (
            f"A player {_HOW[how].format(deck)} won "
            f"{abs(win.value) * 100:.0f} {'more' if strong else 'fewer'} games in 100, and "
            f"finished {abs(gain.value):.1f} points {'better' if gain.value > 0 else 'worse'} off."
        )
        if win.interval[0] < 0 < win.interval[1]:
            detail += " The finding rests on the points: the wins alone could be luck."
        yield Claim(
            "strong card" if strong else "weak card",
            card,
            f"{card} {verdict}",
            detail,
            EFFECT(how, deck, card),
            min(1, 4 * min(p_win, p_gain)),  # two outcomes, in either direction
            (size if strong else 0.7 * size) if size >= WORTH_SAYING else 0,
            "cards",
            is_low=not strong,
        )


def _neglect(figures: Figures, deck: str, cards: list[str]) -> Iterator[Claim]:
    names = {card: PICKED(deck, card) for card in cards}
    usual = median(figures[name].value for name in names.values())
    usual = usual or sum(figures[name].value for name in names.values()) / len(names)
    for card, name in names.items():
        picked = figures[name]
        if usual > 0:
            often, importance = ("never", 0.05) if picked.value == 0 else ("seldom", 0.04)
            yield Claim(
                "unwanted card",
                card,
                f"{card} is {often} picked",
                f"Players took it {picked.value:.1%} of the times that they could, against "
                f"{usual:.1%} for the usual one from “{deck}”. It may be useless, or do "
                "something that they do not value.",
                name,
                picked.p_below(_SURELY_UNDER * usual),
                importance if picked.value < _IGNORED * usual else 0,
                "cards",
                is_low=True,
            )


def _payouts(figures: Figures, deck: str, cards: list[str]) -> Iterator[Claim]:
    """A card that scores for everyone has no owner to favour, but it can swamp a game or idle."""
    names = {card: SCORED(deck, card) for card in cards}
    usual = median(figures[name].value for name in names.values())
    for card, name in names.items():
        points = figures[name]
        if usual <= 0 or points.games < _LEAST_GAMES:
            continue
        rich = points.value > usual
        p = points.p_above(usual * LOPSIDED) if rich else points.p_below(usual / LOPSIDED)
        yield Claim(
            "strong card" if rich else "weak card",
            card,
            f"{card} {'is overpowered' if rich else 'hardly scores'}",
            f"When it was turned up it gave each player {points.value:.1f} points, against "
            f"{usual:.1f} for the usual one from “{deck}”.",
            name,
            min(1, 2 * p),
            0.12 if rich else 0.045,
            "cards",
            is_low=not rich,
        )
