"""What is wrong with one language of a catalogue, as far as a program can tell."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from fluent.syntax import ast

from pentapolis.core.language import ENGLISH, SHARED_WORDS
from pentapolis.core.phrasing import ALWAYS_KNOWN, entries, resources
from pentapolis.core.value_marks import MARK

FUNCTIONS = {"OR", "JOIN", "COUNT", "CAPITAL", "WORD", "EACH", "SAY", "NAME", "GENDER", "NUMBER"}
_FOR_SCRIPTS = ("pages.ftl", "play.ftl")
_ENGLISH_FACTS = {"cause", "what", "limit"}
"""A stock sentence may leave these out."""

Messages = Mapping[str, ast.Message]


def faults(folder: Path, language: str) -> Iterator[str]:
    yield from _in_files(folder, language)
    shared = entries(SHARED_WORDS, ENGLISH)
    english, own = entries(folder, ENGLISH), entries(folder, language)
    all_english, all_own = shared | english, shared | english | own
    passed = {each.name.name for each in _nodes([*own.values()], ast.NamedArgument)}
    for key, message in english.items():
        if key not in own:
            yield f"{key}: missing"
            continue
        parts = _parts(own[key])
        for part, pattern in _parts(message).items():
            if part not in parts:
                yield f"{key}{part}: missing"
                continue
            given, used = _facts(pattern, all_english), _facts(parts[part], all_own)
            for fact in sorted(used - given - passed - set(ALWAYS_KNOWN)):
                yield f"{key}{part}: nobody gives ${fact}"
            needed = _facts(pattern, all_english, shown_only=True) - set(ALWAYS_KNOWN)
            for fact in sorted(needed - used - (_ENGLISH_FACTS if "stock-" in key else set())):
                yield f"{key}{part}: ${fact} is left out"
    for key in own.keys() - all_english.keys():
        if not is_referred_to(key, own):
            yield f"{key}: unused"
    yield from _in_references(folder, language, all_own)
    for page in sorted((folder / ENGLISH).glob("*.md")):
        yield from _in_rules(page, folder / language / page.name)


def is_referred_to(key: str, messages: Messages) -> bool:
    """By a message of these: directly, or through `WORD` or `EACH`."""
    bodies = [*messages.values()]
    return any(each.id.name == key for each in _nodes(bodies, ast.MessageReference)) or any(
        f"{key}-".startswith(f"{literal.value.partition('.')[0]}-")
        for call in _nodes(bodies, ast.FunctionReference)
        for literal in call.arguments.positional
        if isinstance(literal, ast.StringLiteral)
    )


def _in_files(folder: Path, language: str) -> Iterator[str]:
    seen = set()
    for name, resource in resources(folder, language).items():
        for entry in resource.body:
            if isinstance(entry, ast.Junk):
                why = entry.annotations[0].message
                yield f"{name}: syntax error ({why}) at: {(entry.content or '').splitlines()[0]}"
            elif isinstance(entry, ast.Message):
                key = entry.id.name
                if key in seen:
                    yield f"{key}: written twice"
                seen.add(key)
                calls = ast.FunctionReference, ast.MessageReference, ast.TermReference
                if name in _FOR_SCRIPTS and any(_nodes(entry, calls)):
                    yield f"{key}: a script's message has only text, facts and choices by a fact"
    for name in _FOR_SCRIPTS:
        if name in resources(folder, ENGLISH) and name not in resources(folder, language):
            yield f"{name}: missing"


def _in_references(folder: Path, language: str, known: Messages) -> Iterator[str]:
    files = [*resources(folder, language).values()]
    terms = {term.id.name for term in _nodes(files, ast.Term)}
    for term in _nodes(files, ast.TermReference):
        if term.id.name not in terms:
            yield f"-{term.id.name}: no such term"
    for reference in _nodes(files, ast.MessageReference):
        if _target(reference, known) is None:
            yield f"{reference.id.name}: no such message or attribute"
    for call in _nodes(files, ast.FunctionReference):
        if call.id.name not in FUNCTIONS:
            yield f"{call.id.name}: no such function"


def _in_rules(english: Path, own: Path) -> Iterator[str]:
    if not own.exists():
        yield f"{own.name}: missing"
        return
    pages = [page.read_text(encoding="utf-8") for page in (english, own)]
    wanted, found = (
        {f"value:{mark[1]}" for mark in MARK.findall(page)}
        | set(re.findall(r"figure:[\w-]+", page))
        for page in pages
    )
    yield from (f"{own.name}: ({mark}) is left out" for mark in sorted(wanted - found))
    yield from (f"{own.name}: ({mark}) is not in the English" for mark in sorted(found - wanted))


def _parts(message: ast.Message) -> dict[str, ast.Pattern]:
    value = {"": message.value} if message.value else {}
    return value | {f".{each.id.name}": each.value for each in message.attributes}


def _target(reference: ast.MessageReference, messages: Messages) -> ast.Pattern | None:
    message = messages.get(reference.id.name)
    part = f".{reference.attribute.name}" if reference.attribute else ""
    return _parts(message).get(part) if message else None


def _facts(pattern: ast.Pattern, messages: Messages, shown_only: bool = False) -> set[str]:
    """Those of the messages that it refers to as well, since they are handed on."""
    facts: set[str] = set()
    patterns = [pattern]
    for each in patterns:
        skipped = "selector" if shown_only else ""
        facts |= {fact.id.name for fact in _nodes(each, ast.VariableReference, skipped)}
        for reference in _nodes(each, ast.MessageReference):
            target = _target(reference, messages)
            if target is not None and target not in patterns:
                patterns.append(target)
    return facts


def _nodes(node: Any, kind: Any, skipped: str = "") -> Iterator[Any]:
    if isinstance(node, kind):
        yield node
    if isinstance(node, ast.BaseNode):
        node = [child for name, child in vars(node).items() if name != skipped]
    if isinstance(node, list):
        for child in node:
            yield from _nodes(child, kind, skipped)
