"""Puts the scene together."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from pentapolis.core.game import View
from pentapolis.core.scene import Artist, BoardMap, Good, Panel, Printable, Scene, Slide, Standing
from pentapolis.core.state import OVER
from pentapolis.core.wording import counted, listed
from pentapolis.drawing import icons
from pentapolis.games.micro_architects.names import SOURCES
from pentapolis.games.micro_architects.rules.board import ANY, size
from pentapolis.games.micro_architects.rules.rounds import builds_left, first_player
from pentapolis.games.micro_architects.rules.setup import DECKS
from pentapolis.games.micro_architects.rules.state import CityState
from pentapolis.games.micro_architects.scene import city, figures, guidance, terminal
from pentapolis.games.micro_architects.scene.moves import moves
from pentapolis.games.micro_architects.scene.notes import notes
from pentapolis.games.micro_architects.scene.sides import side_panels

if TYPE_CHECKING:
    from pentapolis.games.micro_architects.game import MicroArchitects


class CityArtist(Artist):
    intro = (
        Slide(
            "A tiny city on the river",
            "You are rival architects, each with a board of your own. Take turns to pick "
            "buildings from shared rows of plans, and find each one its place.",
            "cover",
        ),
        Slide(
            "Cards say what scores",
            "At the end of each round, cards pay for patterns in your city. All the goals are on "
            "show from the start, so plan ahead. The most points wins.",
            "cards",
        ),
        Slide(
            "Your turn",
            "Take a building and place it. Then you may spend tokens to rearrange your city, and "
            "boats, which full blocks earn, on a service.",
            "turn",
        ),
    )

    def __init__(self, game: MicroArchitects) -> None:
        self.game = game

    def scene(self, view: View, names: Sequence[str]) -> Scene:
        state = self.game.restore(view)
        viewer = view["seat"]
        home = 0 if viewer is None else viewer
        acts = viewer == state.player
        seats = range(self.game.players)
        boards = [
            Panel(
                f"city{seat}",
                "Your city" if seat == viewer else names[seat],
                "board",
                city.board(state, seat, names[seat], seat == home),
                tabs="cities",
            )
            for seat in (*seats[home:], *seats[:home])
        ]
        built = sum(size(state.spaces_with(seat, ANY)) for seat in seats)
        return Scene(
            prompt=guidance.prompt(state, viewer, names),
            panels=[*boards, *side_panels(state, home, viewer is not None, names)],
            standings=[_standing(state, seat) for seat in seats],
            progress=_progress(state, viewer),
            fraction=built / (len(seats) * sum(state.setup.row_lengths)),
            moves=list(moves(state)) if acts else (),
            blocked=list(guidance.refusals(state)) if acts else (),
            notes=notes(state, home, names),
            steps=guidance.next_taps(state) if acts else {},
            lessons=() if viewer is None else list(guidance.lessons(state, viewer)),
            verdict=_verdict(state, names) if state.player == OVER else "",
        )

    def text(self, view: View, names: Sequence[str]) -> str:
        return "\n".join(terminal.lines(self.game.restore(view), names))

    def figures(self) -> Mapping[str, str]:
        return self._figures

    @cached_property
    def _figures(self) -> Mapping[str, str]:
        return figures.figures(self.game.setup)

    def printables(self) -> Sequence[Printable]:
        return figures.printables(self.game.setup)

    def board_map(self) -> BoardMap:
        return figures.board_map(self.game.setup)


def _standing(state: CityState, seat: int) -> Standing:
    return Standing(
        state.score(seat),
        goods=[
            Good("Action tokens", icons.small("hammer"), state.tokens[seat]),
            Good("Boats", icons.small("boat"), state.unspent_boats(seat)),
            Good("Services", icons.small("card"), size(state.services[seat])),
        ],
        tags=["First"] if seat == first_player(state) and state.player != OVER else [],
        points=[(name.title(), state.points[seat * DECKS + at]) for at, name in enumerate(SOURCES)],
    )


def _progress(state: CityState, viewer: int | None) -> str:
    words = f"Round {state.round} of {state.setup.rounds}"
    if viewer is None or state.player == OVER:
        return words
    return f"{words}, {counted(builds_left(state, viewer), 'build')} left"


def _verdict(state: CityState, names: Sequence[str]) -> str:
    outcome = state.result()
    winner = outcome.winners[0]
    level = [seat for seat, score in enumerate(outcome.scores) if score == outcome.scores[winner]]
    ending = "The last round has been scored."
    if len(level) == 1:
        return ending
    if len(outcome.winners) > 1:
        winners = listed([names[seat] for seat in outcome.winners])
        return f"{ending} {winners} are level on points, tokens and boats, and share the win."
    same_tokens = sum(state.tokens[seat] == state.tokens[winner] for seat in level) > 1
    level_on, decider = ("points and tokens", "boats") if same_tokens else ("points", "tokens")
    return f"{ending} {names[winner]} is level on {level_on}, but has more unspent {decider}."
