"""The decisions of a drone: where it flies, and what it takes."""

from functools import lru_cache

from markupsafe import Markup

from pentapolis.core.advisor import Advisor
from pentapolis.core.scene import Move, Panel
from pentapolis.core.wording import counted
from pentapolis.drawing import panels
from pentapolis.drawing.icons import small
from pentapolis.drawing.pieces import pill
from pentapolis.drawing.svg import define, group, join, line, use
from pentapolis.drawing.theme import GOLD
from pentapolis.games.lineage.rules import drones
from pentapolis.games.lineage.rules.actions import FLY
from pentapolis.games.lineage.rules.board import (
    Cells,
    around,
    both,
    distance,
    either,
    has,
    is_empty,
    listed,
    only,
    size,
    within,
    without,
)
from pentapolis.games.lineage.rules.expansions import hanging_on
from pentapolis.games.lineage.rules.piles import count, height
from pentapolis.games.lineage.rules.setup import Setup
from pentapolis.games.lineage.rules.state import LineageState
from pentapolis.games.lineage.scene import pieces, terrain
from pentapolis.games.lineage.scene.context import Context, ranked_advice
from pentapolis.games.lineage.scene.layout import centre
from pentapolis.games.lineage.scene.offers import Offers, trail
from pentapolis.games.lineage.texts import CELL_NAMES


def attack_odds(setup: Setup) -> str:
    """The results of an attack roll, in a sentence."""

    def rolls(low: int, high: int) -> str:
        if high - low < 2:
            return str(low) if low == high else f"{low} or {high}"
        return f"{low} to {high}"

    results = []
    if setup.steal_roll < setup.raze_roll:
        most = min(setup.raze_roll - 1, setup.attack_die)
        results.append(f"{rolls(setup.steal_roll, most)} takes one token")
    if setup.raze_roll <= setup.attack_die:
        results.append(f"{rolls(setup.raze_roll, setup.attack_die)} takes them all")
    return f"A roll of {', and '.join(results)}."


def _chance_to_hit(setup: Setup) -> str:
    return f"{int(setup.attack_die - setup.steal_roll + 1) / int(setup.attack_die):.0%}"


def flight(context: Context, advisor: Advisor) -> Offers:
    state = context.state
    cells = drones.destinations(state)
    targets = drones.exposed(state.theirs)
    origin = CELL_NAMES[state.flying_from()]
    prompt = f"Fly drone {state.drone + 1} of {len(state.mine.drones)} from {origin}"
    if is_empty(both(cells, within(state.flying_from(), state.allowance))):
        prompt += " to a nearest cell where it can recharge."
    else:
        prompt += f" up to {counted(state.allowance, 'cell')}"
        prompt += ". Recharging, it cannot guard." if state.mine.guarded_last_turn else "."
    offers = Offers(prompt)
    _shortcuts(state, advisor, both(cells, targets), offers)
    odds = [_odds_tag(cell, _chance_to_hit(state.setup)) for cell in listed(both(cells, targets))]
    offers.sketch = join(define("lineage-flier", pieces.drone(state.turn)), offers.sketch, odds)
    offers.moves += [_flight_move(state, cell, targets) for cell in listed(cells)]
    _explain_refusals(context, offers)
    return offers


def _shortcuts(state: LineageState, advisor: Advisor, targets: Cells, offers: Offers) -> None:
    """Winning or a raid, if there is one, and staying put. Guarding is left to the player."""
    here = state.flying_from()
    choices = [action - FLY for action in ranked_advice(advisor, state)]
    best = next((cell for cell in choices if has(targets, cell)), choices[0])
    if has(state.theirs.home, best):
        label = "Land and win"
    elif has(targets, best):
        label = "Attack again" if best == here else f"Attack {CELL_NAMES[best]}"
    else:
        label = "Stay" if best == here else f"Fly to {CELL_NAMES[best]}"
    offers.moves.append(Move((FLY + best,), label))
    if best != here:
        offers.sketch = trail([here, best], [best])
    if best != here and has(drones.destinations(state), here):
        offers.moves.append(Move((FLY + here,), "Attack again" if has(targets, here) else "Stay"))


@lru_cache(maxsize=4096)
def _ghost(start: int, cell: int) -> Markup:
    way = line(centre(start), centre(cell), stroke=GOLD, stroke_width=4)
    return join(way, use("lineage-flier", *centre(cell)))


@lru_cache(maxsize=1024)
def _odds_tag(cell: int, odds: str) -> Markup:
    """In a corner, since a move's badge would hide how tall the stack is."""
    x, y = centre(cell)
    return group(pill(x + 8, y + 18, odds, 13), pointer_events="none")


def _stack_keys(cells: Cells) -> tuple[str, ...]:
    return tuple(f"stack-{CELL_NAMES[cell]}" for cell in listed(cells))


def _flight_move(state: LineageState, cell: int, targets: Cells) -> Move:
    theirs, here = state.theirs, state.flying_from()
    label = "Stay" if cell == here else "Fly here"
    marked = both(around(only(cell)), state.mine.expansions)
    effects, badge = [], ""
    if not is_empty(marked):
        guarded = counted(size(marked), "expansion")
        effects.append(f"Guards {guarded}, so all your drones must recharge next turn.")
    if has(theirs.home, cell):
        label, badge, effects = "Land and win", "Win", ["Landing here wins the game."]
    elif has(targets, cell):
        label = f"Attack: {_chance_to_hit(state.setup)} to hit"
        hanging = hanging_on(theirs, cell)
        marked = either(marked, hanging)
        effects.insert(0, _attack_words(state, cell, size(hanging)))
    elif has(theirs.expansions, cell):
        effects.insert(0, "This expansion is guarded, so there is no attack.")
    preview = " ".join(effects) or "It neither attacks nor guards from here."
    key = (CELL_NAMES[cell],)
    return Move((FLY + cell,), label, key, preview, _ghost(here, cell), _stack_keys(marked), badge)


def _attack_words(state: LineageState, cell: int, hanging: int) -> str:
    words = attack_odds(state.setup)
    if height(state.stacks[cell]) == 1:
        words = f"A roll of {state.setup.steal_roll} or more takes its last token."
    return f"{words} If it goes, it brings down {hanging} more." if hanging else words


def _explain_refusals(context: Context, offers: Offers) -> None:
    state, rival = context.state, context.rival_name
    theirs, here = state.theirs, state.flying_from()
    reach = within(here, state.allowance)
    if standing := size(theirs.expansions):
        offers.block(theirs.home, f"{rival} still has {counted(standing, 'expansion')}.")
    for cell in listed(without(either(theirs.expansions, theirs.home), reach)):
        far = counted(distance(here, cell), "cell")
        offers.block(only(cell), f"It is {far} away, and this drone can fly {state.allowance}.")
    offers.block(both(reach, theirs.drone_cells()), f"{rival}’s drone is there.")
    offers.block(reach, "You guarded last turn, so your drones must end away from your expansions.")


def loot(context: Context, advisor: Advisor) -> Offers:
    state, setup = context.state, context.state.setup
    offers = Offers(f"A hit! Choose the token to take from {CELL_NAMES[state.flying_from()]}.")
    choices = []
    for rank, action in enumerate(ranked_advice(advisor, state)):
        kind = action - setup.take_block
        key, label = f"take-{kind}", f"Take {setup.names[kind]}"
        held = f"You have {count(state.mine.stockpile, kind)}"
        picture = small(terrain.emblem(context.pictures[kind]), 28)
        choices.append(panels.choice(key, label, picture, detail=held, note=f"resource-{kind}"))
        offers.moves.append(Move((action,), label, (key,)))
        if rank < 2:
            offers.moves.append(Move((action,), label))
    offers.panel = Panel("loot", "Loot", "hand", panels.row(*choices))
    return offers
