"""The parts of a view that are not simply a field."""

from collections.abc import Mapping, Sequence

from pentapolis.games.rebuild.phases import SET_UP
from pentapolis.games.rebuild.position import City
from pentapolis.kit import sets
from pentapolis.kit.sets import NONE
from pentapolis.kit.views import Entry, OnlyIf


def _dice(city: City, _: int) -> list[object]:
    return [
        None if face == NONE else {"face": face + 1, "placed": sets.has(city.placed, die)}
        for die, face in enumerate(city.faces)
    ]


def _read_dice(city: City, _: int, dice: Sequence[Mapping[str, int] | None]) -> None:
    for die, shown in enumerate(dice):
        if shown:
            city.faces[die] = shown["face"] - 1
            if shown["placed"]:
                city.placed = sets.adding(city.placed, die)


BY_HAND = (
    OnlyIf("roll_for_token", lambda city: city.phase == SET_UP),
    Entry("dice", _dice, _read_dice),
    OnlyIf("offer", lambda city: city.offer),
)
