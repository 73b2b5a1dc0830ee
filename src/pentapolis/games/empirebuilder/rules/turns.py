"""A turn: use an underling (A), pass and buy (B), or exchange an underling (C)."""

from mypy_extensions import i64

from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import KINDS
from pentapolis.games.empirebuilder.position import Empire, World
from pentapolis.games.empirebuilder.rules import abilities, nouns, steps
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.kit import cardsets
from pentapolis.kit.cardsets import Cards
from pentapolis.kit.sets import NONE


def can_use_any(world: World, underlings: Cards) -> bool:
    setup = world.setup
    while underlings:
        underling, underlings = (
            setup.underlings[cardsets.first(underlings)],
            cardsets.rest(underlings),
        )
        for option in range(underling.first_option, underling.end_option):
            if steps.can_do(world, setup.openings[option]):
                return True
    return False


def use(world: World, option: i64) -> None:
    empire, underling = world.acting(), world.setup.option_owners[option]
    if world.phase == phases.WELCOMING:
        world.hired = NONE
    else:
        empire.used = cardsets.adding(empire.used, underling)
    if world.listening:
        world.tell("use", world.turn, "uses", card=world.setup.underling_names[underling])
    steps.begin(world, world.setup.openings[option], False)


def after_ability(world: World) -> None:
    """An on-buy effect is followed by the newcomer's up ability, if that can be used."""
    if world.hired != NONE and can_use_any(world, cardsets.only(world.hired)):
        world.phase = phases.WELCOMING
    else:
        world.phase = phases.PURCHASE_DONE if world.acting().passed else phases.TURN_DONE


def coins_of(setup: Setup, underlings: Cards) -> i64:
    coins: i64 = 0
    while underlings:
        coins += setup.underlings[cardsets.first(underlings)].coins
        underlings = cardsets.rest(underlings)
    return coins


def pass_round(world: World) -> None:
    empire = world.acting()
    empire.passed = True
    world.coins = coins_of(world.setup, empire.unused())
    if world.listening:
        world.tell("pass", world.turn, "passes", coins=world.coins)
    abilities.fire(world, nouns.PASS, world.turn)
    can_buy = affordable_cubes(world) != 0 or affordable(world) != 0
    world.phase = phases.BUYING if can_buy else phases.PURCHASE_DONE


def hiring_price(world: World, underling: i64) -> i64:
    price = world.setup.underlings[underling].price
    if world.setup.has_discounts:
        price -= abilities.saving(world, nouns.HIRE, NONE, nouns.COIN, price)
    return price


def affordable(world: World) -> Cards:
    """The underlings in either row that the coins would buy."""
    found: Cards = 0
    market = world.market()
    while market:
        index, market = cardsets.first(market), cardsets.rest(market)
        if hiring_price(world, index) <= world.coins:
            found = cardsets.adding(found, index)
    return found


def affordable_cubes(world: World) -> Cards:
    found: Cards = 0
    for cube in range(i64(KINDS)):
        if world.setup.cube_prices[cube] <= world.coins:
            found = cardsets.adding(found, cube)
    return found


def buy_cube(world: World, cube: i64) -> None:
    world.acting().gain(cubes.one(cube))
    if world.listening:
        world.tell("buy", world.turn, "buys", cubes=cubes.by_name(cubes.one(cube)))
    world.phase = phases.PURCHASE_DONE


def hire(world: World, index: i64) -> None:
    empire, underling = world.acting(), world.setup.underlings[index]
    if world.setup.has_discounts and underling.price:
        abilities.spend_discounts(world, nouns.HIRE, NONE, [nouns.COIN])
    empire.inactive = cardsets.adding(empire.inactive, index)
    world.top_row = cardsets.dropping(world.top_row, index)
    world.bottom_row = cardsets.dropping(world.bottom_row, index)
    world.coins = 0
    world.hired = index
    if world.listening:
        world.tell("hire", world.turn, "hires", card=underling.name)
    abilities.fire(world, nouns.HIRE, world.turn)
    if underling.on_buy:
        steps.begin(world, underling.on_buy[0], True)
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


def benchable(empire: Empire) -> Cards:
    """Active underlings that may be exchanged: after passing, the used ones too."""
    if not callable_up(empire):
        return 0
    return cardsets.without(empire.active if empire.passed else empire.unused(), empire.exchanged)


def callable_up(empire: Empire) -> Cards:
    return cardsets.without(empire.inactive, empire.exchanged)


def bench(world: World, underling: i64) -> None:
    empire = world.acting()
    empire.active = cardsets.dropping(empire.active, underling)
    empire.inactive = cardsets.adding(empire.inactive, underling)
    empire.used = cardsets.dropping(empire.used, underling)
    empire.exchanged = cardsets.adding(empire.exchanged, underling)
    if world.listening:
        world.tell("bench", world.turn, "benches", card=world.setup.underling_names[underling])
    world.phase = phases.CALLING


def call(world: World, underling: i64) -> None:
    empire = world.acting()
    empire.inactive = cardsets.dropping(empire.inactive, underling)
    empire.active = cardsets.adding(empire.active, underling)
    empire.exchanged = cardsets.adding(empire.exchanged, underling)
    if world.listening:
        world.tell("call", world.turn, "calls", card=world.setup.underling_names[underling])
    world.phase = phases.COUNCIL if empire.passed and benchable(empire) else phases.TURN_DONE
