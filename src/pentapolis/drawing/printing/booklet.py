"""What the rulebook of a box says, as the data that `box.typ` sets in type."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from pentapolis.core import variants
from pentapolis.core.game import Game
from pentapolis.core.language import ENGLISH, language
from pentapolis.core.messages import say
from pentapolis.core.scene import Printable
from pentapolis.core.value_marks import CHANGED
from pentapolis.drawing.converting import typeset
from pentapolis.drawing.nesting import size_of

Data = dict[str, Any]

_HEADINGS = ("parts", "options", "variant", "on-paper", "reference")
_MOST_DETAILS = 8
_TIMES = "\xa0×\xa0"


def piles(printables: Iterable[Printable]) -> dict[str, list[Printable]]:
    """The pieces by their line in the list of parts."""
    found: dict[str, list[Printable]] = {}
    for piece in printables:
        if piece.copies:
            found.setdefault(piece.pile or piece.name, []).append(piece)
    return found


def booklet(game: Game, printables: Sequence[Printable]) -> Data:
    about, name = game.shown_about(), game.words.name
    figures = variants.figures(game)
    chosen = [(option, game.options[option.name]) for option in game.offered_options]
    pages = game.marked_paper_rules(), game.marked_rules()
    on_paper, rules = (_page(variants.own_page(game, page), figures) for page in pages)
    notes: list[Sequence[str]] = []
    if any(piece.kind == "die" for piece in printables):
        notes.append(say.titled("print-dice"))
    if abilities := game.artist.ability_rules():
        notes.append((*say.titled("print-abilities"), abilities))
    return {
        "credit": about.credit,
        "pitch": about.pitch,
        "translated": say("model-translated") if language() != ENGLISH else "",
        "cover": typeset(figures["cover"]) if "cover" in figures else "",
        "options": [[name(each.heading), name(each.label(choice))] for each, choice in chosen],
        "parts": [_line(*pile) for pile in piles(printables).items()],
        "notes": notes,
        "on-paper": on_paper,
        "changes": [_changed(table) for table in variants.changes(game)],
        "rules": rules,
        "reference": sorted({each.name: each.words for each in printables if each.words}.items()),
        "headings": {key: say(f"print-{key}") for key in _HEADINGS},
        "variant-note": say("print-variant-note"),
    }


def _line(pile: str, pieces: Sequence[Printable]) -> Data:
    """A line of the list of parts. It says how they are shared out, or what a mixed pile holds."""
    by_seat: Counter[int | None] = Counter()
    for piece in pieces:
        by_seat[piece.seat] += piece.copies
    detail = ""
    if len(by_seat) > 1 and None not in by_seat and len(set(by_seat.values())) == 1:
        detail = say("print-each", count=by_seat[pieces[0].seat])
    elif 1 < len(pieces) <= _MOST_DETAILS and any(piece.copies > 1 for piece in pieces):
        detail = f"({', '.join(f'{piece.copies}{_TIMES}{piece.name}' for piece in pieces)})"
    picture = typeset(pieces[0].svg)
    return {"name": pile, "count": by_seat.total(), "detail": detail, "picture": picture}


def _changed(table: variants.Changes) -> Data:
    def plain(cell: object) -> str:
        return "" if cell is None else str(cell)

    return {
        "title": table.title.replace("_", " ").capitalize(),
        "columns": [column.replace("_", " ").capitalize() for column in table.columns],
        "rows": [[[plain(cell) for cell in pair] for pair in row] for row in table.rows],
        "removed": table.removed,
    }


def _page(markdown: str, figures: Mapping[str, str]) -> Data:
    """The page's tree. Its words stay data, so nothing that a designer typed is ever run."""

    def described(node: SyntaxTreeNode) -> Data:
        if node.is_root:
            return {"type": "root", "children": [described(child) for child in node.children]}
        is_changed = node.attrs.get("href") == CHANGED
        found: Data = {
            "type": "changed" if is_changed else node.type,
            "tag": node.tag,
            "text": "" if node.children or node.is_nested else node.content,
            "children": [described(child) for child in node.children],
        }
        if node.type == "image":
            picture = figures.get(str(node.attrs["src"]).removeprefix("figure:"))
            if picture is None or picture is figures.get("cover"):  # the first page shows that
                return {"type": "root", "children": []}
            width, height = size_of(picture)
            found |= {"picture": typeset(picture), "shape": width / height}
        return found

    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)
    return described(SyntaxTreeNode(tokens))
