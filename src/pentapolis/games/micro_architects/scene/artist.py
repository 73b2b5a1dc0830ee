"""Which part of the scene comes from where."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from pentapolis.core.scene import BoardMap, Good, Panel, Printable, Standing
from pentapolis.core.state import OVER
from pentapolis.drawing import icons
from pentapolis.games.micro_architects.board import ANY
from pentapolis.games.micro_architects.components.cards import SOURCES
from pentapolis.games.micro_architects.position import Cities
from pentapolis.games.micro_architects.rules.nouns import MOST_HELD
from pentapolis.games.micro_architects.rules.rounds import builds_left
from pentapolis.games.micro_architects.scene import (
    city,
    figures,
    guidance,
    moves,
    printing,
    refusals,
    sides,
    terminal,
)
from pentapolis.games.micro_architects.scene.notes import notes_for
from pentapolis.games.micro_architects.scene.studio import At, Studio, home_seat
from pentapolis.games.micro_architects.words import say
from pentapolis.kit import sets
from pentapolis.kit.game import BoardGame
from pentapolis.kit.scenes import SceneArtist, for_everyone, slides


class CityArtist(SceneArtist[Cities, Studio]):
    notes = staticmethod(notes_for)
    prompt = staticmethod(guidance.prompt)
    lessons = staticmethod(guidance.lessons)
    verdict = staticmethod(guidance.verdict)
    lines = staticmethod(terminal.lines)

    def __init__(self, game: BoardGame[Cities]) -> None:
        super().__init__(game, Studio(game.setup))
        self.intro = slides(say, "intro-cover", "intro-cards", "intro-turn")

    def offer_moves(self, at: At) -> None:
        moves.add_moves(at)
        refusals.add_refusals(at)

    def panels(self, at: At) -> Iterator[Panel]:
        seats, home = range(self.game.players), home_seat(at)
        for seat in (*seats[home:], *seats[:home]):
            title = say("your-city") if seat == at.seat else at.names[seat]
            yield Panel(f"city{seat}", title, "board", city.board(at, seat), "cities", seat)
        yield from sides.side_panels(at)

    @staticmethod
    @for_everyone
    def standing(at: At, seat: int) -> Standing:
        position = at.position
        is_first = seat == position.first_player() and position.player != OVER
        services = sets.size(position.services[seat])
        points = [
            (say(f"source-{source}"), position.points_from(seat, deck))
            for deck, source in enumerate(SOURCES)
        ]
        if head_start := position.setup.head_starts[seat]:
            points.insert(0, (say("source-head-start"), head_start))
        return Standing(
            position.score(seat),
            goods=[
                Good(say("action-tokens"), icons.small("hammer"), position.tokens[seat]),
                Good(say("boats"), icons.small("boat"), position.unspent_boats(seat)),
                Good(say("source-services"), icons.small("card"), services),
            ],
            tags=[say("first-player.short")] if is_first else [],
            points=points,
        )

    def progress(self, at: At) -> tuple[str, float]:
        position, setup = at.position, at.position.setup
        built = sum(sets.size(position.spaces_with(seat, ANY)) for seat in range(setup.players))
        fraction = int(built) / int(setup.players * sum(setup.row_lengths))
        facts = {"round": position.round, "rounds": setup.rounds}
        if at.seat is None or position.player == OVER:
            return say("progress", **facts), fraction
        return say("progress-with-builds", builds=builds_left(position, at.seat), **facts), fraction

    def figures(self) -> Mapping[str, str]:
        return self._figures

    @cached_property
    def _figures(self) -> Mapping[str, str]:
        return figures.figures(self.art.setup)

    def printables(self) -> Sequence[Printable]:
        return list(printing.printables(self.art.setup))

    def ability_rules(self) -> str:
        return say("print-ability-rules", most=MOST_HELD) if self.art.setup.has_abilities else ""

    def board_map(self) -> BoardMap:
        return figures.board_map(self.art.setup)
