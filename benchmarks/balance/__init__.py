"""Each game's balance targets, as checks of the lab's figures.

A game's module has a `probe`, which notes figures that the lab cannot know, and `contests`, which
gives the checks for each line-up of bots.
"""

from benchmarks.balance import empirebuilder, lineage, micro_architects, rebuild

GAMES = {
    "empirebuilder": empirebuilder,
    "lineage": lineage,
    "micro-architects": micro_architects,
    "rebuild": rebuild,
}
