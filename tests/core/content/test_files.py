"""Which file is which table."""

import pytest
from tests.core.content.reading import CLEAN, UNDERSTOOD, read, refusal, saved


@pytest.mark.parametrize(
    "name", ["CARDS.CSV", "cards (1).csv", "My game - cards.tsv", "export.txt", "dice v2.csv", "x"]
)
def test_one_table_is_known_by_its_header_whatever_it_is_called(tmp_path, name):
    assert read(saved(tmp_path, CLEAN, name)) == {"cards": UNDERSTOOD}


def test_a_folder_may_hold_other_things(tmp_path):
    saved(tmp_path, CLEAN)
    saved(tmp_path, CLEAN.replace("12", "99"), "cards old.csv")
    saved(tmp_path, "face,does\n1,nothing\n", "Sheet2.csv")
    saved(tmp_path, "who,when\nAda,Friday\n", "playtesters.csv")
    saved(tmp_path, b"\0\5\x16\7", "._cards.csv")
    assert read(tmp_path) == {"cards": UNDERSTOOD, "dice": [{"face": 1, "does": "nothing"}]}


def test_two_files_with_an_equal_claim_are_refused_if_they_differ(tmp_path):
    saved(tmp_path, CLEAN, "cards (1).csv")
    saved(tmp_path, CLEAN.replace(",", ";"), "cards (2).csv")
    assert read(tmp_path) == {"cards": UNDERSTOOD}
    saved(tmp_path, CLEAN.replace("12", "9"), "cards (2).csv")
    assert "Both cards (1).csv and cards (2).csv hold the table cards" in refusal(tmp_path)


def test_an_unreadable_table_is_never_passed_over(tmp_path):
    saved(tmp_path, CLEAN)
    saved(tmp_path, b"\0\0\0\0\0\0\0\0", "dice final.csv")
    assert refusal(tmp_path).startswith("dice final.csv: It is neither CSV")


def test_paths_that_hold_no_table(tmp_path):
    assert "none of the tables cards, dice" in refusal(tmp_path)
    assert "none of the tables" in refusal(saved(tmp_path, "a,b\n1,2\n", "other.csv"))
    assert "cannot be read" in refusal(tmp_path / "missing.xlsx")
