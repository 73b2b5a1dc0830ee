"""What things are worth, in gold. The figures were tuned by greedy bots playing each other."""

from typing import final


@final
class Weights:
    def __init__(self) -> None:
        self.cube = 9.0
        self.windmill = 3.0
        self.influence = 0.6
        self.rounds_per_cube = 1.5
        """How long the leader takes for each cube, which says how long income will last."""
        self.fragile = 1.0
        """The risk to a small building that something larger is built over it."""
        self.spite = 0.8
        """What the rivals' losses are worth together, as a share of one's own gain."""
        self.permit_used = 1.0
        self.permit_denied = 1.0
        self.tower = 1.0
        """A tower's loot, on top of its cube."""
        self.towards_tower = 0.7
        self.saving = 0.3
        """How much of a waiting site's gain is lost by spending its gold elsewhere."""
        self.plan = 0.7
        """The chance that a site claimed with a permit is built as planned."""
        self.permit_missing = 3.0
        self.gold_missing = 0.3
        self.backlog = 0.5
        """For each permit that is already waiting on another site."""
        self.high_permit = 0.3
        """For each point of a permit's value, which keeps rivals from taking the site."""
        self.purse = 1.0
        """What gold in hand is worth against a plan."""
