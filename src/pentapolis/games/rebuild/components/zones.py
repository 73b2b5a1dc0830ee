"""The zones with their powers, the dice that stock them, and the cards that have abilities."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.rebuild.board import FACES
from pentapolis.games.rebuild.components.tokens import NOTHING, Token
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.heaps import Heap
from pentapolis.kit.sets import NONE

GAIN: Final = 0
REROLL: Final = 1
SEARCH: Final = 2
ROLL_FOR_IT: Final = 3


@final
class Power:
    """A plain gain or one thing to do with dice. With an `ability`, `kind` is how that may end."""

    def __init__(
        self, kind: i64 = GAIN, gain: Heap = 0, results: list[Token] | None = None
    ) -> None:
        self.kind = kind
        self.gain = gain
        self.results = vec[Token](results or [NOTHING] * FACES)
        """What each face gives, where the power is to `ROLL_FOR_IT`."""
        self.ability: Ability | None = None

    def runs(self) -> list[dict[str, object]]:
        """The faces that give something, with like neighbours together, as a message's fact."""
        found: list[dict[str, object]] = []
        low = 1
        for pips in range(1, FACES + 1):
            token = self.results[pips - 1]
            if pips == FACES or self.results[pips] is not token:
                if token is not NOTHING:
                    count = pips - low + 1
                    found.append({"low": low, "high": pips, "count": count, "token": token.name})
                low = pips + 1
        return found


@final
class Zone:
    def __init__(
        self,
        number: i64,
        name: str,
        picture: str,
        power_name: str,
        power: Power,
        abilities: list[Ability],
    ) -> None:
        self.number = number
        self.key = f"zone-{number}"
        """Its key in the scene, which events give as their `place`."""
        self.name = name
        self.picture = picture
        self.power_name = power_name
        self.power = power
        self.abilities = abilities
        """The power's own, and those with a trigger. A plain power has none."""


@final
class Card:
    """Its abilities work for whoever stands in its `zone`, or in a zone that has its `token`."""

    def __init__(
        self, name: str, abilities: list[Ability], zone: i64 = NONE, token: i64 = NONE
    ) -> None:
        self.name = name
        self.abilities = abilities
        self.zone = zone
        self.token = token


@final
class Face:
    def __init__(self, zone: i64, symbol: Token) -> None:
        self.zone = zone
        self.symbol = symbol
        self.token = symbol.kind


@final
class Die:
    def __init__(self, faces: list[Face]) -> None:
        self.faces = vec[Face](faces)
