"""A designer's abilities as rows of icons, and their goods and threats as cards."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from pentapolis.drawing import pieces, signs
from pentapolis.drawing.lettering import headline, paragraph
from pentapolis.drawing.signs import Icon
from pentapolis.drawing.svg import group, join, rect
from pentapolis.drawing.theme import INK, PAPER
from pentapolis.games.rebuild.components.tokens import Token
from pentapolis.games.rebuild.components.zones import Zone
from pentapolis.games.rebuild.scene import captions, parts
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.words import say
from pentapolis.kit.effects.abilities import Ability
from pentapolis.kit.effects.parts import Sign

CARD_WIDTH = 224
CARD_HEIGHT = 150
_STRIP_WIDTH = 160
_STRIP_HEIGHT = 46
_LINE = 21


def strip(setup: Setup, zone: Zone) -> Markup:
    """For the zone's tile, below its name: a line for each ability, and one for each option."""
    rows = [
        signs.icons(line, say, partial(_drawn, setup))
        for ability in zone.abilities
        for line in _lines(ability)
    ]
    if not rows:
        return Markup()
    down = min(_LINE, _STRIP_HEIGHT / len(rows))
    largest = 0.85 * down / _LINE
    width = min(_STRIP_WIDTH, largest * max(map(signs.row_width, rows)) + 12)
    return group(
        rect(-width / 2, 0, width, down * len(rows) + 4, 8, fill=PAPER, stroke=INK, opacity=0.94),
        (
            signs.icon_row(row, 0, 2 + down * (at + 0.5), width - 8, largest)
            for at, row in enumerate(rows)
        ),
        at=(174 - width / 2, 58),
        data_fine="",
    )


def _lines(ability: Ability) -> Iterator[list[Sign]]:
    for number, option in enumerate(ability.options):
        steps = [sign for step in option for sign in [("then", 0), *step.signs()]]
        yield ([("or", 0)] if number else ability.trigger_signs()) + steps[1:]


def _drawn(setup: Setup, name: str, number: int) -> list[Icon]:
    pictures = {
        **{token.name: parts.token(token, size=22) for token in setup.tokens},
        **dict.fromkeys(("resource", "choice"), parts.any_resource(size=22)),
        "point": parts.victory_token(size=22),
        "turn-token": parts.turn_token(size=22),
        "reroll": group(parts.reroll_sign(), scale=0.8),
        "search": pieces.die("?", size=19),
        "roll": pieces.die(6, size=19),
    }
    if name in pictures:
        return [signs.word(str(number))] * (number > 1) + [(pictures[name], 23)]
    is_card = any(name == formula.name for formula in setup.formulas)
    return [signs.word(say.name(name))] if is_card else []


def token_card(setup: Setup, token: Token) -> Markup:
    return _card(parts.token(token, 26, 25, 34), token.name, captions.token(setup, token))


def references(setup: Setup) -> Iterator[tuple[str, Markup]]:
    """A named card for each thing whose words need more room than a printed mat has."""
    for zone in setup.ruins:
        if zone.abilities:
            name = say.name(zone.name)
            yield name, _card(parts.power_badge(zone, 26, 25), name, captions.power(setup, zone))
    yield from ((token.name, token_card(setup, token)) for token in setup.new_tokens)


def _card(picture: Markup, name: str, words: str) -> Markup:
    return join(
        rect(1, 1, CARD_WIDTH - 2, CARD_HEIGHT - 2, 12, fill=PAPER, stroke=INK),
        picture,
        headline(50, 25, name, 20, anchor="start", fit=CARD_WIDTH - 60),
        paragraph(10, 46, CARD_WIDTH - 20, CARD_HEIGHT - 54, words, 14, anchor="start"),
    )
