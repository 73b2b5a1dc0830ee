"""Each game reads a card as a designer would put it, and words it as it will be played."""

import csv

import pytest

import pentapolis
from pentapolis.games.elasund.scene.notes import ability_text
from pentapolis.games.empirebuilder.scene.underling_cards import underling_words
from pentapolis.games.lineage.scene import designs
from pentapolis.games.micro_architects.scene.wording import rule
from pentapolis.games.rebuild.scene.captions import power


def with_last_row(folder, game_id, table, **cells):
    """The set-up of the game in which that table's last row, or its first, has these cells."""
    rows = pentapolis.load(game_id).content.as_json()[table]
    rows = [*rows[:-1], (rows[-1] if rows else {}) | cells]
    with (folder / f"{table}.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[-1]))
        writer.writeheader()
        writer.writerows(rows)
    return pentapolis.load(game_id, content=folder).setup


def building(folder, text):
    return ability_text(with_last_row(folder, "elasund", "buildings", ability=text).buildings[-1])


def underling(folder, text):
    setup = with_last_row(folder, "empirebuilder", "underlings", ability=text)
    return underling_words(setup.underlings[-1])


def service(folder, text):
    return rule(with_last_row(folder, "micro-architects", "services", ability=text).services[-1])


def pattern(folder, text):
    return rule(with_last_row(folder, "micro-architects", "services", pattern=text).services[-1])


def zone(folder, text):
    setup = with_last_row(folder, "rebuild", "zones", power=text)
    return power(setup, setup.zones[-1])


def design(folder, text):
    row = {"name": "Farm", "cost": "wheat", "limit": "", "picture": "", "ability": text}
    return designs.abilities(with_last_row(folder, "lineage", "expansions", **row), 0)


@pytest.mark.parametrize(
    ("card", "written", "worded"),
    [
        (building, "Walls cost 1 less gold.", "When you build a wall: pay 1 gold less."),
        (building, "This costs 2 gold less", "When you build this: pay 2 gold less."),
        (building, "Draw a card whenever you roll six", "When you roll 6: gain 1 influence."),
        (building, "When this building is built, gain 1 VP", "When you build this: gain 1 cube."),
        (underling, "Underlings cost 1 coin less", "When you hire an underling: pay 1 coin less."),
        (underling, "Upgrades cost 1 less stone", "upgrade a settlement: pay 1 stone less."),
        (underling, "Game end: score ten points", "At the end of the game: gain 10 points."),
        (underling, "build a city on a desert or a mountain", "city on desert or mountain."),
        (underling, "build a city on desert or move 1", "city on desert; or move a settlement."),
        (service, "Services cost 1 fewer boat", "When you buy another service: pay 1 boat less"),
        (service, "gain a point per row with shop and gain a boat", "shop, then gain 1 boat"),
        (pattern, "Each house not next to an industry.", "each house beside no industry"),
        (pattern, "each house next to the river", "each house by the river"),
        (pattern, "each row with a shop and an office", "each row with a shop and an office"),
        (pattern, "more shops than a rival", "if you have more shops than a rival"),
        (pattern, "most largest group of shop", "more shops in the largest group of them than"),
        (zone, "Pay 1 food: gain 2 water or 1 material", "; or pay 1 food to gain 1 material."),
        (zone, "Roll a die: on 1 gain a threat, on 5 to 6 gain food", "(1: threat; 5–6: food)"),
        (design, "Drones cost 1 less token", "When you launch a drone: pay 1 token less."),
        (design, "when this is hit, the attacker loses a token", "each rival loses 1 token."),
    ],
)
def test_a_card_as_a_designer_would_put_it(tmp_path, card, written, worded):
    assert worded in card(tmp_path, written)
