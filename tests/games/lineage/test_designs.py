"""Expansions and drones of a designer's own. Red's city is C3 to D4, and Blue's I5 to J6."""

import csv
import random
import re
from pathlib import Path

import pytest
from tests.games.lineage.positions import BLUE, PLENTY, RED, family, future, moment, places, stacks
from tests.games.lineage.test_scene import make, moves_at, refusal

import pentapolis
from pentapolis.core.language import languages, speaking
from pentapolis.games.lineage.scene.designs import abilities
from pentapolis.testing import legal_texts, play

DOCS = Path(__file__).parents[3] / "docs" / "games" / "lineage.md"
NO_BOOSTS = dict.fromkeys(("build", "range", "attack", "defence", "loot"), 0)


@pytest.fixture
def load(tmp_path):
    def loaded(*expansions, drones=()):
        """A row is a name, a cost, a limit and an ability. An ability alone is that of a Mill."""
        for table, rows in (("expansions", expansions), ("drones", drones)):
            plain = ("Mill", "2 wheat", "") if table == "expansions" else ("Wasp", "2 water", "")
            with (tmp_path / f"{table}.csv").open("w", newline="", encoding="utf-8") as file:
                writer = csv.writer(file)
                writer.writerow(["picture", "name", "cost", "limit", "ability"])
                writer.writerows(["", *((*plain, r) if isinstance(r, str) else r)] for r in rows)
        return pentapolis.load("lineage", content=tmp_path)

    return loaded


def position(game, step, red=(), blue=(), mills=(), wasp=False, **fields):
    """With Mills on these cells, and perhaps a Wasp as Red's first drone."""
    red, blue = dict(red), dict(blue)
    flocks = [[None] * len(each.get("drones", ())) for each in (red, blue)]
    if wasp:
        flocks[RED][0] = {"name": "Wasp", "spent": []}
    designs = {
        "expansions": {cell: {"name": "Mill", "spent": []} for cell in mills},
        "drones": flocks,
        "boosts": [NO_BOOSTS, NO_BOOSTS],
        "attack_bonus": 0,
    }
    return future(step, red, blue, game, designs=designs, **fields)


def raid(game, **designs):
    """Red's drone has flown to H5, the link to G4."""
    blue = {"expansions": stacks("H5", "H7", "G4"), "stockpile": PLENTY}
    red = {"drones": ["G5"], "stockpile": {"water": 2}}
    state = position(game, "fly", red, blue, drone=0, allowance=2, **designs)
    play(state, "fly H5")
    return state


def test_a_design_is_built_from_its_own_stack_up_to_its_limit(load):
    game = load(("Mill", "3 wheat + 1 tree", 1, ""))
    state = position(game, "build", {"stockpile": PLENTY}, allowance=2)
    play(state, "build B2", "design Mill", "build B3")
    assert family(state, RED)["expansions"] == {"B2": {"trees": 1, "wheat": 3}}
    assert family(state, RED)["stockpile"] == PLENTY | {"trees": 7, "wheat": 5}
    assert not legal_texts(state, "design")


def test_a_design_can_be_built_where_no_plain_stack_can(load):
    state = position(load(""), "build", {"stockpile": {"wheat": 2}}, allowance=2)
    make(state, moves_at(state, "design-0", "B2")[0])
    assert family(state, RED)["expansions"] == {"B2": {"wheat": 2}}


def test_a_drones_design_is_paid_for_as_it_is_launched(load):
    game = load(drones=["when this flies: gain 3 range"])
    poor = position(game, "launch", {"stockpile": {"water": 1}})
    assert not places(poor, "launch Wasp")
    assert refusal(poor, "design-0") == "You still need water."
    state = position(game, "launch", {"stockpile": {"water": 3}})
    play(state, "launch Wasp C3", "roll 1")
    assert family(state, RED)["stockpile"] == {"water": 1}
    assert state.view(None)["allowance"] == 2 + 3


def test_each_copy_works_at_the_start_of_its_owners_turn(load):
    game = load("at the start of your turn: gain 1 water for each Mill")
    blue = {"expansions": stacks("H5", "H6"), "drones": ["A8"]}
    state = position(game, "build", {}, blue, mills=["H5", "H6"], allowance=1)
    play(state, "stop building")
    assert family(state, BLUE)["stockpile"] == {"water": 4}


def test_a_discount_makes_a_stack_affordable_once_a_turn(load):
    game = load("when you build, once a turn: pay 1 token less")
    red = {"expansions": stacks("B2"), "stockpile": {"trees": 4}}
    state = position(game, "build", red, mills=["B2"], allowance=3)
    play(state, "build B3", "stack trees+trees+water")
    assert family(state, RED)["stockpile"] == {"trees": 2}
    assert state.view(None)["age_round"] == 2 and moment(state) == (RED, "roll build")


def test_a_moment_can_be_narrowed_to_one_design(load):
    game = load("when you build a Mill: pay 1 wheat less; when you build a Mill: gain 1 water")
    red = {"expansions": stacks("B2"), "stockpile": PLENTY}
    state = position(game, "build", red, mills=["B2"], allowance=3)
    play(state, "build B3", "stack trees+trees+wheat", "build B4", "design Mill")
    assert family(state, RED)["stockpile"] == {"trees": 6, "wheat": 6, "water": 10, "minerals": 8}


def test_builds_that_are_gained_while_building_are_used_at_once(load):
    game = load("when this is built: gain 2 builds")
    state = position(game, "build", {"stockpile": PLENTY}, allowance=1)
    play(state, "build B2", "design Mill")
    assert (moment(state), state.view(None)["allowance"]) == ((RED, "build"), 2)


@pytest.mark.parametrize(
    ("mill", "wasp", "roll", "left"),
    [
        ("when this is attacked: gain 1 defence", "", 4, 3),
        ("when a rival attacks this: your rival loses 1 attack", "", 4, 3),
        ("", "when this attacks: gain 2 attack", 4, 0),
        ("", "when this attacks: lose 1 loot", 5, 3),
        ("", "when this misses: pay 2 water: damage 2 tokens", 1, 2),
        ("", "when this misses: pay 3 water: damage 2 tokens", 1, 3),
    ],
)
def test_abilities_change_an_attack(load, mill, wasp, roll, left):
    blue = {"expansions": stacks("H5") | {"H6": {"trees": 1}}}
    red = {"drones": ["G5"], "stockpile": {"water": 2}}
    game = load(mill, drones=[wasp])
    state = position(game, "fly", red, blue, ["H5"], True, drone=0, allowance=2)
    play(state, "fly H5", f"roll {roll}")
    assert sum(family(state, BLUE)["expansions"].get("H5", {}).values()) == left


def test_loot_takes_more_tokens_one_by_one(load):
    state = raid(load(drones=["when this attacks: gain 1 loot"]), wasp=True)
    play(state, "roll 4", "take trees", "take wheat")
    assert family(state, BLUE)["expansions"]["H5"] == {"trees": 1}


def test_a_preview_counts_the_boosts(load):
    game = load("when this is attacked: gain 1 defence")
    blue = {"expansions": stacks("H5", "H6")}
    state = position(game, "fly", {"drones": ["G5"]}, blue, ["H5"], drone=0, allowance=2)
    labels = [moves_at(state, cell)[0].label for cell in ("H5", "H6")]
    assert labels == ["Attack: 33% to hit", "Attack: 50% to hit"]


def test_an_expansion_that_is_cut_off_has_its_last_word(load):
    state = raid(load("when this falls: take 1 water from your rival"), mills=["G4"])
    play(state, "roll 6")
    assert family(state, BLUE)["stockpile"]["water"] == 9


def test_repairs_stop_at_the_height_that_was_built(load):
    game = load("at the end of your turn: repair 4 tokens")
    red = {"expansions": {"B2": {"wheat": 1}, "B3": {"trees": 1}, "E5": {"trees": 1}}}
    state = position(game, "build", red, {"drones": ["A8"]}, mills=["B2"], allowance=1)
    play(state, "stop building")
    assert family(state, RED)["expansions"] == red["expansions"] | {
        "B2": {"wheat": 2},
        "B3": {"trees": 3},
    }


def test_recharging_by_an_ability_lets_drones_guard_again(load):
    red = {"expansions": stacks("B2"), "drones": ["B3"]}
    state = position(load("each turn: recharge"), "fly", red, mills=["B2"], drone=0, allowance=2)
    play(state, "fly B3", "roll 1")
    assert "B3" in places(state, "fly")


def test_the_supply_bounds_what_abilities_bring(load):
    game = load("when you build: gain 9 trees for each token")
    red = {"expansions": stacks("B2"), "stockpile": PLENTY}
    state = position(game, "build", red, mills=["B2"], allowance=2)
    play(state, "build B3", "stack trees+trees+wheat")
    assert family(state, RED)["stockpile"]["trees"] == 99 - 4


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        ("each turn: gain 1 whaet", "cell E2.*'whaet'.*works is .each turn: gain 1 wheat"),
        ("gain 1 wheat", "does not say when"),
        ("when this flies: gain 1 range", "never happens to an expansion"),
        ("at the end: gain 1 wheat", "no scoring"),
        ("each turn: gain 1 wheat for each range", "cannot be counted"),
        ("each turn: gain 1 wheat or gain 1 water", "needs a choice"),
        (("Mill", "5 wheat", "", ""), "cell C2.*at most 4"),
        (("Mill", "2 gold", "", ""), "cell C2.*'gold'"),
        (("Wheat", "2 wheat", "", ""), "cell B2.*has this name"),
    ],
)
def test_what_cannot_be_played_is_refused(load, row, complaint):
    with pytest.raises(pentapolis.PentapolisError, match=complaint):
        load(row)


@pytest.mark.parametrize("step", ["stack", "launch"])
def test_the_advisor_prefers_a_strong_design_to_a_weak_one_and_shuns_a_harmful_one(load, step):
    texts = ("lose 2 tokens", "gain 1 wheat", "gain 2 attack")
    rows = [(f"Mark {n}", "2 wheat + 1 water", "", f"each turn: {t}") for n, t in enumerate(texts)]
    for offered, chosen in ((3, ["Mark 2"]), (2, ["Mark 1"]), (1, [])):
        game = load(*rows[:offered]) if step == "stack" else load(drones=rows[:offered])
        state = position(game, step, {"stockpile": PLENTY}, site="B2", allowance=1)
        action = pentapolis.make_bot("greedy").think(state)
        assert re.findall(r"Mark \d", state.action_text(action)) == chosen


def documented(heading):
    section = DOCS.read_text(encoding="utf-8").split("## Designs")[1].split("\n## ")[0]
    rows = [line for line in section.splitlines() if line.startswith(f"| {heading}")]
    return [phrase for row in rows for phrase in re.findall("`([^`]+)`", row)]


def test_every_documented_phrase_is_read_and_worded_in_every_language(load):
    rows = [
        *(f"each turn: gain 2 {good}" for good in documented("Goods") + documented("Boosts")),
        *(f"each turn: gain 1 token for each {count}" for count in documented("Counts")),
        *(f"each turn: {effect}" for effect in documented("Effects")),
        *(f"when anyone {moment}: lose 1 token" for moment in documented("Moments")),
        *(f"{time}: gain 1 token" for time in documented("Times") + documented("An expansion's")),
        *documented("Examples"),
    ]
    flights = [f"{trigger}: gain 1 token" for trigger in documented("A drone's")]
    assert len(rows) > 40 and len(flights) == 5
    for start in range(0, len(rows), 9):
        mills = [(f"M{n}", "1 trees", "", row) for n, row in enumerate(rows[start : start + 9])]
        wasps = [(f"W{n}", "", "", row) for n, row in enumerate(flights)]
        game = load(("Farm", "1 wheat", "", ""), *mills, drones=wasps)
        for code in languages():
            with speaking(code):
                assert all(abilities(game.setup, n) for n in range(1, len(game.setup.designs)))


def test_designs_that_set_each_other_off_leave_a_sound_game_that_ends(load):
    game = load(
        ("A", "1 trees", "", "when anyone loses an expansion: damage 4 tokens then gain 9 builds"),
        ("B", "1 water", "", "when a rival builds: damage 1 token; each turn: lose 2 builds"),
        ("C", "4 wheat", "", "when you build: pay 4 tokens less; when anyone flies: repair 1"),
        drones=[
            "when this attacks: damage 4 tokens; when anyone flies: each player loses 9 range",
            ("D", "", "", "when anyone attacks: each player gains 9 loot + 9 tokens"),
        ],
    )
    rng, state = random.Random(1), game.new_state()
    for _ in range(game.longest_game()):
        if state.player == pentapolis.OVER:
            break
        is_chance = state.player == pentapolis.CHANCE
        state.apply(state.sample_chance(rng) if is_chance else rng.choice(state.legal_actions()))
        assert not game.audit(state)
    assert state.outcome()
