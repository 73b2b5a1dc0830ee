"""The five games have one skeleton and one vocabulary. Import-linter holds their layers."""

import ast
from importlib import import_module

from tests.every_game import each_game

import pentapolis
from pentapolis.kit.fields import fields_of
from pentapolis.kit.game import BoardGame
from pentapolis.kit.scenes import SceneArtist

SKELETON = (
    *("game.py", "position.py", "actions.py", "phases.py", "setup.py", "tables.py", "features.py"),
    *("audit.py", "rules/rulebook.py", "advisor/advisor.py", "scene/artist.py", "content"),
    *("reading/setup.py", "reading/abilities.py", "rules/nouns.py", "rules/abilities.py"),
    *("views.py", "advisor/appraiser.py", "scene/printing.py", "words/en/rules.md"),
)
KNOW_ENCODINGS = ("board.py", "position.py")
BIT_OPERATORS = (ast.LShift, ast.RShift, ast.BitAnd, ast.BitXor, ast.Invert)


def nodes_of(game_id):
    folder = pentapolis.load(game_id).folder()
    for path in sorted(folder.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            yield path.relative_to(folder).as_posix(), node


@each_game
def test_a_game_has_the_same_parts_under_the_same_names(game_id):
    game = pentapolis.load(game_id)
    package = type(game).__module__.removesuffix(".game")
    assert [part for part in SKELETON if not (game.folder() / part).exists()] == []
    assert isinstance(game, BoardGame) and isinstance(game.artist, SceneArtist)
    assert type(game.setup) is import_module(f"{package}.setup").Setup
    assert game.by_hand is import_module(f"{package}.views").BY_HAND
    assert callable(import_module(f"{package}.rules.abilities").fire)
    assert game.verbs_class is import_module(f"{package}.actions").Verbs
    assert game.rulebook_class is import_module(f"{package}.rules.rulebook").Rules
    assert game.position_class.__module__ == f"{package}.position"
    assert "phase" in fields_of(game.position_class)
    assert type(game.make_advisor()).__name__.endswith("Advisor")


@each_game
def test_only_the_board_and_the_position_shift_or_mask(game_id):
    assert not {
        f"{file}:{node.lineno}"
        for file, node in nodes_of(game_id)
        if file not in KNOW_ENCODINGS and isinstance(getattr(node, "op", None), BIT_OPERATORS)
    }


@each_game
def test_no_game_copies_by_hand_or_hides_an_import(game_id):
    assert not {
        file
        for file, node in nodes_of(game_id)
        if getattr(node, "attr", "") == "copy_base" or getattr(node, "id", "") == "TYPE_CHECKING"
    }


@each_game
def test_the_content_schema_holds_no_parser(game_id):
    imported = {
        node.module
        for file, node in nodes_of(game_id)
        if file == "tables.py" and isinstance(node, ast.ImportFrom)
    }
    assert "pentapolis.core.content.schema" in imported
    assert not imported & {"pentapolis.core.content.values", "pentapolis.core.content.problems"}
