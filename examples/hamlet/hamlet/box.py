"""What `pentapolis print hamlet` puts in the box, in millimetres."""

from collections.abc import Iterator

from hamlet.position import SIDE, Setup
from hamlet.rules import BONUS
from pentapolis.core.messages import Catalogue
from pentapolis.core.scene import Printable
from pentapolis.drawing import cards
from pentapolis.drawing.icons import icon
from pentapolis.drawing.printing import parts

PLOT = 48
CARD = 44
BROWN = "#8a5a30"


def printables(setup: Setup, board: str, say: Catalogue) -> Iterator[Printable]:
    side, lines = SIDE * PLOT, range(PLOT, SIDE * PLOT, PLOT)
    seams = parts.seams(side, side, lines, lines)
    yield Printable(say("board"), board, side, side, kind="board", bleed="#585", seams=seams)
    deck = say("buildings")
    back = parts.back(deck, icon("house"), BROWN, CARD, CARD)
    for kind, name in enumerate(setup.names):
        likes = setup.names[setup.likes[kind] or 0]
        words = say("scores", points=setup.points[kind], bonus=BONUS, card=likes)
        face = cards.card(name, words, colour=BROWN, width=100, height=100)
        picture, copies = cards.card_picture(face, width=100, height=100), setup.copies[kind]
        yield parts.card(name, picture, CARD, CARD, copies, pile=deck, back=back, bleed=BROWN)
    yield parts.score_track()
    yield from parts.score_markers(setup.players)
