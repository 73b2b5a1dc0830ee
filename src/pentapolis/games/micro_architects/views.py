"""The parts of a view that are not simply a field."""

from collections.abc import Sequence
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.games.micro_architects import phases
from pentapolis.games.micro_architects.board import KIND_NAMES, SPACE_NAMES
from pentapolis.games.micro_architects.components.cards import DECK_NAMES
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules.scoring import last_scoring
from pentapolis.kit.sets import NONE
from pentapolis.kit.views import Entry, OnlyIf


def _selectable(position: Cities) -> Sequence[str]:
    return KIND_NAMES if position.phase in (phases.PLACING, phases.BACKING_UP) else SPACE_NAMES


def _selected(position: Cities, _: int) -> str | None:
    return None if position.selected == NONE else _selectable(position)[position.selected]


def _read_selected(position: Cities, _: int, name: Any) -> None:
    if phases.PLACING <= position.phase <= phases.BACKING_UP:
        position.selected = _selectable(position).index(name)


def _scoring(position: Cities, _: int) -> list[list[object]]:
    entries = last_scoring(position)
    return [[seat, DECK_NAMES[card.deck], card.name, points] for seat, card, points in entries]


def _read_scoring(position: Cities, _: int, entries: Any) -> None:
    numbers: list[int] = []
    for seat, deck_name, name, points in entries:
        deck = DECK_NAMES.index(deck_name)
        numbers += seat, deck, position.setup.names[deck].index(name), points
    position.last_scoring = vec[i64](numbers)


BY_HAND = (
    Entry("selected", _selected, _read_selected),
    Entry("first_player", lambda position, _: position.first_player(), after="turn"),
    OnlyIf("choice", lambda position: position.phase == phases.CHOOSING),
    Entry("last_scoring", _scoring, _read_scoring),
    OnlyIf("abilities", lambda position: position.setup.has_abilities, at_all=True),
)
