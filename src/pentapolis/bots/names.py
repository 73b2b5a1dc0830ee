"""Makes a bot from its name."""

import os
import pkgutil
import re
import secrets
import sys
from collections.abc import Callable
from pathlib import Path

from pentapolis.bots.advisors import Fitted, Source, Trained, own_advisor, shipped_advisor
from pentapolis.bots.base import Bot, BuiltInBot
from pentapolis.bots.searcher import HardBot, SearchBot
from pentapolis.bots.simple import EasyBot, GreedyBot, RandomBot
from pentapolis.bots.weights import read_weights
from pentapolis.core.errors import BadArgument, quoted, unknown
from pentapolis.core.options import whole_number
from pentapolis.core.weights import WeightsFile

_ITERATIONS = 500
_BUILT_IN: dict[str, Callable[[int], BuiltInBot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "search": lambda seed: SearchBot(seed, _ITERATIONS),
    "easy": EasyBot,
    "normal": GreedyBot,
    "hard": HardBot,
    "learned": lambda seed: GreedyBot(seed, shipped_advisor),
}
_BUDGET = re.compile(r"([0-9]{1,9})|([0-9]{1,6}(?:\.[0-9]{1,6})?)(ms|s)")
_CAPPED_ITERATIONS = 2000
_CAPPED_SECONDS = 2.0


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A bot by name.

    The names are `random`, `greedy`, `search`, `search:ITERATIONS`, `search:TIME` (as in `50ms` or
    `2s`), the table's levels `easy`, `normal` and `hard`, and `module:Class` for your own, which is
    built as `Class(seed=seed)`. `learned` plays by the shipped network, and takes a budget as
    `search` does. `learned@FILE` and `learned:BUDGET@FILE` play by a network of your own,
    and `greedy@FILE` and `search:BUDGET@FILE` by the advisor with your own weights.
    """
    number = secrets.randbits(63) if seed is None else whole_number(seed, range(-(2**128), 2**128))
    if number is None:
        raise BadArgument(f"A seed is an integer, not {quoted(seed)}.")
    if not isinstance(name, str) or (name.partition("@")[0] not in _BUILT_IN and ":" not in name):
        raise unknown("bot", name, [*_BUILT_IN, "search:200ms", "module:Class"])
    return _built_in(name, number % 2**63) or _imported(name, number)


def is_capped(name: object) -> bool:
    """Whether this names a built-in bot that soon answers. It never imports or reads a file."""
    try:
        bot = _built_in(name, 0) if isinstance(name, str) and "@" not in name else None
    except BadArgument:
        return False
    if isinstance(bot, SearchBot):
        return bot.iterations <= _CAPPED_ITERATIONS or bot.seconds <= _CAPPED_SECONDS
    return bot is not None


def _built_in(name: str, seed: int) -> BuiltInBot | None:
    if name in _BUILT_IN:
        return _BUILT_IN[name](seed)
    head, at, file = name.partition("@")
    kind, colon, budget = head.partition(":")
    if kind not in _BUILT_IN:
        return None
    if at and (kind not in ("learned", "greedy", "search") or not file):
        raise BadArgument(
            f"{quoted(name)} is no bot. Name a network as in learned@my.net, or an advisor's "
            "weights as in greedy@my.toml or search@my.toml."
        )
    if colon and kind not in ("search", "learned"):
        raise BadArgument(f"The bot {kind} takes no budget: only search and learned do.")
    source: Source = own_advisor if kind == "search" else shipped_advisor
    if file:
        path = Path(os.path.expanduser(file))  # noqa: PTH111 (Path's raises at an unknown user)
        is_network = kind == "learned"
        source = Trained(read_weights(path), path) if is_network else Fitted(WeightsFile.read(path))
    if not colon:
        return (
            SearchBot(seed, _ITERATIONS, source=source)
            if kind == "search"
            else GreedyBot(seed, source)
        )
    found = _BUDGET.fullmatch(budget)
    if not found or float(found[1] or found[2]) == 0:
        raise BadArgument(
            f"The bot {quoted(name)} has no usable budget. Give a positive number of iterations "
            f"or a time, as in {kind}:500, {kind}:200ms or {kind}:2s."
        )
    if found[1]:
        return SearchBot(seed, iterations=int(found[1]), source=source)
    seconds = float(found[2]) / (1000 if found[3] == "ms" else 1)
    return SearchBot(seed, seconds=seconds, source=source)


def _imported(name: str, seed: int) -> Bot:
    # A console script, unlike `python`, does not look in the current folder.
    if (here := os.fspath(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        bot: Bot = pkgutil.resolve_name(name)(seed=seed)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise BadArgument(f"The bot {quoted(name)} cannot be made: {cause}") from error
    if not callable(getattr(bot, "choose", None)):
        raise BadArgument(f"The bot {quoted(name)} has no method choose(game, view).")
    return bot
