"""Figures in a designer's words."""

from pentapolis.lab.intervals import Estimate
from pentapolis.lab.keys import parts
from pentapolis.lab.measuring.notes import RATES

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_LABELS = {
    "rounds": "Rounds in a game",
    "decisions": "Decisions in a game",
    "winning score": "The winner's score",
    "margin": "Winning margin",
    "lead changes": "Lead changes in a game",
    "shared": "Games with a shared win",
    "ending": "Games that end by {0}",
    "source": "A player's points from {0}",
    "leader": "Wins by the leader after {0}% of the rounds",
    "careless": "Wins by a player who makes {0}% of moves at random",
    "picked": "Pick rate of {1} ({0})",
    "effect": "Effect on winning of {2} ({1}, {0})",
    "scored": "A player's points from {1} ({0})",
    "used": "Games that use “{0}” when they could",
}


def player(place: int) -> str:
    """A place in the turn order, counted from whoever makes the game's first decision."""
    return f"{_ORDINALS[place]} player" if place < len(_ORDINALS) else f"player {place + 1}"


def label(name: str) -> str:
    """What a figure is, or "" for one that is too fine-grained to stand alone."""
    kind, *details = parts(name)
    if kind == "seat":
        return f"Wins by the {player(int(details[0]))}"
    return _LABELS.get(kind, "").format(*details)


def is_share(name: str) -> bool:
    """Whether a figure is shown in hundredths."""
    return parts(name)[0] in RATES | {"effect"}


def amount(name: str, value: float, signed: bool = False) -> str:
    sign = "+" if signed or parts(name)[0] in ("effect", "gain") else ""
    if is_share(name):
        text = f"{value:{sign}z.1%}"
    else:
        text = f"{value:{sign}z,.{2 if abs(value) < 1 else 1}f}"
    return text.replace("-", "−")


def span(name: str, estimate: Estimate, signed: bool = False) -> str:
    low, high = estimate.interval
    return f"{amount(name, low, signed)} to {amount(name, high, signed)}"


def likely(name: str, estimate: Estimate) -> str:
    """A finding's interval. That of an effect is in wins, as the finding's own sentence is."""
    if parts(name)[0] != "effect":
        return span(name, estimate)
    low, high = (round(100 * end) for end in estimate.interval)
    if low >= 0:
        return f"{low} to {high} more wins in 100"
    if high <= 0:
        return f"{-high} to {-low} fewer wins in 100"
    return f"{-low} fewer to {high} more wins in 100"
