"""The language of abilities, on a toy position that has only wood, gold, points and farms."""

import random
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.language import languages, speaking
from pentapolis.core.messages import say
from pentapolis.kit.effects.abilities import Watchers
from pentapolis.kit.effects.language import GAME_END, Language
from pentapolis.kit.effects.parts import Appraiser, Count, Effect, Good, Moment, Occasion

BUILDS, GAINS_GOLD, END = range(3)


class Toy:
    listening = True

    def __init__(self, cards=(), **held):
        self.game = SimpleNamespace(players=3)
        self.held = {key: list(held.get(key, (0, 0, 0))) for key in (*GOODS, "farm")}
        self.watchers = Watchers([LANGUAGE.read(text) for text in cards])
        self.log = []

    def score(self, seat):
        return self.held["point"][seat]

    def tell(self, kind, seat, phrase, **facts):
        self.log.append((seat, phrase, facts))

    def happen(self, moment, actor, cause=None):
        """Seat 0 owns every card."""
        for card, ability in self.watchers.of(moment):
            ability.fire(self, Occasion(f"Card {card}", 0, actor, cause=cause))
        return self


class Held(Good):
    def of(self, toy, seat, at):
        return toy.held[self.key][seat]

    def add(self, toy, seat, number, at):
        toy.held[self.key][seat] += number
        return number

    def added(self, toy, seat, number, at):
        if self.key == "gold" and number > 0:
            toy.happen(GAINS_GOLD, seat, at)


class Farms(Count):
    def of(self, toy, seat, at):
        return toy.held["farm"][seat]


class Repair(Effect):
    def possible(self, toy, at):
        return False  # the toy has nothing to mend


GOODS = {key: Held(key) for key in ("wood", "gold", "point")}
BUILDING = Moment("build", BUILDS, prices=[GOODS["wood"]])
LANGUAGE = Language(
    goods={
        **{f"{key}|{key}s": good for key, good in GOODS.items()},
        "cube|cubes": Held("cube", chosen=True),
    },
    counts={"farm|farms|city|cities": Farms("farm")},
    moments={
        "build|builds": BUILDING,
        "gain gold|gains gold": Moment("gain-gold", GAINS_GOLD),
    },
    times={GAME_END: Moment("game-end", END)},
    effects={"move": Effect("move", needs_choice=True), "repair": Repair("repair")},
    periods=["round"],
    wares={"farms": BUILDING},
)


def used(text, **held):
    toy = Toy(**held)
    LANGUAGE.read(text)[0].use(toy, Occasion("Card", 0))
    return toy.held


@pytest.mark.parametrize(
    ("text", "wood", "gold"),
    [
        ("gain 2 wood + 1 gold", [4, 1, 0], [1, 3, 5]),
        ("Gain two wood and a gold.", [4, 1, 0], [1, 3, 5]),
        ("gain wood and each rival loses 4 gold", [3, 1, 0], [0, 0, 1]),
        ("pay 2 wood: gain 1 gold", [0, 1, 0], [1, 3, 5]),
        ("pay 3 wood to gain 1 gold, then gain 1 wood", [2, 1, 0], [0, 3, 5]),
        ("gain 1 gold then pay 3 wood: gain 1 gold then lose 9 wood", [0, 1, 0], [1, 3, 5]),
        ("take 2 wood from each rival", [3, 0, 0], [0, 3, 5]),
        ("take 1 gold from the leader", [2, 1, 0], [1, 3, 4]),
        ("give 1 wood to each rival", [0, 2, 1], [0, 3, 5]),
        ("each player gains 1 wood", [3, 2, 1], [0, 3, 5]),
        ("gain 2 gold for each farm", [2, 1, 0], [10, 3, 5]),
        ("gain 1 gold for every 2 farms", [2, 1, 0], [2, 3, 5]),
        ("gain 1 gold for each farm, up to 3 times", [2, 1, 0], [3, 3, 5]),
        ("gain 1 gold for each rival farm", [2, 1, 0], [6, 3, 5]),
        ("pay 1 wood: gain 1 wood for each gold", [2, 1, 0], [0, 3, 5]),
        ("pay 1 wood: gain 1 wood for each gold then gain 2 gold", [1, 1, 0], [2, 3, 5]),
        ("pay 1 wood: gain 1 wood for each gold then lose 1 wood per gold", [2, 1, 0], [0, 3, 5]),
        ("repair then gain 1 gold", [2, 1, 0], [1, 3, 5]),
        ("pay 1 wood: repair then gain 1 gold", [1, 1, 0], [1, 3, 5]),
        ("pay 1 wood: repair", [2, 1, 0], [0, 3, 5]),
    ],
)
def test_goods_go_where_the_phrase_says(text, wood, gold):
    held = used(text, wood=(2, 1, 0), gold=(0, 3, 5), farm=(5, 5, 1), point=(0, 1, 2))
    assert (held["wood"], held["gold"]) == (wood, gold)


@pytest.mark.parametrize(
    ("condition", "holds_with"),
    [
        ("3 farms", [3, 4, 5]),
        ("3 or more farms", [3, 4, 5]),
        ("more than 3 farms", [4, 5]),
        ("at most 1 farm", [0, 1]),
        ("1 or fewer farms", [0, 1]),
        ("fewer than 1 farm", [0]),
        ("no farms", [0]),
        ("exactly 2 farms", [2]),
        ("the most farms", [5]),
        ("the fewest farms", [0, 1]),
        ("more farms than a rival", [3, 4, 5]),
        ("fewer farms than a rival", [0, 1, 2, 3]),
    ],
)
def test_a_condition_holds_before_or_after_its_effect(condition, holds_with):
    for text in (f"if you have {condition}: gain 1 wood", f"gain 1 wood if you have {condition}"):
        assert [n for n in range(6) if used(text, farm=(n, 2, 4))["wood"][0]] == holds_with


@pytest.mark.parametrize(
    ("who", "set_off_by"),
    [("you build", [0]), ("a rival builds", [1, 2]), ("anyone builds", [0, 1, 2])],
)
def test_a_trigger_heeds_who_did_it(who, set_off_by):
    cards = [f"when {who}: gain 1 wood"]
    assert [seat for seat in range(3) if Toy(cards).happen(BUILDS, seat).log] == set_off_by


def test_that_rival_is_the_one_who_did_it_and_the_log_names_the_card():
    toy = Toy(["when a rival builds: take 2 points from that rival"], point=(0, 5, 1))
    assert toy.happen(BUILDS, 2).held["point"] == [1, 5, 0]
    told = [say(phrase, who=f"P{seat}", **facts) for seat, phrase, facts in toy.log]
    assert told == ["Card 0: P2 loses 1 point", "Card 0: P0 gains 1 point"]
    assert [facts["points"] for _, _, facts in toy.log] == [-1, 1]


def test_a_chain_has_no_card_twice_and_three_links():
    def gold_from(copies):
        return Toy(["when you gain gold: gain 1 gold"] * copies).happen(GAINS_GOLD, 0).held["gold"]

    assert gold_from(1)[0] == 1
    assert gold_from(5)[0] == 5 + 5 * 4 + 5 * 4 * 3


def test_a_discount_is_asked_for_and_never_fired():
    (ability,) = LANGUAGE.read("when you build: pay 1 wood less for every 2 farms")
    toy, at = Toy(farm=(5, 0, 0)), Occasion("Card", 0, 0)
    assert [ability.discount(toy, at, GOODS[key]) for key in ("wood", "gold")] == [2, 0]
    assert ability.discount(toy, Occasion("Card", 0, 1), GOODS["wood"]) == 0
    assert not ability.fire(toy, at)


@pytest.mark.parametrize(
    ("text", "word", "nearest"),
    [
        ("gain 2 wod for each cty", "'wod'", "gain 2 wood for each city"),
        ("at the ned: gain 1 point", "'ned'", "at the end: gain 1 point"),
        ("when a rival bilds, gain 1 gold", "'bilds'", "when a rival builds, gain 1 gold"),
        ("gain 1 wood and 2 glod", "'glod'", "gain 1 wood and 2 gold"),
        ("gain 12 wood", "12", "gain 9 wood"),
        ("take 1 wood from each neighbour", "'neighbour'", "take 1 wood from each "),
        ("gain 1 wood right away please", "'right'", "gain 1 wood"),
        ("pay 1 wood gain 1 gold", "'gain'", "pay 1 wood: gain 1 gold"),
        ("gain 1000 wood", "1000", "gain 9 wood"),
        ("gain 2.5 wood", "2.5", "gain 2 wood"),
        ("grab 3 points", "'grab'", "gain 3 points"),
        ("gain 2 influence", "'influence'", "gain 2 wood"),
        ("gain 1 gold per cty (max 2)", "'cty'", "gain 1 gold per city (max 2)"),
    ],
)
def test_an_error_has_the_word_at_fault_and_the_nearest_phrase_that_works(text, word, nearest):
    with pytest.raises(BadPhrase) as error:
        LANGUAGE.read(text)
    assert error.value.cause.startswith(word)
    assert f'The nearest phrase that works is "{nearest}' in error.value.suggestion


@pytest.mark.parametrize(
    "text",
    [
        "gain -1 wood",
        "gain 1 wood if you do not have 2 farms",
        "when you build: pay 1 more wood",
        "your farms are never burnt down by the dragon",
    ],
)
def test_no_phrase_is_suggested_that_says_the_opposite_or_is_another_card(text):
    with pytest.raises(BadPhrase) as error:
        LANGUAGE.read(text)
    assert "nearest" not in error.value.suggestion


@pytest.mark.parametrize(
    "text",
    [
        "pay 2 points: the leader loses 1 point for every 2 rival points, up to 1 time",
        "if you have fewer points than a rival: gain 1 point or take 2 points from each rival",
        "at the end, once a round: if you have the most points: gain 1 point then lose 2 points",
    ],
)
def test_a_cards_english_reads_back_as_the_card(text):
    (ability,) = LANGUAGE.read(text)
    (again,) = LANGUAGE.read(say("ability", **ability.facts()))
    assert again.facts() == ability.facts()


def test_an_error_offers_each_choice_once():
    with pytest.raises(BadPhrase) as error:
        LANGUAGE.read("take 1 wood from the dragon")
    assert error.value.suggestion.startswith("Use one of: leader, player with the most points.")
    with pytest.raises(BadPhrase) as error:
        LANGUAGE.read("gain 2 silver")
    assert error.value.suggestion.startswith("Use one of: wood, gold, point, cube.")


@pytest.mark.parametrize(
    ("natural", "plain"),
    [
        ("“Score three points!”", "gain 3 points"),
        ("+2 wood & 1 gold", "gain 2 wood + 1 gold"),
        (
            "Get 1 extra wood. Then all opponents lose 1 gold.",
            "gain wood then each rival loses gold",
        ),
        ("You may pay 1 wood, then gain 1 gold", "pay 1 wood: gain 1 gold"),
        ("pay 1 wood: gain 2 gold or 1 point", "pay wood: gain 2 gold or pay wood: gain point"),
        ("For each farm, gain 1 gold", "gain 1 gold for each farm"),
        ("gain 1 gold per farm (max 3)", "gain 1 gold for each farm, up to 3 times"),
        ("gain 1 gold per farm, up to two gold", "gain 1 gold for each farm, up to 2 times"),
        ("gain 1 gold for each farm that your rivals have", "gain 1 gold for each rival farm"),
        ("if you have 0 farms then gain wood", "if you have no farms: gain wood"),
        ("gain wood if you have 2 farms or fewer", "if you have at most 2 farms: gain wood"),
        (
            "gain wood if any rival has more gold than you",
            "gain wood if you have less gold than a rival",
        ),
        ("gain wood if each rival has more gold than you", "gain wood if you have the least gold"),
        (
            "each time a rival builds - they lose a gold",
            "when a rival builds: that rival loses gold",
        ),
        ("Gain 1 gold whenever you build", "when you build: gain 1 gold"),
        ("discard 2 wood to gain 1 gold", "pay 2 wood: gain 1 gold"),
        ("discard 2 wood and gain 1 gold", "lose 2 wood then gain 1 gold"),
        ("exchange 2 wood for 1 gold", "pay 2 wood: gain 1 gold"),
        ("each opponent gives you 1 gold", "take 1 gold from each rival"),
        ("when you build: -1 gold", "when you build: lose 1 gold"),
        ("when you build: pay 2 less wood", "when you build: pay 2 wood less"),
        (
            "Your farms cost 1 less wood (once per round)",
            "when you build, once a round: pay wood less",
        ),
    ],
)
def test_a_natural_wording_is_read_as_the_plain_one(natural, plain):
    (read,), (meant,) = LANGUAGE.read(natural), LANGUAGE.read(plain)
    assert read.facts() == meant.facts()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("take 1 wood from that rival", "is nobody here"),
        ("when anyone builds: that rival loses 1 wood", "is nobody here"),
        ("at the end: gain 1 wood or gain 1 gold", "needs a choice"),
        ("when you build: move", "needs a choice"),
        ("when you build: you may pay 1 wood: gain 1 gold", "Nobody is asked"),
        ("gain 2 gold for each farm, max 6", "counts times"),
        ("gain 1 wood then gain 1 point at the end", "'at'"),
        ("gain 1 gold unless you have a farm", "'unless'"),
        ("when you build: gain 1 cube", "needs a choice"),
        ("each rival gains 1 cube", "Only the card's owner"),
        ("pay 1 cube: gain 1 wood", "can only be gained"),
        ("move for each farm", "cannot follow"),
        ("pay 1 wood less", "must follow something"),
        ("when a rival builds: pay 1 wood less", "must follow something"),
        ("when you build: pay 1 gold less", "never paid in gold"),
        ("once a round: gain 1 wood", "needs a trigger"),
        ("gain 1 wood + 2 wood", "twice"),
        ("When you build, gain 1 wood. Each rival loses 1 gold.", "after the full stop"),
        ("move then move then move then move", "4 steps"),
    ],
)
def test_parts_that_make_no_sense_together_are_refused(text, cause):
    with pytest.raises(BadPhrase, match=cause):
        LANGUAGE.read(text)


def test_a_game_may_refuse_more():
    def needs_trigger(ability):
        if ability.moment is None:
            raise BadPhrase("It does not say when.")

    with pytest.raises(BadPhrase, match="does not say when"):
        LANGUAGE.read("at the end: gain 1 point; gain 1 wood", needs_trigger)


def test_any_jumble_of_words_is_read_or_refused_with_a_phrase_that_works():
    words = "when you a rival builds gain lose pay 1 12 0 wood farm : , ; for each if have or x ("
    dice = random.Random(0)
    for _ in range(12):
        try:
            LANGUAGE.read(" ".join(dice.choices(words.split(), k=dice.randint(1, 6))))
        except BadPhrase as error:
            for mended in re.findall(r'works is "(.*)"', error.suggestion):
                assert LANGUAGE.read(mended)


WORDED = {
    "pay 1 point: each rival loses 2 points": "Pay 1 point, and each rival loses 2 points.",
    "at the end, once a round: if you have no points: pay 1 point: gain 2 points per rival point": (
        "At the end of the game, once a round: if you have no points, pay 1 point to gain 2 points"
        " for each point that your rivals have."
    ),
    "take 1 point from the leader for every 3 points, up to 2 times or give point to each rival": (
        "Take 1 point from each rival in the lead for every 3 points, up to 2 times; or give"
        " 1 point to each rival."
    ),
    "lose 1 point if you have the fewest points then each player gains 1 point": (
        "If each rival has more points than you, lose 1 point, then each player gains 1 point."
    ),
}


@pytest.mark.parametrize("text", WORDED)
def test_an_ability_is_a_sentence_in_every_language(text):
    facts, sentences = LANGUAGE.read(text)[0].facts(), set()
    for code in languages():
        with speaking(code):
            sentences.add(say("ability", **facts))
    assert WORDED[text] in sentences and len(sentences) == len(languages())


class Plain(Appraiser):
    def good(self, good):
        return 1.0

    def expected(self, count):
        return 4.0

    def often(self, moment):
        return 3.0


def test_worth_follows_from_the_parts():
    rising = [
        "when anyone builds: lose 1 wood",
        "each rival gains 2 wood",
        "pay 2 wood: gain 1 gold",
        "each player gains 3 wood",
        "if you have 9 farms: gain 1 wood",
        "if you have 1 farm: gain 1 wood",
        "when a rival builds, once a round: gain 1 wood",
        "take 1 wood from each rival",
        "when you build: pay 1 wood less",
        "gain 1 wood for each farm",
        "when a rival builds: gain 1 wood",
    ]
    worths = [LANGUAGE.read(text)[0].worth(Plain(3)) for text in rising]
    assert worths == sorted(set(worths)) and worths[3] == 0


def test_the_manuals_phrases_are_read():
    page = (Path(__file__).parents[2] / "docs/content.md").read_text(encoding="utf-8")
    table = page.partition("## Abilities")[2].partition("\n## ")[0]
    phrases = re.findall(r"^\|[^|]*\|[^|]*\| `(.*)` \|$", table, flags=re.M)
    assert len(phrases) > 10 and all(LANGUAGE.read(phrase) for phrase in phrases)
