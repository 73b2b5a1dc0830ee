"""Turns of phrase that the grammar lacks, each with words of its own that mean just the same."""

from typing import Final

from pentapolis.core.content.mending import Paraphrases

_WHEN: Final = r"(?:when|whenever|after|each time|every time)"
_DONE: Final = {"built": "builds", "rolled": "rolls", "filled": "fills", "completed": "fills"}
_DONE.update({"hired": "hires", "launched": "launches", "bought": "buys", "upgraded": "upgrades"})
_IS_WORTH: Final = r"(?:(?:this|this \w+|it) is )?worth"
_POINTS: Final = r"\w+ (?:victory )?(?:points?|vps?)\b"
_LAST: Final = "are last|are in last place|are losing|have the lowest score"
_FIRST: Final = "are first|are in first place|are in the lead|are winning|have the highest score"


def used_once_a(period: str) -> Paraphrases:
    """For a game in which an ability without a trigger has that limit already."""
    triggers = rf"{_WHEN}|at the|(?:each|every) (?:turn|round)|costs?"
    return {rf"^once (?:a|per|each) {period} [,:] (?!.*\b({triggers})\b)": ""}


PARAPHRASES: Final[Paraphrases] = {
    r"\benemy\b": "opponent",
    r"\benemies\b": "opponents",
    r"\b(choose one :|either|also|for free|instantly|automatically)(?!\S)": "",
    r"\b(get \w+ \w+) back\b": r"\1",
    r"^(during|on) your turn [,:] (?=you may|pay|spend)": "",
    r"(?<=[,:]) you (?!may|can|have|own|hold|control|pay)": " ",
    r"\b(rival|opponent|player) who has (any|one|some)\b": r"\1",
    r"\byou (?:have|own|control) (?=on |beside |next to |adjacent to )": "",
    r"\b(gains?|gets?|scores?) \+": r"\1",
    r"\bgets? -": "lose",
    r"(?<!die )([:→]) (?=\d+ [a-z])": r"\1 gain ",
    r"\bthe (leading player|current leader|player in (the lead|first place))\b": "the leader",
    r"\b(?<!all )(the )?other players\b": "each rival",
    r"^(when the game ends|(during |in )?final scoring)\b": "at the end",
    r"\b(?:take|gain|get) ([\w +]+?) from the (?:bank|supply)\b": r"gain \1",
    # After a moment that may have a rival in it, "take" could mean from them.
    rf"^(?!.*\b(?:from|{_WHEN})\b)(.*?)\btake\b": r"\1gain",
    r"(?<=\S) immediately\b": "",
    r"\bmust (discard|lose|pay|give)\b": r"\1",
    r"^if (?=this\b|it is|you (?!have|own|hold|control|are|do))": "when ",
    r"\bthe first time (.+?) (?:each|every|per|in a|in each) (round|turn)\b": (
        r"when \1 , once a \2"
    ),
    r"\b(?:after|when|upon|on) (build|pass|attack|launch|roll|overhaul|buy)ing\b": r"when you \1",
    r"\b(?:after|when|upon|on) (upgrad|hir|mov|plac|relocat|scor|trad)ing\b": r"when you \1e",
    **{
        rf"\b{_WHEN} (doubles|an? [\w ]+?) (?:is|are) {done}\b": rf"when anyone {does} \1"
        for done, does in _DONE.items()
    },
    r"\bwhen anyone ([\w ]+?) by (you|an? \w+|another player)\b": r"when \2 \1",
    rf"\byou ({_LAST})\b": "you have the fewest victory points",
    rf"\byou ({_FIRST})\b": "you have the most victory points",
    r"\byou (?:don't|do not) (?:have|own|control) (?:any|an?)\b": "you have no",
    rf"^{_IS_WORTH} ({_POINTS}[\w ]*?)(?: at the end(?: of the game)?)?$": r"at the end : gain \1",
    rf"(?<=[,:] ){_IS_WORTH} (?={_POINTS})": "gain ",
    rf"(?<=[,:] )(each [\w ]+?) is worth ({_POINTS})": r"gain \2 for \1",
    r"\b(gain|get|score|lose) ([^\W\d]+) equal to (?:the number of|your)\b": r"\1 \2 for each",
    r"\b(?:is|are) (\w+ [\w +]+?) cheaper\b": r"cost \1 less",
    r"\b((?:less|fewer)(?: \w+)?) to (?:build|hire|buy|place|launch)\b": r"\1",
}
