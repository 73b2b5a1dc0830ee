"""Reads what a card counts in a city, or asks of it."""

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase
from pentapolis.games.micro_architects import board
from pentapolis.games.micro_architects.components import patterns
from pentapolis.games.micro_architects.components.patterns import Pattern, Term
from pentapolis.kit import sets
from pentapolis.kit.effects.language import amount

MOST_TERMS = 5
_MOST_NEIGHBOURS = 3
_LARGEST_AREA = 16
_FURTHEST = board.ROWS + board.COLUMNS - 2

_KINDS = {word: kind for kind, word in enumerate(board.KIND_NAMES_AND_ANY)}
_PLURALS = {"shops": 0, "houses": 1, "offices": 2, "industries": 4, "landmarks": 5, "buildings": 6}
_SPELLINGS = _KINDS | _PLURALS | {"civics": 3, "civic building": 3, "civic buildings": 3}
_HEADS = ["block", "green block", "grey block", "row", "column", "group", "set"]
_HEADS += [*(f"{head}s" for head in _HEADS), "largest group"]
FIRST_WORDS = [*_SPELLINGS, *_HEADS]
_GROUNDS = ["river", "mountain|mountains", "green", "grey|gray", "edge|edges", "corner|corners"]
_GROUNDS += ["centre|center"]
_BESIDE = "beside|next to|adjacent to"
_NOT_BESIDE = "not beside|not next to|not adjacent to"
_STEPS = "steps|step|spaces|space"
_ANY = "any|every|a|an"
_COLOURS = "colours|colour|colors|color|different colours|different colors"

PARAPHRASES = {
    r" (in|of) your city\b": "",
    r"\b(block|row|column)(s?) (containing|that has|that have|that contains)\b": r"\1\2 with",
    r"\b(that|which) (is|are) ": "",
    r"\b(with|beside|next to|adjacent to|and|\+) at least\b": r"\1",
    r"\b(each building in )?(the |your )?(largest|biggest)( connected)? group\b": "largest group",
    r"\bpair of (\w+ (and|\+))": r"set of \1",
    r"\b(green|grey|gray|edge|corner) (space|spaces|ground)\b": r"\1",
    r"\b(\w+) or more\b": r"\1",
    r"\bwith (no|an?|\d) (adjacent|neighbouring|neighboring)\b": r"beside \1",
    r"\b(full|filled|complete|completed) block\b": "block with 4 buildings",
    r"\b((?:set of|with) [\w ]+?) , (?=[\w ]+ and )": r"\1 + ",
    r"\balong the\b|\b(beside|next to|adjacent to) the(?= mountain| edge)": "on the",
    r"\b(beside|next to|adjacent to) another\b": r"\1 a",
    r"\bfactor(y|ies)\b": "industry",
}

_SPACES = range(board.SPACES)
_BLOCKS = [board.block_spaces(block) for block in range(board.BLOCKS)]
_OPPOSITES = _BLOCKS[4:] + _BLOCKS[:4]
_LINES = {
    "row": [sets.gathered(_SPACES[first:][: board.COLUMNS]) for first in _SPACES[:: board.COLUMNS]],
    "column": [sets.gathered(_SPACES[first :: board.COLUMNS]) for first in range(board.COLUMNS)],
}
_AROUND = {
    "this block": _BLOCKS,
    "opposite block": _OPPOSITES,
    "surroundings": [sets.without(board.beside(block, 1), block) for block in _BLOCKS],
    "these columns": list(map(sets.either, _BLOCKS, _OPPOSITES)),
    "this bank": [sum(_BLOCKS[:4])] * 4 + [sum(_BLOCKS[4:])] * 4,
}


class Patterns:
    """For a board whose green spaces are `green`."""

    def __init__(self, green: int) -> None:
        self.grounds = {
            "river": board.RIVER,
            "mountain": board.MOUNTAIN,
            "green": green,
            "grey": board.elsewhere(green),
            "edge": board.EDGE,
            "corner": board.CORNERS,
            "centre": board.elsewhere(board.EDGE),
        }

    def requirement(self, phrase: Phrase) -> Pattern:
        area = phrase.expect(*_AROUND)
        return self._contents(phrase, patterns.AROUND, area, _AROUND[area])

    def counted(self, phrase: Phrase) -> Pattern:
        """What follows `each`."""
        word = _singular(phrase.accept(*_HEADS))
        if word in _LINES:
            return self._contents(phrase, patterns.AREAS, word, _LINES[word])
        if word.endswith("block"):
            ground = self.grounds.get(word.split()[0], board.EVERYWHERE)
            blocks = [block for block in _BLOCKS if sets.meet(block, ground)]
            return self._contents(phrase, patterns.AREAS, word, blocks)
        if not word:
            return self.buildings(phrase)
        phrase.expect("of")
        if word == "largest group":
            return _plain(patterns.LARGEST_GROUP, [self._term(phrase, 1)])
        terms = [self._some(phrase, _LARGEST_AREA)]
        while word == "set" and _has_more(phrase):
            terms.append(self._some(phrase, _LARGEST_AREA))
        _check_terms(terms)
        return _plain(patterns.SETS if word == "set" else patterns.GROUPS, terms)

    def buildings(self, phrase: Phrase) -> Pattern:
        """A kind, and perhaps its neighbours."""
        subjects = self._term(phrase, 1)
        word = phrase.accept(_BESIDE, _NOT_BESIDE, "within", "at least")
        if not word:
            return _plain(patterns.COUNT, [subjects])
        if word == "at least":
            reach = phrase.number(2, _FURTHEST) - 1
            phrase.skip(_STEPS)
            phrase.expect("from|away from")
            phrase.skip(_ANY)
            neighbours = self._term(phrase, 0)
        elif word == "not beside":
            phrase.skip(_ANY)
            reach, neighbours = 0, self._term(phrase, 0)
        else:
            reach = phrase.number(1, _FURTHEST) if word == "within" else 0
            if reach:
                phrase.skip(_STEPS)
                phrase.expect("of")
            most = _LARGEST_AREA if reach else _MOST_NEIGHBOURS
            neighbours = self._term(phrase, 0) if phrase.accept("no") else self._some(phrase, most)
        areas = [_within(reach, space) for space in _SPACES if reach]
        pattern = Pattern(patterns.NEIGHBOURS, [subjects, neighbours], 0, "", areas)
        pattern.reach = reach
        return pattern

    def _contents(self, phrase: Phrase, form: int, area: str, areas: list[int]) -> Pattern:
        """`with`, and then what the area must hold."""
        phrase.expect("with")
        terms, colours = list[Term](), 0
        while not (terms or colours) or _has_more(phrase):
            if phrase.accept("no"):
                terms.append(self._term(phrase, 0))
                continue
            least = amount(phrase, 1, _LARGEST_AREA)
            if not phrase.accept(_COLOURS):
                terms.append(self._term(phrase, least))
            elif colours or least > board.COLOURS:
                raise BadPhrase("It asks for too many colours.", "Ask once, for at most 5.")
            else:
                colours = least
        _check_terms(terms)
        if not any(_has_room(spaces, terms, colours) for spaces in areas):
            raise BadPhrase(f"There is no room for all that in {area!r}.", "Ask for less.")
        return Pattern(form, terms, colours, area, areas)

    def _some(self, phrase: Phrase, most: int) -> Term:
        return self._term(phrase, amount(phrase, 1, most))

    def _term(self, phrase: Phrase, least: int) -> Term:
        kind = _SPELLINGS[phrase.expect(*_SPELLINGS)]
        start = phrase.at
        other = _SPELLINGS.get(phrase.accept("or") and phrase.accept(*_SPELLINGS))
        if other is None:  # in an ability, "or" may begin the next option
            other, phrase.at = kind, start
        ground = ""
        if phrase.accept("beside the river|next to the river|adjacent to the river"):
            ground = "river"
        elif phrase.accept("on", "in", "by"):
            phrase.skip("the|a|an")
            ground = phrase.expect(*_GROUNDS)
        return Term(least, kind, other, self.grounds.get(ground, board.EVERYWHERE), ground)


def _has_more(phrase: Phrase) -> bool:
    """In an ability, "and" may begin the next step."""
    start, joint = phrase.at, phrase.accept("+", "and")
    if joint == "and" and not (phrase.at_number() or phrase.sees("a|an|no", *_SPELLINGS)):
        phrase.at = start
    return phrase.at > start


def _singular(word: str) -> str:
    return word.removesuffix("s")


def _within(reach: int, space: int) -> int:
    return sets.gathered(at for at in _SPACES if 0 < board.steps_between(at, space) <= reach)


def _plain(form: int, terms: list[Term]) -> Pattern:
    return Pattern(form, terms, 0, "", [])


def _check_terms(terms: list[Term]) -> None:
    if len(terms) > MOST_TERMS:
        raise BadPhrase(f"It has {len(terms)} parts.", f"Join at most {MOST_TERMS} with '+'.")
    wanted = [term for term in terms if term.least]
    for index, term in enumerate(wanted):
        for other in wanted[:index]:
            if sets.meet(term.spaces, other.spaces) and sets.meet(_kinds(term), _kinds(other)):
                raise BadPhrase(
                    "Two of its parts could count the same building.",
                    "Give a number instead, such as '2 house'.",
                )


def _kinds(term: Term) -> int:
    kinds = term.kind, term.other_kind
    return sets.below(board.KINDS) if board.ANY in kinds else sets.gathered(kinds)


def _has_room(area: int, terms: list[Term], colours: int) -> bool:
    needed = max(colours, sum(term.least for term in terms))
    fit = all(term.least <= sets.size(sets.both(area, term.spaces)) for term in terms)
    return fit and needed <= sets.size(area)
