from xml.etree import ElementTree

import pytest

import pentapolis
from pentapolis.drawing.still import still_html, still_svg

NAMES = ["<Ada> & co", "Bo"]


@pytest.mark.parametrize("game_id", pentapolis.list_games())
def test_a_still_shows_the_names_the_boards_and_the_other_panels(game_id):
    game = pentapolis.load(game_id, players=2)
    scene = game.scene(game.new_state().view(0), NAMES)
    picture = ElementTree.fromstring(still_svg(scene, NAMES))
    assert set(NAMES) <= set(picture.itertext())
    assert len(picture.findall("{*}svg")) == sum(p.place == "board" for p in scene.panels)
    page = ElementTree.fromstring(still_html(scene, NAMES))
    titles = [panel.title for panel in scene.panels if panel.place != "board"]
    assert [summary.text for summary in page.iter("summary")] == titles
