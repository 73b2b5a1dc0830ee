"""Reads abilities. The grammar stands here, and a game supplies the nouns.

text      = ability {";" ability}
ability   = [trigger [once] ":"] option {"or" option} | step trigger
          | WARE "cost" goods "less" [scale]
trigger   = "when" who MOMENT | TIME
option    = step {"then" step}
step      = ["if" condition ":"] ["pay" goods ":"] effect [scale] ["if" condition]
scale     = "for each" [number] ["rival"] COUNT ["up to" number "times"]
effect    = [whom] ("gain" | "lose") goods | "take" goods "from" whom | "give" goods "to" whom
          | "pay" goods "less" | "exchange" goods "for" goods | EFFECT
condition = "you have" (bound COUNT | ("more" | "fewer") COUNT "than" whom) | CONDITION

`paraphrases.py` has other ways to say these. What the kit's messages say of an ability in English
reads back as that ability.
"""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Final, NoReturn, TypeVar

from pentapolis.core.content.mending import Paraphrases, parsed
from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase
from pentapolis.kit.effects import lexicon, rivals
from pentapolis.kit.effects.abilities import MOST_TIMES, Ability, Scale, Step
from pentapolis.kit.effects.conditions import Having, Outdoing
from pentapolis.kit.effects.lexicon import Lexicon, Nouns
from pentapolis.kit.effects.paraphrases import PARAPHRASES
from pentapolis.kit.effects.parts import Condition, Count, Effect, Good, Moment
from pentapolis.kit.effects.transfers import Discount, Gift, Goods, Handover, Loss

T = TypeVar("T")

MOST_ABILITIES: Final = 3
MOST_OPTIONS: Final = 3
MOST_STEPS: Final = 3


def _at(ends: str, spans: str) -> str:
    parts = product(("at the ", "at ", ""), ends.split("|"), spans.split("|"))
    return "|".join(f"{at}{end} of {span}" for at, end, span in parts)


# Wordings for `times`. The kit words the moments game-end, round-start, round-end and turn-start.
GAME_END: Final = f"at the end|{_at('end', 'the game|game')}|at game end|game end|end game|endgame"
_ROUND: Final = "each round|the round|every round|a round|round"
_TURN: Final = "your turn|each turn|every turn|each of your turns|turn"
ROUND_START: Final = f"{_at('start|beginning', _ROUND)}|each round|every round"
ROUND_END: Final = f"{_at('end', _ROUND)}|after each round|after every round"
TURN_START: Final = f"{_at('start|beginning', _TURN)}|each turn|every turn"
TURN_END: Final = _at("end", _TURN)
POINTS: Final = "point|points|victory point|victory points|vp|vps"

_GAIN: Final = (
    "gain|gains|get|gets|receive|receives|earn|earns|collect|collects|score|scores|produce|+"
)
_YOU_HAVE: Final = "you have|you own|you hold|you control"
_YOURS: Final = "|".join(
    f"{that}{have}{how}"
    for that, have, how in product(
        ("", "that "), _YOU_HAVE.split("|"), ("", " left", " built", " in play")
    )
)
_LOSE: Final = "lose|loses|discard|discards|remove|-"
_EXTRA: Final = "extra|additional|more|bonus"
_GIVES_YOU: Final = "gives you|give you|pays you|pay you"
_LESS: Final = "less|fewer"
_WHEN: Final = "when|whenever|after|each time|every time"
_UP_TO: Final = "|".join(
    sign + words for words in ("up to", "at most", "max", "maximum") for sign in ("", ", ", "(")
)
_BOUNDS: Final = {"at least": ("least", 0), "at most": ("most", 0), "exactly": ("exactly", 0)}
_BOUNDS.update({"more than": ("least", 1), "fewer than": ("most", -1), "less than": ("most", -1)})


class Language:
    """`moments` follow "when you" or "when a rival", and `times` are whole triggers.

    `periods` are those in which the game can hold an ability to once, such as "round". `wares`
    are what may be said to "cost less", each with the moment at which it is paid for. The game's
    own `paraphrases` follow the kit's.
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
        wares: Nouns[Moment] | None = None,
        paraphrases: Paraphrases | None = None,
    ) -> None:
        self._paraphrases = {**PARAPHRASES, **(paraphrases or {})}
        self._goods = Lexicon(goods)
        self._counts = Lexicon[Count](goods, counts)
        self._moments = Lexicon(moments)
        self._times = Lexicon({_or_whenever(key): time for key, time in (times or {}).items()})
        self._effects = Lexicon(effects)
        self._conditions = Lexicon(conditions)
        self._periods = Lexicon({_once_a(period): period for period in periods})
        self._wares = Lexicon({_costing(key): ware for key, ware in (wares or {}).items()})

    def read(self, text: str, check: Callable[[Ability], None] | None = None) -> list[Ability]:
        """A cell's abilities. `check` raises `BadPhrase` for one that the game cannot play."""

        def reader(phrase: Phrase) -> list[Ability]:
            abilities = self.abilities(phrase)
            phrase.finish()
            if check:
                for ability in abilities:
                    check(ability)
            return abilities

        return parsed(text, reader, self._paraphrases) if text else []

    def abilities(self, phrase: Phrase) -> list[Ability]:
        found = [self._ability(phrase)]
        while (stop := phrase.accept(";", ".")) and phrase.peek():
            found.append(self._ability(phrase))
            if stop == "." and found[-1].moment is None:
                cause = "The sentence after the full stop may go on from the one before, or not."
                raise BadPhrase(cause, "Begin it with 'then', or part the two with ';'.")
        return _at_most(found, MOST_ABILITIES, "abilities")

    def goods(self, phrase: Phrase, lost: bool = False, between: str = "") -> Goods:
        """With `lost` they are to be paid, lost or handed over. `between` may follow a number."""
        amounts: list[tuple[Good, int]] = []
        while not amounts or self._more_goods(phrase):
            start = phrase.at
            _skip_amount(phrase)
            phrase.skip(between)
            good = self._goods.expect(phrase)
            end, phrase.at = phrase.at, start
            number = amount(phrase, 1, good.most)
            phrase.at = end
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
        if not phrase.accept(_YOU_HAVE):
            whom = lexicon.HOLDERS.expect(phrase)
            fewer = phrase.expect("has more|have more", "has fewer|have fewer") == "has more"
            count = self.count(phrase)
            phrase.expect("than you")
            return Outdoing(count, not fewer, whom)
        return self.holding(phrase)

    def holding(self, phrase: Phrase) -> Condition:
        """What follows "you have"."""
        if phrase.accept("no|0|zero"):
            return Having(self.count(phrase), "most", 0)
        if rank := phrase.accept("the most|most", "the fewest|fewest|the least"):
            return Outdoing(self.count(phrase), rank == "the most", rivals.EACH_RIVAL)
        word = phrase.accept(*_BOUNDS, "more", "fewer|less")
        if word and word not in _BOUNDS:
            count = self.count(phrase)
            phrase.expect("than")
            return Outdoing(count, word == "more", lexicon.COMPARED.expect(phrase))
        bound, shift = _BOUNDS[word or "at least"]
        number = amount(phrase, 0 if shift > 0 or bound == "exactly" else 1, MOST_TIMES) + shift
        if word:
            return Having(self.count(phrase), bound, number)
        side = phrase.accept("or more|+", "or fewer|or less")
        count = self.count(phrase)
        side = side or phrase.accept("or more", "or fewer|or less")
        return Having(count, "most" if side == "or fewer" else "least", number)

    def _sees_goods(self, phrase: Phrase) -> bool:
        start = phrase.at
        _skip_amount(phrase)
        is_good = phrase.sees(*self._goods.wordings)
        phrase.at = start
        return is_good

    def _more_goods(self, phrase: Phrase) -> bool:
        """An "and" may join two goods or two steps."""
        start, joint = phrase.at, phrase.accept("+|&|plus", "and|,|, and")
        if joint == "and" and not self._sees_goods(phrase):
            phrase.at = start
        return phrase.at > start

    def _ability(self, phrase: Phrase) -> Ability:
        once = self._periods.accept(phrase)
        if once:
            phrase.accept(":|,")
        whose, moment, may = rivals.YOU, self._wares.accept(phrase), ""
        if moment is not None:
            options = [[self._finished(phrase, None, Goods([]), self._discount(phrase))]]
        else:
            whose, moment = self._trigger(phrase)
            if moment is not None:
                once = once or self._periods.accept(phrase)
                _end_trigger(phrase)
            may, options = phrase.accept("you may|you can"), self._options(phrase)
        if moment is None and [len(steps) for steps in options] == [1]:
            whose, moment = self._trigger(phrase)
        if may and moment and not moment.may_ask:
            raise BadPhrase("Nobody is asked at that time.", "Leave 'you may' out.")
        ability = Ability(options, moment, whose, once or self._periods.accept(phrase) or "")
        _check(ability)
        return ability

    def _trigger(self, phrase: Phrase) -> tuple[int, Moment | None]:
        moment = self._times.accept(phrase)
        if moment is None and self._moments.wordings and phrase.accept(_WHEN):
            return lexicon.ACTORS.expect(phrase), self._moments.expect(phrase)
        return rivals.YOU, moment

    def _options(self, phrase: Phrase) -> list[list[Step]]:
        options = [self._option(phrase)]
        while phrase.accept("or|, or|; or"):
            options.append(self._other_goods(phrase, options[-1]) or self._option(phrase))
        return _at_most(options, MOST_OPTIONS, "options")

    def _other_goods(self, phrase: Phrase, last: list[Step]) -> list[Step]:
        """The end of "pay 1 gold: gain 2 wood or 1 stone", which has the same terms."""
        step, gift = last[0], last[0].effect
        if len(last) > 1 or step.scale or not isinstance(gift, Gift) or gift.whom != rivals.YOU:
            return []
        if not self._sees_goods(phrase):
            return []
        return [Step(step.condition, step.price, Gift(self.goods(phrase), rivals.YOU), None)]

    def _option(self, phrase: Phrase) -> list[Step]:
        steps = [self._step(phrase)]
        while phrase.accept("then|, then|. then|and then|, and then", "and|, and|but|, but"):
            steps.append(self._step(phrase))
        return _at_most(steps, MOST_STEPS, "steps in a row")

    def _step(self, phrase: Phrase) -> Step:
        condition, price = None, Goods([])
        _refuse_unless(phrase)
        if phrase.accept("if"):
            condition = self.condition(phrase)
            phrase.accept(":|,|then|, then")
        if phrase.accept("exchange|swap|convert|trade"):
            price = self.goods(phrase, lost=True)
            phrase.expect("for|into|to")
            return self._finished(phrase, condition, price, Gift(self.goods(phrase), rivals.YOU))
        if phrase.accept("pay|spend|you pay|sacrifice|give up") or self._accept_discarding(phrase):
            start = phrase.at
            _skip_amount(phrase)
            if not phrase.sees(_LESS):
                phrase.at = start
                price = self.goods(phrase, lost=True)
            if phrase.expect(":|to|,|and|, and|then|, then|→|->", _LESS) == "less":
                phrase.at = start
                return self._finished(phrase, condition, Goods([]), self._discount(phrase))
        if scale := self._scale(phrase):
            phrase.accept(":|,")
        return self._finished(phrase, condition, price, self._effect(phrase), scale)

    def _accept_discarding(self, phrase: Phrase) -> bool:
        """It is a price in "discard 2 cards to gain 1 gold", and by itself a loss."""
        start = phrase.at
        if phrase.peek() in ("discard", "lose"):
            after = phrase.at = start + 1
            self.goods(phrase, lost=True)
            phrase.at = after if phrase.peek() in (":", "to") else start
        return phrase.at > start

    def _finished(
        self,
        phrase: Phrase,
        condition: Condition | None,
        price: Goods,
        effect: Effect,
        scale: Scale | None = None,
    ) -> Step:
        """With what may follow its effect."""
        scale = scale or self._scale(phrase, effect)
        if scale and not effect.scales:
            raise BadPhrase(f"'for each' cannot follow {effect.key!r}.", "Leave it out.")
        _refuse_unless(phrase)
        if condition is None and phrase.accept("if|, if"):
            condition = self.condition(phrase)
        return Step(condition, price, effect, scale)

    def _discount(self, phrase: Phrase) -> Discount:
        """Such as "1 wood less" or "1 less wood"."""
        start = phrase.at
        goods = self.goods(phrase, lost=True, between=_LESS)
        if {"less", "fewer"}.isdisjoint(phrase.tokens[start : phrase.at]):
            phrase.expect(_LESS)
        return Discount(goods)

    def _effect(self, phrase: Phrase) -> Effect:
        """A game's own effect goes first, so "take 1 card" can be one."""
        if own := self._effects.accept(phrase):
            return own
        verbs = (_GAIN, _LOSE)
        verb, whom = phrase.accept(*verbs, "take|steal", "give"), rivals.YOU
        if verb in ("take", "give"):
            goods = self.goods(phrase, lost=True, between=_EXTRA)
            phrase.expect("to" if verb == "give" else "from")
            return Handover(goods, lexicon.VICTIMS.expect(phrase), verb == "take")
        if not verb:
            whom = lexicon.SUBJECTS.expect(phrase)
            if whom not in (rivals.YOU, rivals.EVERYONE) and phrase.accept(_GIVES_YOU):
                return Handover(self.goods(phrase, lost=True), whom, True)
            verb = phrase.expect(*verbs)
        if verb == "lose":
            return Loss(self.goods(phrase, lost=True), whom)
        phrase.skip("any")
        gift = Gift(self.goods(phrase, between=_EXTRA), whom)
        if gift.needs_choice and whom != rivals.YOU:
            raise BadPhrase("Only the card's owner can choose what to gain.", "Name one kind.")
        return gift

    def _scale(self, phrase: Phrase, effect: Effect | None = None) -> Scale | None:
        if not phrase.accept("for each|for every|per"):
            return None
        per = amount(phrase, 1, MOST_TIMES)
        phrase.skip("of your")
        # A game may have a count of its own that begins with "rival".
        is_own = phrase.sees(*self._counts.wordings)
        of_rivals = not is_own and bool(phrase.accept(lexicon.RIVALS_OWN))
        count = self.count(phrase)
        of_rivals = of_rivals or bool(phrase.accept(lexicon.RIVALS_HAVE))
        if not of_rivals:
            phrase.skip(_YOURS)
        return Scale(count, per, of_rivals, self._most_times(phrase, effect))

    def _most_times(self, phrase: Phrase, effect: Effect | None) -> int:
        """A limit may be in goods, as in "max 3", where that can only mean so many times."""
        if not phrase.accept(_UP_TO):
            return MOST_TIMES
        most = 1
        if not phrase.accept("once"):
            most = phrase.number(1, MOST_TIMES)
            amounts = getattr(effect, "goods", Goods([])).amounts
            if not phrase.accept("times|time"):
                named = self._goods.accept(phrase)
                if len(amounts) != 1 or amounts[0][1] != 1 or named not in (None, amounts[0][0]):
                    raise BadPhrase("A limit counts times, not goods.", "Write 'up to 3 times'.")
        phrase.skip(")")
        return most


def amount(phrase: Phrase, least: int, most: int) -> int:
    """A number in figures or in words, which is 1 if it is left out."""
    if phrase.at_number():
        return phrase.number(least, most)
    _skip_amount(phrase)
    return 1


def _skip_amount(phrase: Phrase) -> None:
    phrase.at += phrase.at_number() or phrase.peek() in ("a", "an")


def _once_a(period: str) -> str:
    forms = ("{}", ", {}", "({})")
    return "|".join(
        form.format(f"once {a} {period}") for form in forms for a in ("a", "per", "each")
    )


def _or_whenever(time: str) -> str:
    return f"{time}|{time.replace('when ', 'whenever ')}"


def _costing(ware: str) -> str:
    forms = ("{} cost", "{} costs", "your {} cost", "{} cost you", "{} costs you")
    return "|".join(form.format(one) for form in forms for one in ware.split("|"))


def _end_trigger(phrase: Phrase) -> None:
    """A dash may end it too, unless it is the sign of a number."""
    if not phrase.accept(":|,|—") and phrase.peek() == "-":
        phrase.at += 1
        phrase.at -= phrase.at_number()


def _refuse_unless(phrase: Phrase) -> None:
    if phrase.peek() == "unless":
        raise BadPhrase("'unless' is not known here.", "Say when it works: 'if you have no …'.")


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
    moment, steps = ability.moment, ability.steps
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
