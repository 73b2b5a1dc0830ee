"""The save file, against the format and the limits that kb.tabletopsimulator.com publishes."""

import io
import json
from collections import Counter
from itertools import combinations
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image
from typer.testing import CliRunner

import pentapolis
from pentapolis.cli.main import app
from pentapolis.core.scene import Printable
from pentapolis.drawing.printing import tabletop
from pentapolis.drawing.svg import rect, svg

OBJECT_STATE = {
    *("GUID", "Name", "Nickname", "Description", "Transform", "ColorDiffuse", "Locked", "Hands"),
    *(
        "CardID",
        "DeckIDs",
        "CustomDeck",
        "CustomImage",
        "CustomPDF",
        "ContainedObjects",
        "FogColor",
    ),
}
TRANSFORM = {f"{what}{axis}" for what in ("pos", "rot", "scale") for axis in "XYZ"}
NAMES = {"Card", "DeckCustom", "Bag", "Custom_Tile", "Custom_PDF", "HandTrigger", "Die_4", "Die_6"}


def everything(things):
    for thing in things:
        yield thing
        yield from everything(thing.get("ContainedObjects", ()))


def file_at(url):
    assert url.startswith("file:///")
    return Path(url2pathname(urlparse(url).path))


def size_on_table(thing, printables):
    """A card is 3.06 units high, and a tile 2 on its shorter side."""
    piece = next(each for each in printables if thing["Nickname"] in (each.name, each.pile))
    scale = thing["Transform"]["scaleX"]
    is_tile = thing["Name"] == "Custom_Tile"
    per_mm = scale * (
        2 / min(piece.width_mm, piece.height_mm) if is_tile else 3.06 / piece.height_mm
    )
    return piece.width_mm * per_mm, piece.height_mm * per_mm, per_mm


@pytest.mark.parametrize("game_id", pentapolis.list_games())
def test_the_save_holds_the_whole_box_at_one_scale(game_id, tmp_path, monkeypatch):
    monkeypatch.setattr(tabletop, "to_png", str.encode)  # pictures are tested below
    monkeypatch.setattr(tabletop, "rulebook_pdf", lambda *_: b"")
    game = pentapolis.load(game_id)
    printables = game.artist.printables()
    on_table = json.loads(tabletop.Tabletop(game, "Box", tmp_path).save)["ObjectStates"]
    things = list(everything(on_table))
    for thing in things:
        assert thing.keys() <= OBJECT_STATE and thing["Name"] in NAMES
        assert thing["Transform"].keys() == TRANSFORM
    assert len({thing["GUID"] for thing in things}) == len(things)
    wanted = Counter()
    for piece in printables:
        wanted[piece.name] += piece.copies if piece.kind != "die" else 0
    pieces = [thing for thing in things if thing["Name"] in ("Card", "Custom_Tile")]
    assert Counter(thing["Nickname"] for thing in pieces) == wanted
    lots = sum(piece.kind == "die" for piece in printables)
    assert sum(int(thing["Name"][4:]) for thing in things if thing["Name"][:4] == "Die_") == lots
    hands = [thing["FogColor"] for thing in on_table if thing["Name"] == "HandTrigger"]
    assert hands == ["Red", "Blue", "Green", "Yellow"][: game.players]

    flat = [thing for thing in on_table if thing["Name"] in ("DeckCustom", "Custom_Tile")]
    boxes = []
    for thing in flat:
        width, depth, per_mm = size_on_table(thing, printables)
        x, z = thing["Transform"]["posX"], thing["Transform"]["posZ"]
        assert per_mm == pytest.approx(size_on_table(flat[0], printables)[2])
        assert abs(x) + width / 2 < 44 and abs(z) + depth / 2 < 22  # on the felt, clear of hands
        boxes.append((x, z, width, depth))
    for (x, z, width, depth), other in combinations(boxes, 2):
        assert (
            abs(x - other[0]) > (width + other[2]) / 2 or abs(z - other[1]) > (depth + other[3]) / 2
        )


def test_each_card_id_finds_its_face_on_a_sheet_within_the_limits(tmp_path, monkeypatch):
    def card(red):
        face = svg(63, 88, rect(0, 0, 63, 88, fill=f"#{red:02x}0000"))
        return Printable(str(red), face, 63, 88, kind="card", pile="Deck", back=svg(63, 88))

    monkeypatch.setattr(tabletop, "parts_of", lambda _: [card(red) for red in range(71)])
    monkeypatch.setattr(tabletop, "rulebook_pdf", lambda *_: b"")
    made = tabletop.Tabletop(pentapolis.load("lineage"), "Box", tmp_path)
    [deck] = [each for each in json.loads(made.save)["ObjectStates"] if "DeckIDs" in each]
    assert deck["DeckIDs"] == [each["CardID"] for each in deck["ContainedObjects"]]
    assert len(deck["DeckIDs"]) == 71 and len(deck["CustomDeck"]) == 2
    images = {
        number: Image.open(io.BytesIO(made.files[file_at(sheet["FaceURL"]).name]))
        for number, sheet in deck["CustomDeck"].items()
    }
    for each in deck["ContainedObjects"]:
        number, place = divmod(each["CardID"], 100)
        sheet, image = deck["CustomDeck"][str(number)], images[str(number)]
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and max(image.size) <= 4096
        assert sheet["BackIsHidden"] and each["CustomDeck"] == {str(number): sheet}
        row, column = divmod(place, columns)
        middle = (column + 0.5) * image.width // columns, (row + 0.5) * image.height // rows
        assert image.getpixel(middle) == (int(each["Nickname"]), 0, 0, 255)


def test_print_writes_every_file_that_the_save_names_and_spares_one_that_is_there(tmp_path):
    folder = tmp_path / "my box"
    command = ["print", "elasund", "--players", "2", "--format", "tabletop", "--out", str(folder)]
    CliRunner().invoke(app, command, catch_exceptions=False)
    urls = set()

    def note_urls(fields):
        urls.update(value for key, value in fields.items() if key.lower().endswith("url"))

    json.loads((folder / "elasund.json").read_bytes(), object_hook=note_urls)
    assert {file_at(url) for url in urls} == set(folder.iterdir()) - {folder / "elasund.json"}
    assert all(max(Image.open(file).size) <= 4096 for file in folder.glob("*.png"))
    assert [file.read_bytes()[:4] for file in folder.glob("*.pdf")] == [b"%PDF"]
    with pytest.raises(pentapolis.PentapolisError, match="already exists"):
        CliRunner().invoke(app, command, catch_exceptions=False)
