"""Amounts of tokens, the prices of a threat, and the powers that are plain."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase
from pentapolis.games.rebuild.board import FACES
from pentapolis.games.rebuild.components.tokens import BOXED, NOTHING, Amount, Token
from pentapolis.games.rebuild.components.zones import GAIN, REROLL, ROLL_FOR_IT, SEARCH, Power
from pentapolis.kit.effects.language import amount

Wordings = Mapping[str, Token]

MOST_PRICES = 3
ANY_RESOURCE = ("resource", "resources")
ANY_GOOD = ("good", "goods")
_MOST_TOKENS = 8
_MOST_CHOSEN: dict[tuple[str, ...], int] = {ANY_RESOURCE: 4, ANY_GOOD: 3}
_PLURALS = {"food": "food", "water": "water", "technology": "technologies"}
_POWERS = {"gain": GAIN, "reroll": REROLL, "search": SEARCH, "roll": ROLL_FOR_IT, "none": GAIN}


def wordings(tokens: Sequence[Token]) -> dict[str, Token]:
    """Each name in the singular and the plural, as far as an s tells them apart."""
    names = {token.name.casefold(): token for token in tokens}
    others = {
        _PLURALS.get(name, name[:-1] if name.endswith("s") else f"{name}s"): token
        for name, token in names.items()
        if len(name) > 3
    }
    return names | others | names


def spendable(phrase: Phrase, words: Wordings, wild: tuple[str, ...] = ()) -> Amount:
    """Such as "3 resources + technology"."""
    found = _amount(phrase, words, wild)
    if any(token.is_threat for token, _ in found.tokens):
        raise BadPhrase("A threat can be neither spent nor made.", "Use another token.")
    return found


def prices(phrase: Phrase, words: Wordings) -> list[Amount]:
    """Such as "medicine or 2 survivors or 3 goods"."""
    found = [spendable(phrase, words, ANY_GOOD)]
    while phrase.accept("or"):
        found.append(spendable(phrase, words, ANY_GOOD))
    if len(found) > MOST_PRICES:
        raise BadPhrase(f"It has {len(found)} prices.", f"Use at most {MOST_PRICES}.")
    return found


def plain_power(text: str, words: Wordings) -> Power | None:
    """One that does a single thing, with no price or condition. These are played more quickly."""
    phrase = Phrase(text)
    try:
        verb = phrase.expect(*_POWERS)
        gain = _amount(phrase, wordings(BOXED)).fixed if verb == "gain" else 0
        found = results(phrase, words) if verb == "roll" else None
        phrase.finish()
    except BadPhrase:
        return None
    return Power(_POWERS[verb], gain, found)


def results(phrase: Phrase, words: Wordings) -> list[Token]:
    """Such as "1 threat, 4-6 survivor" or "on 1 gain a threat, on 4-6 gain a survivor"."""
    found = [NOTHING] * FACES
    while True:
        phrase.skip("on|on a")
        low = phrase.number(1, FACES)
        high = phrase.number(low, FACES) if phrase.accept("-|to") else low
        phrase.skip(":|=|,")
        phrase.skip("gain|get")
        amount(phrase, 1, 1)
        token = words[phrase.expect(*words)]
        for pips in range(low, high + 1):
            if found[pips - 1] is not NOTHING:
                raise BadPhrase(f"A roll of {pips} has two results.", "Give each roll one.")
            found[pips - 1] = token
        end = phrase.at
        if not (phrase.accept(",", ";") and (phrase.at_number() or phrase.sees("on"))):
            phrase.at = end
            return found


def _amount(phrase: Phrase, words: Wordings, wild: tuple[str, ...] = ()) -> Amount:
    counts = Counter[Token]()
    while not counts or phrase.accept("+", ",", "and"):
        number = phrase.number(1, _MOST_TOKENS) if phrase.at_number() else 1
        counts[words.get(phrase.expect(*words, *wild), NOTHING)] += number
    if counts.total() > _MOST_TOKENS:
        raise BadPhrase("It names too many tokens.", f"Use at most {_MOST_TOKENS} in all.")
    chosen = counts.pop(NOTHING, 0)
    if chosen and chosen > (most := _MOST_CHOSEN[wild]):
        raise BadPhrase("It leaves too much to choose.", f"Use at most {most} {wild[1]}.")
    return Amount(sorted(counts.items(), key=lambda each: each[0].kind), chosen)
