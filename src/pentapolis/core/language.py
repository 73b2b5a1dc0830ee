"""The language in force. It is English unless a page's reader or a command has chosen another."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

ENGLISH = "en"
SHARED_WORDS = Path(__file__).with_name("words")

_in_force = ContextVar("language", default=ENGLISH)
language = _in_force.get


@cache
def languages() -> list[str]:
    """The code of each language that has a folder, English first."""
    codes = {file.parent.name for file in SHARED_WORDS.glob("*/*.ftl")}
    return [ENGLISH, *sorted(codes - {ENGLISH})]


def best_of(wishes: Iterable[str]) -> str:
    """The first wish that can be met. They are written as `de`, `de-AT` or `de_AT.UTF-8`."""
    known = {code.lower(): code for code in languages()}
    for wish in wishes:
        tag = wish.strip().partition(".")[0].replace("_", "-").lower()
        if found := known.get(tag) or known.get(tag.partition("-")[0]):
            return found
    return ENGLISH


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _in_force.set(code)
    try:
        yield
    finally:
        _in_force.reset(token)


def in_language(code: str, work: Callable[..., T], *args: Any) -> T:
    """Carries a language into another process."""
    with speaking(code):
        return work(*args)


def cache_by_language(maxsize: int | None = None) -> Callable[[F], F]:
    """`lru_cache` for a function whose result has words in it."""

    def decorate(function: F) -> F:
        @lru_cache(maxsize)
        def kept(code: str, /, *args: Any, **named: Any) -> Any:
            return function(*args, **named)

        @wraps(function)
        def worded(*args: Any, **named: Any) -> Any:
            return kept(language(), *args, **named)

        return cast(F, worded)

    return decorate
