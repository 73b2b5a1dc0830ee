"""Figures in a designer's words."""

from pentapolis.lab.estimates import Estimate
from pentapolis.lab.keys import EFFECT, SEAT, Key
from pentapolis.lab.measuring.trials import ALONE, DEALT, FORCED

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_HOW = {DEALT: "being dealt", FORCED: "being made to take", ALONE: "taking, and not leaving,"}


def player(place: int) -> str:
    """A place in the turn order, counted from whoever makes the game's first decision."""
    return f"{_ORDINALS[place]} player" if place < len(_ORDINALS) else f"player {place + 1}"


def label(key: Key) -> str:
    """What a figure is, or "" for one that is too fine-grained to stand alone."""
    if key.kind is EFFECT:
        return key.kind.label.format(_HOW[key.of[0]], *key.of[1:])
    return key.kind.label.format(*(map(player, key.of) if key.kind is SEAT else key.of))


def is_share(key: Key) -> bool:
    """Whether a figure is shown in hundredths."""
    return key.kind.unit in ("rate", "wins gained")


def amount(key: Key, value: float, signed: bool = False) -> str:
    sign = "+" if signed or key.kind.unit in ("wins gained", "points gained") else ""
    if is_share(key):
        text = f"{value:{sign}z.1%}"
    else:
        text = f"{value:{sign}z,.{2 if abs(value) < 1 else 1}f}"
    return text.replace("-", "−")


def span(key: Key, estimate: Estimate, signed: bool = False) -> str:
    low, high = estimate.interval
    return f"{amount(key, low, signed)} to {amount(key, high, signed)}"


def in_full(key: Key, estimate: Estimate) -> str:
    return f"{amount(key, estimate.value)} ({span(key, estimate)})"


def likely(key: Key, estimate: Estimate) -> str:
    """A finding's interval. That of an effect is in wins, as the finding's own sentence is."""
    if key.kind is not EFFECT:
        return span(key, estimate)
    low, high = (round(100 * end) for end in estimate.interval)
    if low >= 0:
        return f"{low} to {high} more wins in 100"
    if high <= 0:
        return f"{-high} to {-low} fewer wins in 100"
    return f"{-low} fewer to {high} more wins in 100"
