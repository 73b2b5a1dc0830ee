"""The two small languages of the content: amounts of tokens, and zone powers."""

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase
from pentapolis.games.rebuild.board import BLANK, FACES, THREAT, TOKEN_NAMES
from pentapolis.games.rebuild.components.formulas import Amount
from pentapolis.games.rebuild.components.zones import GAIN, REROLL, ROLL_FOR_IT, SEARCH, Power
from pentapolis.kit import piles

_MOST_TOKENS = 8
_MOST_CHOSEN = 4
_ANY = ("resource", "resources")
_PLURALS = ("food", "water", "materials", "technologies", "structures", "survivors", "threats")
_KINDS = {name: token for names in (TOKEN_NAMES, _PLURALS) for token, name in enumerate(names)}
_POWERS = {"gain": GAIN, "reroll": REROLL, "search": SEARCH, "roll": ROLL_FOR_IT, "none": GAIN}


def parse_amount(text: str) -> Amount:
    """Such as "3 resources + technology"."""
    phrase = Phrase(text)
    amount = _amount(phrase, *_ANY)
    phrase.finish()
    if piles.count(amount.fixed, THREAT):
        raise BadPhrase("A threat can be neither spent nor made.", "Use another token.")
    return amount


def parse_power(text: str) -> Power:
    phrase = Phrase(text)
    verb = phrase.expect(*_POWERS)
    gain = _amount(phrase).fixed if verb == "gain" else 0
    results = _results(phrase) if verb == "roll" else None
    phrase.finish()
    return Power(_POWERS[verb], gain, results)


def _amount(phrase: Phrase, *wild: str) -> Amount:
    amount = Amount()
    while True:
        number = phrase.number(1, _MOST_TOKENS) if phrase.at_number() else 1
        word = phrase.expect(*_KINDS, *wild)
        if word in wild:
            amount = Amount(amount.fixed, amount.chosen + number)
        else:
            amount = Amount(amount.fixed + piles.of(_KINDS[word], number), amount.chosen)
        if amount.size > _MOST_TOKENS:
            raise BadPhrase("It names too many tokens.", f"Use at most {_MOST_TOKENS} in all.")
        if amount.chosen > _MOST_CHOSEN:
            raise BadPhrase(
                "It leaves too much to choose.", f"Use at most {_MOST_CHOSEN} resources."
            )
        if not phrase.accept("+", ",", "and"):
            return amount


def _results(phrase: Phrase) -> list[int]:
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
            return results
