"""The two small languages of the content: amounts of tokens, and zone powers."""

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase
from pentapolis.games.rebuild.design import Amount, Power
from pentapolis.games.rebuild.rules.actions import FACES
from pentapolis.games.rebuild.rules.tokens import BLANK, THREAT, count, one
from pentapolis.games.rebuild.words import TOKENS, spread

_MOST_TOKENS = 8
_MOST_CHOSEN = 4
_ANY = ("resource", "resources")
_KINDS = {
    **{word: token for token, word in enumerate(TOKENS)},
    **{f"{word}s": TOKENS.index(word) for word in ("material", "structure", "survivor", "threat")},
    "technologies": TOKENS.index("technology"),
}

ParsedPower = tuple[Power, int, tuple[int, ...]]


def tokens_in(amount: Amount) -> int:
    return len(spread(amount.fixed)) + amount.chosen


def parse_amount(text: str) -> Amount:
    """Such as "3 resources + technology"."""
    phrase = Phrase(text)
    amount = _amount(phrase, *_ANY)
    phrase.finish()
    if count(amount.fixed, THREAT):
        raise BadPhrase("A threat can be neither spent nor made.", "Use another token.")
    return amount


def parse_power(text: str) -> ParsedPower:
    """The kind of power, what it gains, and what each face gives."""
    phrase = Phrase(text)
    verb = phrase.expect("gain", "reroll", "search", "roll", "none")
    gain = _amount(phrase).fixed if verb == "gain" else 0
    results = _results(phrase) if verb == "roll" else ()
    phrase.finish()
    return Power.GAIN if verb == "none" else Power[verb.upper()], gain, results


def _amount(phrase: Phrase, *wild: str) -> Amount:
    amount = Amount()
    while True:
        number = phrase.number(1, _MOST_TOKENS) if phrase.at_number() else 1
        word = phrase.expect(*_KINDS, *wild)
        if word in wild:
            amount = Amount(amount.fixed, amount.chosen + number)
        else:
            amount = Amount(amount.fixed + number * one(_KINDS[word]), amount.chosen)
        if tokens_in(amount) > _MOST_TOKENS:
            raise BadPhrase("It names too many tokens.", f"Use at most {_MOST_TOKENS} in all.")
        if amount.chosen > _MOST_CHOSEN:
            raise BadPhrase(
                "It leaves too much to choose.", f"Use at most {_MOST_CHOSEN} resources."
            )
        if not phrase.accept("+", ",", "and"):
            return amount


def _results(phrase: Phrase) -> tuple[int, ...]:
    results = [BLANK] * FACES
    while True:
        low = phrase.number(1, FACES)
        high = phrase.number(low, FACES) if phrase.accept("-", "–") else low
        token = _KINDS[phrase.expect(*_KINDS)]
        for pips in range(low, high + 1):
            if results[pips - 1] != BLANK:
                raise BadPhrase(f"A roll of {pips} has two results.", "Give each roll one.")
            results[pips - 1] = token
        if not phrase.accept(",", ";"):
            return tuple(results)
