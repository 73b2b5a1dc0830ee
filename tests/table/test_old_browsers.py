"""The pages run in Safari 15.4, the last for many phones that are still in use."""

import re
from pathlib import Path

import pytest

import pentapolis.table

STATIC = Path(pentapolis.table.__file__).with_name("static")

NEWER_SCRIPT = (
    r"AbortSignal\.(timeout|any)|\.(toSpliced|toSorted|toReversed|isWellFormed|checkVisibility)\("
    r"|\.(union|intersection|difference|isSubsetOf|requestSubmit|showPopover|showPicker)\("
    r"|\.(groupBy|withResolvers|fromAsync|canParse)\(|requestIdleCallback|adoptedStyleSheets"
    r"|\.(keys|values|entries)\(\)\s*\.(map|filter|find|some|every|toArray)\(|\(\?<[=!]|static \{"
)
NEWER_STYLE = (
    r"@container|\dcq[whib]|\d+r?lh\b|light-dark\(|^\s*&|@media[^{]*[<>]|@starting-style|@scope"
)
# An older browser drops these declarations, and so needs a plain one just before.
NEEDS_FALLBACK = r"([\w-]+):[^;{}]*(?:color-mix\(|subgrid|(?<=: )clip;)"


def found(pattern, suffix):
    return [
        (path.name, match[0])
        for path in STATIC.rglob(f"*.{suffix}")
        for match in re.finditer(pattern, path.read_text(encoding="utf-8"), re.MULTILINE)
    ]


@pytest.mark.parametrize(("pattern", "suffix"), [(NEWER_SCRIPT, "js"), (NEWER_STYLE, "css")])
def test_nothing_newer_is_used(pattern, suffix):
    assert found(pattern, suffix) == []


def test_newer_values_follow_a_plain_one():
    bare = [
        (path.name, match[0])
        for path in STATIC.rglob("*.css")
        for rule in path.read_text(encoding="utf-8").split("}")
        for match in re.finditer(NEEDS_FALLBACK, rule)
        if f" {match[1]}:" not in rule[: match.start()]
    ]
    assert bare == []


def test_notifications_come_from_the_service_worker_as_android_demands():
    assert found(r"new Notification\(", "js") == []
