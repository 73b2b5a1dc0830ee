"""What the pool's processes run. For a game in play they are sent one seat's view and no more."""

import faulthandler
import operator
import signal
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, TypeVar

from pentapolis.bots import coach, make_bot
from pentapolis.bots.review import review as reviewed
from pentapolis.core.errors import quoted
from pentapolis.core.game import Game, View
from pentapolis.core.record import Record

T = TypeVar("T")


class Failure(Exception):
    """Stands for whatever was raised, which the server might be unable to unpickle."""


def within(seconds: float, work: Callable[..., T], *args: Any) -> T:
    """Run some work, in a process that ends itself if it hangs after the server has died."""
    # Ctrl+C reaches these processes too. It is the server's to act on, and no bot's failure.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    faulthandler.dump_traceback_later(2 * seconds + 1, exit=True)
    try:
        return work(*args)
    finally:
        faulthandler.cancel_dump_traceback_later()


def choose(bot: str, game: Game, view: View) -> int:
    legal = list(view["legal"])
    try:
        answer: Any = make_bot(bot).choose(game, view)
    except BaseException as error:
        raise Failure(f"raised {quoted(error, 300)}") from None
    if isinstance(answer, bool) or not hasattr(answer, "__index__") or answer not in legal:
        raise Failure(f"answered {quoted(answer)}, which is not a legal action")
    return operator.index(answer)


def hint(game: Game, view: View) -> dict[str, Any]:
    found = coach.hint(game, view)
    actions = coach.whole_move(game, view, found.action)
    return {"actions": [game.action_texts[action] for action in actions], "reason": found.reason}


def review(record: Record) -> dict[str, Any]:
    return asdict(reviewed(record))
