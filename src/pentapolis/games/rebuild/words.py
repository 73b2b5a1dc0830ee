"""Tokens, bundles and deals in words."""

from pentapolis.core.wording import counted, listed
from pentapolis.games.rebuild.design import Amount
from pentapolis.games.rebuild.rules import deals
from pentapolis.games.rebuild.rules.seats import MOST_SEATS, among
from pentapolis.games.rebuild.rules.tokens import KINDS, count, one

TOKENS = ("food", "water", "material", "technology", "structure", "survivor", "threat")
_PLURALS = ("food", "water", "material", "technology", "structures", "survivors", "threats")


def tokens_of(number: int, token: int) -> str:
    return f"{number} {(TOKENS if number == 1 else _PLURALS)[token]}"


def tally(bundle: int) -> list[tuple[int, int]]:
    """Each kind that the bundle has, with its count."""
    return [(token, number) for token in range(KINDS) if (number := count(bundle, token))]


def spread(bundle: int) -> list[int]:
    """The bundle's tokens one by one."""
    return [token for token, number in tally(bundle) for _ in range(number)]


def bundle_words(bundle: int) -> str:
    return amount_words(Amount(bundle))


def amount_words(amount: Amount) -> str:
    parts = [tokens_of(number, token) for token, number in tally(amount.fixed)]
    if amount.chosen:
        parts.insert(0, f"any {counted(amount.chosen, 'resource')}")
    return listed(parts) or "nothing"


def seats_in(seats: int) -> list[int]:
    return [seat for seat in range(MOST_SEATS) if among(seats, seat)]


def transfers_in(deal: int) -> list[tuple[int, int, int]]:
    """Giver, taker and good."""
    codes = (deals.transfer_at(deal, index) for index in range(deals.size(deal)))
    return [(deals.giver_of(code), deals.taker_of(code), deals.good_of(code)) for code in codes]


def legs(deal: int) -> dict[tuple[int, int], int]:
    """The bundle that each giver hands to each taker."""
    found: dict[tuple[int, int], int] = {}
    for giver, taker, good in transfers_in(deal):
        found[giver, taker] = found.get((giver, taker), 0) + one(good)
    return found


def zone_key(zone: int) -> str:
    """The zone's key in the scene, which events give as their `place`."""
    return f"zone-{zone}"
