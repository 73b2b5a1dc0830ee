"""What a card scores: points for patterns, perhaps on a condition."""

from functools import partial

from pentapolis.core.content.mending import parsed
from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase
from pentapolis.games.micro_architects.components.cards import Clause
from pentapolis.games.micro_architects.components.patterns import ONCE, Pattern
from pentapolis.games.micro_architects.reading.abilities import Reader
from pentapolis.games.micro_architects.reading.patterns import FIRST_WORDS, PARAPHRASES
from pentapolis.kit.effects import lexicon, rivals
from pentapolis.kit.effects.conditions import Outdoing
from pentapolis.kit.effects.parts import Condition

MOST_POINTS = 50
_MOST_CLAUSES = 3
_PARAPHRASES = {
    **PARAPHRASES,
    r"^((the )?player with|have|having) (?=the )": "",
    rf"^(?!largest)(?=({'|'.join(FIRST_WORDS)})\b)": "each ",
}


def requirement(reader: Reader, points: int, text: str) -> list[Clause]:
    return [Clause(points, parsed(text, reader.patterns.requirement, PARAPHRASES), False, None)]


def scoring(reader: Reader, points: int, text: str) -> list[Clause]:
    """A goal's or a service's pattern."""
    return parsed(text, partial(_clauses, reader, points), _PARAPHRASES) if text else []


def _clauses(reader: Reader, points: int, phrase: Phrase) -> list[Clause]:
    if phrase.at_number():
        raise BadPhrase("A pattern has no points.", "Put them in the column 'points'.")
    clauses = [_clause(reader, points, phrase)]
    while word := phrase.accept("minus|, minus|-", "plus|, plus"):
        each = abs(points)
        if phrase.at_number():
            each = phrase.number(1, MOST_POINTS)
            phrase.accept("for", "point for", "points for", "point", "points")
        clauses.append(_clause(reader, -each if word == "minus" else each, phrase))
    if len(clauses) > _MOST_CLAUSES:
        raise BadPhrase(f"It adds up {len(clauses)} counts.", f"Use at most {_MOST_CLAUSES}.")
    return clauses


def _clause(reader: Reader, points: int, phrase: Phrase) -> Clause:
    phrase.skip("your")
    start, once = phrase.at, Pattern(ONCE, [], 0, "", [])
    if phrase.sees("most|the most", "fewest|the fewest", "more", "fewer"):
        return Clause(points, once, False, _among_all(reader.holding(phrase)))
    word = phrase.expect("each|every|for each|per", "largest", "if")
    if word == "if":
        return Clause(points, once, False, _among_all(reader.condition(phrase)))
    if word == "largest":
        phrase.at = start
    of_rivals = bool(phrase.accept(lexicon.RIVALS_OWN))
    pattern = reader.patterns.counted(phrase)
    condition = _among_all(reader.condition(phrase)) if phrase.accept("if|, if") else None
    return Clause(points, pattern, of_rivals, condition)


def _among_all(condition: Condition) -> Condition:
    if isinstance(condition, Outdoing) and condition.whom == rivals.THAT_RIVAL:
        raise BadPhrase("'that rival' is nobody here.", "Say 'a rival' or 'each rival'.")
    return condition
