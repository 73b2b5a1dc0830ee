"""All that is stored about a table besides its moves and its chat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pentapolis.core.outcome import Outcome
from pentapolis.table import limits
from pentapolis.table.clock import Clock
from pentapolis.table.refusal import Refusal
from pentapolis.table.tokens import new_message_id

RESIGNATION = "resignation"
HOST = -1
"""In place of a seat's number, for whoever acts with the host's token."""
STAND_IN = "normal"
"""The bot that plays for a person who has resigned, or run out of time."""


@dataclass(frozen=True)
class Seat:
    name: str = ""
    token_hash: str = ""
    """Set if the seat is a person's."""
    bot: str = ""
    """Set if a bot plays it: in a person's seat, as a stand-in."""
    resigned: bool = False

    @property
    def is_open(self) -> bool:
        return not (self.token_hash or self.bot)

    @property
    def is_person(self) -> bool:
        """Someone who is still in the game, even if a bot stands in for now."""
        return bool(self.token_hash) and not self.resigned


@dataclass(frozen=True)
class Entry:
    id: str
    game: str
    rules: int
    options: Mapping[str, str | bool]
    seats: tuple[Seat, ...]
    shuffle: bool = False
    hints: bool = True
    step: int = 0
    """Grows with every move and every undo."""
    player: int | None = None
    outcome: Mapping[str, Any] | None = None
    rematch: str | None = None
    clock: Clock | None = None
    practice: bool = False
    """A move has been taken back past a roll or a bot's reply."""
    gathering: bool = False
    """The host has changed the lobby, and so it waits even with no seat open."""
    listed: bool = False
    unrated: str = ""
    """Why it does not count towards ratings, if it does not. `club/ratings.py` has the reasons."""
    unrated_by: int | None = None
    """The seat, or `HOST`, that alone made it so among people, and whose loss still counts."""
    version: str = ""
    """What the lab calls its content."""

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Entry":
        seats = tuple(Seat(**seat) for seat in data["seats"])
        clock = data.get("clock") and Clock.from_json(data["clock"])
        return cls(**{"unrated": "earlier", **data, "seats": seats, "clock": clock})

    def as_json(self) -> dict[str, Any]:
        seats = [vars(seat) for seat in self.seats]
        return {**vars(self), "seats": seats, "clock": self.clock and vars(self.clock)}

    @property
    def started(self) -> bool:
        return not (self.gathering or any(seat.is_open for seat in self.seats))

    @property
    def status(self) -> str:
        return "over" if self.outcome else "playing" if self.started else "lobby"

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def bot_to_move(self) -> str:
        return "" if self.player is None else self.seats[self.player].bot

    @property
    def is_solo(self) -> bool:
        """One person against bots."""
        return sum(bool(seat.token_hash) for seat in self.seats) == 1

    @property
    def has_people(self) -> bool:
        return any(seat.is_person for seat in self.seats)

    def awaits(self, seat: int | None) -> bool:
        """Whether the next move is up to the person in this seat."""
        return seat is not None and seat == self.player and not self.bot_to_move

    def seat_with(self, key: str) -> int | None:
        """`key` is the hash of a token."""
        seats = enumerate(self.seats)
        return next((at for at, seat in seats if key and seat.token_hash == key), None)

    def seat(self, number: int) -> Seat:
        if number not in range(len(self.seats)):
            raise Refusal(404, f"This table's seats run from 0 to {len(self.seats) - 1}.")
        return self.seats[number]

    def awarded(self, outcome: Mapping[str, Any]) -> Mapping[str, Any]:
        """The game's own outcome, but that whoever resigned cannot win."""
        winners = [seat for seat in outcome["winners"] if not self.seats[seat].resigned]
        if winners == outcome["winners"]:
            return outcome
        return self.by_resignation(outcome["scores"]) | ({"winners": winners} if winners else {})

    def by_resignation(self, scores: Sequence[int]) -> dict[str, Any]:
        """The best score that is still in the game wins."""
        left = [at for at, seat in enumerate(self.seats) if not seat.resigned]
        winners = [at for at in left if scores[at] == max(scores[other] for other in left)]
        return Outcome(tuple(winners), tuple(scores), RESIGNATION).as_json()

    def helped(self, reason: str, by: int) -> "Entry":
        """Help is no way out of a loss to people, unless another of them takes help too."""
        if not self.unrated:
            return replace(self, unrated=reason, unrated_by=None if self.is_solo else by)
        are_two = by != self.unrated_by and HOST not in (by, self.unrated_by)
        return replace(self, unrated_by=None) if are_two else self

    def with_seat(self, number: int, seat: Seat) -> "Entry":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))


@dataclass(frozen=True)
class Message:
    """A line of chat. One with no name is the table's own announcement."""

    text: str
    name: str = ""
    whisper: tuple[int, int] | None = None
    """The seats from and to, which alone may read it."""
    id: str = field(default_factory=new_message_id)

    def is_for(self, seat: int | None) -> bool:
        return self.whisper is None or seat in self.whisper


def with_message(chat: Sequence[Message], message: Message) -> list[Message]:
    """A line pushes out only one with the same readers, or their count would betray whispers."""
    lines = [*chat, message]
    readers = set(message.whisper or ())
    alike = [line for line in lines if set(line.whisper or ()) == readers]
    gone = {line.id for line in alike[: -limits.CHAT_KEPT]}
    return [line for line in lines if line.id not in gone]
