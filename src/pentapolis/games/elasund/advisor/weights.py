"""What things are worth, in gold. The figures were tuned by greedy bots playing each other."""

from typing import final


@final
class Weights:
    def __init__(self) -> None:
        self.cube = 7.4
        self.windmill = 2.0
        self.influence = 0.7
        self.rounds_per_cube = 0.95
        """How long the leader takes for each cube, which says how long income will last."""
        self.fragile = 1.2
        """The risk to a small building that something larger is built over it."""
        self.spite = 0.7
        """What the rivals' losses are worth together, as a share of one's own gain."""
        self.permit_used = 1.7
        self.permit_denied = 2.0
        self.tower = 1.1
        """A tower's loot, on top of its cube."""
        self.towards_tower = 1.2
        self.saving = 0.5
        """How much of a waiting site's gain is lost by spending its gold elsewhere."""
        self.plan = 0.55
        """The chance that a site claimed with a permit is built as planned."""
        self.permit_missing = 6.0
        self.gold_missing = 0.4
        self.backlog = 0.75
        """For each permit that is already waiting on another site."""
        self.high_permit = 0.4
        """For each point of a permit's value, which keeps rivals from taking the site."""
