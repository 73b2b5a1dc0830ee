"""The choices before Barter: where to go, which die to reroll, and how to meet a threat."""

from pentapolis.core.scene import Blocked, Move, Panel
from pentapolis.drawing import icons, panels
from pentapolis.drawing.svg import svg
from pentapolis.games.rebuild.rules import dice, threats
from pentapolis.games.rebuild.rules.actions import KEEP, RETREAT, STAY
from pentapolis.games.rebuild.rules.seats import NOBODY
from pentapolis.games.rebuild.rules.setup import CAMP
from pentapolis.games.rebuild.rules.tokens import BLANK, SURVIVOR, THREAT, count, one, without
from pentapolis.games.rebuild.scene import parts
from pentapolis.games.rebuild.scene.board import Board, face_words
from pentapolis.games.rebuild.scene.controls import Controls
from pentapolis.games.rebuild.scene.teaching import power_words
from pentapolis.games.rebuild.words import TOKENS, bundle_words, tokens_of, zone_key


def offer_movement(controls: Controls, board: Board) -> None:
    city = controls.city
    seat = city.actor
    here = city.zone_of[seat]
    for number, zone in enumerate(controls.design.zones):
        path = (zone_key(number),)
        if number == here:
            label = f"Stay at the {zone.name}"
            controls.moves.append(Move((STAY,), label, path, _prospect(controls, number)))
        elif number == CAMP:
            controls.blocked.append(Blocked(path, "Only a retreat leads back to the camp."))
        elif (occupant := city.occupant(number)) != NOBODY:
            reason = f"{controls.names[occupant]} is there, and a zone holds one leader."
            controls.blocked.append(Blocked(path, reason))
        else:
            ghost = board.ghost(city, number)
            preview = _prospect(controls, number)
            if left := without(city.stock[here], THREAT):
                preview += f" You leave {bundle_words(left)} behind."
            action = city.setup.go + number
            controls.moves.append(Move((action,), f"Go to the {zone.name}", path, preview, ghost))
    if here != CAMP:
        controls.moves.append(Move((STAY,), "Stay here"))


def _prospect(controls: Controls, zone: int) -> str:
    city = controls.city
    if zone == CAMP:
        return "Nothing happens in the camp: you would sit this round out."
    stock = city.stock[zone]
    words = power_words(controls.design.zones[zone])
    if stock:
        words = f"Has {bundle_words(stock)}. {words}"
    if not threats.can_pay_for_all(city.setup, stock + city.survivors[city.actor] * one(SURVIVOR)):
        words += " As it stands, you could not hold it."
    return words


def offer_reroll(controls: Controls) -> None:
    """On a phone the board's dice are too small to tap: their zones and a panel stand for them."""
    city, design = controls.city, controls.design
    items = []
    for die, faces in enumerate(design.dice):
        face = faces[city.faces[die]]
        key = f"reroll-{die + 1}"
        zone = design.zones[face.zone].name
        picture = svg(50, 54, parts.die(face, 44), origin=(-24, -24))
        name = f"Die {die + 1}: {face_words(design, face)}"
        items.append(panels.item(key, picture, name=name))
        preview = "A new face is rolled and placed."
        if dice.still_there(city, die):
            preview = f"Takes {tokens_of(1, face.token)} from the {zone}. {preview}"
        useful = [each.token for each in faces if each.zone == city.zone_of[city.actor]]
        if useful and useful[0] != BLANK:
            odds = f"{useful.count(useful[0])} in {len(faces)}"
            preview += f" There is a {odds} chance that it brings you {tokens_of(1, useful[0])}."
        label = f"Reroll die {die + 1} ({'blank' if face.token == BLANK else TOKENS[face.token]})"
        controls.moves += [
            Move((city.setup.reroll + die,), label, (target,), preview, marks=(f"die-{die + 1}",))
            for target in (key, zone_key(face.zone))
        ]
    controls.moves.append(Move((KEEP,), "Keep the dice"))
    controls.panels.append(Panel("reroll", "Reroll", "side", panels.row(items)))


def offer_defence(controls: Controls, board: Board) -> None:
    """Each choice is in a panel, and on the board too: pay in the zone, or go to the camp."""
    city = controls.city
    zone = city.zone_of[city.actor]
    left = count(city.stock[zone], THREAT)
    choices = []
    for action in controls.legal:
        if action == RETREAT:
            flag = icons.small("flag", 44)
            choices.append(panels.item("retreat", flag, name="Retreat", caption="retreat"))
            preview = "You and your survivors go to the camp, and sit out the rest of this round."
            if goods := without(city.stock[zone], THREAT):
                preview += f" You leave {bundle_words(goods)} behind."
            camp, ghost = (zone_key(CAMP),), board.ghost(city, CAMP)
            controls.moves.append(Move((action,), "Retreat", ("retreat",), preview))
            controls.moves.append(Move((action,), "Retreat", camp, preview, ghost, badge="Retreat"))
        else:
            cost = city.setup.cost[action]
            key, label = f"defence-{action}", f"Pay {bundle_words(cost)}"
            choices.append(panels.item(key, parts.bundle_picture(cost), name=label, caption="pay"))
            preview = _after_paying(controls, action)
            controls.moves.append(Move((action,), label, (key,), preview))
            controls.moves.append(Move((action,), label, (zone_key(zone),), preview))
    row = panels.row(choices, title=f"{tokens_of(left, THREAT)} to drive off")
    controls.panels.append(Panel("defence", "Threat", "side", row))


def _after_paying(controls: Controls, action: int) -> str:
    city = controls.city
    rest = city.holdings(city.actor) - city.setup.cost[action] - one(THREAT)
    words = f"Drives off 1 threat, and leaves you {bundle_words(without(rest, THREAT))}."
    if more := count(rest, THREAT):
        words += f" You must then pay for {more} more."
    return words
