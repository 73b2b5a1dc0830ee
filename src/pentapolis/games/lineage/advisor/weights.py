"""The advisor's weights, and the odds that follow from the content."""

from typing import final

from librt.vecs import vec

from pentapolis.games.lineage.setup import Setup


@final
class Weights:
    """In the Future, a worth of 1 is about one attack on the rival's inner ring."""

    def __init__(self, setup: Setup) -> None:
        self.village_ground = 0.25
        self.village_distance = 0.6
        self.village_denial = 1.0

        self.patience = 0.94
        """What a token is worth when it is one move further off."""
        self.contested = 1.3
        self.lost_race = 0.5

        self.build_ring = -0.7
        """Once a few stand, the inner ring is best kept for later: it can always be reached."""
        self.build_first_ring = 1.0
        self.build_shared = 1.0
        self.build_in_rivals_ring = 2.0
        self.build_sheltered = 0.05
        self.build_well_linked = 0.05

        self.raid_outskirts = 0.15
        self.raid_finish = 0.5
        self.raid_cut_off = 0.03
        self.guard = 0.6
        self.guard_some = 0.02
        self.needless_guard = 0.15
        self.blockade = 0.1
        self.travel = 0.04

        # Fitted to the results of greedy games, by logistic regression.
        self.lead = 2.05
        self.spare_drone = 0.65
        self.turns_a_build = 0.15
        self.turns_a_token = 0.15
        self.last_stand = 0.5
        self.one_guard_covers = 2.3
        self.two_guards_cover = 1.6
        self.tempo = 0.35
        self.shielded = 0.35

        hits = setup.attack_die - setup.steal_roll + 1
        self.hit = float(hits) / float(setup.attack_die)
        self.raze = float(max(setup.attack_die - setup.raze_roll + 1, 0)) / float(setup.attack_die)
        attacks = [0.0]
        for _ in range(setup.expansion_tokens):
            attacks.append((1.0 + (self.hit - self.raze) * attacks[-1]) / self.hit)
        self.attacks_to_ruin = vec[float](attacks)
        """The attacks that an expansion can expect to survive, by its height."""
