"""A move of many small steps, which a player edits with plus and minus and sends as one batch.

It suits rules in which the steps only add, in any order, and a last action completes them: a deal,
a bid, a payment. The batch is the move's own actions, then each dial's action once for every unit
above its `least`, then the composer's `closing`.
"""

from collections.abc import Sequence

from pentapolis.core.part import Part


class Dial(Part):
    """A count between a minus and a plus button. Each unit of it is one `action`."""

    action: int
    label: str
    icon: str
    """A small SVG."""
    most: int
    start: int = 0
    least: int = 0
    """The units that the rules have already taken, when a page opens on a half-made move."""
    was: int = 0
    """What a change is measured from, if the composer `marks_changes`."""


class DialGroup(Part):
    title: str
    dials: Sequence[Dial]
    remark: str = ""


class DialPage(Part):
    """One tab. Its groups stand two abreast."""

    title: str
    groups: Sequence[DialGroup]
    seat: int | None = None
    """Whom it concerns. The tab bears the seat's mark, since a name may be cut short."""


class Limit(Part):
    """The most that the dials of these actions may add up to, and why."""

    actions: tuple[int, ...]
    most: int
    reason: str


class Unsendable(Part):
    """One setting of the dials that is no move, with an action for each unit of it."""

    actions: tuple[int, ...]
    reason: str


class Composer(Part):
    title: str
    pages: Sequence[DialPage]
    send_label: str
    closing: tuple[int, ...]
    limits: Sequence[Limit] = ()
    unsendable: Sequence[Unsendable] = ()
    marks_changes: bool = False

    @property
    def dials(self) -> list[Dial]:
        return [dial for page in self.pages for group in page.groups for dial in group.dials]
