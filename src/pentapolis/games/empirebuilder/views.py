"""The parts of a view that are not plain fields."""

from pentapolis.games.empirebuilder.rules import dealing
from pentapolis.kit.views import Entry, OnlyIf

BY_HAND = (
    Entry("mission_pile", lambda world, _: dealing.pile_size(world), after="public_missions"),
    OnlyIf("empires.*.triggered", lambda world: world.setup.has_limits, at_all=True),
)
