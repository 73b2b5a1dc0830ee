"""Which part of the scene comes from where."""

from collections.abc import Iterator, Mapping, Sequence

from pentapolis.core.events import Event
from pentapolis.core.game import View
from pentapolis.core.scene import (
    BoardMap,
    Good,
    Note,
    Panel,
    Printable,
    Standing,
)
from pentapolis.drawing import icons, panels
from pentapolis.games.rebuild import phases
from pentapolis.games.rebuild.board import RESOURCES, STRUCTURE, SURVIVOR, TECHNOLOGY
from pentapolis.games.rebuild.position import City
from pentapolis.games.rebuild.scene import (
    bartering,
    dangers,
    figures,
    guidance,
    notes,
    offer,
    parts,
    printing,
    scavenging,
    terminal,
    workshop,
)
from pentapolis.games.rebuild.scene.board import At, Board
from pentapolis.games.rebuild.words import say
from pentapolis.kit import heaps, piles
from pentapolis.kit.game import BoardGame
from pentapolis.kit.scenes import SceneArtist, for_everyone, slides

_MOVES = {
    phases.MOVEMENT: scavenging.offer_movement,
    phases.POWER: scavenging.offer_power,
    phases.THREATS: scavenging.offer_defences,
    phases.BARTER: bartering.offer_barter,
    phases.REBUILD: workshop.offer_builds,
    phases.RESOLUTION: workshop.offer_scorings,
}
_GOODS = {
    "title-survivors": ([SURVIVOR], icons.small("person")),
    "title-resources": (list(range(RESOURCES)), icons.small(parts.any_resource())),
    "title-technology": ([TECHNOLOGY], icons.small("gear")),
    "title-structures": ([STRUCTURE], icons.small("house")),
}


@for_everyone
def _board(at: At) -> Panel:
    return Panel("city", say("board"), "board", at.art.draw(at.position, at.names))


@for_everyone
def _new_supply(at: At) -> Panel:
    """The board has room only for the box's own tokens."""
    city, items = at.position, []
    for token in city.setup.new_tokens:
        left = heaps.count(city.supply, token.kind)
        items.append(
            panels.item(
                f"supply-{token.key}",
                parts.heap_picture(city.setup, heaps.one(token.kind)),
                name=say("in-supply", token=token.name, count=left),
                caption=say("tokens", item=token.name, count=left),
                note=token.key,
            )
        )
    return Panel("supply", say("board-supply"), "side", panels.row(items))


class CityArtist(SceneArtist[City, Board]):
    lasting = offer.ANSWERS
    prompt = staticmethod(guidance.prompt)
    lessons = staticmethod(guidance.lessons)
    dangers = staticmethod(dangers.dangers)
    verdict = staticmethod(guidance.verdict)
    lines = staticmethod(terminal.lines)

    def __init__(self, game: BoardGame[City]) -> None:
        super().__init__(game, Board(game.setup))
        self._notes = notes.notes_for(game.setup)
        self.intro = slides(
            say, "intro-cover", "intro-formulas", "intro-round", count=game.setup.points_to_win
        )

    def notes(self, at: At) -> Mapping[str, Note]:
        return self._notes | notes.leader_notes(at)

    def offer_moves(self, at: At) -> None:
        _MOVES[at.position.phase](at)

    def panels(self, at: At) -> Iterator[Panel]:
        yield _board(at)
        yield workshop.plans(at)
        yield from scavenging.trays(at)
        yield from bartering.trays(at)
        if at.position.setup.new_tokens:
            yield _new_supply(at)

    @staticmethod
    @for_everyone
    def standing(at: At, seat: int) -> Standing:
        city, holdings = at.position, at.position.holdings(seat)
        return Standing(
            city.points[seat],
            goods=[
                Good(say(title), icon, sum(heaps.count(holdings, kind) for kind in kinds))
                for title, (kinds, icon) in _GOODS.items()
            ]
            + [
                Good(token.name, icons.small(token.picture), heaps.count(holdings, token.kind))
                for token in city.setup.new_tokens
                if token.is_good
            ],
            tags=[say("first")] if seat == city.token_holder else [],
            points=[
                (say.name(source), piles.count(city.earned[seat], number))
                for number, source in enumerate(city.setup.sources)
            ],
        )

    def progress(self, at: At) -> tuple[str, float]:
        return guidance.progress(at.position)

    def whose_turn(self, state: City) -> None:
        """A round has phases in which everybody acts, so no move ends anyone's turn."""

    def notice(self, event: Event, before: View, names: Sequence[str], by_bot: bool) -> str:
        return offer.answer(self.builder(before, names), event, by_bot)

    def figures(self) -> Mapping[str, str]:
        return figures.figures(self.art.setup)

    def printables(self) -> Sequence[Printable]:
        return list(printing.printables(self.art))

    def ability_rules(self) -> str:
        setup = self.art.setup
        is_new = setup.has_abilities or setup.powers_may_ask or setup.new_tokens
        return say("print-ability-rules") if is_new else ""

    def board_map(self) -> BoardMap:
        places = {zone.key: self.art.layout.centre(zone.number) for zone in self.art.setup.zones}
        return BoardMap(self.art.picture(), places)
