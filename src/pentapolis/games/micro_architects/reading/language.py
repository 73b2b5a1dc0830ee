"""Reads the cells of a card: its pattern, and its abilities in the kit's language."""

from functools import partial

from pentapolis.core.content.mending import parsed
from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase, tokens_of
from pentapolis.games.micro_architects import phases
from pentapolis.games.micro_architects.components.cards import Clause
from pentapolis.games.micro_architects.components.patterns import ONCE, Pattern
from pentapolis.games.micro_architects.reading.patterns import FIRST_WORDS, Patterns
from pentapolis.games.micro_architects.rules import nouns
from pentapolis.games.micro_architects.rules.nouns import BOATS, TOKENS, Building, Buying, Counted
from pentapolis.kit.effects import language as kit
from pentapolis.kit.effects import rivals
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.conditions import Outdoing
from pentapolis.kit.effects.parts import Condition, Effect, Moment
from pentapolis.kit.effects.transfers import Discount, Gift, Handover

MOST_POINTS = 50
_MOST_CLAUSES = 3

_ACTIONS = {
    "take an action|takes an action|act|acts": Moment("act", phases.ANY_ACTION, [TOKENS]),
    "overhaul|overhauls": Moment("overhaul", phases.OVERHAULING, [TOKENS]),
    "relocate|relocates": Moment("relocate", phases.RELOCATING, [TOKENS]),
    "use a backup plan|uses a backup plan": Moment("backup", phases.BACKING_UP, [TOKENS]),
    "demand|demands|demand services|demands services": Moment("demand", phases.DEMANDING, [TOKENS]),
}
_MOMENTS = {
    "fill a block|fills a block": Moment("fill", phases.BLOCK_FILLED),
    "buy a service|buys a service|buy another service": Buying("buy", False, [BOATS]),
    **_ACTIONS,
}
_TIMES = {
    "when you buy this|when you buy this service|at once": Buying("buy-this", True, []),
    kit.TURN_START: Moment("turn-start", phases.TURN_START),
    kit.ROUND_START: Moment("round-start", phases.ROUND_START),
    kit.ROUND_END: Moment("round-end", phases.ROUND_END),
    kit.GAME_END: Moment("game-end", phases.GAME_END),
}


class Language:
    """For a board whose green spaces are `green`."""

    def __init__(self, green: int) -> None:
        self._patterns = Patterns(green)
        self._kit = kit.Language(
            goods={
                "point|points": nouns.POINTS,
                "token|tokens|action token|action tokens": TOKENS,
                "boat|boats": BOATS,
            },
            counts={
                "service|services": nouns.OWNED_SERVICES,
                **{word: partial(self._counted, word) for word in FIRST_WORDS},
            },
            moments={"build|builds": self._building, **_MOMENTS},
            times=_TIMES,
            periods=("turn", "round", "game"),
        )

    def abilities(self, text: str) -> list[Ability]:
        return self._kit.read(text, _check_it_ends)

    def requirement(self, text: str, points: int) -> list[Clause]:
        return [Clause(points, parsed(text, self._patterns.requirement), False, None)]

    def scoring(self, text: str, points: int) -> list[Clause]:
        """A goal's or a service's pattern."""
        return parsed(text, partial(self._clauses, points)) if text else []

    def _clauses(self, points: int, phrase: Phrase) -> list[Clause]:
        clauses = [self._clause(points, phrase)]
        while word := phrase.accept("minus", "plus", ", minus", ", plus"):
            each = abs(points)
            if phrase.at_number():
                each = phrase.number(1, MOST_POINTS)
                phrase.accept("for", "point for", "points for", "point", "points")
            clauses.append(self._clause(-each if "minus" in word else each, phrase))
        if len(clauses) > _MOST_CLAUSES:
            raise BadPhrase(f"It adds up {len(clauses)} counts.", f"Use at most {_MOST_CLAUSES}.")
        return clauses

    def _clause(self, points: int, phrase: Phrase) -> Clause:
        start, once = phrase.at, Pattern(ONCE, [], 0, "", [])
        word = phrase.expect("each", "largest", "most", "fewest", "if", "the most", "the fewest")
        if word == "if":
            return Clause(points, once, False, self._condition(phrase))
        if word.endswith(("most", "fewest")):
            outdoing = Outdoing(self._kit.count(phrase), word.endswith("most"), rivals.EACH_RIVAL)
            return Clause(points, once, False, outdoing)
        if word == "largest":
            phrase.at = start
        of_rivals = bool(phrase.accept("rival"))
        pattern = self._patterns.counted(phrase)
        condition = self._condition(phrase) if phrase.accept("if", ", if") else None
        return Clause(points, pattern, of_rivals, condition)

    def _condition(self, phrase: Phrase) -> Condition:
        condition = self._kit.condition(phrase)
        if isinstance(condition, Outdoing) and condition.whom == rivals.THAT_RIVAL:
            raise BadPhrase("'that rival' is nobody here.", "Say 'a rival' or 'each rival'.")
        return condition

    def _counted(self, first_word: str, phrase: Phrase) -> Counted:
        phrase.at -= len(tokens_of(first_word))
        return Counted(self._patterns.counted(phrase))

    def _building(self, phrase: Phrase) -> Building:
        phrase.accept("a", "an")
        start, is_named = phrase.at, phrase.accept(*FIRST_WORDS)
        phrase.at = start
        named = phrase if is_named else Phrase("building")
        return Building(Counted(self._patterns.buildings(named)))


def _check_it_ends(ability: Ability) -> None:
    """Only tokens limit a turn's actions, so no action may pay for the next one without a limit."""
    if ability.once or ability.moment not in _ACTIONS.values():
        return
    if any(_gives_actor_a_token(step.effect, ability.whose) for step in ability.options[0]):
        raise BadPhrase(
            "Actions that pay for themselves could go on for ever.",
            "Add 'once a turn' or 'once a round' after the trigger.",
        )


def _gives_actor_a_token(effect: Effect, whose: int) -> bool:
    if not isinstance(effect, Gift | Handover | Discount) or not effect.goods.count(TOKENS):
        return False
    if isinstance(effect, Gift):
        to_owner, to_rival = effect.whom in (rivals.YOU, rivals.EVERYONE), effect.whom != rivals.YOU
    else:
        to_owner = isinstance(effect, Discount) or effect.takes
        to_rival = not to_owner
    return (to_owner and whose != rivals.A_RIVAL) or (to_rival and whose != rivals.YOU)
