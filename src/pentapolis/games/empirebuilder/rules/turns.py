"""A turn: use an underling (A), pass and buy (B), or exchange an underling (C)."""

from mypy_extensions import i64

from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import KINDS
from pentapolis.games.empirebuilder.position import Empire, World
from pentapolis.games.empirebuilder.rules import abilities
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.kit import sets
from pentapolis.kit.sets import NONE, Set


def can_use_any(world: World, underlings: Set) -> bool:
    setup = world.setup
    while underlings:
        underling, underlings = setup.underlings[sets.first(underlings)], sets.rest(underlings)
        for option in range(underling.first_option, underling.end_option):
            if abilities.can_do(world, setup.openings[option]):
                return True
    return False


def use(world: World, option: i64) -> None:
    empire, underling = world.acting(), world.setup.option_owners[option]
    if world.phase == phases.WELCOMING:
        world.hired = NONE
    else:
        empire.used = sets.adding(empire.used, underling)
    if world.listening:
        world.tell("use", world.turn, "uses", card=world.setup.underling_names[underling])
    abilities.begin(world, world.setup.openings[option], False)


def after_ability(world: World) -> None:
    """An on-buy effect is followed by the newcomer's up ability, if that can be used."""
    if world.hired != NONE and can_use_any(world, sets.only(world.hired)):
        world.phase = phases.WELCOMING
    else:
        world.phase = phases.PURCHASE_DONE if world.acting().passed else phases.TURN_DONE


def coins_of(setup: Setup, underlings: Set) -> i64:
    coins: i64 = 0
    while underlings:
        coins += setup.underlings[sets.first(underlings)].coins
        underlings = sets.rest(underlings)
    return coins


def pass_round(world: World) -> None:
    empire = world.acting()
    empire.passed = True
    world.coins = coins_of(world.setup, empire.unused())
    if world.listening:
        world.tell("pass", world.turn, "passes", coins=world.coins)
    can_buy = affordable_cubes(world) != 0 or affordable(world) != 0
    world.phase = phases.BUYING if can_buy else phases.PURCHASE_DONE


def affordable(world: World) -> Set:
    """The underlings in either row that the coins would buy."""
    found: Set = 0
    market = world.market()
    while market:
        index, market = sets.first(market), sets.rest(market)
        if world.setup.underlings[index].price <= world.coins:
            found = sets.adding(found, index)
    return found


def affordable_cubes(world: World) -> Set:
    found: Set = 0
    for cube in range(i64(KINDS)):
        if world.setup.cube_prices[cube] <= world.coins:
            found = sets.adding(found, cube)
    return found


def buy_cube(world: World, cube: i64) -> None:
    world.acting().gain(cubes.one(cube))
    if world.listening:
        world.tell("buy", world.turn, "buys", cubes=cubes.by_name(cubes.one(cube)))
    world.phase = phases.PURCHASE_DONE


def hire(world: World, index: i64) -> None:
    empire, underling = world.acting(), world.setup.underlings[index]
    empire.inactive = sets.adding(empire.inactive, index)
    world.top_row = sets.dropping(world.top_row, index)
    world.bottom_row = sets.dropping(world.bottom_row, index)
    world.coins = 0
    world.hired = index
    if world.listening:
        world.tell("hire", world.turn, "hires", card=underling.name)
    if underling.on_buy:
        abilities.begin(world, underling.on_buy[0], True)
    else:
        world.phase = phases.ABILITY_DONE


def after_purchase(world: World) -> None:
    """The player chooses next round's council by exchanges, which can reach any five."""
    empire = world.acting()
    world.coins = 0
    world.hired = NONE
    empire.exchanged = 0
    has_choice = empire.inactive != 0 and world.round < world.setup.last_round
    world.phase = phases.COUNCIL if has_choice else phases.TURN_DONE


def benchable(empire: Empire) -> Set:
    """Active underlings that may be exchanged: after passing, the used ones too."""
    if not callable_up(empire):
        return 0
    return sets.without(empire.active if empire.passed else empire.unused(), empire.exchanged)


def callable_up(empire: Empire) -> Set:
    return sets.without(empire.inactive, empire.exchanged)


def bench(world: World, underling: i64) -> None:
    empire = world.acting()
    empire.active = sets.dropping(empire.active, underling)
    empire.inactive = sets.adding(empire.inactive, underling)
    empire.used = sets.dropping(empire.used, underling)
    empire.exchanged = sets.adding(empire.exchanged, underling)
    if world.listening:
        world.tell("bench", world.turn, "benches", card=world.setup.underling_names[underling])
    world.phase = phases.CALLING


def call(world: World, underling: i64) -> None:
    empire = world.acting()
    empire.inactive = sets.dropping(empire.inactive, underling)
    empire.active = sets.adding(empire.active, underling)
    empire.exchanged = sets.adding(empire.exchanged, underling)
    if world.listening:
        world.tell("call", world.turn, "calls", card=world.setup.underling_names[underling])
    world.phase = phases.COUNCIL if empire.passed and benchable(empire) else phases.TURN_DONE
