"""After a round: a private mission each, and then perhaps a public one for all."""

from mypy_extensions import i64

from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.missions import PUBLIC_DECKS, Mission
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import abilities, nouns
from pentapolis.games.empirebuilder.setup import Setup
from pentapolis.kit import cardsets, seats
from pentapolis.kit.cardsets import Cards
from pentapolis.kit.sets import NONE


def points_a_set(setup: Setup, mission: Mission, round_played: i64) -> i64:
    return setup.round(round_played).points + setup.geometry_points * i64(mission.is_geometry)


def scorable(world: World, missions: Cards) -> Cards:
    """Those of these missions of which the acting player has at least one set."""
    found: Cards = 0
    survey = world.survey(world.turn)
    while missions:
        index, missions = cardsets.first(missions), cardsets.rest(missions)
        if survey.has_set(world.setup.missions[index]):
            found = cardsets.adding(found, index)
    return found


def begin_scoring(world: World) -> None:
    world.turn = world.starter
    if world.setup.round(world.round).private:
        _ask(world)
    else:
        _score_public(world)


def next_scorer(world: World) -> None:
    world.turn = world.after(world.turn)
    if world.turn == world.starter:
        _score_public(world)
    else:
        _ask(world)


def score_private(world: World, index: i64) -> None:
    """A mission from hand then lies face up, and a face-up one leaves the game."""
    empire, mission = world.acting(), world.setup.missions[index]
    from_hand = cardsets.has(empire.hand, index)
    if from_hand:
        empire.hand = cardsets.dropping(empire.hand, index)
        empire.hand_size -= 1
        empire.face_up = cardsets.adding(empire.face_up, index)
    else:
        empire.face_up = cardsets.dropping(empire.face_up, index)
        empire.finished = cardsets.adding(empire.finished, index)
    made = _pay_out(world, world.turn, mission, from_hand)
    world.left = made * world.setup.geometry_cubes * i64(mission.is_geometry)
    world.phase = phases.CHOOSING if world.left else phases.SCORE_DONE


def score_nothing(world: World) -> None:
    if world.listening:
        world.tell("no score", world.turn, "scores-nothing")
    world.phase = phases.SCORE_DONE


def _ask(world: World) -> None:
    """Anyone with a hand is asked, whatever is in it: passing them over would give it away."""
    empire = world.acting()
    if empire.hand_size or scorable(world, empire.face_up):
        world.phase = phases.SCORING
    else:
        score_nothing(world)


def _score_public(world: World) -> None:
    setup = world.setup
    deck = setup.round(world.round).public
    if deck != NONE:
        mission = setup.missions[
            cardsets.first(cardsets.both(world.public_missions, setup.decks[deck]))
        ]
        for steps in range(setup.players):
            _pay_out(world, seats.after(world.starter, steps, setup.players), mission, False)
    world.phase = phases.ROUND_DONE


def _pay_out(world: World, seat: i64, mission: Mission, reveals: bool) -> i64:
    """Give the round's points and cubes for each set. Returns how many sets there are."""
    empire, is_public = world.empires[seat], mission.deck < PUBLIC_DECKS
    made = world.survey(seat).count_sets(mission)
    points = made * points_a_set(world.setup, mission, world.round)
    gift = cubes.times(world.setup.round(world.round).gift, made)
    empire.gain(gift)
    if is_public:
        empire.public_points += points
    else:
        empire.private_points += points
    if world.listening:
        world.tell(
            "score",
            seat,
            "scores",
            reveals=reveals,
            card=mission.name,
            sets=made,
            cubes=cubes.by_name(gift),
            points=points,
            source="public missions" if is_public else "private missions",
        )
    if made:
        abilities.fire(world, nouns.SCORE, seat)
    return made
