"""Runs every check on a game at every player count, along a random and a greedy game."""

from collections.abc import Callable, Mapping

from pentapolis.core.registry import game_class, load
from pentapolis.testing import advisor_checks, engine_checks, scene_checks, secrecy_checks
from pentapolis.testing.playthrough import Playthrough, playthrough

Check = Callable[[Playthrough], None]

CHECKS: tuple[Check, ...] = (
    *engine_checks.CHECKS,
    *secrecy_checks.CHECKS,
    *advisor_checks.CHECKS,
    *scene_checks.CHECKS,
)


def conformance(
    game_id: str, options: Mapping[str, object] | None = None, seed: int = 0
) -> Callable[[int, str, Check], None]:
    """A parametrised pytest test. Assign it to a name that starts with `test_`."""
    import pytest

    @pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
    @pytest.mark.parametrize("bot", ["random", "greedy"])
    @pytest.mark.parametrize("players", game_class(game_id).about.seats)
    def test(players: int, bot: str, check: Check) -> None:
        check(playthrough(load(game_id, players, options), bot, seed))

    return test
