"""Reads abilities. The grammar stands here, and a game supplies the nouns.

text      = ability {";" ability}
ability   = [trigger [once] ":"] option {"or" option}
trigger   = "when" who MOMENT | TIME
option    = step {"then" step}
step      = ["if" condition ":"] ["pay" goods ":"] effect [scale] ["if" condition]
scale     = "for each" [number] ["rival"] COUNT ["up to" number "times"]
effect    = [whom] ("gain" | "lose") goods | "take" goods "from" whom | "give" goods "to" whom
          | "pay" goods "less" | EFFECT
condition = "you have" (bound COUNT | ("more" | "fewer") COUNT "than" whom) | CONDITION
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, Generic, NoReturn, TypeVar

from pentapolis.core.content.mending import parsed
from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase
from pentapolis.kit.effects import rivals
from pentapolis.kit.effects.abilities import MOST_TIMES, Ability, Scale, Step
from pentapolis.kit.effects.conditions import Having, Outdoing
from pentapolis.kit.effects.parts import Condition, Count, Effect, Good, Moment
from pentapolis.kit.effects.transfers import Discount, Gift, Goods, Handover, Loss

T = TypeVar("T")
Nouns = Mapping[str, T | Callable[[Phrase], T]]
"""By its wordings, such as "city|cities": a part, or what reads the words after them into one."""

MOST_ABILITIES: Final = 3
MOST_OPTIONS: Final = 3
MOST_STEPS: Final = 3

# Wordings for `times`. The kit words the moments game-end, round-start, round-end and turn-start.
GAME_END: Final = "at the end|at the end of the game|at game end"
ROUND_START: Final = "at the start of each round|at the start of the round|each round"
ROUND_END: Final = "at the end of each round|at the end of the round|after each round"
TURN_START: Final = "at the start of your turn|at the start of each turn|each turn"

_NUMERALS: Final = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_NUMERALS.update({"six": 6, "seven": 7, "eight": 8, "nine": 9})
_BOUNDS: Final = {"at least": ("least", 0), "at most": ("most", 0), "exactly": ("exactly", 0)}
_BOUNDS.update({"more than": ("least", 1), "fewer than": ("most", -1), "less than": ("most", -1)})


class _Lexicon(Generic[T]):
    def __init__(self, *nouns: Nouns[T] | None) -> None:
        entries = (entry for each in nouns for entry in (each or {}).items())
        self.parts = {wording: part for key, part in entries for wording in key.split("|")}

    def accept(self, phrase: Phrase) -> T | None:
        wording = phrase.accept(*self.parts)
        return self.read(wording, phrase) if wording else None

    def expect(self, phrase: Phrase) -> T:
        return self.read(phrase.expect(*self.parts), phrase)

    def read(self, wording: str, phrase: Phrase) -> T:
        part = self.parts[wording]
        return part(phrase) if callable(part) else part


_EACH_RIVAL: Final = "each rival|every rival|each opponent|each other player|all rivals|your rivals"
_A_RIVAL: Final = "a rival|an opponent|another player"
_RIVALS: Final = {_EACH_RIVAL: rivals.EACH_RIVAL, "that rival|that player": rivals.THAT_RIVAL}
_ACTORS = _Lexicon[int](
    {"you": rivals.YOU, f"{_A_RIVAL}|any rival": rivals.A_RIVAL},
    {"anyone|any player|a player": rivals.EVERYONE},
)
_VICTIMS = _Lexicon[int](_RIVALS, {"the leader": rivals.LEADER})
_SUBJECTS = _Lexicon[int](
    _VICTIMS.parts, {"you": rivals.YOU, "each player|everyone": rivals.EVERYONE}
)
_COMPARED = _Lexicon[int](_RIVALS, {"any rival": rivals.EACH_RIVAL, _A_RIVAL: rivals.A_RIVAL})


class Language:
    """`moments` follow "when you" or "when a rival", and `times` are whole triggers.

    `periods` are those in which the game can hold an ability to once, such as "round".
    """

    def __init__(
        self,
        goods: Nouns[Good],
        counts: Nouns[Count] | None = None,
        moments: Nouns[Moment] | None = None,
        times: Nouns[Moment] | None = None,
        effects: Nouns[Effect] | None = None,
        conditions: Nouns[Condition] | None = None,
        periods: Sequence[str] = (),
    ) -> None:
        self._goods = _Lexicon(goods)
        self._counts = _Lexicon[Count](goods, counts)
        self._moments = _Lexicon(moments)
        self._times = _Lexicon(times)
        self._effects = _Lexicon(effects)
        self._conditions = _Lexicon(conditions)
        self._periods = {f"once {a} {period}": period for period in periods for a in ("a", "per")}

    def read(self, text: str, check: Callable[[Ability], None] | None = None) -> list[Ability]:
        """A cell's abilities. `check` raises `BadPhrase` for one that the game cannot play."""

        def reader(phrase: Phrase) -> list[Ability]:
            abilities = self.abilities(phrase)
            phrase.finish()
            if check:
                for ability in abilities:
                    check(ability)
            return abilities

        return parsed(text, reader) if text else []

    def abilities(self, phrase: Phrase) -> list[Ability]:
        found = [self._ability(phrase)]
        while phrase.accept(";", ".") and phrase.peek():
            found.append(self._ability(phrase))
        return _at_most(found, MOST_ABILITIES, "abilities")

    def goods(self, phrase: Phrase, lost: bool = False) -> Goods:
        """With `lost` they are to be paid, lost or handed over."""
        amounts: list[tuple[Good, int]] = []
        while not amounts or self._more_goods(phrase):
            start = phrase.at
            number = amount(phrase, 1, MOST_TIMES)
            good = self._goods.expect(phrase)
            if number > good.most:
                phrase.at = start
                phrase.number(1, good.most)
            if lost and (good.chosen or not good.losable):
                raise BadPhrase(f"{good.key!r} can only be gained.", "Name another good.")
            if any(good.facts(1) == other.facts(1) for other, _ in amounts):
                raise BadPhrase(f"It names {good.key} twice.", "Add the two numbers together.")
            amounts.append((good, number))
        return Goods(amounts)

    def count(self, phrase: Phrase) -> Count:
        count = self._counts.expect(phrase)
        if isinstance(count, Good) and count.chosen:
            raise BadPhrase(f"{count.key!r} cannot be counted.", "Name one kind.")
        return count

    def condition(self, phrase: Phrase) -> Condition:
        if own := self._conditions.accept(phrase):
            return own
        phrase.expect("you have", "you own", "you hold")
        if phrase.accept("no"):
            return Having(self.count(phrase), "most", 0)
        if rank := phrase.accept("the most", "the fewest", "the least"):
            return Outdoing(self.count(phrase), rank == "the most", rivals.EACH_RIVAL)
        word = phrase.accept(*_BOUNDS, "more", "fewer", "less")
        if word and word not in _BOUNDS:
            count = self.count(phrase)
            phrase.expect("than")
            return Outdoing(count, word == "more", _COMPARED.expect(phrase))
        bound, shift = _BOUNDS[word or "at least"]
        number = amount(phrase, 0 if shift > 0 or bound == "exactly" else 1, MOST_TIMES) + shift
        if not word and not phrase.accept("or more", "+") and phrase.accept("or fewer", "or less"):
            bound = "most"
        return Having(self.count(phrase), bound, number)

    def _more_goods(self, phrase: Phrase) -> bool:
        """An "and" may join two goods or two steps."""
        start = phrase.at
        joint = phrase.accept("+", "and", ",", ", and")
        if joint in ("", "+"):
            return joint == "+"
        after = phrase.at
        amount(phrase, 1, MOST_TIMES)
        is_good = phrase.sees(*self._goods.parts)
        phrase.at = after if is_good else start
        return is_good

    def _ability(self, phrase: Phrase) -> Ability:
        once = self._once(phrase)
        whose, moment = rivals.YOU, self._times.accept(phrase)
        if moment is None and self._moments.parts and phrase.accept("when", "whenever", "after"):
            whose, moment = _ACTORS.expect(phrase), self._moments.expect(phrase)
        if moment is not None:
            once = once or self._once(phrase)
            phrase.accept(":", ",")
        options = [self._option(phrase)]
        while phrase.accept("or", ", or", "; or"):
            options.append(self._option(phrase))
        if moment is not None:
            once = once or self._once(phrase)
        ability = Ability(_at_most(options, MOST_OPTIONS, "options"), moment, whose, once)
        _check(ability)
        return ability

    def _once(self, phrase: Phrase) -> str:
        start = phrase.at
        if self._periods:
            phrase.accept(",", "(")
        if wording := phrase.accept(*self._periods):
            phrase.accept(")", ",", ":")
            return self._periods[wording]
        phrase.at = start
        return ""

    def _option(self, phrase: Phrase) -> list[Step]:
        steps = [self._step(phrase)]
        while phrase.accept("then", "and", ", then", ", and", "and then"):
            steps.append(self._step(phrase))
        return _at_most(steps, MOST_STEPS, "steps in a row")

    def _step(self, phrase: Phrase) -> Step:
        condition, price = None, Goods([])
        effect: Effect | None = None
        if phrase.accept("if"):
            condition = self.condition(phrase)
            phrase.accept(":", ",")
        if phrase.accept("pay", "spend"):
            price = self.goods(phrase, lost=True)
            if phrase.expect(":", "to", "less", "fewer") in ("less", "fewer"):
                price, effect = Goods([]), Discount(price)
        effect = effect or self._effect(phrase)
        scale = self._scale(phrase)
        if scale and not effect.scales:
            raise BadPhrase(f"'for each' cannot follow {effect.key!r}.", "Leave it out.")
        if condition is None and phrase.accept("if", ", if"):
            condition = self.condition(phrase)
        return Step(condition, price, effect, scale)

    def _effect(self, phrase: Phrase) -> Effect:
        """A game's own effect goes first, so "take 1 card" can be one."""
        if own := self._effects.accept(phrase):
            return own
        if verb := phrase.accept("take", "steal", "give"):
            goods = self.goods(phrase, lost=True)
            phrase.expect("to" if verb == "give" else "from")
            return Handover(goods, _VICTIMS.expect(phrase), verb != "give")
        whom = _SUBJECTS.accept(phrase) or rivals.YOU
        if phrase.expect("gain", "gains", "lose", "loses").startswith("lose"):
            return Loss(self.goods(phrase, lost=True), whom)
        gift = Gift(self.goods(phrase), whom)
        if gift.needs_choice and whom != rivals.YOU:
            raise BadPhrase("Only the card's owner can choose what to gain.", "Name one kind.")
        return gift

    def _scale(self, phrase: Phrase) -> Scale | None:
        if not phrase.accept("for each", "for every", "per"):
            return None
        per = amount(phrase, 1, MOST_TIMES)
        phrase.accept("of your")
        # A game may have a count of its own that begins with "rival".
        of_rivals = not phrase.sees(*self._counts.parts) and bool(phrase.accept("rival", "rival's"))
        count, most = self.count(phrase), MOST_TIMES
        phrase.accept("you have", "you own")
        if limit := phrase.accept("up to", ", up to", "(up to", ", at most"):
            most = phrase.number(1, MOST_TIMES)
            phrase.expect("times", "time")
            if limit.startswith("("):
                phrase.expect(")")
        return Scale(count, per, of_rivals, most)


def amount(phrase: Phrase, least: int, most: int) -> int:
    """A number in figures or in words, which is 1 if it is left out."""
    if phrase.at_number():
        return phrase.number(least, most)
    if _NUMERALS.get(phrase.peek(), most + 1) <= most:
        return _NUMERALS[phrase.expect(phrase.peek())]
    return 1


def refused(cause: str, suggestion: str) -> Callable[[Phrase], NoReturn]:
    """For wordings that a designer may well try, but that mean nothing in this game."""

    def reader(phrase: Phrase) -> NoReturn:
        raise BadPhrase(cause, suggestion)

    return reader


def _at_most(found: list[T], most: int, what: str) -> list[T]:
    if len(found) > most:
        raise BadPhrase(f"It has {len(found)} {what}.", f"Use at most {most}.")
    return found


def _check(ability: Ability) -> None:
    """Refuse parts that make no sense together."""
    moment, steps = ability.moment, [step for option in ability.options for step in option]
    parts = [part for step in steps for part in (step.effect, step.condition)]
    if ability.once and moment is None:
        raise BadPhrase(f"'once a {ability.once}' needs a trigger.", "Add one, or leave it out.")
    if any(getattr(part, "whom", None) == rivals.THAT_RIVAL for part in parts) and not (
        moment and (ability.whose == rivals.A_RIVAL or moment.has_rival)
    ):
        raise BadPhrase("'that rival' is nobody here.", "Begin with 'when a rival', or name whom.")
    if moment and not moment.may_ask:
        asking = [step.effect.key for step in steps if step.effect.needs_choice]
        if asking or len(ability.options) > 1:
            cause = f"This {(*asking, 'or')[0]!r} needs a choice, and nobody is asked at that time."
            raise BadPhrase(cause, "Name an effect that needs none, or another trigger.")
    for discount in (part for part in parts if isinstance(part, Discount)):
        if not moment or ability.whose != rivals.YOU or not moment.prices:
            cause = "'less' must follow something that you pay for."
            raise BadPhrase(cause, "Begin with 'when you', and name it.")
        if len(steps) > 1:
            raise BadPhrase("'less' cannot be one of several steps.", "Part them with ';'.")
        for good, _ in discount.goods.amounts:
            if good not in moment.prices:
                keys = ", ".join(each.key for each in moment.prices)
                raise BadPhrase(f"That is never paid in {good.key}.", f"Use one of: {keys}.")
