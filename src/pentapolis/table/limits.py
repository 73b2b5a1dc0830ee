"""Every limit of the server. `docs/hosting.md` lists them."""

from collections import OrderedDict
from collections.abc import Hashable
from time import monotonic

from pentapolis.table.refusal import Refusal

HEADER_BYTES = 64_000
BODY_BYTES = 64_000
BODY_SECONDS = 60
SILENT_SECONDS = 60
SOCKET_MESSAGE_BYTES = 4_000
NAME_LENGTH = 40
CHAT_LENGTH = 500
CHAT_KEPT = 500
ACTIONS_A_MOVE = 200
TABLES_A_LOOK_UP = 100
TABLES_A_LIST = 50
RESULTS_A_PAGE = 100

PROFILES = 100_000
DEVICES_A_PROFILE = 20
PAIRING_MINUTES = 10
PUSH_SECONDS = 10

CONNECTIONS = 6_000
SOCKETS = 2_000
SOCKETS_A_TABLE = 100
SOCKETS_AN_ADDRESS = 200
GREETING_SECONDS = 10
SEND_SECONDS = 30

STORED_TABLES = 100_000
LIVE_TABLES = 1_000
IDLE_SECONDS = 30
REMOVED_DAYS = 30

LAB_VERSIONS = 200
LAB_QUEUE = 20
LAB_REPORTS_LISTED = 200
LAB_TABLES = 1_000

BOT_SECONDS = 30
REVIEW_SECONDS = 300
RULES_SECONDS = 60
SLOW_SECONDS = 0.05
IN_PLACE_SECONDS = 2
"""Once a table's slow moves and scenes add up to this, they are run in another process.

The first scene of a game loads its art and words, and must not be enough.
"""

_REMEMBERED_KEYS = 10_000


class Rate:
    """Allows each key a burst of `most`, refilled evenly over `seconds`.

    It counts in this process. `Hall.spend` counts in all.
    """

    def __init__(self, what: str, most: int, seconds: int) -> None:
        self.what, self.most, self.seconds = what, most, seconds
        self._allowance: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def spend(self, key: Hashable) -> None:
        now = monotonic()
        left, then = self._allowance.pop(key, (self.most, now))
        left = min(self.most, left + (now - then) * self.most / self.seconds)
        self._allowance[key] = (left - 1 if left >= 1 else left), now
        if len(self._allowance) > _REMEMBERED_KEYS:
            self._allowance.popitem(last=False)
        if left < 1:
            raise self.refusal()

    def refusal(self) -> Refusal:
        limit = f"{self.most} in {self.seconds} seconds"
        return Refusal(429, f"Too many {self.what}: the limit is {limit}. Wait a moment.")


class Rates:
    def __init__(self) -> None:
        self.requests = Rate("requests from this address", 3_000, 10)
        self.new_tables = Rate("new tables from this address", 300, 600)
        self.chat = Rate("messages", 20, 20)
        self.reviews = Rate("reviews from this address", 10, 60)
        self.links = Rate("QR codes for this address", 100, 60)
        self.hints = Rate("hints", 30, 60)
        self.profiles = Rate("new profiles from this address", 100, 3_600)
        self.codes = Rate("keys and codes from this address", 60, 60)
