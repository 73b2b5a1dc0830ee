"""Two small tables, and reading files against them."""

import pytest

from pentapolis.core.content.files import read_sheets
from pentapolis.core.content.problems import ContentError
from pentapolis.core.content.schema import Column, Table
from pentapolis.core.content.understand import understand

CARDS = Table(
    "cards",
    "The deck.",
    (
        Column("name", "Its name."),
        Column("gold_cost", "Its price.", "number", least=-5, most=2000),
        Column("rare", "Whether it is rare.", "word", words=("yes", "no")),
        Column("bonus", "Extra points.", "number", optional=True),
    ),
    most_rows=50,
)
DICE = Table("dice", "The faces.", (Column("face", "Its pips.", "number"), Column("does", "What.")))

CLEAN = "name,gold_cost,rare,bonus\nCafé,3,yes,\nMill,12,no,0\n"
UNDERSTOOD = [
    {"name": "Café", "gold_cost": 3, "rare": "yes", "bonus": None},
    {"name": "Mill", "gold_cost": 12, "rare": "no", "bonus": 0},
]


def read(path):
    sheets = read_sheets(path, (CARDS, DICE))
    content = understand([table for table in (CARDS, DICE) if table.name in sheets], sheets)
    with content.checking():
        return content.as_json()


def refusal(path):
    with pytest.raises(ContentError) as error:
        read(path)
    return str(error.value)


def saved(folder, data, name="cards.csv"):
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder / name
