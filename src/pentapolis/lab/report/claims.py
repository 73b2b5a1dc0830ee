"""Something that the report might say, with the evidence for it."""

from dataclasses import dataclass

from pentapolis.lab.keys import Key


@dataclass(frozen=True)
class Claim:
    kind: str
    subject: str
    headline: str
    detail: str
    figure: Key
    """The figure that it rests on."""
    p: float
    """How often chance alone would give evidence this strong."""
    importance: float
    """Roughly the share of games that it decides or spoils. At 0 it is not worth saying."""
    section: str
    is_low: bool = False
    """Whether the figure is said to be too low, rather than too high."""
