"""Taps that use a building's ability, or turn down what one offers."""

from pentapolis.drawing import panels
from pentapolis.drawing.icons import small
from pentapolis.games.elasund.board import kind_of
from pentapolis.games.elasund.rules import abilities, cubes
from pentapolis.games.elasund.scene.board import At
from pentapolis.games.elasund.scene.geography import tile_key
from pentapolis.games.elasund.words import say
from pentapolis.kit.scenes import sentences


def add_uses(at: At) -> None:
    city = at.position
    owned = {kind_of(tile) for tile in abilities.tiles_of(city, city.turn)}
    for use, (building, ability, option) in enumerate(city.setup.uses):
        if building.kind not in owned:
            continue
        action, key, name = city.verbs.use.on(use), f"use-{use}", say.name(building.name)
        words = say("ability", **ability.option_facts(option))
        at.choices.append(panels.choice(key, name, small("bolt"), detail=words))
        if action not in at.legal:
            at.block(key, reason=say("cannot-use"))
            continue
        wins = cubes.has_placed_all(at.after(action), city.turn)
        at.offer(
            action,
            say("use", card=building.name),
            key,
            preview=sentences(words, wins and say("would-win")),
            marks=(tile_key(abilities.user(city, use)),),
        )


def add_declining(at: At) -> None:
    for action, _, _ in at.legal_for(at.position.verbs.decline):
        at.offer(action, say("decline"), gives_up=True)
