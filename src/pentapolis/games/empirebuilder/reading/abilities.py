"""Gives the kit's language this game's words, and turns what it reads into steps."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase
from pentapolis.games.empirebuilder.board import TERRAINS, Board, Ground
from pentapolis.games.empirebuilder.components.cubes import Cubes
from pentapolis.games.empirebuilder.components.underlings import Effect, Step
from pentapolis.games.empirebuilder.rules import effects, nouns
from pentapolis.games.empirebuilder.rules.nouns import ANY_CUBE, COIN, CUBES, POINT, Holding, OnHex
from pentapolis.kit.effects import abilities, language, rivals
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.paraphrases import used_once_a
from pentapolis.kit.effects.parts import Moment
from pentapolis.kit.effects.transfers import Gift, Goods

_MOST_BUILDS: Final = 2
_KINDS: Final = {"settlement": "settlements", "city": "cities", "building": "buildings"}
_ANY_CUBE: Final = "|".join(
    cube + which
    for which in ("", " of your choice", " of any kind", " of any type")
    for cube in ("cube", "cubes", "resource", "resources")
)
_TERRAIN: Final = "|".join(TERRAINS)
_PARAPHRASES: Final = {
    **used_once_a("round"),
    r"\b(beside|next to|adjacent to) (one of )?your buildings?\b": "beside you",
    r"\b(move|upgrade) one of your settlements\b": r"\1 a settlement",
    r"\b(beside|next to|adjacent to) (an? )?(opponent|another player)\b": "beside a rival",
    r"\b(move (?:up to )?\w+) of your\b": r"\1",
    r"\ba free\b": "a",
    r"\b(?:place|found)(s?) (?=a settlement|a city)": r"build\1 ",
    r"\binto a city\b": "to a city",
    r"\bcubes? of (wood|stone|gold)\b|\b(wood|stone|gold) cubes?\b": r"\1\2",
    rf"\bon any ({_TERRAIN})": r"on \1",
    rf"\b({_TERRAIN}) (hex|hexes|space|spaces|tile|tiles)\b": r"\1",
    rf"\b({_TERRAIN}) (settlements?|city|cities|buildings?)\b": r"\2 on \1",
    r"^((?:build|upgrade|move)\b[\w /]*?) for (\d[\w +]*)$": r"pay \2 : \1",
    r"\b(new )?mission( card)?": "mission",
    r"\b(complete|fulfil)(s?) a mission\b": r"score\2",
    r"\b(completed missions?|missions? (that )?you have (completed|scored))\b": "scored mission",
}
_HIRE: Final = Moment("hire", nouns.HIRE, [COIN])


class Reader:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._language = language.Language(
            goods={
                **{f"{cube.key}|{cube.key}s": cube for cube in CUBES},
                _ANY_CUBE: ANY_CUBE,
                language.POINTS: POINT,
                "coin|coins": COIN,
            },
            counts={
                **{f"{one}|{many}": partial(self._buildings, one) for one, many in _KINDS.items()},
                "cube|cubes|resource|resources": Holding("cube"),
                "underling|underlings": Holding("underling"),
                "mission in hand|missions in hand|mission in your hand": Holding("hand"),
                "scored mission|scored missions": Holding("scored"),
            },
            moments={
                "build|builds": partial(self._on_hex, "build", nouns.BUILD),
                "upgrade|upgrades": partial(self._on_hex, "upgrade", nouns.UPGRADE),
                "move|moves": partial(self._on_hex, "move", nouns.MOVE),
                "hire|hires|hire an underling|hires an underling": _HIRE,
                "pass|passes": Moment("pass", nouns.PASS),
                "score|scores|score a mission|scores a mission": Moment("score", nouns.SCORE),
            },
            times={
                language.ROUND_START: Moment("round-start", nouns.ROUND_START),
                language.ROUND_END: Moment("round-end", nouns.ROUND_END),
                language.GAME_END: Moment("game-end", nouns.GAME_END),
            },
            effects={
                "build|build a": partial(effects.Build, board=board),
                "upgrade|upgrade a settlement|upgrade a settlement to a city": partial(
                    effects.Upgrade, board=board
                ),
                "move|move up to": effects.Relocate,
                "draw": effects.Draw,
            },
            periods=["round"],
            wares={
                "settlements|a settlement": self._on_hex(
                    "build", nouns.BUILD, Phrase("settlement")
                ),
                "buildings|building": self._on_hex("build", nouns.BUILD, Phrase("")),
                "upgrades|upgrading": self._on_hex("upgrade", nouns.UPGRADE, Phrase("")),
                "underlings|hiring": _HIRE,
                "cities|a city": language.refused(
                    "A city may be built, or upgraded to.",
                    "Write 'upgrades cost 1 stone less', or begin with 'when you build a city'.",
                ),
            },
            paraphrases=_PARAPHRASES,
        )

    def ability(self, text: str) -> tuple[list[list[Step]], list[Ability]]:
        """The options of the up ability, and the abilities that have a trigger."""
        read = self._language.read(text, _check)
        used = [ability for ability in read if ability.moment is None]
        if len(used) > 1:
            raise BadPhrase("It has two up abilities.", "Join them with 'or' or 'then'.")
        if sum(bool(ability.once) for ability in read) > 1:
            raise BadPhrase("It says 'once a round' twice.", "Limit only one of its abilities.")
        options = [[_step(step) for step in run] for each in used for run in each.options]
        return options, [ability for ability in read if ability.moment is not None]

    def on_buy(self, text: str) -> list[Step]:
        options, triggered = self.ability(text)
        if triggered:
            raise BadPhrase("An on-buy effect has no trigger.", "Move it to the column 'ability'.")
        if len(options) > 1:
            raise BadPhrase("An on-buy effect cannot have 'or'.", "Join its steps with 'then'.")
        return options[0] if options else []

    def _buildings(self, kind: str, phrase: Phrase) -> nouns.Buildings:
        return nouns.Buildings(kind, Ground(phrase, self._board, ("rival",)))

    def _on_hex(self, key: str, number: int, phrase: Phrase) -> OnHex:
        kinds = _KINDS if number == nouns.BUILD else ("settlement",)
        named = phrase.accept(*(f"{kind}|a {kind}" for kind in kinds))
        phrase.skip({nouns.MOVE: "to a hex", nouns.UPGRADE: "to a city"}.get(number, ""))
        kind = named if named and number == nouns.BUILD else "building"
        return OnHex(key, number, kind, Ground(phrase, self._board, ("rival", "you")))


def _check(ability: Ability) -> None:
    moment = ability.moment
    if ability.is_discount and isinstance(moment, OnHex) and moment.ground.signs():
        cause = "A price is paid before the hex is chosen, so a discount cannot depend on it."
        raise BadPhrase(cause, "Leave the place out, or gain the cubes back with 'gain'.")
    has_coins = moment and moment.number == nouns.PASS and ability.whose == rivals.YOU
    for run in ability.options:
        if sum(isinstance(step.effect, effects.Build) for step in run) > _MOST_BUILDS:
            cause = "It builds too often."
            raise BadPhrase(cause, f"Build at most {_MOST_BUILDS} times in a row.")
        for step in run:
            goods: Goods = getattr(step.effect, "goods", step.price)
            is_own = has_coins and getattr(step.effect, "whom", rivals.YOU) == rivals.YOU
            moved = step.price.count(COIN) or (goods.count(COIN) and not ability.is_discount)
            if (moved or COIN in step.counts()) and not is_own:
                cause = "Only a player who has just passed has coins."
                raise BadPhrase(cause, "Write 'when you pass: gain 1 coin', or name cubes.")


def _step(said: abilities.Step) -> Step:
    is_plain = not (said.condition or said.scale or said.price.count(POINT))
    effect = said.effect if isinstance(said.effect, Effect) else is_plain and _plain_gift(said)
    return Step(
        _cubes(said.price.count),
        effect or effects.Transfer(said),
        None if is_plain and effect else said,
    )


def _plain_gift(said: abilities.Step) -> Effect | None:
    """The gifts of the stock cards have quicker classes of their own."""
    if not isinstance(said.effect, Gift) or said.effect.whom != rivals.YOU:
        return None
    goods = said.effect.goods
    named = [good for good, _ in goods.amounts]
    if named == [ANY_CUBE]:
        return effects.GainAny(goods.count(ANY_CUBE))
    if named == [POINT]:
        return effects.GainPoints(goods.count(POINT))
    return effects.Gain(_cubes(goods.count)) if set(named) <= set(CUBES) else None


def _cubes(count: Callable[..., int]) -> Cubes:
    return count(CUBES[0]), count(CUBES[1]), count(CUBES[2])
