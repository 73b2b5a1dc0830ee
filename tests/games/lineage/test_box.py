from tests.drawing.boxes import box, counts, named, variant

from pentapolis.games.lineage.scene.layout import BOARD_SIZE, CELL

RESOURCES = ("trees", "wheat", "water", "minerals")
BASE = "Expansion base, with a ruin on its back"


def test_the_box_holds_what_the_rules_list():
    parts = box("lineage")
    # Two squares of a type, of four tokens each, times four; and each player may add one more.
    squares = {f"Square of {name}": 2 + 2 for name in RESOURCES}
    tokens = {f"Token of {name}": 2 * 4 * 4 + 2 * 4 for name in RESOURCES}
    boards = {"The Past": 1, "The Present": 1, "The Future": 1}
    assert counts(parts) == boards | squares | tokens | {"Lots for a D4": 4, "Lots for a D6": 6}
    for seat in range(2):
        assert counts(parts, seat) == {
            **{"Family mat": 1, "Village": 1, "Settlement": 1, "City": 1, "Walker": 1},
            **{BASE: 32, "Drone": 32 // 5, "Time stack's lid": 3, "Marker": 4 + 2},
        }


def test_pieces_fit_their_cells_and_squares():
    parts = box("lineage")
    cell = named(parts, "The Future").width_mm / BOARD_SIZE[0] * CELL
    for name, cells in ((BASE, 1), ("Token of trees", 1), ("City", 2), ("Square of trees", 2)):
        assert 0.75 < named(parts, name).width_mm / (cells * cell) <= 1


def test_a_designers_die_is_in_the_box(tmp_path):
    game = variant("lineage", tmp_path, {"numbers": ("walk die,6", "walk die,7")})
    assert counts(game.artist.printables())["Lots for a D7"] == 7
