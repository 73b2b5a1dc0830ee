"""A game's box as a save file of Tabletop Simulator, with the pictures that it points to.

The format and the limits are those of kb.tabletopsimulator.com. The sizes of a card, a tile and the
table are not documented there; they are what makers of mods have measured.
"""

import hashlib
import json
import math
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any, Final, NamedTuple

from pentapolis.core.game import Game
from pentapolis.core.scene import Printable
from pentapolis.drawing.converting import to_png
from pentapolis.drawing.nesting import nested
from pentapolis.drawing.printing.booklet import piles
from pentapolis.drawing.printing.pdf import parts_of, rulebook_pdf
from pentapolis.drawing.svg import rect, svg
from pentapolis.drawing.theme import SEATS, WHITE

Thing = dict[str, Any]

SHEET_COLUMNS: Final = 10
SHEET_ROWS: Final = 7
MOST_PIXELS: Final = 4096
_PIXELS_PER_MM: Final = 8
_DICE: Final = (4, 6, 8, 10, 12, 20)

# In the program's units, of about an inch.
_MM_PER_UNIT: Final = 18
_CARD_HEIGHT: Final = 3.06
_TILE_SHORT_SIDE: Final = 2
_HANDS: Final = ((21, -24), (-21, -24), (-21, 24), (21, 24))
"""Clockwise from the near right, on the custom table, which is 88 by 52."""
_SHARED_WIDTH: Final = 62
_OWN_WIDTH: Final = 42
_BAG: Final = 3.2
_GAP: Final = 0.8


class Laid(NamedTuple):
    thing: Thing
    width: float
    depth: float
    seat: int | None = None


class Tabletop:
    """`save` is the save file, and `files` all else, by name, as it is to lie in `folder`."""

    def __init__(self, game: Game, title: str, folder: Path) -> None:
        self.folder = folder.resolve()
        self.files: dict[str, bytes] = {}
        self._urls: dict[str, str] = {}
        self._sheets, self._ids = count(1), count(1)
        book = {"PDFUrl": self._add(rulebook_pdf(game, title), "pdf"), "PDFPage": 0}
        laid = [Laid(self._thing("Custom_PDF", title, 2, CustomPDF=book), 7, 9)]
        for name, pieces in piles(parts_of(game)).items():
            laid += self._pile(name, pieces)
        for seat in dict.fromkeys(each.seat for each in laid):
            _spread([each for each in laid if each.seat == seat], seat)
        save = {
            "SaveName": title,
            "GameMode": title,
            "Table": "Table_Custom",
            "TableURL": self._picture(svg(88, 52, rect(0, 0, 88, 52, fill="#35523f"))),
            "Sky": "Sky_Museum",
            "ObjectStates": [*(each.thing for each in laid), *map(self._hand, range(game.players))],
        }
        self.save = json.dumps(save, indent=1).encode()

    def _pile(self, name: str, pieces: list[Printable]) -> Iterator[Laid]:
        first = pieces[0]
        each = [piece for piece in pieces for _ in range(piece.copies)]
        size = first.width_mm / _MM_PER_UNIT, first.height_mm / _MM_PER_UNIT
        faces = [piece.name for piece in each]
        if first.kind == "card":
            yield Laid(self._deck(name, pieces), *size)
        elif first.kind == "die" and any(faces == [*map(str, range(1, n + 1))] for n in _DICE):
            yield Laid(self._thing(f"Die_{len(each)}", name), 1.5, 1.5)
        elif first.kind == "board" or len(each) == 1:
            for piece in each:
                size = piece.width_mm / _MM_PER_UNIT, piece.height_mm / _MM_PER_UNIT
                yield Laid(self._tile(piece), *size, piece.seat)
        else:
            for seat in dict.fromkeys(piece.seat for piece in pieces):
                tiles = [self._tile(piece) for piece in each if piece.seat == seat]
                tint = _tint("#b9a583" if seat is None else SEATS[seat].fill)
                bag = self._thing("Bag", name, 0.8, ContainedObjects=tiles, ColorDiffuse=tint)
                yield Laid(bag, _BAG, _BAG, seat) if tiles[1:] else Laid(tiles[0], *size, seat)

    def _deck(self, name: str, pieces: list[Printable]) -> Thing:
        """A card's id is a hundred times its sheet's, plus its place on that sheet."""
        scale = pieces[0].height_mm / _MM_PER_UNIT / _CARD_HEIGHT
        sheets: Thing = {}
        cards = []
        for back in dict.fromkeys(piece.back for piece in pieces):
            alike, most = [each for each in pieces if each.back == back], SHEET_COLUMNS * SHEET_ROWS
            for batch in (alike[at : at + most] for at in range(0, len(alike), most)):
                number = next(self._sheets)
                sheet = {str(number): self._sheet(batch)}
                sheets |= sheet
                for at, piece in enumerate(batch):
                    own = {"CardID": 100 * number + at, "CustomDeck": sheet, "Hands": True}
                    cards += [
                        self._thing("Card", piece.name, scale, Description=piece.words, **own)
                        for _ in range(piece.copies)
                    ]
        ids = [card["CardID"] for card in cards]
        held = {"DeckIDs": ids, "CustomDeck": sheets, "ContainedObjects": cards}
        deck = self._thing("DeckCustom", name, scale, **held) if len(cards) > 1 else cards[0]
        deck["Transform"]["rotZ"] = 180  # face down
        return deck

    def _sheet(self, cards: Sequence[Printable]) -> Thing:
        first = cards[0]
        columns = min(SHEET_COLUMNS, max(2, math.ceil(math.sqrt(1.4 * len(cards)))))
        rows = max(2, math.ceil(len(cards) / columns))
        most = MOST_PIXELS / max(columns * first.width_mm, rows * first.height_mm)
        width, height = _pixels(first, most)
        faces = (
            _face(card, card.svg, at % columns * width, at // columns * height, width, height)
            for at, card in enumerate(cards)
        )
        ground = rect(0, 0, columns * width, rows * height, fill=WHITE)
        return {
            "FaceURL": self._picture(svg(columns * width, rows * height, ground, faces)),
            "BackURL": self._side(first, first.back or first.svg),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,  # or the sheet's last place would stand for a hidden card
            "UniqueBack": False,
        }

    def _tile(self, piece: Printable) -> Thing:
        image = {
            "ImageURL": self._side(piece, piece.svg),
            "ImageSecondaryURL": self._side(piece, piece.back or piece.svg),
            "CustomTile": {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True},
        }
        scale = min(piece.width_mm, piece.height_mm) / _MM_PER_UNIT / _TILE_SHORT_SIDE
        own = {"Description": piece.words, "CustomImage": image, "Locked": piece.kind == "board"}
        return self._thing("Custom_Tile", piece.name, scale, **own)

    def _hand(self, seat: int) -> Thing:
        hand = self._thing("HandTrigger", "", FogColor=SEATS[seat].name, Locked=True)
        x, z = _HANDS[seat]
        hand["Transform"] |= {"posX": x, "posY": 3.5, "posZ": z, "rotY": 0 if z < 0 else 180}
        hand["Transform"] |= {"scaleX": 24, "scaleY": 6, "scaleZ": 4}
        return hand

    def _thing(self, kind: str, name: str, scale: float = 1, **more: Any) -> Thing:
        transform = {"posX": 0, "posY": 1.6, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
        flat = kind not in ("Bag", "Custom_PDF")
        scales = {"scaleX": scale, "scaleY": 1 if flat else scale, "scaleZ": scale}
        return {
            "GUID": f"{next(self._ids):06x}",
            "Name": kind,
            "Nickname": name,
            "Transform": transform | scales,
            "ColorDiffuse": _tint(WHITE),
            **more,
        }

    def _side(self, piece: Printable, picture: str) -> str:
        size = _pixels(piece, MOST_PIXELS / max(piece.width_mm, piece.height_mm))
        return self._picture(svg(*size, _face(piece, picture, 0, 0, *size)))

    def _picture(self, picture: str) -> str:
        if picture not in self._urls:
            self._urls[picture] = self._add(to_png(picture), "png")
        return self._urls[picture]

    def _add(self, data: bytes, ending: str) -> str:
        """A file is named for what it holds, since the program keeps each address's first file."""
        name = f"{hashlib.sha256(data).hexdigest()[:16]}.{ending}"
        self.files[name] = data
        return (self.folder / name).as_uri()


def _pixels(piece: Printable, most_per_mm: float) -> tuple[int, int]:
    per_mm = min(_PIXELS_PER_MM, most_per_mm)
    return int(piece.width_mm * per_mm), int(piece.height_mm * per_mm)


def _face(piece: Printable, picture: str, *box: float) -> tuple[str, str]:
    return rect(*box, fill=piece.bleed or WHITE), nested(picture, *box)


def _tint(colour: str) -> dict[str, float]:
    shares = (round(channel / 255, 3) for channel in bytes.fromhex(colour[1:]))
    return dict(zip("rgb", shares, strict=True))


def _spread(laid: list[Laid], seat: int | None) -> None:
    """Sets things out in rows: in the middle of the table, or before a seat's hand, facing it."""
    room = _SHARED_WIDTH if seat is None else _OWN_WIDTH
    rows: list[list[Laid]] = []
    for each in sorted(laid, key=lambda each: -each.depth):
        if not rows or sum(one.width + _GAP for one in rows[-1]) + each.width > room:
            rows.append([])
        rows[-1].append(each)
    depth = sum(row[0].depth + _GAP for row in rows)
    x, z = (0, 0) if seat is None else _HANDS[seat]
    far = depth / 2 if seat is None else z + 3 + depth if z < 0 else z - 3
    for row in rows:
        left = x - sum(each.width + _GAP for each in row) / 2
        for thing, width, *_ in row:
            place = thing["Transform"]
            place |= {"posX": left + width / 2, "posZ": far - row[0].depth / 2}
            if z > 0:
                place["rotY"] = 0
            if thing.get("Locked"):
                place["posY"] = 0.96  # it does not fall, so it starts on the felt
            left += width + _GAP
        far -= row[0].depth + _GAP
