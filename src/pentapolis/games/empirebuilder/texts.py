"""The text of every action. Records store these, so they can never change."""

from pentapolis.games.empirebuilder.rules.cards import CUBES
from pentapolis.games.empirebuilder.rules.setup import Setup


def action_texts(setup: Setup) -> list[str]:
    """In the order of the verbs in `rules.actions`."""
    underlings = [underling.name for underling in setup.underlings]
    missions = [mission.name for mission in setup.missions]
    options = [
        f"{underling.name} #{number}" if len(underling.options) > 1 else underling.name
        for underling in setup.underlings
        for number in range(1, len(underling.options) + 1)
    ]
    hexes = setup.board.names
    verbs = (
        ("use", options),
        ("bench", underlings),
        ("call", underlings),
        ("hire", underlings),
        ("take", setup.tile_names),
        ("buy", CUBES),
        ("choose", CUBES),
        ("build", hexes),
        ("upgrade", hexes),
        ("move from", hexes),
        ("move to", hexes),
        ("score", missions),
        ("", ("pay", "pass", "skip", "buy nothing", "keep council", "score nothing")),
        ("deal", missions),
        ("offer", underlings),
    )
    return [f"{verb} {target}".lstrip() for verb, targets in verbs for target in targets]
