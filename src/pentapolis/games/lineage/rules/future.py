"""A turn of the Future, in order: take back time stacks, build, fly each drone, travel in time."""

from librt.vecs import append
from mypy_extensions import i64

from pentapolis.games.lineage import phases
from pentapolis.games.lineage.board import CELL_NAMES
from pentapolis.games.lineage.position import Land, drone_piece
from pentapolis.games.lineage.rules import abilities, designs, drones, expansions, time_travel
from pentapolis.games.lineage.setup import ATTACK, BUILDS, DEFENCE, LOOT, RANGE
from pentapolis.kit import cells, piles
from pentapolis.kit.piles import Pile
from pentapolis.kit.sets import NONE


def begin(land: Land) -> None:
    land.begin_age(_first_to_build(land))
    if cells.some(land.tokens):
        land.tell("age", NONE, "present-runs-out", tokens=cells.size(land.tokens))
    land.tokens = cells.nowhere()
    land.tell("age", land.turn, "future-begins")
    for seat, family in enumerate(land.families):
        family.stockpile = family.haul * land.setup.multiplier
        family.walker = NONE
        family.owed = 0
        if land.listening:
            haul, tokens = piles.total(family.haul), piles.total(family.stockpile)
            land.tell("stockpile", seat, "stockpiles", haul=haul, tokens=tokens)
    _play_on(land)


def _first_to_build(land: Land) -> i64:
    """The bigger haul. A tie makes up for the second choice of village."""
    lead = piles.total(land.families[0].haul) - piles.total(land.families[1].haul)
    if lead != 0:
        return 0 if lead > 0 else 1
    if land.setup.rules == 1:
        return 0 if land.last_collector == NONE else 1 - land.last_collector
    return 1


def _play_on(land: Land) -> None:
    """Begin the turn, and pass over those of players who can do nothing at all."""
    while True:
        time_travel.take_back_stacks(land)
        abilities.begin_turn(land)
        if expansions.can_build(land):
            land.roll_for(phases.ROLLING_TO_BUILD)
            return
        if len(land.mine.drones) > 0:
            _fly_first_drone(land)
            return
        if land.listening:
            land.tell("pass", land.turn, "idles")
        if not _pass_turn(land):
            return


def end_turn(land: Land) -> None:
    guarded = drones.guarded(land.mine)
    land.mine.guarded_last_turn = cells.some(guarded)
    if land.listening and cells.some(guarded):
        land.tell("guard", land.turn, "guards", count=cells.size(guarded))
    if _pass_turn(land):
        _play_on(land)


def end_trip(land: Land) -> None:
    abilities.fire(land, abilities.TRAVEL, land.turn, NONE)
    end_turn(land)


def _pass_turn(land: Land) -> bool:
    abilities.fire(land, abilities.TURN_END, land.turn, NONE)
    if land.pass_turn(land.setup.future_rounds):
        return True
    land.finish(phases.OUT_OF_TIME)
    land.tell("end", NONE, "future-runs-out", rounds=land.age_round)
    return False


# Building


def roll_builds(land: Land, pips: i64) -> None:
    land.pips = pips
    land.allowance = max(i64(0), pips + land.use_boost(land.turn, BUILDS))
    if land.listening:
        land.tell("roll", land.turn, "rolls-to-build", count=land.allowance, dice=[pips])
    if land.allowance > 0:
        land.ask(phases.BUILDING)
    else:
        _fly_first_drone(land)


def build(land: Land, stack: Pile, design: i64) -> None:
    cell, earns_drone = land.site, expansions.builds_to_next_drone(land, land.mine) == 1
    expansions.build(land, cell, stack, design)
    land.site = NONE
    land.allowance -= 1
    if design != NONE:
        designs.fit(land, cell, design)
    abilities.fire(land, abilities.BUILD, land.turn, cell)
    if earns_drone:
        land.ask(phases.LAUNCHING)
    else:
        _build_on(land)


def launch(land: Land, cell: i64, design: i64) -> None:
    mine = land.mine
    piece = drone_piece(land.turn, len(mine.drones))
    if design != NONE:
        mine.stockpile -= abilities.price(land, land.setup.designs[design].cost, design, True)
    mine.drones = append(mine.drones, cell)
    if land.listening:
        land.tell("launch", land.turn, "launches", count=mine.built, place=CELL_NAMES[cell])
    if design != NONE:
        designs.fit(land, piece, design)
    abilities.fire(land, abilities.LAUNCH, land.turn, piece)
    _build_on(land)


def stop_building(land: Land) -> None:
    if land.listening:
        land.tell("stop", land.turn, "stops-building")
    _fly_first_drone(land)


def _build_on(land: Land) -> None:
    land.allowance += land.use_boost(land.turn, BUILDS)
    if land.allowance > 0 and expansions.can_build(land):
        land.ask(phases.BUILDING)
    else:
        _fly_first_drone(land)


# Flying


def _fly_first_drone(land: Land) -> None:
    if land.listening and land.mine.guarded_last_turn:
        land.tell("recharge", land.turn, "must-recharge")
    land.drone = NONE
    _fly_next_drone(land)


def _fly_next_drone(land: Land) -> None:
    land.allowance = 0
    land.drone += 1
    if land.drone < len(land.mine.drones):
        abilities.fire(land, abilities.FLY, land.turn, land.flying_piece())
        land.roll_for(phases.ROLLING_TO_FLY)
        return
    land.drone = NONE
    if time_travel.can_travel(land):
        land.ask(phases.TRAVELLING)
    else:
        end_turn(land)


def roll_range(land: Land, pips: i64) -> None:
    land.pips = pips
    land.allowance = max(i64(0), pips * land.setup.cells_per_pip + land.use_boost(land.turn, RANGE))
    if land.listening:
        drone, reach = land.drone + 1, land.allowance
        land.tell("roll", land.turn, "rolls-to-fly", drone=drone, cells=reach, dice=[pips])
    land.ask(phases.FLYING)


def fly(land: Land, cell: i64) -> None:
    theirs = land.theirs
    if land.listening:
        message = "stays" if cell == land.flying_from() else "flies"
        place, guarded = CELL_NAMES[cell], cells.has(drones.guarded(theirs), cell)
        land.tell("fly", land.turn, message, drone=land.drone + 1, place=place, guarded=guarded)
    land.mine.drones[land.drone] = cell
    land.allowance = 0
    if cells.has(theirs.city, cell):
        land.finish(phases.LANDED)
        land.tell("landing", land.turn, "lands", rival=1 - land.turn, place=CELL_NAMES[cell])
    elif cells.has(theirs.expansions, cell) and cells.has(drones.exposed(theirs), cell):
        _declare_attack(land, cell)
    else:
        _fly_next_drone(land)


# Attacking


def _declare_attack(land: Land, cell: i64) -> None:
    abilities.fire(land, abilities.ATTACK, land.turn, land.flying_piece())
    abilities.fire(land, abilities.ATTACKED, 1 - land.turn, cell)
    land.attack_bonus = land.use_boost(land.turn, ATTACK) - land.use_boost(1 - land.turn, DEFENCE)
    if land.stacks[cell] != 0:
        land.roll_for(phases.ATTACKING)
    else:  # an ability has brought it down already
        land.use_boost(land.turn, LOOT)
        _fly_next_drone(land)


def attack(land: Land, pips: i64) -> None:
    cell = land.attacked = land.flying_from()
    land.attack_roll = pips
    hits = land.attack_total() >= land.setup.steal_roll
    if land.listening:
        message = "hits" if hits else "misses"
        land.tell("attack", land.turn, message, place=CELL_NAMES[cell], pips=pips, dice=[pips])
    if land.attack_total() >= land.setup.raze_roll:
        _take(land, land.stacks[cell])
    elif hits and land.boost(land.turn, LOOT) >= 0:
        land.ask(phases.STEALING)
    else:
        land.use_boost(land.turn, LOOT)
        _end_attack(land, hits)


def steal(land: Land, kind: i64) -> None:
    _take(land, piles.one(kind))


def _take(land: Land, loot: Pile) -> None:
    cell, more = land.flying_from(), land.use_boost(land.turn, LOOT)
    expansions.plunder(land, land.turn, cell, loot, None)
    if more > 0 and land.stacks[cell] != 0:
        land.set_boost(land.turn, LOOT, more - 1)
    else:
        _end_attack(land, True)


def _end_attack(land: Land, hits: bool) -> None:
    abilities.fire(land, abilities.HIT if hits else abilities.MISS, land.turn, land.flying_piece())
    if hits:
        abilities.fire(land, abilities.RAIDED, 1 - land.turn, land.flying_from())
    _fly_next_drone(land)
