"""What things say when they are tapped. Every number comes from the content."""

from pentapolis.core.language import cache_by_language
from pentapolis.core.scene import Note
from pentapolis.games.rebuild.board import CAMP
from pentapolis.games.rebuild.scene import captions
from pentapolis.games.rebuild.scene.board import At
from pentapolis.games.rebuild.scene.workshop import formula_key
from pentapolis.games.rebuild.setup import Setup
from pentapolis.games.rebuild.words import say
from pentapolis.kit.scenes import for_everyone, sentences

_TOPICS = ("victory", "dice", "turn-token", "phases", "deal", "pledge")


def notes_for(setup: Setup) -> dict[str, Note]:
    """Those that hold all game long."""
    notes = {key: Note(*say.titled(f"note-{key}", count=setup.points_to_win)) for key in _TOPICS}
    for token in setup.tokens:
        notes[token.key] = Note(captions.title(token), captions.token(setup, token))
    camp = setup.zones[CAMP]
    notes[camp.key] = Note(say.name(camp.name), say("note-camp"))
    for zone in setup.ruins:
        text = sentences(captions.power(setup, zone), captions.faces(setup, zone))
        notes[zone.key] = Note(say.name(zone.name), text)
    for formula in setup.formulas:
        text = say(
            "note-exchange" if formula.points else "note-recipe", price=captions.formula(formula)
        )
        notes[formula_key(formula)] = Note(say.name(formula.name), text)
    return notes


@for_everyone
def leader_notes(at: At) -> dict[str, Note]:
    city = at.position
    return {
        f"leader-{seat}": _leader(city.setup, name, city.zone(seat).name, city.holdings(seat))
        for seat, name in enumerate(at.names)
    }


@cache_by_language(4096)
def _leader(setup: Setup, name: str, zone: str, holdings: int) -> Note:
    return Note(name, say("note-leader", zone=zone, goods=setup.named(holdings)))
