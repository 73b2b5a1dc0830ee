"""Whole numbers as people and spreadsheets write them."""

import re
import unicodedata
from decimal import Decimal

from pentapolis.core.content.problems import BadPhrase
from pentapolis.core.errors import quoted

_SIGNS = str.maketrans({"−": "-", "–": "-", "’": "'"})
_DECIMAL = re.compile(r"[+-]?[0-9]{1,12}(?:[.,][0-9]{0,20})?(?:[eE][+-]?[0-9]{1,2})?")
_EITHER_WAY = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_GROUPED = re.compile(r"([+-]?[1-9][0-9]{0,2}([ ',.])[0-9]{3})(?:(?!\2)[.,]0+)?")


def read_whole_number(text: str, least: int, most: int) -> int:
    allowed = f"Use a whole number from {least} to {most}."
    number = _number(text, allowed)
    if not least <= number <= most:
        raise BadPhrase(f"{number} is out of range.", allowed)
    return number


def _number(text: str, allowed: str) -> int:
    if text.isascii() and text.isdigit() and len(text) < 12:
        return int(text)
    plain = "".join(map(_plain, text[:100])).translate(_SIGNS).removeprefix("'")
    if _EITHER_WAY.fullmatch(plain):
        raise BadPhrase(
            f"{quoted(text)} is ambiguous: its mark may stand for decimals or for thousands.",
            f"Write digits only. {allowed}",
        )
    if grouped := _GROUPED.fullmatch(plain):
        return int(grouped[1].replace(grouped[2], ""))
    if _DECIMAL.fullmatch(plain):
        value = Decimal(plain.replace(",", "."))
        if value == int(value):
            return int(value)
    if text.startswith("="):
        raise BadPhrase(f"{quoted(text)} is a formula, saved without its value.", allowed)
    raise BadPhrase(f"{quoted(text)} is not a whole number.", allowed)


def _plain(char: str) -> str:
    return str(unicodedata.decimal(char, char))
