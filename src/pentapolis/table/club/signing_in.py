"""Bringing a profile to another device, by a short-lived code or by the recovery code."""

import re
import secrets
import time

from sqlalchemy import Connection

from pentapolis.table import limits
from pentapolis.table.store import holdings, profiles, results
from pentapolis.table.tokens import digest

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
# The first that fits, since browsers name those that they imitate as well.
_BROWSERS = {"Edg": "Edge", "Firefox|FxiOS": "Firefox", "Chrom|CriOS": "Chrome", "Safari": "Safari"}
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


def new_recovery_code(db: Connection, player: str) -> str:
    code = _new_code()
    profiles.change(db, player, recovery_hash=code_hash(code))
    return code


def new_pairing_code(db: Connection, player: str) -> str:
    code, until = _new_code(), int(time.time()) + 60 * limits.PAIRING_MINUTES
    profiles.change(db, player, pairing_hash=code_hash(code), pairing_until=until)
    return code


def code_hash(code: str) -> str:
    """The same however a code was copied out by hand."""
    return digest(re.sub(r"[\W_]", "", code.upper().translate(_LOOK_ALIKES)))


def sign_in(db: Connection, code: str, old_device: str, device: str, label: str) -> None:
    """A profile that this would leave with no way back in is merged into the code's."""
    player = profiles.with_code(db, code_hash(code))
    if player.recovery_hash != code_hash(code):
        profiles.use_up_pairing(db, code_hash(code))
    if old := profiles.person(db, old_device):
        profiles.remove_device(db, old.id, old_device)
        if old.id != player.id and not (old.has_recovery_code or profiles.devices_of(db, old.id)):
            holdings.hand_on(db, old.id, player.id)
            results.hand_on(db, old.id, player.id, "merged")
            profiles.change(db, player.id, member=player.member or old.member)
            profiles.remove(db, old.id)
    profiles.add_device(db, player.id, device, label)


def device_label(user_agent: str) -> str:
    """Only names, which read the same in every language."""
    browser = next((name for sign, name in _BROWSERS.items() if re.search(sign, user_agent)), "")
    system = next((name for name in _SYSTEMS if name in user_agent), "")
    return " · ".join(filter(None, (browser, system)))


def _new_code() -> str:
    """100 random bits."""
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(5)) for _ in range(4))
