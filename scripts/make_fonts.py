"""Makes the fonts in `drawing/fonts` from a folder of their originals: `make_fonts.py FOLDER`.

They get names of their own, so that no installed font is taken for them, and lose their hinting.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from pentapolis.drawing.typefaces import FOLDER

ORIGINALS = {
    "LiberationSans-Regular": "Sans-Regular",
    "LiberationSans-Bold": "Sans-Bold",
    "LiberationSerif-Regular": "Serif-Regular",
    "LiberationSerif-Bold": "Serif-Bold",
    "DejaVuSans": "Signs-Regular",
    "NotoEmoji-Medium": "Emoji-Regular",
}
COPYRIGHT_AND_LICENCE = [0, 13, 14]

for original, ours in ORIGINALS.items():
    font = TTFont(Path(sys.argv[1]) / f"{original}.ttf", recalcTimestamp=False)
    options = subset.Options(hinting=False, name_IDs=COPYRIGHT_AND_LICENCE, notdef_outline=True)
    trimmer = subset.Subsetter(options)
    trimmer.populate(unicodes=font.getBestCmap())
    trimmer.subset(font)
    family, style = f"Pentapolis {ours}".split("-")
    names = {1: family, 2: style, 4: f"{family} {style}", 6: f"Pentapolis{ours}"}
    for number, name in names.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    font.save(FOLDER / f"{ours}.ttf")
