"""How each legal action is tapped. Shortcuts join an underling to what it then asks."""

from collections import Counter, defaultdict
from itertools import combinations_with_replacement

from pentapolis.core.scene import Move
from pentapolis.games.empirebuilder import phases
from pentapolis.games.empirebuilder.components import cubes
from pentapolis.games.empirebuilder.components.cubes import CUBE_NAMES, KINDS, Cubes
from pentapolis.games.empirebuilder.components.underlings import Step, Underling
from pentapolis.games.empirebuilder.position import World
from pentapolis.games.empirebuilder.rules import steps, turns
from pentapolis.games.empirebuilder.rules.effects import Build, Gain, GainPoints
from pentapolis.games.empirebuilder.scene.keys import (
    bench_key,
    cube_key,
    mission_key,
    tile_key,
    underling_key,
)
from pentapolis.games.empirebuilder.scene.missions import foothold, outlines, private_scorings
from pentapolis.games.empirebuilder.scene.pictures import At
from pentapolis.games.empirebuilder.scene.previews import (
    bearing_on_missions,
    exchange_of,
    shortfall,
)
from pentapolis.games.empirebuilder.scene.underling_cards import underling_words
from pentapolis.games.empirebuilder.words import say
from pentapolis.kit import cardsets, cells
from pentapolis.kit.scenes import sentences
from pentapolis.kit.sets import NONE
from pentapolis.kit.verbs import Verb


def offer_moves(at: At) -> None:
    world, verbs = at.position, at.position.verbs
    for action in at.legal:
        verb, target, _ = verbs.read(action)
        if verb is verbs.use:
            _offer_use(at, action, target)
        elif verb is verbs.bench:
            _offer_exchanges(at, action, target)
        elif verb is verbs.call:
            name = world.setup.underling_names[target]
            at.offer(action, say("call", card=name), bench_key(target))
        elif verb is verbs.hire:
            _offer_hire(at, action, target)
        elif verb is verbs.take:
            label = say("take-tile", card=world.setup.tile_names[target])
            at.offer(action, label, tile_key(target), **exchange_of(at.after(action)))
        elif verb is verbs.buy:
            gift = {CUBE_NAMES[target]: 1}
            preview = _cost_in_coins(world, world.setup.cube_prices[target])
            at.offer(action, say("buy-cube", cubes=gift), cube_key(target), preview=preview)
        elif verb is verbs.choose:
            at.offer(action, say("take-cube", cubes={CUBE_NAMES[target]: 1}), cube_key(target))
        elif verb is verbs.score:
            _offer_score(at, action, target)
        elif verb is verbs.build and not world.round:
            _offer_hex(at, (action,), (), phases.BUILDING, target, cubes.none(), False)
        elif verb in (verbs.build, verbs.upgrade, verbs.move_from, verbs.move_to):
            step = world.current_step()
            cost = cubes.none() if world.paid else steps.price(world, step)
            _offer_hex(at, (action,), (), world.phase, target, cost, step.effect.city)
        else:
            _offer_button(at, verb)
    paths = {move.path for move in at.moves}
    for card in sorted({path[0] for path in paths if path[1:]}):
        at.steps.setdefault(card, say("tap-a-hex", other=(card,) in paths))
    _tell_twins_apart(at.moves)
    _star_the_most_helpful([move for move in at.moves if move.ghost])


def _offer_use(at: At, action: int, option: int) -> None:
    world, verbs = at.position, at.position.verbs
    step, owner = world.setup.openings[option], world.setup.option_owners[option]
    effect, underling, card = step.effect, world.setup.underlings[owner], underling_key(owner)
    run = underling.options[option - underling.first_option]
    is_plain = step.is_free and len(run) == 1 and step.said is None
    preview = "" if is_plain else say("run.sentence", steps=[each.facts() for each in run])
    taken: tuple[int, ...]
    if effect.asks != NONE:
        places = cells.members(effect.hexes(world))
        for place in _worth_offering(world, underling, step):
            # The rules themselves pick a hex that is the only one.
            taken = (action, verbs.for_hex(effect.asks).on(place)) if places[1:] else (action,)
            _offer_hex(
                at, taken, (card,), effect.asks, place, steps.price(world, step), effect.city
            )
    elif 0 < effect.free_cubes <= 2:
        for kinds in combinations_with_replacement(range(KINDS), effect.free_cubes):
            label = say("gain-cubes", cubes=Counter(CUBE_NAMES[kind] for kind in kinds))
            at.offer((action, *map(verbs.choose.on, kinds)), label, card, preview=preview)
    else:
        label = say("effect.label", **(effect if step.said is None else step).facts())
        move = at.offer(action, label, card, preview=preview)
        if not is_plain:
            move.gains, move.losses = exchange_of(at.after(action)).values()


def _worth_offering(world: World, underling: Underling, step: Step) -> list[int]:
    """Leave out hexes on which the same card builds the same thing for fewer cubes."""
    kept = hexes = step.effect.hexes(world)
    for other, *_ in underling.options:
        both_build = isinstance(step.effect, Build) and isinstance(other.effect, Build)
        cheaper = other.cost != step.cost and cubes.cover(step.cost, other.cost)
        if both_build and other.effect.city == step.effect.city and cheaper and not other.said:
            kept = cells.without(kept, other.effect.hexes(world))
    return cells.members(kept if cells.some(kept) and step.following == NONE else hexes)


def _offer_hex(
    at: At,
    taken: tuple[int, ...],
    start: tuple[str, ...],
    phase: int,
    place: int,
    cost: Cubes,
    city: bool,
) -> None:
    world, board = at.position, at.position.setup.board
    label = say(f"label-{phases.NAMES[phase]}", cubes=cubes.by_name(cost), city=city)
    move = at.offer(taken, label, *start, board.names[place])
    if phase != phases.LIFTING:
        words, move.badge, move.gains, move.losses, move.marks, move.harms = bearing_on_missions(
            world, place, city
        )
        where = say("hex.sentence", place=board.names[place], terrain=board.terrains[place])
        move.preview = sentences(where, words)
        move.ghost = at.art.island.ghost(place, world.turn, city)


def _offer_exchanges(at: At, action: int, leaving: int) -> None:
    world, names = at.position, at.position.setup.underling_names
    waiting, free = cardsets.members(turns.callable_up(world.acting())), world.acting().passed
    for index in waiting:
        at.steps[bench_key(index)] = say("tap-whom-it-replaces")
        at.offer(
            (action, world.verbs.call.on(index)) if len(waiting) > 1 else action,
            say("exchange"),
            bench_key(index),
            underling_key(leaving),
            preview=say("exchange.preview", card=names[index], leaving=names[leaving], free=free),
        )


def _cost_in_coins(world: World, price: int) -> str:
    return say("costs-coins", coins=price, spare=world.coins - price)


def _offer_hire(at: At, action: int, index: int) -> None:
    world, underling, key = at.position, at.position.setup.underlings[index], underling_key(index)
    if not world.round:
        label, words = say("take-builder", card=underling.name), underling_words(underling, False)
        at.offer(action, label, key, preview=sentences(say("take-builder.preview"), words))
        return
    taken: tuple[int, ...] = (action,)
    after = at.after(action)
    run, *other_options = underling.options or [[]]
    is_gift = all(step.is_free and isinstance(step.effect, Gain | GainPoints) for step in run)
    if after.hired != index:
        held = world.acting().held()
        for step in underling.on_buy:
            held = cubes.plus(held, step.effect.gift) if step.is_free else held
        use = sentences(say("hire.unusable"), shortfall(world, held, underling))
    elif after.phase != phases.WELCOMING:
        use = say("hire.after-on-buy", steps=[step.facts() for step in underling.on_buy])
    elif is_gift and not other_options:
        taken += (world.verbs.use.on(underling.first_option),)
        use, after = say("hire.works-at-once"), at.after(*taken)
    else:
        use = say("hire.usable")
    preview = sentences(_cost_in_coins(world, turns.hiring_price(world, index)), use)
    at.offer(taken, say("hire", card=underling.name), key, preview=preview, **exchange_of(after))


def _offer_score(at: At, action: int, index: int) -> None:
    world, after = at.position, at.after(action)
    scored = (after.events or [])[0].facts
    bonus = after.left if after.phase == phases.CHOOSING else 0
    is_last = world.round == world.setup.last_round  # only the number of cubes matters now
    gains = (
        say("points", points=scored["points"]),
        say("cubes", cubes=scored["cubes"]),
        say("geometry-cubes", count=bonus, last=is_last) if bonus else "",
    )
    fate = (
        "then-face-up" if cardsets.has(after.empires[world.turn].face_up, index) else "then-leaves"
    )
    at.offer(
        (action, *[world.verbs.choose.action] * (bonus * is_last)),
        say("score", card=scored["card"]),
        mission_key(index),
        preview=sentences(
            say("your-sets", sets=scored["sets"]), private_scorings(world) > 1 and say(fate)
        ),
        gains=tuple(filter(None, gains)),
        marks=tuple(name for one in outlines(foothold(world, world.turn), index) for name in one),
        badge=f"+{scored['points']}",
    )


def _offer_button(at: At, verb: Verb) -> None:
    world, verbs, action = at.position, at.position.verbs, verb.action
    if verb is verbs.pass_round:
        after = at.after(action)
        coins, buys = (after.events or [])[0].facts["coins"], after.phase == phases.BUYING
        preview = say("pass.preview", coins=coins, buys=buys and after.turn == world.turn)
        at.offer(action, say("pass", coins=coins), preview=preview, gives_up=True)
    elif verb is verbs.pay:
        at.offer(action, say("step.label", **world.current_step().facts()))
    elif verb is verbs.keep_council:
        at.offer(action, say("keep-council"))
    elif verb is verbs.buy_nothing:
        warning = say("buy-nothing.warning", coins=world.coins)
        at.offer(action, say("buy-nothing"), warning=warning, gives_up=True)
    elif verb is verbs.score_nothing:
        names = [world.setup.mission_names[index] for _, index, _ in at.legal_for(verbs.score)]
        warning = say("score-nothing.warning", cards=names) if names else ""
        at.offer(action, say("score-nothing"), warning=warning, gives_up=bool(names))
    else:
        at.offer(action, say("skip"), gives_up=True)


def _tell_twins_apart(offered: list[Move]) -> None:
    """Two options of one card may read alike."""
    seen: set[tuple[tuple[str, ...], str]] = set()
    for move in offered:
        while (move.path, move.label) in seen:
            move.label = say("other-option", label=move.label)
        seen.add((move.path, move.label))


def _star_the_most_helpful(sites: list[Move]) -> None:
    """Nearly every hex advances some mission, so only those that stand out are marked."""
    by_card: defaultdict[tuple[str, ...], list[Move]] = defaultdict(list)
    for move in sites:
        if not move.badge:
            by_card[move.path[:-1]].append(move)
    for rivals in by_card.values():
        most = max(len(move.marks) for move in rivals)
        best = [move for move in rivals if len(move.marks) == most]
        for move in best if most and 2 * len(best) <= len(rivals) else ():
            move.badge = "★"
