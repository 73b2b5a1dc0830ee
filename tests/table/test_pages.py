"""The pages, as the server writes them."""

import re
from html import unescape

import pytest
from tests.table.people import Device
from tests.table.sitting import GAMES, HOST, Sitting, refusal

import pentapolis
from pentapolis.core.match import Match
from pentapolis.core.registry import game_class


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_on_the_home_page_and_all_its_figures_exist(server, game):
    home = unescape(server.http.get("/").text)
    about = game_class(game).about
    assert about.pitch in home and f"{about.minutes} minutes" in home
    rules = server.http.get(f"/rules/{game}").text
    assert "<figure>" in rules and "figure:" not in rules
    table = server.http.get(f"/t/{Sitting.at(server, game=game).id}").text
    for path in set(re.findall(rf'"(/rules/{game}/[^"]+)"', home + rules + table)):
        figure = server.http.get(path)
        assert figure.headers["content-type"] == "image/svg+xml", path
    unchanged = server.http.get(path, headers={"If-None-Match": figure.headers["etag"]})
    assert unchanged.status_code == 304


@pytest.mark.parametrize("path", ["/nowhere", "/rules/chess", "/static/%2e%2e/app.py"])
def test_a_missing_page_is_explained_to_browsers_and_to_scripts(server, path):
    assert refusal(server.http.get(path))[0] == 404
    page = server.http.get(path, headers={"Accept": "text/html"})
    assert page.status_code == 404 and "All games" in page.text


def test_text_in_an_address_stays_text(server):
    for path in ("/t/<img src=x>", "/rules/<img src=x>"):
        page = server.http.get(path, headers={"Accept": "text/html"})
        assert page.status_code == 404 and "<img src=x" not in page.text


def rules_of(server, table):
    path = Device(server).page(f"/t/{table['id']}")["rules"]
    return server.http.get(path, follow_redirects=True).text


def test_a_variants_rules_link_shows_its_own_values(server):
    content = pentapolis.load("elasund").content.as_json()
    next(row for row in content["buildings"] if row["name"] == "Tavern")["gold"] = 4
    next(row for row in content["numbers"] if row["name"] == "church_gold")["value"] = 9
    page = rules_of(server, server.create_variant("elasund", content))
    assert re.findall(r"<b>(\d+)</b> <del>(\d+)</del>", page) in (
        [("4", "3"), ("9", "7")],
        [("9", "7"), ("4", "3")],
    )
    assert "costs <mark>9</mark> gold" in page and "<td><mark>4</mark></td>" in page
    figure = re.search(r'<figure><img src="(/t/[^"]+)"', page)[1]
    assert server.http.get(figure).headers["content-type"] == "image/svg+xml"
    assert "plays a variant" not in rules_of(server, server.create("elasund", ["Ada", "Ben"]))


def table_under_version_1(server, game_id):
    match = Match(pentapolis.load(game_id, 2, rules=1))
    return match.game, Sitting.of(server, match.record())


@pytest.mark.parametrize("game_id", [id for id in GAMES if game_class(id).latest_rules > 1])
def test_a_table_under_earlier_rules_has_their_figures_but_its_rematch_is_todays(server, game_id):
    game, table = table_under_version_1(server, game_id)
    paths = re.findall(r'<figure><img src="([^"]+)"', rules_of(server, table.made))
    paths += [slide["figure"] for slide in Device(server).page(f"/t/{table.id}")["intro"]]
    for path in paths:
        name = path.rpartition("/")[2].removesuffix(".svg")
        assert server.http.get(path).text == game.artist.figures()[name], path
    table.do("POST", "/resign", 0)
    again = Sitting(server, table.made | table.do("POST", "/rematch", 0))
    record = again.do("POST", "/export", HOST)
    assert record["rules"] == game.latest_rules
    assert record["content"] == pentapolis.load(game_id, 2).content.as_json()


def test_a_rules_page_says_where_earlier_rules_differ(server):
    _, table = table_under_version_1(server, "lineage")
    assert "12 in a corner" in rules_of(server, table.made)
    assert "12 in a corner" not in rules_of(server, server.create("lineage", ["Ada", "Ben"]))
