"""The sets that a player would score, building by building, for outlining on the map."""

from collections import Counter
from itertools import product

from pentapolis.games.empirebuilder.rules.cards import Mission
from pentapolis.games.empirebuilder.rules.hexes import listed, meet
from pentapolis.games.empirebuilder.rules.survey import Survey


def best_sets(survey: Survey, mission: Mission) -> list[list[list[int]]]:
    """As many sets as there can be. Each is a list of groupings, and each of those of hexes."""
    count, packing = survey.count_sets(mission), survey.packing
    clumps = range(survey.clumps())
    by_kind: list[list[tuple[int, list[int]]]] = [[] for _ in mission.parts]
    for index in range(packing.chosen_count):
        hexes = packing.chosen(index)
        clump = next(clump for clump in clumps if meet(survey.clump(clump), hexes))
        by_kind[packing.chosen_kind(index)].append((clump, listed(hexes)))
    piles = [
        found[copy :: part.copies]
        for part, found in zip(mission.parts, by_kind, strict=True)
        for copy in range(part.copies)
    ]
    sets = []
    for left in range(count, 0, -1):
        # A clump with a grouping for every set still to be dealt must be in this one.
        loads = Counter(clump for pile in piles for clump, _ in pile)
        full = {clump for clump, load in loads.items() if load == left}
        picks = next(
            picks
            for picks in product(*piles)
            if len(used := {clump for clump, _ in picks}) == len(picks) and full <= used
        )
        for pile, pick in zip(piles, picks, strict=True):
            pile.remove(pick)
        sets.append([places for _, places in picks])
    return sets
