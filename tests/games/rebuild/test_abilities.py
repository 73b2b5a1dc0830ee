"""A designer's powers, goods and threats."""

import random
import re
from pathlib import Path

import pytest
from tests.games.rebuild.positions import (
    BLUE,
    CAMP,
    FACTORY,
    MARKET,
    PARK,
    RED,
    TOWER,
    edited,
    leader,
    position,
    roll,
    stock,
    turn,
)

import pentapolis
from pentapolis import CHANCE, OVER
from pentapolis.core.content.problems import ContentError
from pentapolis.core.language import languages, speaking
from pentapolis.games.rebuild.scene import captions
from pentapolis.testing import legal_texts, play
from pentapolis.testing.playthrough import playthrough
from pentapolis.testing.suite import CHECKS

PAGE = Path(__file__).parents[3] / "docs" / "games" / "rebuild.md"
GOODS = 'name,picture,count,ability\nMedicine,medicine,9,"{}"\nFuel,fuel,9,\n'
THREATS = (
    "name,picture,count,price,spoils,ability\n"
    'Plague,germ,9,medicine or 2 survivors,,"{}"\nRats,paw,9,1 good,food + water,\n'
)


@pytest.fixture
def version(tmp_path):
    """The Park has this power, and Medicine and Plague these abilities."""

    def make(park="none", medicine="", plague="", players=2, **tables):
        tables = {"goods": GOODS.format(medicine), "threats": THREATS.format(plague), **tables}
        tables.setdefault("zones", ("gain food", f'"{park}"'))
        return edited(tmp_path, players, **tables)

    return make


def rolled(game, held=None, at=(PARK, CAMP), **more):
    state = position("roll", at, held, game=game, **more)
    roll(state)
    return state


def greedy(state):
    bot = pentapolis.make_bot("greedy", seed=0)
    return state.action_text(bot.choose(state.game, state.view(state.player)))


# Powers


def test_a_power_with_a_price_may_be_passed_and_one_without_may_not(version):
    game = version("pay 2 food: gain survivor or gain water if you have a structure")
    assert legal_texts(rolled(game, {PARK: "food food"})) == ["pass", "power 1"]
    assert legal_texts(rolled(game, {PARK: "food food structure"})) == ["power 1", "power 2"]
    assert stock(rolled(game, {PARK: "structure"}), PARK) == "water structure"
    state = rolled(game, {PARK: "food food"})
    play(state, "power 1")
    assert (stock(state, PARK), leader(state, RED)["survivors"]) == ("", 2)


def test_a_resource_is_chosen_and_the_log_names_it(version):
    state = rolled(version("gain 1 resource for each survivor"), survivors=[3, 1])
    state.events = []
    play(state, "power 1 (get water)")
    assert stock(state, PARK) == "water water water"
    assert state.events[0].text(["Ada", "Bo"]) == "Forage: Ada gains 3 water"


def test_a_power_may_end_with_dice(version):
    state = rolled(version("gain fuel then roll 1-3 plague, 4 medicine"))
    assert state.player == CHANCE
    play(state, "roll 4")
    assert stock(state, PARK) == "Medicine Fuel"
    state = rolled(version("gain fuel or reroll"))
    play(state, "power 2", "reroll die 1", "roll 3")
    assert stock(state, PARK) == "technology"


def test_in_the_camp_a_rival_gains_and_loses_only_survivors(version):
    game = version("each rival gains food + survivor + threat")
    state = rolled(game)
    assert leader(state, BLUE)["survivors"] == 2 and not game.audit(state)


def test_points_from_an_ability_win_at_once_and_only_for_the_first(version):
    game = version("each player gains 2 points")
    state = rolled(game, at=[PARK, TOWER], points=[2, 2])
    assert state.player == OVER and state.outcome().scores == (3, 2)
    assert state.outcome().reason == "victory points" and stock(state, TOWER) == ""
    assert leader(state, RED)["points_from"] == {"Workshop": 2, "Abilities": 1}


# Triggers


@pytest.mark.parametrize(
    ("trigger", "phase", "held", "actions"),
    [
        ("when you stay", "movement", "", ["stay"]),
        ("when a rival moves", "movement", "", ["stay", f"go {MARKET}"]),
        ("when you find technology", "roll", "", [f"roll {n}" for n in (3, 4, 3, 2, 1, 6)]),
        ("when you drive off a threat", "threat", "Rats food", ["defend against Rats with food"]),
        ("when you retreat", "threat", "threat", ["retreat"]),
        (
            "when you trade",
            "barter",
            "food",
            ["propose", "add food from Red to Blue", "send", "accept"],
        ),
        ("when you use Recruit", "rebuild", "food water", ["use Recruit"]),
        ("when you use a recipe", "rebuild", "food water", ["use Recruit"]),
        ("when you make a survivor", "rebuild", "food water", ["use Recruit"]),
        ("when anyone scores", "resolution", "structure technology", ["score Workshop"]),
        ("when you use Workshop", "resolution", "structure technology", ["score Workshop"]),
        ("at the end of each round", "resolution", "structure technology", ["done"]),
        ("each round", "resolution", "structure technology", ["done"]),
    ],
)
def test_each_moment_sets_an_ability_off(version, trigger, phase, held, actions):
    game = version(f"{trigger}: gain fuel")
    state = position(phase, [PARK, TOWER], {PARK: held}, game=game)
    play(state, *actions[:-1])
    assert "Fuel" not in stock(state, PARK)
    play(state, actions[-1])
    assert stock(state, PARK).count("Fuel") == 1


def test_a_recipe_that_pays_for_itself_does_so_once_a_round(version):
    game = version("when you use Recruit: gain food + water")
    state = position("rebuild", [PARK, CAMP], {PARK: "food water"}, game=game)
    play(state, "use Recruit")
    state = game.restore(state.view(RED))
    assert leader(state, RED)["abilities_used"] == [0]
    play(state, "use Recruit")
    assert (stock(state, PARK), state.round, leader(state, RED)["abilities_used"]) == ("", 2, [])


def test_a_goods_ability_works_where_it_lies_and_as_the_last_is_spent(version):
    game = version(medicine="when you drive off plague: gain 1 survivor")
    for action, survivors in (("Medicine", 3), ("survivor survivor", 1)):
        state = position("threat", [PARK, CAMP], {PARK: "Plague Medicine"}, [2, 1], game=game)
        play(state, f"defend against Plague with {action}")
        assert leader(state, RED)["survivors"] == survivors
    state = position("threat", [PARK, CAMP], {PARK: "Plague", TOWER: "Medicine"}, [2, 1], game=game)
    play(state, "defend against Plague with survivor survivor")
    assert leader(state, RED)["survivors"] == 0


# Goods and threats


def test_a_new_good_is_bartered_made_and_exchanged(version):
    game = version(
        recipes=("Recruit,", "Brew,fuel + water,medicine\nRecruit,"),
        exchanges=("Community,", "Clinic,2 medicine,1\nCommunity,"),
    )
    state = position("barter", [PARK, TOWER], {PARK: "water Medicine", TOWER: "Fuel"}, game=game)
    play(state, "propose", "add Fuel from Blue to Red", "send", "accept", "pass")
    play(state, "use Brew", "score Clinic")
    assert state.score(RED) == 1


def test_no_payment_is_offered_that_would_leave_another_threat_unpaid(version):
    held = {PARK: "food water Medicine threat Plague"}
    state = position("threat", [PARK, CAMP], held, [0, 1], game=version())
    assert legal_texts(state) == [
        "retreat",
        "defend with food water",
        "defend against Plague with Medicine",
    ]
    state = rolled(version(), {PARK: "food Medicine threat Plague"}, survivors=[0, 1])
    assert leader(state, RED)["zone"] == CAMP


def test_whoever_an_ability_leaves_unable_to_pay_retreats(version):
    game = version(plague="when you drive it off: lose 1 survivor")
    state = position("threat", [PARK, CAMP], {PARK: "Medicine threat Plague"}, game=game)
    play(state, "defend against Plague with Medicine")
    assert (leader(state, RED)["zone"], turn(state)) == (CAMP, ("movement", BLUE))


def test_each_threat_spoils_its_zone_as_the_round_ends(version):
    state = rolled(version(), {TOWER: "food food food water Fuel Rats Rats"}, at=[CAMP, CAMP])
    assert stock(state, TOWER) == "food Fuel Rats Rats"


def test_the_lab_is_told_whom_a_die_brings_a_new_token(version):
    game = version(dice=("1,3,3,technology", "1,3,3,plague"))
    state = position("roll", [TOWER, PARK], game=game)
    action = state.parse_action("roll 3")
    assert (game.card_of(state, action), game.dealt_to(state, action)) == (
        ("threats", "Plague"),
        BLUE,
    )


# Reading


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"park": "gain medcine"}, "column power.*nearest phrase that works is .gain medicine"),
        ({"park": "gain food; gain water"}, "Only one of a zone's abilities"),
        ({"park": "search then gain food"}, "Nothing may follow 'search'"),
        ({"park": "search or reroll"}, "uses the dice twice"),
        ({"park": "when you stay: reroll"}, "nobody is asked"),
        ({"park": "take 1 point from the leader"}, "can only be gained"),
        ({"park": "when you defend: pay 1 survivor less"}, "No price changes"),
        ({"park": "when you find it: gain food"}, "'it' is no token here"),
        ({"park": "when you drive off food: gain food"}, "is no threat"),
        ({"park": "when you make fuel: gain food"}, "No recipe makes Fuel"),
        ({"medicine": "gain food"}, "column ability.*does not say when"),
        ({"goods": GOODS.format("") + "Points,gem,3,\n"}, "another meaning"),
        ({"goods": GOODS.format("") + "Fuels,gem,3,\n"}, "another meaning"),
        ({"goods": GOODS.format("") + "Mk.2,gem,3,\n"}, "only letters"),
        ({"goods": GOODS.format("") + "Ore,gem,3,\nSalt,gem,3,\n"}, "room for 5"),
        ({"threats": THREATS.format("") + "Fire,flame,2,plague,,\n"}, "neither spent nor made"),
        ({"threats": THREATS.format("") + "Fire,flame,2,water,survivor,\n"}, "never lie in a zone"),
        ({"dice": ("1,1,1,water", "1,1,1,fuul")}, "column symbol.*Did you mean 'Fuel'"),
    ],
)
def test_what_could_not_be_played_is_refused(version, change, message):
    with pytest.raises(ContentError, match=message) as refusal:
        version(**change)
    assert len(refusal.value.problems) == 1


def test_every_phrase_on_the_games_page_is_read_and_worded(version):
    section = PAGE.read_text(encoding="utf-8").partition("### Phrases")[2].partition("\n#")[0]
    phrases = re.findall(r"\| `([^`]+)` \|$", section, re.MULTILINE)
    assert len(phrases) > 15
    for phrase in phrases:
        game = version(plague=phrase) if " it " in phrase else version(phrase)
        for code in languages():
            with speaking(code):
                setup = game.setup
                assert captions.power(setup, setup.zones[3])
                assert captions.token(setup, setup.new_tokens[2])


def any_ability(rng, trigger):
    goods = ["food", "survivor", "threat", "medicine", "2 fuel + water", "plague", "9 rats"]
    effect = rng.choice(
        ["gain {}", "lose {}", "each player gains {}", "take {} from each rival", "gain 1 point"]
    )
    price = rng.choice(["", "", f"pay {rng.choice(goods)}: "])
    scale = rng.choice(["", "", " for each good", " for each rival survivor", " for each threat"])
    condition = rng.choice(["", "", " if you have the turn token", " if you have no allies"])
    return trigger + price + effect.format(rng.choice(goods)) + scale + condition


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_abilities_drawn_by_lot_conform(version, seed):
    rng = random.Random(seed)
    deeds = [
        "moves",
        "stays",
        "finds food",
        "defends",
        "retreats",
        "trades",
        "uses a recipe",
        "scores",
    ]

    def triggered():
        return any_ability(rng, f"when {rng.choice(['a rival', 'anyone'])} {rng.choice(deeds)}: ")

    zones = "name,picture,power name,power\n" + "".join(
        f"Z{n},park,P{n},{any_ability(rng, '')} or {rng.choice(['search', 'gain resource'])}; "
        f"{triggered()}\n"
        for n in range(6)
    )
    game = version(
        *("", triggered(), triggered(), 3),
        zones=zones,
        dice=("blank", rng.choice(["plague", "medicine"])),
        numbers=("limit,60", "limit,6"),
    )
    run = playthrough(game, ("random", "greedy")[seed % 2], seed)
    for check in CHECKS:
        if "process" not in check.__name__:
            check(run)


# The advisor


@pytest.mark.parametrize(
    ("power", "goes"),
    [
        ("gain 2 survivors + fuel", True),
        ("when anyone moves: gain 2 survivors", True),
        ("pay 3 technology: gain 1 point", False),
        ("each rival gains 2 survivors then gain food", False),
        ("at the end of each round: lose 1 survivor", False),
    ],
)
def test_the_advisor_goes_to_a_strong_zone_and_not_to_a_useless_or_harmful_one(
    version, power, goes
):
    state = position("movement", [CAMP, FACTORY], game=version(power))
    assert (greedy(state) == f"go {PARK}") == goes


def test_the_advisor_takes_the_option_that_it_needs_and_passes_a_bad_price(version):
    state = rolled(version("gain fuel or gain 1 resource"), {PARK: "food technology"})
    assert greedy(state) == "power 2 (get material)"
    assert greedy(rolled(version("pay survivor: gain fuel"))) == "pass"


def test_the_advisor_pays_a_threat_for_its_reward(version):
    for ability, choice in (("", "retreat"), ("when you drive it off: gain 1 point", "defend")):
        game = version(plague=ability)
        state = position("threat", [PARK, CAMP], {PARK: "Plague"}, [2, 1], game=game)
        assert greedy(state).startswith(choice)


# At the table


def test_a_powers_options_say_what_they_would_do(version):
    game = version("pay food: take 2 water from each rival")
    state = rolled(game, {PARK: "food", TOWER: "water"}, at=[PARK, TOWER])
    move = game.scene(state.view(RED)).moves[0]
    assert move.label == "Pay 1 food to take 2 water from each rival"
    assert move.preview.count("1 water") == 2 and "2 water" not in move.preview
    game = version("gain 2 resources")
    labels = {move.label for move in game.scene(rolled(game).view(RED)).moves}
    assert labels == {"Gain 2 food", "Gain 2 water", "Gain 2 material"}


def test_a_new_threat_is_explained_and_its_payments_name_it(version):
    game = version(plague="when you retreat: lose 1 survivor")
    scene = game.scene(
        position("threat", [PARK, CAMP], {PARK: "Plague Medicine"}, game=game).view(0)
    )
    [lesson] = [each for each in scene.lessons if each.title == "Plague"]
    assert lesson.text == (
        "A threat. To hold the zone, pay for each: 1 Medicine or 2 survivors. "
        "For whoever stands where it lies: When you retreat: lose 1 survivor."
    )
    assert "Pay 1 Medicine against 1 Plague" in [move.label for move in scene.moves]
