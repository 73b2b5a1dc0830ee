"""The zones with their powers, and the dice that stock them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.rebuild.board import BLANK, FACES
from pentapolis.kit.piles import Pile

GAIN: Final = 0
REROLL: Final = 1
SEARCH: Final = 2
ROLL_FOR_IT: Final = 3


@final
class Power:
    def __init__(self, kind: i64 = GAIN, gain: Pile = 0, results: list[int] | None = None) -> None:
        self.kind = kind
        self.gain = gain
        self.results = vec[i64](results or [BLANK] * FACES)
        """The token that each face gives, where the power is to `ROLL_FOR_IT`."""


@final
class Zone:
    def __init__(self, number: i64, name: str, picture: str, power_name: str, power: Power) -> None:
        self.number = number
        self.key = f"zone-{number}"
        """Its key in the scene, which events give as their `place`."""
        self.name = name
        self.picture = picture
        self.power_name = power_name
        self.power = power


@final
class Face:
    def __init__(self, zone: i64, token: i64) -> None:
        self.zone = zone
        self.token = token


@final
class Die:
    def __init__(self, faces: list[Face]) -> None:
        self.faces = vec[Face](faces)
