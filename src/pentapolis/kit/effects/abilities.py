"""An ability has a trigger and options, an option has steps, and a step is an effect at a price."""

from typing import Any, Final, final

from mypy_extensions import i64

from pentapolis.kit import sets
from pentapolis.kit.effects import rivals
from pentapolis.kit.effects.conditions import Having, Outdoing
from pentapolis.kit.effects.parts import (
    Appraiser,
    Condition,
    Count,
    Effect,
    Facts,
    Good,
    Moment,
    Occasion,
    Sign,
)
from pentapolis.kit.effects.transfers import Discount, Gift, Goods, Loss
from pentapolis.kit.sets import NONE, Set

MOST_TIMES: Final = 99


@final
class Scale:
    """`for each city`, `for every 2 rival cities, up to 3 times`"""

    def __init__(self, count: Count, per: i64, of_rivals: bool, most: i64) -> None:
        self.count = count
        self.per = per
        self.of_rivals = of_rivals
        self.most = most

    def times(self, position: Any, at: Occasion) -> i64:
        found: i64 = 0
        for seat in rivals.meant(position, rivals.EACH_RIVAL if self.of_rivals else rivals.YOU, at):
            found += max(i64(0), self.count.of(position, seat, at))
        return min(found // self.per, self.most)

    def expected(self, appraiser: Appraiser) -> float:
        found = appraiser.expected(self.count) * (appraiser.rivals if self.of_rivals else 1.0)
        return min(found / float(self.per), float(self.most))

    def facts(self) -> Facts:
        return {
            "noun": self.count.facts(self.per),
            "per": self.per,
            "of_rivals": self.of_rivals,
            "most": self.most if self.most < MOST_TIMES else i64(0),
        }

    def signs(self) -> list[Sign]:
        signs: list[Sign] = [("/", 0), ("rivals", 0)] if self.of_rivals else [("/", 0)]
        signs += self.count.signs(self.per if self.per > 1 else i64(0))
        return [*signs, ("up-to", int(self.most))] if self.most < MOST_TIMES else signs


@final
class Step:
    """`if you have 3 cities: pay 1 gold: gain 1 point for each city`. The price is paid once."""

    def __init__(
        self, condition: Condition | None, price: Goods, effect: Effect, scale: Scale | None
    ) -> None:
        self.condition = condition
        self.price = price
        self.effect = effect
        self.scale = scale

    def counts(self) -> list[Count]:
        """What its condition compares, and what it is scaled by."""
        parts = self.condition, self.scale
        return [part.count for part in parts if isinstance(part, (Having, Outdoing, Scale))]

    def times(self, position: Any, at: Occasion) -> i64:
        """How many times over the effect would happen: 0 if the condition fails."""
        if self.condition is not None and not self.condition.holds(position, at):
            return 0
        return i64(1) if self.scale is None else self.scale.times(position, at)

    def is_open(self, position: Any, at: Occasion) -> bool:
        """Its condition holds, and its price can be paid."""
        if self.condition is not None and not self.condition.holds(position, at):
            return False
        return self.price.held_by(position, at.owner, at)

    def possible(self, position: Any, at: Occasion) -> bool:
        """It is open, and has something to count and to work on."""
        is_ready = self.is_open(position, at) and self.effect.possible(position, at)
        return is_ready and self.times(position, at) > 0

    def do(self, position: Any, at: Occasion) -> None:
        """Pay for a step that is open, and do what can be done of it."""
        times = self.times(position, at) if self.effect.possible(position, at) else i64(0)
        self.price.change(position, at.owner, -1, at, "pays")
        if times:
            self.effect.apply(position, at, times)

    def chance(self, appraiser: Appraiser) -> float:
        return 1.0 if self.condition is None else self.condition.chance(appraiser)

    def worth(self, appraiser: Appraiser) -> float:
        """If its condition holds."""
        times = 1.0 if self.scale is None else self.scale.expected(appraiser)
        return times * self.effect.worth(appraiser) - self.price.worth(appraiser)

    def facts(self) -> Facts:
        facts = self.effect.facts()
        # "Pay 1 wood to" cannot go on with "each rival loses".
        by_others = isinstance(self.effect, (Gift, Loss)) and facts["whom"] != "you"
        if self.scale is not None:
            facts = {"say": "ability-scaled", "effect": facts, **self.scale.facts()}
        if self.price.amounts:
            facts = {"say": "ability-priced", "effect": facts, "goods": self.price.facts()}
            facts["by_others"] = by_others
        if self.condition is not None:
            facts = {"say": "ability-if", "effect": facts, "condition": self.condition.facts()}
        return facts

    def signs(self) -> list[Sign]:
        signs: list[Sign] = []
        if self.condition is not None:
            signs += [("if", 0), *self.condition.signs(), (":", 0)]
        if self.price.amounts:
            signs += [*self.price.signs(), ("→", 0)]
        return signs + self.effect.signs() + ([] if self.scale is None else self.scale.signs())


@final
class Ability:
    """With no `moment` it is used by choice. An option's first condition and price are for all."""

    def __init__(
        self, options: list[list[Step]], moment: Moment | None, whose: i64, once: str
    ) -> None:
        self.options = options
        self.steps = [step for option in options for step in option]
        self.moment = moment
        self.whose = whose
        """Whose doing sets it off: YOU, A_RIVAL or EVERYONE."""
        self.once = once
        """The period, such as "round", in which the game lets it work only once. Or nothing."""
        self.is_discount = isinstance(self.steps[0].effect, Discount)

    def is_set_off(self, position: Any, at: Occasion) -> bool:
        """By its moment, which has come."""
        is_anyones = at.actor == NONE or self.whose == rivals.EVERYONE
        if not is_anyones and (at.actor == at.owner) != (self.whose == rivals.YOU):
            return False
        return not at.ends_chain() and (self.moment is None or self.moment.fits(position, at))

    def possible(self, position: Any, at: Occasion, option: i64 = 0) -> bool:
        steps = self.options[option]
        return steps[0].is_open(position, at) and any(step.possible(position, at) for step in steps)

    def fire(self, position: Any, at: Occasion) -> bool:
        """Use it if it is set off. Returns whether anything was done."""
        return not self.is_discount and self.is_set_off(position, at) and self.use(position, at)

    def use(self, position: Any, at: Occasion, option: i64 = 0) -> bool:
        """Do each step that is possible, without asking. Returns whether anything was done."""
        if not self.possible(position, at, option):
            return False
        self.options[option][0].do(position, at)
        for step in self.options[option][1:]:
            if step.possible(position, at):
                step.do(position, at)
        return True

    def discount(self, position: Any, at: Occasion, good: Good) -> i64:
        """How many fewer the owner pays at its moment. That may be more than the price."""
        step = self.steps[0]
        effect = step.effect
        if isinstance(effect, Discount) and self.is_set_off(position, at):
            return effect.goods.count(good) * step.times(position, at)
        return 0

    def worth(self, appraiser: Appraiser) -> float:
        """Of one use, or with a trigger of all the times that it will be set off."""
        best = max([_worth(option, appraiser) for option in self.options])
        if self.moment is None:
            return best
        actors = appraiser.rivals + float(self.whose == rivals.EVERYONE)
        often = appraiser.often(self.moment) * (1.0 if self.whose == rivals.YOU else actors)
        return best * (min(often, appraiser.occasions(self.once)) if self.once else often)

    def facts(self) -> Facts:
        """For the message `ability`, which is a sentence."""
        options = [{"steps": [step.facts() for step in option]} for option in self.options]
        facts: Facts = {"say": "ability-options", "options": options}
        if self.moment is not None:
            moment = {**self.moment.facts(), "whose": rivals.NAMES[self.whose]}
            facts = {"say": "ability-when", "effect": facts, "moment": moment, "once": self.once}
        return {"ability": facts}

    def option_facts(self, option: i64) -> Facts:
        """Likewise, for one option and no trigger."""
        steps = [step.facts() for step in self.options[option]]
        return {"ability": {"say": "ability-steps", "steps": steps}}

    def trigger_signs(self) -> list[Sign]:
        if self.moment is None:
            return []
        signs: list[Sign] = [("1×", 0)] if self.once else []
        if self.whose != rivals.YOU:
            signs.append((rivals.NAMES[self.whose], 0))
        return [*signs, *self.moment.signs(), (":", 0)]


def _worth(option: list[Step], appraiser: Appraiser) -> float:
    total = option[0].worth(appraiser)
    for step in option[1:]:
        total += step.chance(appraiser) * step.worth(appraiser)
    return option[0].chance(appraiser) * total


@final
class Watchers:
    """Which cards wait for which moment. Stock games have none, and pay one test of `moments`."""

    def __init__(self, cards: list[list[Ability]]) -> None:
        self.moments: Set = 0
        self._waiting: dict[int, list[tuple[int, Ability]]] = {}
        for card, abilities in enumerate(cards):
            for ability in abilities:
                if ability.moment is not None:
                    self.moments = sets.adding(self.moments, ability.moment.number)
                    self._waiting.setdefault(ability.moment.number, []).append((card, ability))

    def watch(self, moment: i64) -> bool:
        return sets.has(self.moments, moment)

    def of(self, moment: i64) -> list[tuple[int, Ability]]:
        """Each card's number, with its ability."""
        return self._waiting.get(moment, [])
