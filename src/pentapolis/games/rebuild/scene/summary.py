"""The game in words: the prompt, the standings, the verdict, and the board for a terminal."""

from collections.abc import Sequence

from pentapolis.core.outcome import ROUND_LIMIT
from pentapolis.core.scene import Good, Standing
from pentapolis.core.state import CHANCE, OVER
from pentapolis.core.wording import counted, listed, who_won
from pentapolis.drawing import icons
from pentapolis.games.rebuild.rules import deals
from pentapolis.games.rebuild.rules.phases import (
    ANSWERING,
    BARTER,
    DRAFTING,
    MOVEMENT,
    PAYING,
    POWER,
    REBUILD,
    RESOLUTION,
    ROLL,
    THREATS,
)
from pentapolis.games.rebuild.rules.state import City
from pentapolis.games.rebuild.rules.tokens import RESOURCES, STRUCTURE, SURVIVOR, TECHNOLOGY, count
from pentapolis.games.rebuild.scene import parts
from pentapolis.games.rebuild.scene.board import face_words
from pentapolis.games.rebuild.scene.controls import Controls
from pentapolis.games.rebuild.scene.teaching import formula_words, power_words
from pentapolis.games.rebuild.view import PHASE_NAMES
from pentapolis.games.rebuild.words import bundle_words, legs, seats_in

_TASKS = {
    MOVEMENT: ("Choose a zone to scavenge this round.", "is choosing a zone."),
    POWER: ("You may reroll one die.", "may reroll one die."),
    THREATS: ("Raiders! Pay to drive them off, or retreat.", "is facing a threat."),
    BARTER: ("Propose a deal, or pass.", "may propose a deal."),
    REBUILD: ("Use any recipes that you want.", "is rebuilding."),
    RESOLUTION: ("Exchange tokens for victory points.", "may score."),
}
_RESOURCES_ICON = icons.small(parts.any_resource())


def prompt(controls: Controls) -> str:
    city = controls.city
    if outcome := city.outcome():
        return f"{who_won(outcome.winners, controls.names)}."
    if city.player == CHANCE:
        return "The dice are rolling."
    yours, theirs = _TASKS[city.phase]
    if city.step == ANSWERING:
        offer = "a counter-offer" if city.counters else "an offer"
        yours = f"Answer {offer} from {controls.names[city.author]}."
        theirs = f"must answer {offer} from {controls.name(city.author)}."
    elif city.step == DRAFTING:
        yours, theirs = "Finish your deal, or give it up.", "is drafting a deal."
    elif city.step == PAYING:
        yours = "Pay to drive off the next threat."
    return yours if city.player == controls.viewer else f"{controls.names[city.player]} {theirs}"


def progress(city: City) -> tuple[str, float]:
    design = city.setup.design
    words = f"Round {city.round} · {design.points_to_win} to win"
    if design.round_limit - city.round < 5:
        words = f"Round {city.round} of {design.round_limit}"
    nearest = max(
        max(list[int](city.points)) / design.points_to_win, (city.round - 1) / design.round_limit
    )
    return words, 1 if city.player == OVER else min(nearest, 1)


def standing(city: City, seat: int) -> Standing:
    holdings = city.holdings(seat)
    resources = sum(count(holdings, kind) for kind in range(RESOURCES))
    kinds = {SURVIVOR: "Survivors", TECHNOLOGY: "Technology", STRUCTURE: "Structures"}
    goods = [Good(name, parts.small_token(k), count(holdings, k)) for k, name in kinds.items()]
    goods.insert(1, Good("Resources", _RESOURCES_ICON, resources))
    exchanges = enumerate(city.setup.design.exchanges, start=seat * city.setup.exchanges)
    points = [(exchange.name, city.earned[at]) for at, exchange in exchanges]
    tags = ["First"] if seat == city.token_holder else []
    return Standing(city.points[seat], goods, tags, points)


def verdict(city: City, names: Sequence[str]) -> str:
    outcome = city.outcome()
    if outcome is None:
        return ""
    goal = counted(city.setup.points_to_win, "victory point")
    if outcome.reason != ROUND_LIMIT:
        return f"{names[outcome.winners[0]]} was first to {goal}, in round {city.round}."
    shared = ", and a tie is shared" if len(outcome.winners) > 1 else ""
    return f"Nobody reached {goal} in {counted(city.round, 'round')}. The most points wins{shared}."


def as_text(city: City, names: Sequence[str], colours: Sequence[str]) -> str:
    """Deals are typed with the seats' colours, so those stand beside the names."""
    design = city.setup.design
    who = [
        name if name.partition(" ")[0] == colour else f"{name} ({colour})"
        for name, colour in zip(names, colours, strict=False)
    ]
    lines = [f"Round {city.round}, {PHASE_NAMES[city.phase]}. Turn token: {who[city.token_holder]}"]
    for number, zone in enumerate(design.zones):
        lines.append(f"{number} {zone.name}. {power_words(zone)}")
        if city.stock[number]:
            lines.append(f"    {bundle_words(city.stock[number])}")
        for seat in (seat for seat, at in enumerate(city.zone_of) if at == number):
            allies = listed([colours[ally] for ally in seats_in(city.allies[seat])])
            survivors = counted(city.survivors[seat], "survivor")
            lines.append(f"    > {who[seat]} with {survivors}" + (allies and f", ally of {allies}"))
    lines.append(f"Supply: {bundle_words(city.supply)}")
    if city.phase > ROLL:
        faces = (die[face] for die, face in zip(design.dice, city.faces, strict=True))
        lines += [f"Die {at}: {face_words(design, face)}" for at, face in enumerate(faces, start=1)]
    lines += [
        f"{each.name}: {formula_words(each)}" for each in (*design.recipes, *design.exchanges)
    ]
    for title, deal in (("Offer", city.offer), ("Draft", city.draft)):
        for (giver, taker), goods in legs(deal).items():
            lines.append(f"{title}: {colours[giver]} gives {colours[taker]} {bundle_words(goods)}")
        if pledgers := seats_in(deals.pledgers(deal)):
            lines.append(f"{title}: an alliance with {listed([colours[s] for s in pledgers])}")
    return "\n".join(lines)
