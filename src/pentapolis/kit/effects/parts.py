"""The parts of an ability that a game may subclass. A `position` is always the game's own.

`facts` are for the catalogue: `say` is the id of the part's message, and the rest is given to it.
`signs` are the part as a row of icons, each a name with a number, or 0 for none.
"""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from pentapolis.kit.sets import NONE

Facts = dict[str, object]
Sign = tuple[str, int]

LONGEST_CHAIN: Final = 3


@final
class Occasion:
    """Whose ability is at work, and what set it off."""

    def __init__(
        self,
        card: str,
        owner: i64,
        actor: i64 = NONE,
        detail: i64 = NONE,
        here: i64 = NONE,
        cause: "Occasion | None" = None,
    ) -> None:
        self.card = card
        self.owner = owner
        self.actor = actor
        """Who did what the moment names, or NONE for a moment that is everybody's."""
        self.rival: i64 = NONE if actor == owner else actor
        """Who "that rival" is. Set it for a moment such as "when you trade"."""
        self.detail = detail
        """What it was done to, such as the place built on."""
        self.here = here
        """Where the card stands, if it does."""
        self.cause = cause
        """The occasion of the ability that set this one off, if one did."""

    def ends_chain(self) -> bool:
        """A chain of abilities has at most three links, and no player's card is in it twice."""
        links: i64 = 1
        cause = self.cause
        while cause is not None:
            links += 1
            if links > LONGEST_CHAIN or (cause.owner == self.owner and cause.card == self.card):
                return True
            cause = cause.cause
        return False


@mypyc_attr(allow_interpreted_subclasses=True)
class Count:
    """Something that a player has a number of, by public facts. Its message is `noun-KEY`."""

    def __init__(self, key: str) -> None:
        self.key = key

    def of(self, position: Any, seat: i64, at: Occasion) -> i64:
        raise NotImplementedError

    def facts(self, number: i64) -> Facts:
        return {"say": f"noun-{self.key}", "count": number}

    def signs(self, number: i64) -> list[Sign]:
        return [(self.key, number)]


@mypyc_attr(allow_interpreted_subclasses=True)
class Good(Count):
    """A count that can be gained and, if it is `losable`, paid, lost and taken."""

    def __init__(self, key: str, most: i64 = 9, losable: bool = True, chosen: bool = False) -> None:
        super().__init__(key)
        self.most = most
        """The largest number that a phrase may put before it."""
        self.losable = losable
        self.chosen = chosen
        """Gaining it asks the owner something, so it can only be gained, and only by them."""
        self.source = "abilities"
        """What the lab calls any points that it brings."""

    def add(self, position: Any, seat: i64, number: i64, at: Occasion) -> i64:
        """Add as many as the supply and the field allow, and return how many that was.

        A negative number takes away, and is never more than the seat has. The kit tells the log.
        """
        raise NotImplementedError

    def added(self, position: Any, seat: i64, number: i64, at: Occasion) -> None:
        """Called after the log has a change: the place to fire "when you gain", caused by `at`."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Moment:
    """What a trigger waits for. Its message `moment-KEY` is a clause, chosen by `$whose`."""

    def __init__(
        self,
        key: str,
        number: i64,
        prices: list[Good] | None = None,
        may_ask: bool = False,
        has_rival: bool = False,
    ) -> None:
        self.key = key
        self.number = number
        """The game's own, below 63. Moments that differ only in `fits` share one."""
        self.prices = prices or []
        """The goods that are paid at this moment, and so can be discounted."""
        self.may_ask = may_ask
        """The game plays such abilities out step by step, and so they may hold choices."""
        self.has_rival = has_rival
        """The game sets `Occasion.rival`, even when the owner is the actor."""

    def fits(self, position: Any, at: Occasion) -> bool:
        return True

    def facts(self) -> Facts:
        return {"say": f"moment-{self.key}"}

    def signs(self) -> list[Sign]:
        return [(self.key, 0)]


@mypyc_attr(allow_interpreted_subclasses=True)
class Condition:
    """Its message `if-KEY` is the clause that follows "if"."""

    def __init__(self, key: str) -> None:
        self.key = key

    def holds(self, position: Any, at: Occasion) -> bool:
        raise NotImplementedError

    def chance(self, appraiser: "Appraiser") -> float:
        return 0.5

    def facts(self) -> Facts:
        return {"say": f"if-{self.key}"}

    def signs(self) -> list[Sign]:
        return [(self.key, 0)]


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect:
    """One class is all of an effect. Its message `effect-KEY` is an order: "draw 2 cards"."""

    def __init__(self, key: str, scales: bool = False, needs_choice: bool = False) -> None:
        self.key = key
        self.scales = scales
        """Whether "for each" may follow it."""
        self.needs_choice = needs_choice

    def possible(self, position: Any, at: Occasion) -> bool:
        return True

    def apply(self, position: Any, at: Occasion, times: i64) -> None:
        """`times` is at least 1, and just 1 unless the effect `scales`."""
        raise NotImplementedError

    def worth(self, appraiser: "Appraiser") -> float:
        return appraiser.own(self)

    def facts(self) -> Facts:
        return {"say": f"effect-{self.key}"}

    def signs(self) -> list[Sign]:
        return [(self.key, 0)]


@mypyc_attr(allow_interpreted_subclasses=True)
class Appraiser:
    """What an advisor thinks of its game's nouns, from which any `Ability.worth` follows."""

    def __init__(self, players: i64) -> None:
        self.rivals = float(players - 1)

    def good(self, good: Good) -> float:
        """The worth of one, which is below 0 for a burden."""
        raise NotImplementedError

    def expected(self, count: Count) -> float:
        """How many a player will usually have."""
        raise NotImplementedError

    def often(self, moment: Moment) -> float:
        """How often it comes for one player, in whatever time the worth is for."""
        raise NotImplementedError

    def occasions(self, period: str) -> float:
        """How many rounds or turns that time has, for "once a round"."""
        return 1.0

    def own(self, effect: Effect) -> float:
        """The worth of one of the game's own effects."""
        raise NotImplementedError
