"""Dealing missions, and imagining the hands that a player cannot see."""

from librt.random import Random
from mypy_extensions import i64

from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.components.missions import PRIVATE_DECKS, PUBLIC_DECKS
from pentapolis.games.empirebuilder.position import Empire, World
from pentapolis.kit import cardsets
from pentapolis.kit.cardsets import Cards
from pentapolis.kit.sets import NONE


def undealt(world: World) -> Cards:
    """The private missions that nobody has had. After set-up they are the draw pile."""
    missions = world.setup.private_missions
    for empire in world.empires:
        missions = cardsets.without(missions, cardsets.either(empire.hand, empire.shown()))
    return missions


def pile_size(world: World) -> i64:
    """Counted from public facts alone."""
    size = cardsets.size(world.setup.private_missions)
    for empire in world.empires:
        size -= empire.hand_size + cardsets.size(empire.shown())
    return size


def receiver(world: World) -> i64:
    """The seat that gets the next mission, or NONE if it is a public one."""
    return NONE if cardsets.size(world.public_missions) < PUBLIC_DECKS else world.turn


def dealable(world: World) -> Cards:
    """Set-up deals one of each public deck, then to each seat one of each private deck."""
    if world.phase != phases.DEALING:
        return undealt(world)
    if receiver(world) == NONE:
        return world.setup.decks[cardsets.size(world.public_missions)]
    return cardsets.both(undealt(world), world.setup.decks[PUBLIC_DECKS + world.acting().hand_size])


def deal_at_set_up(world: World, mission: i64) -> None:
    if receiver(world) == NONE:
        world.public_missions = cardsets.adding(world.public_missions, mission)
        if world.listening:
            name = world.setup.mission_names[mission]
            world.tell("public mission", NONE, "mission-is-public", card=name)
        return
    _give(world, mission)
    if world.acting().hand_size == PRIVATE_DECKS:
        world.turn = world.after(world.turn)
        if world.turn == 0:
            world.phase = phases.ROUND_ZERO


def draw(world: World, mission: i64) -> None:
    _give(world, mission)
    world.left -= 1
    draw_on(world)


def draw_on(world: World) -> None:
    world.phase = phases.DRAWING if world.left and pile_size(world) else phases.STEP_DONE
    if world.listening and world.left and world.phase == phases.STEP_DONE:
        world.tell("empty pile", world.turn, "finds-no-mission")


def _give(world: World, mission: i64) -> None:
    empire = world.acting()
    empire.hand = cardsets.adding(empire.hand, mission)
    empire.hand_size += 1
    if world.listening:
        name = world.setup.mission_names[mission]
        world.tell("draw", world.turn, "draws", cover="draws-unseen", card=name)


def redeal_hands(world: World, viewer: i64, rng: Random) -> None:
    """Each rival holds a mission of every deck that they have shown none of; the rest are draws."""
    setup = world.setup
    for seat in range(setup.players):
        if seat != viewer:
            world.empires[seat].hand = 0
    unseen = undealt(world)
    for seat in range(setup.players):
        if seat != viewer:
            empire = world.empires[seat]
            decks = empire.hand_size if world.phase == phases.DEALING else PRIVATE_DECKS
            for deck in range(PUBLIC_DECKS, PUBLIC_DECKS + decks):
                if not cardsets.meet(setup.decks[deck], empire.shown()):
                    _deal_one(empire, cardsets.both(unseen, setup.decks[deck]), rng)
            unseen = cardsets.without(unseen, empire.hand)
    for empire in world.empires:
        for _ in range(empire.hand_size - cardsets.size(empire.hand)):
            _deal_one(empire, unseen, rng)
            unseen = cardsets.without(unseen, empire.hand)


def _deal_one(empire: Empire, missions: Cards, rng: Random) -> None:
    if missions:
        for _ in range(rng.randrange(cardsets.size(missions))):
            missions = cardsets.rest(missions)
        empire.hand = cardsets.adding(empire.hand, cardsets.first(missions))
