"""The choices of Barter, and the pledges that have been made and broken."""

from pentapolis.core.scene import Move, Panel
from pentapolis.drawing import icons, panels
from pentapolis.drawing.theme import seat_colour
from pentapolis.games.rebuild.rules.actions import ACCEPT, COUNTER, DECLINE, PASS, PROPOSE
from pentapolis.games.rebuild.rules.phases import ANSWERING, BARTER, DRAFTING
from pentapolis.games.rebuild.scene.composing import deal_composer
from pentapolis.games.rebuild.scene.controls import Controls
from pentapolis.games.rebuild.scene.offer import offer_card
from pentapolis.games.rebuild.words import seats_in, zone_key

_OFFER = "offer"


def show_barter(controls: Controls) -> None:
    city = controls.city
    button = ""
    if controls.acting_in(BARTER):
        if city.step == ANSWERING:
            button = _offer_answers(controls)
        elif city.step == DRAFTING:
            _offer_to_finish(controls)
        else:
            _offer_opening(controls)
    if city.offer:
        picture, words = offer_card(controls, button)
        card = panels.item(_OFFER, picture, name=words, note="deal")
        title = "Counter-offer" if city.counters else "Offer"
        controls.panels.append(Panel("deal", title, "side", panels.row(card)))


def show_pledges(controls: Controls) -> None:
    city, names = controls.city, controls.names
    seats = range(city.setup.players)
    facts = [
        (
            icons.small("flag", 20, seat_colour(ally).fill),
            f"{names[seat]} and {names[ally]} are allies",
        )
        for seat in seats
        for ally in seats_in(city.allies[seat])
        if seat < ally
    ]
    facts += [
        (icons.small("cross"), f"{names[traitor]} broke a pledge to {controls.name(seat)}")
        for seat in seats
        for traitor in seats_in(city.betrayed_by[seat])
    ]
    if facts:
        chips = (panels.chip(icon, words, name=words, note="pledge") for icon, words in facts)
        controls.panels.append(Panel("pledges", "Pledges", "side", panels.row(chips)))


def _offer_opening(controls: Controls) -> None:
    city = controls.city
    controls.moves.append(Move((PASS,), "Pass"))
    if PROPOSE in controls.legal:
        controls.moves.append(Move((PROPOSE,), "Propose a deal", composer=deal_composer(controls)))
    for ally in seats_in(city.allies[city.actor]):
        controls.moves.append(
            Move(
                (city.setup.renounce + ally,),
                f"Break your alliance with {controls.names[ally]}",
                (zone_key(city.zone_of[ally]),),
                "Everybody will see that you broke your word. It does not use up your proposal.",
                badge="Ally",
            )
        )


def _offer_to_finish(controls: Controls) -> None:
    controls.moves.append(Move((), "Finish the deal", composer=deal_composer(controls)))
    give_up = Move((DECLINE,), "Decline") if controls.city.offer else Move((PASS,), "Pass")
    controls.moves.append(give_up)


def _offer_answers(controls: Controls) -> str:
    """The offer's card is itself a target, which keeps it in sight. Gives what it then does."""
    controls.moves += [Move((ACCEPT,), "Accept"), Move((DECLINE,), "Decline")]
    if COUNTER in controls.legal:
        move = Move((COUNTER,), "Counter", (_OFFER,), composer=deal_composer(controls))
    else:
        preview = "This proposal can have no more counters: accept it or decline it."
        move = Move((ACCEPT,), "Accept", (_OFFER,), preview)
    controls.moves.append(move)
    return move.label
