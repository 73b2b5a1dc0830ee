"""The parts of a view that are not plain fields."""

from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import dealing
from pentapolis.kit import cardsets
from pentapolis.kit.views import Entry

BY_HAND = (
    Entry("mission_pile", lambda world, _: dealing.pile_size(world), after="public_missions"),
)


def _write_triggered(world: World, seat: int) -> list[str]:
    names = world.setup.underling_names
    return [names[card] for card in cardsets.members(world.empires[seat].triggered)]


def _read_triggered(world: World, seat: int, seen: list[str]) -> None:
    world.empires[seat].triggered = cardsets.gathered(map(world.setup.underling_names.index, seen))


OF_LIMITS = (Entry("empires.*.triggered", _write_triggered, _read_triggered, after="exchanged"),)
