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


def _used(city: City, seat: int) -> list[int]:
    return [each for each in range(len(city.setup.limited)) if city.has_used(seat, each)]


def _read_used(city: City, seat: int, used: Sequence[int]) -> None:
    for ability in used:
        city.note_use(seat, range(len(city.setup.limited)).index(ability))


BY_HAND = (
    OnlyIf("roll_for_token", lambda city: city.phase == SET_UP),
    Entry("dice", _dice, _read_dice),
    OnlyIf("offer", lambda city: city.offer),
    Entry("leaders.*.abilities_used", _used, _read_used, after="refused_in"),
    OnlyIf("leaders.*.abilities_used", lambda city: city.setup.limited, at_all=True),
)
