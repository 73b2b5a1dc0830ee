"""Something that the report might say, with the evidence for it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Claim:
    kind: str
    subject: str
    headline: str
    detail: str
    figure: str
    """The figure that it rests on."""
    example: str
    """The name under which games that show it were noted."""
    p: float
    """How often chance alone would give evidence this strong."""
    importance: float
    """Roughly the share of games that it decides or spoils. At 0 it is not worth saying."""
    section: str
