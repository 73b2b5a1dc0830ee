"""The bag and the decks. Whatever the table lacks, chance deals next."""

from librt.vecs import append
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.micro_architects.board import KINDS, LANDMARK
from pentapolis.games.micro_architects.phases import (
    DEMANDING,
    EXTRA_SERVICE,
    GOAL,
    PLAN,
    REQUIREMENT,
    SERVICE,
    TAKING,
)
from pentapolis.games.micro_architects.position import PLANS, Cities
from pentapolis.kit import piles, sets
from pentapolis.kit.sets import NONE


def prepare_deal(position: Cities) -> i64:
    """What is to be dealt next, or NONE. If its deck is empty, the discards become the deck."""
    setup = position.setup
    if position.to_draw > 0:
        return PLAN
    if len(position.goals) < setup.rounds * setup.goals_a_round:
        return GOAL
    if sets.size(position.service_offer) < setup.services_offered and _has_a_service(position):
        return SERVICE
    if position.phase == DEMANDING:
        is_short = sets.size(position.service_extras) < setup.services_demanded
        if is_short and _has_a_service(position):
            return EXTRA_SERVICE
    elif position.phase == TAKING:
        is_short = sets.size(position.requirement_offer) < landmarks_on_offer(position)
        if is_short and _has_a_requirement(position):
            return REQUIREMENT
    return NONE


def landmarks_on_offer(position: Cities) -> i64:
    return piles.count(position.rows[position.open_row] + position.backup_plans, LANDMARK)


def _has_a_service(position: Cities) -> bool:
    if position.service_deck() == 0:
        if position.service_discards == 0:
            return False
        position.service_discards = 0
        position.tell("reshuffle", NONE, "services-are-reshuffled")
    return True


def _has_a_requirement(position: Cities) -> bool:
    if position.requirement_deck() == 0:
        if position.requirement_discards == 0:
            return False
        position.requirement_discards = 0
        position.tell("reshuffle", NONE, "requirements-are-reshuffled")
    return True


def list_deals(position: Cities, out: Actions) -> None:
    verbs = position.verbs
    if position.dealing == PLAN:
        for kind in range(i64(KINDS)):
            out.add_chance(verbs.draw.on(kind), position.bag[kind])
    elif position.dealing == GOAL:
        sets.add_draws(out, verbs.deal_goal.action, position.goal_deck())
    elif position.dealing == REQUIREMENT:
        sets.add_draws(out, verbs.deal_requirement.action, position.requirement_deck())
    else:
        sets.add_draws(out, verbs.deal_service.action, position.service_deck())


def deal(position: Cities, dealt: i64) -> None:
    """`dealt` is a kind of building, or a card."""
    setup = position.setup
    if position.dealing == PLAN:
        _draw_plan(position, dealt)
    elif position.dealing == GOAL:
        position.goals = append(position.goals[:], dealt)
        if position.listening:
            due = setup.round_of_goal(len(position.goals) - 1)
            position.tell("deal", NONE, "goal-is-dealt", card=setup.goals[dealt].name, round=due)
    elif position.dealing == REQUIREMENT:
        position.requirement_offer = sets.adding(position.requirement_offer, dealt)
        if position.listening:
            position.tell("deal", NONE, "requirement-is-dealt", card=setup.requirements[dealt].name)
    else:
        if position.dealing == EXTRA_SERVICE:
            position.service_extras = sets.adding(position.service_extras, dealt)
        else:
            position.service_offer = sets.adding(position.service_offer, dealt)
        if position.listening:
            position.tell("deal", NONE, "service-is-dealt", card=setup.services[dealt].name)


def _draw_plan(position: Cities, kind: i64) -> None:
    """The rows are filled from the top, and then the backup plans."""
    setup = position.setup
    position.add_to_bag(kind, -1)
    position.to_draw -= 1
    still_for_rows = position.to_draw - setup.backup_plans
    if still_for_rows < 0:
        position.backup_plans += piles.one(kind)
        if position.listening and position.to_draw == 0:
            plans = PLANS.write(position.backup_plans)
            position.tell("plans", NONE, "backup-plans-are", plans=plans)
        return
    length = setup.row_lengths[position.round - 1]
    row = setup.players - 1 - still_for_rows // length
    position.rows[row] += piles.one(kind)
    if position.listening and piles.total(position.rows[row]) == length:
        position.tell("plans", NONE, "row-is", row=row + 1, plans=PLANS.write(position.rows[row]))
