"""A network's file: a signature, a checksum, a line of JSON, then half-precision numbers."""

import hashlib
import json
import math
import struct
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from pathlib import Path
from typing import get_origin

from pentapolis.bots.search.learned import SEATS, Learned
from pentapolis.bots.search.network import LANES, Network, Tables
from pentapolis.core.advisor import Advisor
from pentapolis.core.errors import BadArgument
from pentapolis.core.features import Features
from pentapolis.core.game import Game
from pentapolis.core.weights import Values

_SIGNATURE = b"Pentapolis network 2\n"
_MOST_BYTES = 50_000_000


@dataclass(frozen=True)
class Fit:
    """What a network must have been trained for, if it is to judge a game."""

    width: int
    """Of the observation."""
    topics: int
    """Of the advisor's remarks. They have the first of the outputs."""
    rows: int
    """Of the network's outputs."""
    layout: str
    """A hash of where each input and output lies."""
    content: str
    """A hash of what they mean: the rules' version, the options and the content."""


@lru_cache(maxsize=64)
def fit_of(game: Game) -> Fit:
    ruler = Features(0)
    game.observe(game.new_state(), 0, ruler)
    starts = [start for _, _, start in ruler.blocks]
    topics = game.make_advisor().topics
    return Fit(
        ruler.cursor,
        topics,
        topics + SEATS + game.players + game.num_actions,
        _hash(game.id, game.players, starts, ruler.cursor, topics, game.num_actions),
        _hash(game.rules, dict(game.options), game.content.as_json(), game.action_texts),
    )


def teacher_of(game: Game, terms: Values) -> Advisor:
    """The game's advisor, with these values for some of its terms."""
    if not terms:
        return game.make_advisor()
    return game.weighted_advisor(game.weights_file().nearest(terms))


@dataclass(frozen=True)
class Weights:
    game: str
    players: int
    layout: str
    content: str
    units: int
    terms: dict[str, float]
    """Those of the advisor's weights that were fitted along with the network."""
    command: str
    """The one that made it."""
    numbers: bytes
    """The inputs of its `Tables`, and then the outputs."""

    def has_layout_of(self, game: Game) -> bool:
        fit = fit_of(game)
        count = (fit.width + 1) * self.units + fit.rows * (self.units + 1)
        knows_terms = self.terms.keys() <= game.weights_file().values.keys()
        return self.layout == fit.layout and len(self.numbers) == 2 * count and knows_terms

    def fits(self, game: Game) -> bool:
        return self.has_layout_of(game) and self.content == fit_of(game).content

    def misfit(self, game: Game, path: Path) -> BadArgument:
        if (self.game, self.players) != (game.id, game.players):
            made_for = f"{self.game} with {self.players} players, not {game.id} with {game.players}"
        else:
            made_for = "other content, options or rules"
        return BadArgument(f"The network {path} was trained for {made_for}.")

    def advisor(self, game: Game, teacher: Advisor | None = None) -> Learned:
        """For a game that it fits."""
        fit = fit_of(game)
        if fit.width not in self._tables:
            numbers, split = self.unpacked(), (fit.width + 1) * self.units
            self._tables[fit.width] = Tables(numbers[:split], numbers[split:], self.units)
        teacher = teacher or teacher_of(game, self.terms)
        return Learned(game, teacher, Network(self._tables[fit.width]), fit.width)

    @cached_property
    def _tables(self) -> dict[int, Tables]:
        """Made at the first use, as only a game can tell where the inputs end."""
        return {}

    def unpacked(self) -> list[float]:
        return list(struct.unpack(f"<{len(self.numbers) // 2}e", self.numbers))

    def as_bytes(self) -> bytes:
        header = self.__getstate__()
        del header["numbers"]
        body = json.dumps(header).encode() + b"\n" + self.numbers
        return _SIGNATURE + _checksum(body) + b"\n" + body

    def __getstate__(self) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in fields(self)}


def read_weights(path: Path) -> Weights:
    """A file is read once a process, and again only if it changes."""
    try:
        status = path.stat()
        if not path.is_file() or status.st_size > _MOST_BYTES:
            raise BadArgument(f"{path} is not a network: `pentapolis train` makes those.")
        return _read(path, (status.st_ino, status.st_mtime_ns, status.st_size))
    except OSError as error:
        raise BadArgument(f"Cannot read the network {path}: {error.strerror}.") from error


def shipped(game: Game) -> Weights | None:
    """The game's own network for this many players. It may not fit the content."""
    path = game.folder() / "learned" / f"{game.players}.net"
    return read_weights(path) if path.is_file() else None


@lru_cache(maxsize=32)
def _read(path: Path, stamp: object) -> Weights:
    data = path.read_bytes()
    if not data.startswith(_SIGNATURE):
        raise BadArgument(f"{path} is not a network that this version of Pentapolis can read.")
    checksum, _, body = data.removeprefix(_SIGNATURE).partition(b"\n")
    weights = _parsed(body) if checksum == _checksum(body) else None
    if weights is None:
        raise BadArgument(f"The network {path} is damaged.")
    return weights


def _parsed(body: bytes) -> Weights | None:
    header, _, numbers = body.partition(b"\n")
    try:
        weights = Weights(**json.loads(header), numbers=numbers)
        kinds = {field.name: get_origin(field.type) or field.type for field in fields(weights)}
        is_sound = (
            all(type(getattr(weights, name)) is kind for name, kind in kinds.items())
            and weights.units > 0
            and weights.units % LANES == 0
            and math.isfinite(sum(weights.unpacked()) + sum(weights.terms.values()))
        )
    except (ValueError, TypeError, OverflowError, RecursionError, struct.error):
        return None
    return weights if is_sound else None


def _checksum(body: bytes) -> bytes:
    return hashlib.sha256(body).hexdigest().encode()


def _hash(*facts: object) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:32]
