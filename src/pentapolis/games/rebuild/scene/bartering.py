"""The deal on offer, from its reader's side, and the choices of a barter turn."""

from markupsafe import Markup

from pentapolis.core.scene import Blocked, Move, Panel
from pentapolis.drawing import icons, panels, pieces
from pentapolis.drawing.svg import circle, join, svg
from pentapolis.drawing.theme import GOLD, seat_colour
from pentapolis.games.rebuild.rules import deals
from pentapolis.games.rebuild.rules.actions import ACCEPT, COUNTER, DECLINE, PASS, PROPOSE
from pentapolis.games.rebuild.rules.phases import ANSWERING, BARTER, DRAFTING
from pentapolis.games.rebuild.rules.tokens import GOODS, count
from pentapolis.games.rebuild.scene import parts
from pentapolis.games.rebuild.scene.composing import deal_composer, leg_title
from pentapolis.games.rebuild.scene.controls import Controls
from pentapolis.games.rebuild.words import TOKENS, counted, legs, listed, plural, seats_in


def show_barter(controls: Controls) -> None:
    city = controls.city
    rows = _terms(controls) if city.offer else []
    if controls.acting_in(BARTER):
        if city.step == ANSWERING:
            rows.append(_offer_answers(controls))
        elif city.step == DRAFTING:
            _offer_to_finish(controls)
        else:
            _offer_opening(controls)
    if rows:
        title = "Counter-offer" if city.counters else "Offer"
        controls.panels.append(Panel("deal", title, "hand", join(rows)))


def show_pledges(controls: Controls) -> None:
    city, names = controls.city, controls.names
    shown = []
    for seat in range(city.setup.players):
        for ally in seats_in(city.allies[seat]):
            if seat < ally:
                shown.append(_alliance(controls, seat, ally))
    for seat in range(city.setup.players):
        for traitor in seats_in(city.betrayed_by[seat]):
            words = f"{names[traitor]} broke a pledge to {controls.name(seat)}"
            shown.append(panels.chip(icons.small("cross"), words, name=words, note="pledge"))
    if shown:
        controls.panels.append(Panel("pledges", "Pledges", "side", panels.row(shown)))


def _alliance(controls: Controls, seat: int, ally: int) -> Markup:
    if ally == controls.viewer:
        seat, ally = ally, seat
    words = (
        f"{'You' if seat == controls.viewer else controls.names[seat]} and {controls.names[ally]}"
    )
    flag = icons.small("flag", 22, seat_colour(ally).fill)
    action = controls.city.setup.renounce + ally
    if seat != controls.viewer or action not in controls.legal:
        return panels.chip(flag, f"{words} are allies", name=f"{words} are allies", note="pledge")
    key = f"renounce-{ally}"
    preview = f"{controls.names[ally]} will remember it. You may still propose a deal."
    controls.moves.append(Move((action,), "Break the alliance", (key,), preview))
    return panels.choice(key, f"{words} are allies", flag, detail="Renounce", note="pledge")


def _offer_opening(controls: Controls) -> None:
    controls.moves.append(Move((PASS,), "Pass"))
    if PROPOSE in controls.legal:
        controls.moves.append(Move((PROPOSE,), "Propose a deal", composer=deal_composer(controls)))


def _offer_to_finish(controls: Controls) -> None:
    controls.moves.append(Move((), "Finish the deal", composer=deal_composer(controls)))
    give_up = Move((DECLINE,), "Decline") if controls.city.offer else Move((PASS,), "Pass")
    controls.moves.append(give_up)


def _offer_answers(controls: Controls) -> Markup:
    city = controls.city
    controls.moves += [Move((ACCEPT,), "Accept"), Move((DECLINE,), "Decline")]
    left = city.setup.counters_per_proposal - city.counters
    if COUNTER in controls.legal:
        controls.moves.append(
            Move((COUNTER,), "Counter", ("counter",), composer=deal_composer(controls))
        )
    else:
        reason = f"A proposal may have only {plural(city.counters, 'counter')}: accept or decline."
        controls.blocked.append(Blocked(("counter",), reason))
    button = panels.choice(
        "counter", "Counter", icons.small("swap"), detail=f"{left} left", note="deal"
    )
    return panels.row(button)


def _terms(controls: Controls) -> list[Markup]:
    """What the reader gives, then gets, then the rest. A counter marks what it changed."""
    city = controls.city
    now = legs(city.offer)
    before = legs(city.earlier_offer) if city.counters else now
    rows = []
    for pair in sorted(
        {*now, *before}, key=lambda pair: ([s != controls.viewer for s in pair], pair)
    ):
        counts = [
            (good, count(now.get(pair, 0), good), count(before.get(pair, 0), good))
            for good in range(GOODS)
        ]
        goods = [_good(*each) for each in counts if each[1] or each[2]]
        rows.append(panels.row(goods, title=leg_title(controls, *pair)))
    pledgers = deals.pledgers(city.offer)
    earlier = deals.pledgers(city.earlier_offer) if city.counters else pledgers
    if pledgers or earlier:
        who = listed([controls.name(seat) for seat in seats_in(pledgers or earlier)])
        flag = icons.icon("flag", size=36, colour=GOLD)
        item = _term(flag, f"An alliance of {who}", "Alliance", pledgers, earlier, "pledge")
        rows.append(panels.row(item, title="Pledge"))
    return rows


def _good(good: int, now: int, before: int) -> Markup:
    art = join(parts.token(good, size=38), pieces.pill(14, 13, now, 13))
    caption = f"was {before}" if 0 < before != now else TOKENS[good]
    return _term(art, counted(now, good), caption, now, before, TOKENS[good])


def _term(art: Markup, name: str, caption: str, now: int, before: int, note: str) -> Markup:
    if not (now and before):
        caption = "added" if now else "dropped"
    halo = now != before and circle(
        0, 1, 24, fill=GOLD, stroke="#8a5a12", stroke_dasharray="4 4", stroke_width=2
    )
    picture = svg(52, 52, halo, art, origin=(-26, -25))
    name = f"{name}, {caption}" if now != before else name
    return panels.item(None, picture, name=name, caption=caption, note=note, spent=not now)
