"""Each request's language, and the messages that a page's scripts get in it."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from pentapolis.core.language import (
    ENGLISH,
    best_of,
    cache_by_language,
    in_language,
    language,
    languages,
    speaking,
)
from pentapolis.core.messages import say as say_shared
from pentapolis.table.words import say

COOKIE = "pentapolis-language"
SCRIPTS = ("pages.ftl", "play.ftl")
"""The files whose messages `static/play/words.js` puts into words."""


class InReadersLanguage:
    """The language that was tapped, or else the browser's. A program names neither."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with speaking(_wished(scope)):
            await self._app(scope, receive, send)


def _wished(scope: Scope) -> str:
    if scope["type"] == "lifespan" or "/lab/" in f"{scope['path']}/":
        return ENGLISH
    connection = HTTPConnection(scope)
    return _best(connection.cookies.get(COOKIE, ""), connection.headers.get("accept-language", ""))


@lru_cache(maxsize=64)
def _best(tapped: str, accepted: str) -> str:
    # Browsers list their languages in the order of their weights.
    return best_of([tapped, *(tag.split(";")[0] for tag in accepted.split(","))])


@cache_by_language()
def page_words() -> Markup:
    """JSON for a script element."""
    from fluent.syntax import ast  # none of these is needed to start
    from jinja2.utils import htmlsafe_json_dumps

    from pentapolis.core.phrasing import resources

    messages = {
        entry.id.name: _compiled(entry.value)
        for code in (ENGLISH, language())
        for name, resource in resources(say.folder, code).items()
        for entry in resource.body
        if name in SCRIPTS and isinstance(entry, ast.Message)
    }
    names = {code: in_language(code, say_shared, "language-name") for code in languages()}
    notice = "" if language() == ENGLISH else say("model-translated")
    words = {"messages": messages, "languages": names, "notice": notice}
    return htmlsafe_json_dumps(words, ensure_ascii=False, separators=(",", ":"))


def _compiled(node: Any) -> Any:
    """A text, a list of parts, `{"$": fact}`, or that with `variants` and a `default`."""
    match type(node).__name__:
        case "Pattern":
            parts = [*map(_compiled, node.elements)]
            return parts if len(parts) > 1 else parts[0]
        case "TextElement":
            return node.value.replace("\n", " ")
        case "StringLiteral":
            return node.parse()["value"]
        case "Placeable":
            return _compiled(node.expression)
        case "VariableReference":
            return {"$": node.id.name}
        case "SelectExpression":
            keys = [getattr(each.key, "name", None) or each.key.value for each in node.variants]
            pairs = list(zip(keys, node.variants, strict=True))
            return _compiled(node.selector) | {
                "variants": {key: _compiled(each.value) for key, each in pairs},
                "default": next(key for key, each in pairs if each.default),
            }
    raise ValueError("A script's message has only text, facts and choices by a fact.")
