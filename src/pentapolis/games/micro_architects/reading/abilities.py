"""The wordings of this game's nouns, and the abilities that it could not play."""

from functools import partial

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase, tokens_of
from pentapolis.games.micro_architects import phases
from pentapolis.games.micro_architects.reading.patterns import FIRST_WORDS, PARAPHRASES, Patterns
from pentapolis.games.micro_architects.rules import nouns
from pentapolis.games.micro_architects.rules.nouns import BOATS, TOKENS, Building, Buying, Counted
from pentapolis.kit.effects import language, rivals
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.paraphrases import used_once_a
from pentapolis.kit.effects.parts import Effect, Moment
from pentapolis.kit.effects.transfers import Discount, Gift, Handover

_ACT = Moment("act", phases.ANY_ACTION, [TOKENS])
_OVERHAUL = Moment("overhaul", phases.OVERHAULING, [TOKENS])
_RELOCATE = Moment("relocate", phases.RELOCATING, [TOKENS])
_BACK_UP = Moment("backup", phases.BACKING_UP, [TOKENS])
_BUY = Buying("buy", False, [BOATS])
_ACTIONS = {
    "take an action|takes an action|act|acts": _ACT,
    "overhaul|overhauls": _OVERHAUL,
    "relocate|relocates": _RELOCATE,
    "use a backup plan|uses a backup plan": _BACK_UP,
    "demand|demands|demand services|demands services": Moment("demand", phases.DEMANDING, [TOKENS]),
}
_WARES = {
    "services": _BUY,
    "actions": _ACT,
    "overhauls|overhauling|overhaul": _OVERHAUL,
    "relocations|relocating|relocation": _RELOCATE,
    "backup plans": _BACK_UP,
}
_MOMENTS = {
    "fill a block|fills a block|complete a block|completes a block": Moment(
        "fill", phases.BLOCK_FILLED
    ),
    "buy a service|buys a service|buy another service|buys another service": _BUY,
    **_ACTIONS,
}
_TIMES = {
    "when you buy this|when you buy this service|at once|immediately|when bought": Buying(
        "buy-this", True, []
    ),
    language.TURN_START: Moment("turn-start", phases.TURN_START),
    language.ROUND_START: Moment("round-start", phases.ROUND_START),
    language.ROUND_END: Moment("round-end", phases.ROUND_END),
    language.GAME_END: Moment("game-end", phases.GAME_END),
}
_PARAPHRASES = {
    **used_once_a("round"),
    r"\bpurchased\b": "bought",
    r"\bpurchase(s?)\b": r"buy\1",
    r"\bplace(s?) (?=an? )": r"build\1 ",
    r"\bfinish(es)? a block\b": "fill a block",
    r"\b(overhauls?|relocates?) a building\b": r"\1",
    r"\bthe backup plans?\b": "a backup plan",
    r"\b(unused|unspent|remaining|leftover) (?=action |token|boat)": "",
    r"\byour first (overhaul|relocation|action) (?:each|every|per) (round|turn) is free\b": (
        r"\1s cost 1 token less , once a \2"
    ),
    r"\b(overhauling|relocating) is free\b": r"\1 costs 1 token less",
    r"\b(builds?) (?=on |in |beside |next to |adjacent to )": r"\1 a building ",
    **PARAPHRASES,
}


class Reader(language.Language):
    def __init__(self, patterns: Patterns) -> None:
        self.patterns = patterns
        super().__init__(
            goods={
                language.POINTS: nouns.POINTS,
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
            wares=_WARES,
            paraphrases=_PARAPHRASES,
        )

    def of_service(self, text: str) -> list[Ability]:
        return self.read(text, _check_it_ends)

    def _counted(self, first_word: str, phrase: Phrase) -> Counted:
        phrase.at -= len(tokens_of(first_word))
        return Counted(self.patterns.counted(phrase))

    def _building(self, phrase: Phrase) -> Building:
        phrase.accept("a", "an")
        named = phrase if phrase.sees(*FIRST_WORDS) else Phrase("building")
        return Building(Counted(self.patterns.buildings(named)))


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
