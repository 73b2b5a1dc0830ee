"""After a round: a private mission each, and then perhaps a public one for all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from pentapolis.games.empirebuilder.rules.cards import Mission
from pentapolis.games.empirebuilder.rules.hexes import bit, lowest_bit
from pentapolis.games.empirebuilder.rules.phases import CHOOSING, ROUND_DONE, SCORE_DONE, SCORING
from pentapolis.games.empirebuilder.rules.setup import NONE, Setup

if TYPE_CHECKING:
    from pentapolis.games.empirebuilder.rules.state import EmpireState


def points_a_set(setup: Setup, mission: Mission, round_played: i64) -> i64:
    return setup.round(round_played).points + setup.geometry_points * i64(mission.is_geometry)


def public_mission(state: EmpireState, deck: i64) -> i64:
    return lowest_bit(state.public & state.setup.decks[deck])


def scorable(state: EmpireState, missions: i64) -> i64:
    """Those of these missions of which the acting player has at least one set."""
    found: i64 = 0
    survey = state.survey(state.seat)
    while missions:
        index = lowest_bit(missions)
        missions &= missions - 1
        if survey.has_set(state.setup.missions[index]):
            found |= bit(index)
    return found


def begin_scoring(state: EmpireState) -> None:
    state.seat = state.starter
    if state.setup.round(state.round).private:
        _ask(state)
    else:
        _score_public(state)


def next_scorer(state: EmpireState) -> None:
    state.seat = state.after(state.seat)
    if state.seat == state.starter:
        _score_public(state)
    else:
        _ask(state)


def score_private(state: EmpireState, index: i64) -> None:
    """A mission from hand then lies face up, and a face-up one leaves the game."""
    empire = state.acting()
    mission = state.setup.missions[index]
    from_hand = empire.hand & bit(index) != 0
    if from_hand:
        empire.hand &= ~bit(index)
        empire.hand_size -= 1
        empire.face_up |= bit(index)
    else:
        empire.face_up &= ~bit(index)
        empire.finished |= bit(index)
    sets = _pay_out(state, state.seat, mission, from_hand)
    empire.private_points += sets * points_a_set(state.setup, mission, state.round)
    state.left = sets * state.setup.geometry_cubes if mission.is_geometry else 0
    state.phase = CHOOSING if state.left else SCORE_DONE


def score_nothing(state: EmpireState) -> None:
    if state.listening:
        state.tell("no score", state.seat, "{who} scores no mission")
    state.phase = SCORE_DONE


def _ask(state: EmpireState) -> None:
    """Anyone with a hand is asked, whatever is in it: passing them over would give it away."""
    empire = state.acting()
    if empire.hand_size or scorable(state, empire.face_up):
        state.phase = SCORING
    else:
        score_nothing(state)


def _score_public(state: EmpireState) -> None:
    setup = state.setup
    deck = setup.round(state.round).public
    if deck != NONE:
        mission = setup.missions[public_mission(state, deck)]
        seat = state.starter
        for _ in range(setup.players):
            sets = _pay_out(state, seat, mission, False)
            state.empires[seat].public_points += sets * points_a_set(setup, mission, state.round)
            seat = state.after(seat)
    state.phase = ROUND_DONE


def _pay_out(state: EmpireState, seat: i64, mission: Mission, reveals: bool) -> i64:
    """Count the sets, and give the round's cubes for each."""
    sets = state.survey(seat).count_sets(mission)
    cubes = state.setup.round(state.round).cubes
    state.empires[seat].gain(cubes, sets)
    if state.listening:
        if not sets:
            phrase = "{who} has no set for {card}"
        elif sets == 1:
            phrase = "{who} scores {card}: {points} points"
        elif sets == 2:
            phrase = "{who} scores {card} twice over: {points} points"
        else:
            phrase = "{who} scores {card} {sets} times over: {points} points"
        is_public = state.setup.decks[mission.deck] & state.public != 0
        state.tell(
            "score",
            seat,
            phrase + (" and {cubes}" if sets and cubes.total else ""),
            reveals=reveals,
            card=mission.name,
            sets=sets,
            cubes=cubes.text(sets) if sets else "",
            points=sets * points_a_set(state.setup, mission, state.round),
            source="public missions" if is_public else "private missions",
        )
    return sets
