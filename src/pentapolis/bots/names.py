"""Makes a bot from its name."""

import secrets

from pentapolis.bots.base import Bot
from pentapolis.bots.simple import GreedyBot, RandomBot
from pentapolis.core.errors import unknown


def make_bot(name: str, seed: int | None = None) -> Bot:
    kinds = {"random": RandomBot, "greedy": GreedyBot}
    if name not in kinds:
        raise unknown("bot", name, kinds)
    return kinds[name](secrets.randbits(63) if seed is None else seed % 2**63)
