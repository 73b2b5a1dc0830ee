"""This game's words in the language of abilities, and what it cannot play."""

from collections.abc import Callable, Sequence
from functools import cached_property

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.content.words import Phrase
from pentapolis.games.rebuild.board import RESOURCES
from pentapolis.games.rebuild.components.formulas import Formula
from pentapolis.games.rebuild.components.tokens import Token
from pentapolis.games.rebuild.components.zones import REROLL, ROLL_FOR_IT, SEARCH, Power
from pentapolis.games.rebuild.reading import phrases
from pentapolis.games.rebuild.rules import abilities, nouns
from pentapolis.games.rebuild.rules.nouns import AnyOf, Deed, Rolling, Tokens
from pentapolis.kit import heaps
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.language import (
    GAME_END,
    POINTS,
    ROUND_END,
    ROUND_START,
    Language,
    amount,
    refused,
)
from pentapolis.kit.effects.paraphrases import used_once_a
from pentapolis.kit.effects.parts import Good, Moment

_ZONE = r"(?:here|(?:in|into|to|from) this zone)"
_PARAPHRASES = {
    **used_once_a("round"),
    r"\byou enter this zone\b": "you move",
    r"\b(an? \w+) appears\b": r"you find \1",
    r"\b(resources) of (the same|one|any one) (kind|type)\b": r"\1",
    r"\bsearch this zone\b": "search",
    r"\badd(?= \d| an? | one | two )": "gain",
    # A rival's doings count wherever they are.
    rf"^(?!.*(?:rival|opponent|player|anyone|someone))(.*?)(?<!symbol) {_ZONE}\b": r"\1",
    r"\b(defeats?|fights? off|beats?|repels?)\b": "drive off",
    r"\b(makes?|completes?) a (trade|deal)\b": "trade",
    r"\btrade with (another player|a rival|an opponent)\b": "trade",
    r"\b(when \w+(?: \w+)? scores?) a point\b": r"\1",
    r"\brecruit (\w+ survivors?)\b": r"gain \1",
    r"\breroll (any|one|1) die\b": "reroll",
    r"\broll a die \. on\b": "roll a die : on",
    r"\b(on (?:a )?\d) \+": r"\1 - 6",
    **{
        rf"\b(on (?:a )?{pips}) or (?:a )?{pips + 1}\b": rf"\1 - {pips + 1}" for pips in range(1, 6)
    },
}


class Reader:
    def __init__(
        self, tokens: Sequence[Token], recipes: Sequence[Formula], exchanges: Sequence[Formula]
    ) -> None:
        self.tokens = tokens
        self.words = phrases.wordings(tokens)
        self.recipes = recipes
        self.exchanges = exchanges
        self._own: Token | None = None
        """The token whose row is being read, which "it" means."""

    def power(self, text: str) -> tuple[Power, list[Ability]]:
        if plain := phrases.plain_power(text, self.words):
            return plain, []
        self._own = None
        found = self._language.read(text, _check)
        own = [ability for ability in found if ability.moment is None]
        if len(own) > 1:
            cause = "Only one of a zone's abilities may lack a trigger."
            raise BadPhrase(cause, "Join them with 'then' or 'or'.")
        return _power(own[0]) if own else Power(), found

    def of_token(self, token: Token, text: str) -> list[Ability]:
        self._own = token
        found = self._language.read(text, _check)
        if any(ability.moment is None for ability in found):
            raise BadPhrase("It does not say when.", "Begin with a trigger, such as 'each round:'.")
        return found

    @cached_property
    def _language(self) -> Language:
        of_kind = [Tokens(token) for token in self.tokens]
        goods: dict[str, Good] = {word: of_kind[token.kind] for word, token in self.words.items()}
        goods["resource|resources|resource of your choice"] = nouns.ChosenResource(
            of_kind[:RESOURCES]
        )
        goods[POINTS] = nouns.Points()

        def priced(read: Callable[[Phrase], Moment]) -> Callable[[Phrase], Moment]:
            """So that a discount gets as far as `_check`, which can say what to write instead."""

            def reader(phrase: Phrase) -> Moment:
                moment = read(phrase)
                moment.prices = list(goods.values())
                return moment

            return reader

        return Language(
            goods,
            counts={
                "resource|resources": AnyOf("resource", heaps.sieve(range(RESOURCES))),
                "good|goods": self._any_of("good", lambda token: token.is_good),
                "threat|threats": self._any_of("threat", lambda token: token.is_threat),
                "ally|allies": nouns.Allies("ally"),
            },
            moments={
                "move|moves|arrive|arrives|move to a zone|moves to a zone|move here": Moment(
                    "move", abilities.MOVES
                ),
                "stay|stays|stay in a zone|stays in a zone": Moment("stay", abilities.STAYS),
                "find|finds": self._finding,
                "defend|defends": priced(lambda _: self._driving_off(None)),
                "drive off|drives off": priced(lambda p: self._driving_off(self._token(p))),
                "drive it off|drives it off": priced(lambda _: self._driving_off(self._it())),
                "retreat|retreats": Moment("retreat", abilities.RETREATS),
                "trade|trades|barter|barters": Moment("trade", abilities.TRADES),
                "make|makes|build|builds": priced(self._making),
                "use|uses": priced(self._using),
                "score|scores|use an exchange|uses an exchange": priced(
                    lambda _: Moment("score", abilities.SCORES)
                ),
            },
            times={
                ROUND_START: Moment("round-start", abilities.ROUND_BEGINS),
                ROUND_END: Moment("round-end", abilities.ROUND_ENDS),
                GAME_END: refused(
                    "The winning point ends the game at once.", "Try 'at the end of each round:'."
                ),
            },
            effects={
                "reroll|reroll a die|reroll one of the dice if you wish": Rolling(
                    "reroll", Power(REROLL)
                ),
                "search|roll a die and get its symbol here": Rolling("search", Power(SEARCH)),
                "roll|roll a die|roll a die:": lambda phrase: Rolling(
                    "roll", Power(ROLL_FOR_IT, 0, phrases.results(phrase, self.words))
                ),
            },
            conditions={
                "you have the turn token|you hold the turn token": nouns.HavingTheToken(
                    "turn-token"
                )
            },
            periods=("round",),
            paraphrases=_PARAPHRASES,
        )

    def _any_of(self, key: str, test: Callable[[Token], bool]) -> AnyOf:
        return AnyOf(key, heaps.sieve([token.kind for token in self.tokens if test(token)]))

    def _token(self, phrase: Phrase) -> Token:
        amount(phrase, 1, 1)
        word = phrase.expect(*self.words, "it")
        return self._it() if word == "it" else self.words[word]

    def _it(self) -> Token:
        if self._own is None:
            raise BadPhrase("'it' is no token here.", "Name one.")
        return self._own

    def _kinds(self, token: Token) -> list[int]:
        """A threat is one of any kind, unless it is named."""
        is_any = token.is_threat and not token.is_new
        return [each.kind for each in self.tokens if each is token or (is_any and each.is_threat)]

    def _finding(self, phrase: Phrase) -> Moment:
        token = self._token(phrase)
        phrase.skip("by a die")
        return Deed("find", abilities.FINDS, self._kinds(token), token.name)

    def _driving_off(self, token: Token | None) -> Moment:
        token = token or self.words["threat"]
        if not token.is_threat:
            raise BadPhrase(f"{token.name!r} is no threat.", "Name one, or write 'a threat'.")
        return Deed("drive-off", abilities.DEFENDS, self._kinds(token), token.name)

    def _making(self, phrase: Phrase) -> Moment:
        token = self._token(phrase)
        builds = (build for recipe in self.recipes for build in recipe.conversions)
        making = [build.number for build in builds if heaps.count(build.product, token.kind)]
        if not making:
            raise BadPhrase(f"No recipe makes {token.name}.", "Add one, or name another token.")
        return Deed("make", abilities.BUILDS, making, token.name)

    def _using(self, phrase: Phrase) -> Moment:
        formulas = {each.name.replace("|", " "): each for each in (*self.exchanges, *self.recipes)}
        formula = formulas.get(phrase.expect(*formulas, "a recipe", "any recipe"))
        if formula is None:
            return Moment("recipe", abilities.BUILDS)
        used = [conversion.number for conversion in formula.conversions]
        moment = abilities.SCORES if formula.points else abilities.BUILDS
        return Deed("use", moment, used, formula.name)


def _check(ability: Ability) -> None:
    if ability.is_discount:
        raise BadPhrase("No price changes in this game.", "Give it back: 'gain' in place of 'pay'.")
    if ability.moment is not None and ability.moment.number in abilities.REPEATABLE:
        ability.once = "round"


def _power(ability: Ability) -> Power:
    rollings = [step.effect for step in ability.steps if isinstance(step.effect, Rolling)]
    last = [option[-1].effect for option in ability.options]
    if len(rollings) > 1:
        raise BadPhrase("It uses the dice twice.", "Keep one of 'reroll', 'search' and 'roll'.")
    if rollings and rollings[0] not in last:
        raise BadPhrase(f"Nothing may follow {rollings[0].key!r}.", "Make it the last step.")
    dice = rollings[0].power if rollings else Power()
    power = Power(dice.kind, 0, list(dice.results))
    power.ability = ability
    return power
