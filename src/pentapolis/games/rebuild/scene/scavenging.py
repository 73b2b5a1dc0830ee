"""The choices before Barter: where to go, which die to reroll, and how to meet a threat."""

from pentapolis.core.scene import Blocked, Move, Panel
from pentapolis.drawing import icons, panels
from pentapolis.drawing.svg import group, svg
from pentapolis.games.rebuild.rules import dice, threats
from pentapolis.games.rebuild.rules.actions import KEEP, RETREAT, STAY
from pentapolis.games.rebuild.rules.seats import NOBODY
from pentapolis.games.rebuild.rules.setup import CAMP
from pentapolis.games.rebuild.rules.tokens import BLANK, SURVIVOR, THREAT, count, one, without
from pentapolis.games.rebuild.scene import parts
from pentapolis.games.rebuild.scene.board import Board, face_words
from pentapolis.games.rebuild.scene.controls import Controls
from pentapolis.games.rebuild.scene.teaching import power_words
from pentapolis.games.rebuild.words import bundle_words, counted, zone_key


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
            pawn = parts.leader(seat, city.survivors[seat], 62)
            ghost = group(pawn, at=board.leader_spot(city, seat, number))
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
            preview = f"Takes {counted(1, face.token)} from the {zone}. {preview}"
        useful = [each.token for each in faces if each.zone == city.zone_of[city.actor]]
        if useful and useful[0] != BLANK:
            odds = f"{useful.count(useful[0])} in {len(faces)}"
            preview += f" There is a {odds} chance that it brings you {counted(1, useful[0])}."
        action = city.setup.reroll + die
        marks = (f"die-{die + 1}",)
        controls.moves.append(
            Move((action,), f"Reroll die {die + 1}", (key,), preview, marks=marks)
        )
    controls.moves.append(Move((KEEP,), "Keep the dice"))
    controls.panels.append(Panel("reroll", "Reroll", "side", panels.row(items)))


def offer_defence(controls: Controls) -> None:
    city = controls.city
    zone = city.zone_of[city.actor]
    left = count(city.stock[zone], THREAT)
    choices = []
    for action in controls.legal:
        if action == RETREAT:
            flag = icons.small("flag", 44)
            choices.append(panels.item("retreat", flag, name="Retreat", caption="retreat"))
            preview = "You and your survivors go to the camp, and sit out the rest of this round."
            controls.moves.append(Move((action,), "Retreat", ("retreat",), preview))
        else:
            cost = city.setup.cost[action]
            key, label = f"defence-{action}", f"Pay {bundle_words(cost)}"
            choices.append(panels.item(key, parts.bundle_picture(cost), name=label, caption="pay"))
            controls.moves.append(Move((action,), label, (key,)))
    row = panels.row(choices, title=f"{counted(left, THREAT)} to drive off")
    controls.panels.append(Panel("defence", "Threat", "side", row))
