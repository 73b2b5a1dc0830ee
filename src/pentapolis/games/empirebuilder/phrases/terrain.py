"""Lists of terrain, which both languages use."""

from pentapolis.core.content.words import Phrase


def read_terrains(phrase: Phrase, allowed: tuple[str, ...]) -> tuple[str, ...]:
    """One terrain, or alternatives such as `forest/desert`."""
    found = [phrase.expect(*allowed)]
    while phrase.accept("/"):
        found.append(phrase.expect(*allowed))
    return tuple(dict.fromkeys(found))


def terrain_words(terrains: tuple[str, ...]) -> str:
    return " or ".join(f"a {name}" if name in ("lake", "citadel") else name for name in terrains)
