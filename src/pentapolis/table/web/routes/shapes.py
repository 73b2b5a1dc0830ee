"""The JSON that requests may hold."""

import unicodedata
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from pentapolis.table import limits
from pentapolis.table.clock import DAY, Clock

# These reorder the text around them, so that a name could rewrite a line of the log.
_DIRECTION_CONTROLS = {*map(chr, range(0x202A, 0x202F)), *map(chr, range(0x2066, 0x206A))}


def one_line(text: str) -> str:
    kept = (
        char
        for char in " ".join(text.split())
        if unicodedata.category(char) not in ("Cc", "Cs") and char not in _DIRECTION_CONTROLS
    )
    return "".join(kept).strip()


def _said(text: str) -> str:
    if not (line := one_line(text)):
        raise ValueError("It must not be blank")
    return line


Name = Annotated[str, Field(max_length=limits.NAME_LENGTH), AfterValidator(_said)]
Word = Annotated[str, Field(min_length=1, max_length=200)]
Tokens = Annotated[list[Word], Field(max_length=20)]


class Shape(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class NewSeat(Shape):
    name: Name | None = None
    bot: Word | None = None


class NewClock(Shape):
    seconds: Annotated[int, Field(ge=1, le=DAY)] | None = None
    increment: Annotated[int, Field(ge=0, le=3_600)] = 0
    days: Annotated[int, Field(ge=1, le=30)] | None = None

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if (self.seconds is None) == (self.days is None) or (self.days and self.increment):
            raise ValueError("It has either seconds and perhaps an increment, or days")
        return self

    def made(self) -> Clock:
        return (
            Clock(self.days * DAY, None) if self.days else Clock(self.seconds or 0, self.increment)
        )


class NewTable(Shape):
    game: str
    options: dict[str, Any] | None = None
    seats: list[NewSeat]
    shuffle: bool = False
    hints: bool = True
    listed: bool = False
    clock: NewClock | None = None

    def house(self) -> dict[str, Any]:
        """As `Entry` has it."""
        clock = self.clock.made() if self.clock else None
        return {"clock": clock, **self.model_dump(include={"shuffle", "hints", "listed"})}


class AtStep(Shape):
    step: int


class Undo(AtStep):
    practice: bool = False


class Move(AtStep):
    actions: Annotated[list[str], Field(max_length=limits.ACTIONS_A_MOVE)]


class Claim(Shape):
    name: Name
    key: Annotated[str, Field(min_length=16, max_length=200)] | None = None


class Lobby(AtStep):
    seats: Annotated[list[int | Word | None], Field(max_length=100)]
    options: dict[str, Any]
    shuffle: bool
    hints: bool
    start: bool = False
    clock: NewClock | None = None


class StandIn(Shape):
    bot: Word


class Chat(Shape):
    text: Annotated[str, Field(max_length=limits.CHAT_LENGTH), AfterValidator(_said)]
    to: int | None = None


class Listing(Shape):
    listed: bool


class Named(Shape):
    name: Name


class Keep(Shape):
    tables: Annotated[dict[Word, Tokens], Field(max_length=limits.TABLES_A_LOOK_UP)]
    borrowed: bool = False
    name: Name | None = None


class Code(Shape):
    code: Word


class ClubKey(Shape):
    key: Word


class Said(Shape):
    name: str
    text: str


class SubscriptionKeys(Shape):
    auth: Word
    p256dh: Word


class Subscription(Shape):
    endpoint: Annotated[str, Field(max_length=2_000)]
    keys: SubscriptionKeys


class Link(Shape):
    path: Annotated[str, Field(max_length=600, pattern=r"^/[A-Za-z0-9/#&=_-]*$")]


class Greeting(Shape):
    tokens: Tokens = []
    looking_as: Word | None = None
