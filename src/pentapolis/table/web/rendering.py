"""Pages made from `templates/`."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from starlette.requests import Request
from starlette.responses import HTMLResponse

from pentapolis.core.language import language
from pentapolis.table.web.identity import hall_of
from pentapolis.table.web.languages import page_words
from pentapolis.table.words import say

if TYPE_CHECKING:
    from jinja2 import Environment


def render(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    """A page from `templates/`. There, `root` is what every link starts with."""
    root = hall_of(request).settings.prefix
    values |= {"root": root, "say": say, "language": language(), "words": page_words()}
    page = _templates().get_template(template).render(values)
    return HTMLResponse(page, status, {"vary": "Accept-Language, Cookie"})


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # not needed to start

    return Environment(
        loader=FileSystemLoader(Path(__file__).parents[1] / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
