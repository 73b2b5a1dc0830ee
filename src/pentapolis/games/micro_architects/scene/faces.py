"""The faces of the cards, and the plaques that stand for requirements beside a block."""

from markupsafe import Markup

from pentapolis.drawing import cards, icons
from pentapolis.drawing.lettering import text
from pentapolis.drawing.svg import circle, group, join, rect, svg
from pentapolis.drawing.theme import GOLD, INK, PAPER, WHITE, darker
from pentapolis.games.micro_architects.components.cards import Card
from pentapolis.games.micro_architects.scene import wording
from pentapolis.games.micro_architects.scene.illustrations import illustration
from pentapolis.games.micro_architects.scene.pictograms import pictogram
from pentapolis.games.micro_architects.words import say

WIDTH = 150
HEIGHT = 132
PAINTS = ("#b5541c", "#3a3847", "#177a86")
"""By deck."""
_MET = "#1f7a43"


def face(card: Card) -> Markup:
    words = wording.rule(card)
    art_height = 54 if len(words) < 80 else 34
    return cards.card(
        say.name(card.name),
        words,
        illustration(card, WIDTH - 20, art_height - 6),
        colour=PAINTS[card.deck],
        corner=_points(card.points, GOLD, INK) if card.clauses else Markup(),
        width=WIDTH,
        height=HEIGHT,
        art_height=art_height,
    )


def thumbnail(card: Card) -> Markup:
    return svg(64, 56, illustration(card, 64, 54, upright=True), origin=(-32, -28))


def picture(card: Card) -> Markup:
    return cards.card_picture(face(card), width=WIDTH, height=HEIGHT)


def plaque(card: Card, is_met: bool, width: float) -> Markup:
    """Centred on its origin. The picture is left out where several share a block."""
    paint = _MET if is_met else PAINTS[1]
    is_wide = width > 100
    left = -width / 2 + 17 if is_wide else 0
    return join(
        rect(-width / 2 + 1, -18, width - 2, 38, 8, fill=PAPER, stroke=paint, stroke_width=2.5),
        is_wide and group(pictogram(card.pattern, width - 44, 32), at=(15, 1)),
        group(_points(card.points, paint, WHITE), at=(left, 1), scale=1.25),
        is_met and icons.icon("check", left + 12, 10, 17, GOLD),
    )


def tile(card: Card) -> Markup:
    """A rival's service, whose note gives its words."""
    paint = PAINTS[card.deck]
    return join(
        rect(0, 0, 124, 98, 9, fill=paint),
        rect(3, 30, 118, 65, 7, fill=PAPER),
        text(62, 16, say.name(card.name), 20, fill=WHITE, bold=True, fit=116, fine=True),
        group(illustration(card, 110, 56), at=(62, 62)),
    )


def _points(points: int, fill: str, ink: str) -> Markup:
    disc = circle(0, 0, 10.5, fill=fill, stroke=darker(fill, 0.45))
    return join(
        disc, text(0, 0, str(points).replace("-", "−"), 15, fill=ink, bold=True, fit=17, fine=True)
    )
