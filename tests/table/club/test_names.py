import pytest

from pentapolis.table.club.names import named
from pentapolis.table.entry import Seat


def names_of(*seats):
    given = [Seat(seat, "hash") if isinstance(seat, str) else seat for seat in seats]
    return [seat.name for seat in named(given)]


@pytest.mark.parametrize("twin", ["Sam", "SAM", "S\u200bam", "\uff33am"])
def test_no_two_names_look_alike(twin):
    assert names_of("Sam", twin, Seat(), Seat("sam", bot="easy")) == [
        "Sam",
        f"{twin} 2",
        "",
        "sam 3",
    ]


def test_a_numbered_name_stays_within_the_limit():
    assert names_of("W" * 40, "W" * 40)[1] == "W" * 38 + " 2"


def test_bots_have_short_names_whose_initials_nobody_else_has():
    names = names_of(*[Seat(bot="normal")] * 3, "Cy")
    assert len({name[0] for name in names}) == 4 and max(map(len, names)) <= 6
