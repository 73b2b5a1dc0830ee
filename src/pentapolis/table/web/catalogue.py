"""What the pages say about the installed games."""

import logging
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from markupsafe import Markup

from pentapolis.core import variants
from pentapolis.core.errors import PentapolisError
from pentapolis.core.game import Game
from pentapolis.core.language import cache_by_language
from pentapolis.core.registry import game_class, list_games, load
from pentapolis.core.value_marks import CHANGED
from pentapolis.table.refusal import Refusal

log = logging.getLogger(__name__)


@cache
def installed() -> list[type[Game]]:
    kinds = []
    for game_id in list_games():
        try:
            kinds.append(game_class(game_id))
        except Exception as error:  # a broken plug-in must not take the home page down
            log.warning("The game %s is left out: %s", game_id, error)
    return kinds


def find_game(game_id: str) -> type[Game]:
    try:
        return game_class(game_id)
    except PentapolisError as error:
        raise Refusal(404, str(error)) from error


def game_json(kind: type[Game]) -> dict[str, Any]:
    about = kind.shown_about()
    return {
        "id": kind.id,
        "title": about.title,
        "pitch": about.pitch,
        "seats": list(about.seats),
        "has_secrets": about.has_secrets,
        "options": [option.as_json(kind.catalogue().name) for option in kind.offered_options],
    }


@cache_by_language()
def figures(game_id: str) -> Mapping[str, str]:
    return load(game_id).artist.figures()


def intro_json(root: str, table_id: str, game: Game) -> list[dict[str, str]]:
    folder = f"{root}/rules/{game.id}" if variants.is_usual(game) else f"{root}/t/{table_id}/rules"
    return [
        {"title": slide.title, "text": slide.text, "figure": f"{folder}/{slide.figure}.svg"}
        for slide in game.artist.intro
    ]


@lru_cache(maxsize=32)
def rules_html(page: str, figures_at: str) -> tuple[Markup, list[tuple[str, str]]]:
    """The rules page, and the anchor and title of each of its sections."""
    from markdown_it import MarkdownIt  # not needed to start

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(page)
    sections = []
    for at, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag == "h2":
            title = "".join(part.content for part in tokens[at + 1].children or ())
            anchor = re.sub(r"\W+", "-", title.lower()).strip("-")
            token.attrSet("id", anchor)
            sections.append((anchor, title))
        if token.type == "table_open":
            token.attrSet("tabindex", "0")  # it may scroll sideways
        children = token.children or []
        for place, child in enumerate(children):
            if child.attrs.get("href") == CHANGED:
                child.tag = children[place + 2].tag = "mark"
                child.attrs = {}
        for image in (child for child in children if child.type == "image"):
            name = str(image.attrs["src"]).removeprefix("figure:")
            image.attrSet("src", f"{figures_at}/{name}.svg")
        if [child.type for child in children] == ["image"]:
            tokens[at - 1].tag = tokens[at + 1].tag = "figure"
            token.children = _captioned(children[0])
    return Markup(markdown.renderer.render(tokens, markdown.options, {})), sections


def _captioned(image: Any) -> list[Any]:
    from markdown_it.token import Token

    caption, image.children = image.children or [], []
    ends = [Token("html_inline", "", 0, content=tag) for tag in ("<figcaption>", "</figcaption>")]
    return [image, ends[0], *caption, ends[1]]
