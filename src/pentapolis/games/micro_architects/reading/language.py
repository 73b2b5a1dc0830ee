"""Reads the pattern language in which all three decks are written."""

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase
from pentapolis.games.micro_architects import board
from pentapolis.games.micro_architects.components import patterns
from pentapolis.games.micro_architects.components.patterns import Pattern, Term
from pentapolis.kit import sets

MOST_TERMS = 5
_MOST_NEIGHBOURS = 3
_LARGEST_AREA = 16

_KINDS = {word: kind for kind, word in enumerate(board.KIND_NAMES_AND_ANY)}
_PLURALS = {"shops": 0, "houses": 1, "offices": 2, "industries": 4, "landmarks": 5, "buildings": 6}
_SPELLINGS = _KINDS | _PLURALS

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


class Language:
    """Patterns for a board whose green spaces are `green`."""

    def __init__(self, green: int) -> None:
        self.grounds = {
            "river": board.RIVER,
            "mountain": board.MOUNTAIN,
            "green": green,
            "grey": board.elsewhere(green),
        }

    def scoring(self, text: str) -> Pattern:
        """A goal's or a service's pattern."""
        phrase = Phrase(text)
        if phrase.expect("each", "largest") == "largest":
            phrase.expect("group")
            phrase.expect("of")
            pattern = _plain(patterns.LARGEST_GROUP, [self._buildings(phrase, 1)])
        else:
            pattern = self._each(phrase)
        phrase.finish()
        return pattern

    def requirement(self, text: str) -> Pattern:
        phrase = Phrase(text)
        area = phrase.expect(*dict.fromkeys(name.split()[0] for name in _AROUND))
        if endings := [name.split()[1] for name in _AROUND if name.startswith(f"{area} ")]:
            area += f" {phrase.expect(*endings)}"
        pattern = self._contents(phrase, patterns.AROUND, area, _AROUND[area])
        phrase.finish()
        return pattern

    def _each(self, phrase: Phrase) -> Pattern:
        word = phrase.accept("block", "green", "grey", *_LINES, "group", "set")
        if word in _LINES:
            return self._contents(phrase, patterns.AREAS, word, _LINES[word])
        if word == "block":
            return self._contents(phrase, patterns.AREAS, word, _BLOCKS)
        if word in self.grounds:
            blocks = [block for block in _BLOCKS if sets.meet(block, self.grounds[word])]
            return self._contents(
                phrase, patterns.AREAS, f"{word} {phrase.expect('block')}", blocks
            )
        if word == "group":
            phrase.expect("of")
            return _plain(patterns.GROUPS, [self._some(phrase, _LARGEST_AREA)])
        if word == "set":
            phrase.expect("of")
            terms = [self._some(phrase, _LARGEST_AREA)]
            while phrase.accept("+"):
                terms.append(self._some(phrase, _LARGEST_AREA))
            _check_terms(terms)
            return _plain(patterns.SETS, terms)
        subjects = self._buildings(phrase, 1)
        if not phrase.accept("beside"):
            return _plain(patterns.COUNT, [subjects])
        if phrase.accept("no"):
            return _plain(patterns.NEIGHBOURS, [subjects, self._buildings(phrase, 0)])
        return _plain(patterns.NEIGHBOURS, [subjects, self._some(phrase, _MOST_NEIGHBOURS)])

    def _contents(self, phrase: Phrase, form: int, area: str, areas: list[int]) -> Pattern:
        """`with`, and then what the area must hold."""
        phrase.expect("with")
        terms, colours = list[Term](), 0
        while not (terms or colours) or phrase.accept("+"):
            if phrase.accept("no"):
                terms.append(self._buildings(phrase, 0))
                continue
            least = phrase.number(1, _LARGEST_AREA) if phrase.at_number() else 1
            if not phrase.accept("colours", "colour"):
                terms.append(self._buildings(phrase, least))
            elif colours or least > board.COLOURS:
                raise BadPhrase("It asks for too many colours.", "Ask once, for at most 5.")
            else:
                colours = least
        _check_terms(terms)
        if not any(_has_room(spaces, terms, colours) for spaces in areas):
            raise BadPhrase(f"There is no room for all that in {area!r}.", "Ask for less.")
        return Pattern(form, terms, colours, area, areas)

    def _some(self, phrase: Phrase, most: int) -> Term:
        return self._buildings(phrase, phrase.number(1, most) if phrase.at_number() else 1)

    def _buildings(self, phrase: Phrase, least: int) -> Term:
        kind = other = _SPELLINGS[phrase.expect(*_SPELLINGS)]
        if phrase.accept("or"):
            other = _SPELLINGS[phrase.expect(*_SPELLINGS)]
        ground = phrase.expect(*self.grounds) if phrase.accept("on") else ""
        return Term(least, kind, other, self.grounds.get(ground, board.EVERYWHERE), ground)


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
