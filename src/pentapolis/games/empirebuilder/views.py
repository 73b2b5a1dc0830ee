"""The one part of a view that is not a field."""

from pentapolis.games.empirebuilder.rules import dealing
from pentapolis.kit.views import Entry

BY_HAND = (
    Entry("mission_pile", lambda world, _: dealing.pile_size(world), after="public_missions"),
)
