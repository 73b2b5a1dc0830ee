"""The games as `pyspiel` games."""

import base64
import json
import zlib
from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar

import pyspiel
from librt.random import Random

from pentapolis.core.errors import BadArgument
from pentapolis.core.game import Game
from pentapolis.core.registry import game_classes, load, load_stored
from pentapolis.core.state import OVER, SPECTATOR
from pentapolis.envs._encoding import rewards
from pentapolis.envs._recall import Observer, Recall

_PREFIX = "pentapolis_"
_PACKED = "packed:"


def _short_name(game_id: str) -> str:
    return f"{_PREFIX}{game_id.replace('-', '_')}"


def _game_type(kind: type[Game]) -> Any:
    about, types = kind.about, pyspiel.GameType
    options = {option.name: option.choices[0] for option in kind.offered_options}
    setup = {"players": about.seats[0], "rules": kind.latest_rules, "content": ""}
    return types(
        short_name=_short_name(kind.id),
        long_name=about.title,
        dynamics=types.Dynamics.SEQUENTIAL,
        chance_mode=types.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            types.Information.IMPERFECT_INFORMATION
            if about.has_secrets
            else types.Information.PERFECT_INFORMATION
        ),
        utility=types.Utility.ZERO_SUM,
        reward_model=types.RewardModel.TERMINAL,
        max_num_players=about.seats[-1],
        min_num_players=about.seats[0],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={**options, **setup},
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    game_id: ClassVar[str]

    def __init__(self, parameters: dict[str, Any]) -> None:
        options = dict(parameters)
        players, rules, content = (options.pop(k, None) for k in ("players", "rules", "content"))
        if content and content.startswith(_PACKED):
            game = load_stored(self.game_id, players, options, _unpacked(content), rules)
        else:
            game = load(self.game_id, players, options, content or None, rules)
            if content:
                parameters = {**parameters, "content": _packed(game)}
        self.game = game
        _keep_searches_from_crashing()
        info = pyspiel.GameInfo(
            num_distinct_actions=game.num_actions,
            max_chance_outcomes=game.num_actions,
            num_players=game.players,
            min_utility=-1 / game.players,
            max_utility=1 - 1 / game.players,
            utility_sum=0.0,
            max_game_length=game.longest_game(),
        )
        super().__init__(_game_type(type(game)), info, parameters)
        self._start = Recall(game.new_state())

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self._start.copy())

    def max_chance_nodes_in_history(self) -> int:
        return self.game.longest_game()

    def make_py_observer(self, kind: Any = None, params: Any = None) -> Observer | None:
        """A seat's or a spectator's knowledge. OpenSpiel takes None for "not provided"."""
        if isinstance(kind, dict):  # OpenSpiel leaves `kind` out when it is the default
            kind, params = None, kind
        if params:
            raise ValueError(f"The observer takes no parameters, but was given {params}.")
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        sees_all = kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        if not kind.public_info or (sees_all and self.game.about.has_secrets):
            return None
        seated = kind.private_info != pyspiel.PrivateInfoType.NONE
        return Observer(self.game, kind.perfect_recall, seated)

    def __reduce__(self) -> tuple[Any, ...]:
        return _loaded, (self.game_id, self.get_parameters())


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel's numbers for chance and for the end are Pentapolis's own."""

    def __init__(self, game: SpielGame, recall: Recall) -> None:
        super().__init__(game)
        self.recall = recall

    def current_player(self) -> int:
        return self.recall.state.player

    def is_terminal(self) -> bool:
        return self.recall.state.player == OVER

    def chance_outcomes(self) -> list[tuple[int, float]]:
        state = self.recall.state
        total = state.legal().total_weight
        return [(action, weight / total) for action, weight in state.chance_outcomes()]

    def returns(self) -> list[float]:
        return rewards(self.recall.state)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that `player` cannot tell from this one.

        Its `history()` is empty, because the true one would give the secrets away.
        """
        state = self.recall.state
        if not state.game.about.has_secrets:
            clone: SpielState = self.clone()
            return clone
        rng = Random(int(sampler() * 2**53))
        return SpielState(self.get_game(), self.recall.imagine(state.game.viewer(player), rng))

    def _legal_actions(self, player: int) -> list[int]:
        return self.recall.state.legal_actions()

    def _apply_action(self, action: int) -> None:
        self.recall.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.recall.state.action_text(action)

    def __str__(self) -> str:
        state = self.recall.state
        seats = range(state.game.players) if state.game.about.has_secrets else [SPECTATOR]
        views = (state.game.write_view(state, seat) for seat in seats)
        return "\n".join((repr(state), *map(json.dumps, views)))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (pyspiel.serialize_game_and_state(self.get_game(), self),)


def _loaded(game_id: str, parameters: dict[str, Any]) -> Any:
    return pyspiel.load_game(_short_name(game_id), parameters)


def _unpickled(text: str) -> Any:
    """Being in this module, it has the games registered before a new process reads one."""
    return pyspiel.deserialize_game_and_state(text)[1]


def register_all() -> None:
    for kind in game_classes():
        # OpenSpiel lets go of this after Python has ended, which only a class survives.
        maker = type(kind.__name__, (SpielGame,), {"game_id": kind.id})
        pyspiel.register_game(_game_type(kind), maker)


@cache
def _keep_searches_from_crashing() -> None:
    """The C++ searches' `step` lets go of the GIL, which cloning any Python game's state needs.

    The base class's `step` reaches the same search and keeps the GIL. Our games take that way, also
    inside another game, and all others are left as they were.
    """
    for searcher in (pyspiel.MCTSBot, pyspiel.ISMCTSBot):
        searcher.step = _safe_step(searcher.step)


def _safe_step(original: Callable[[Any, Any], int]) -> Callable[[Any, Any], int]:
    def step(bot: Any, state: Any) -> int:
        if _PREFIX not in str(state.get_game()):
            return original(bot, state)
        try:
            action: int = pyspiel.Bot.step(bot, state)
        except pyspiel.SpielError as error:
            if "ResampleFromInfostate" not in str(error):
                raise
            raise BadArgument(
                "OpenSpiel's C++ ISMCTSBot cannot resample the states of a game written in Python. "
                "Use open_spiel.python.algorithms.ismcts.ISMCTSBot."
            ) from error
        return action

    return step


def _packed(game: Game) -> str:
    """The content itself as a parameter, since OpenSpiel makes every copy from the parameters."""
    data = zlib.compress(json.dumps(game.content.as_json()).encode())
    return _PACKED + base64.b16encode(data).decode()


def _unpacked(text: str) -> object:
    try:
        return json.loads(zlib.decompress(base64.b16decode(text.removeprefix(_PACKED))))
    except (ValueError, zlib.error) as error:
        raise BadArgument("The content packed into this game's parameters is damaged.") from error


def load_spiel_game(game: Game, has_own_content: bool) -> Any:
    parameters = {**game.options, "players": game.players, "rules": game.rules}
    if has_own_content:
        parameters["content"] = _packed(game)
    return _loaded(game.id, parameters)
