"""Makes a bot from its name."""

import os
import pkgutil
import re
import secrets
import sys
from collections.abc import Callable
from pathlib import Path

from pentapolis.bots.base import Bot, BuiltInBot
from pentapolis.bots.searcher import SearchBot
from pentapolis.bots.simple import EasyBot, GreedyBot, RandomBot
from pentapolis.core.errors import BadArgument, quoted, unknown
from pentapolis.core.options import whole_number

_BUILT_IN: dict[str, Callable[[int], BuiltInBot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "search": lambda seed: SearchBot(seed, iterations=500),
    "easy": EasyBot,
    "normal": GreedyBot,
    # 99 turns in 100 have at most 11 decisions in every game, so a turn stays under 2 seconds.
    "hard": lambda seed: SearchBot(seed, seconds=0.15),
}
_BUDGET = re.compile(r"search:([0-9]{1,9})|search:([0-9]{1,6}(?:\.[0-9]{1,6})?)(ms|s)")
_CAPPED_ITERATIONS = 2000
_CAPPED_SECONDS = 2.0


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A bot by name.

    The names are `random`, `greedy`, `search`, `search:ITERATIONS`, `search:TIME` (as in `50ms` or
    `2s`), the table's levels `easy`, `normal` and `hard`, and `module:Class` for your own, which is
    built as `Class(seed=seed)`.
    """
    number = secrets.randbits(63) if seed is None else whole_number(seed, range(-(2**128), 2**128))
    if number is None:
        raise BadArgument(f"A seed is an integer, not {quoted(seed)}.")
    if not isinstance(name, str) or (name not in _BUILT_IN and ":" not in name):
        raise unknown("bot", name, [*_BUILT_IN, "search:200ms", "module:Class"])
    return _built_in(name, number % 2**63) or _imported(name, number)


def is_capped(name: object) -> bool:
    """Whether this names a built-in bot that soon answers. It never imports anything."""
    try:
        bot = _built_in(name, 0) if isinstance(name, str) else None
    except BadArgument:
        return False
    if isinstance(bot, SearchBot):
        return bot.iterations <= _CAPPED_ITERATIONS or bot.seconds <= _CAPPED_SECONDS
    return bot is not None


def _built_in(name: str, seed: int) -> BuiltInBot | None:
    if name in _BUILT_IN:
        return _BUILT_IN[name](seed)
    kind = name.partition(":")[0]
    if kind not in _BUILT_IN:
        return None
    if kind != "search":
        raise BadArgument(f"The bot {kind} takes no budget: only search does.")
    budget = _BUDGET.fullmatch(name)
    if not budget or float(budget[1] or budget[2]) == 0:
        raise BadArgument(
            f"The bot {quoted(name)} has no usable budget. Give a positive number of iterations "
            "or a time, as in search:500, search:200ms or search:2s."
        )
    if budget[1]:
        return SearchBot(seed, iterations=int(budget[1]))
    return SearchBot(seed, seconds=float(budget[2]) / (1000 if budget[3] == "ms" else 1))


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
