"""Who may use the lab, and a version from its upload to a table."""

import io

import openpyxl
import pytest
from tests.table.lab_pages.designer import Designer
from tests.table.people import FROM_AFAR, Device
from tests.table.running import ServerThread
from tests.table.sitting import HOST, Sitting, refusal

import pentapolis
from pentapolis.table.club import keys
from pentapolis.table.web import lab_pages

GAME = "rebuild"
API = f"/api/lab/{GAME}"


@pytest.fixture
def lab(server):
    server.run_sql("DELETE FROM versions")
    return Designer(server, GAME)


def dearer(lab, points=2):
    return lab.changed("exchanges", ",1\n", f",{points}\n")


def test_only_the_clubs_owner_may_use_the_lab_and_from_any_device(tmp_path):
    parts = lab_pages.version_routes, lab_pages.playtest_routes
    routes = [route for part in parts for route in part.router.routes]
    with ServerThread(tmp_path, open=True) as server:
        known = server.store.read(keys.stored)
        stranger, member, owner = (Device(server, FROM_AFAR) for _ in range(3))
        member.do("POST", "/club/members", key=known.member)
        owner.do("POST", "/club/members", key=known.owner)
        for route in routes:
            path = route.path.format(game_id=GAME, version_id="original", playtest_id="1")
            for device in (stranger, member):
                assert device.http.request(*route.methods, path).status_code == 403, path
        assert owner.do("GET", f"/lab/{GAME}")["versions"][0]["name"] == "Original"
        assert "/lab" in owner.http.get("/").text and "/lab" not in member.http.get("/").text


def test_files_add_up_and_a_later_one_replaces_only_its_own_tables(lab):
    zone = pentapolis.load(GAME).content["zones"][0].text("name")
    files = lab.changed("zones", zone, "Souk") | dearer(lab)
    assert {edit.split(":")[0] for edit in lab.check(files)["edits"]} == {"zones", "exchanges"}
    later = lab.check(files | {"zones (1).csv": lab.changed("zones", zone, "Agora")["zones.csv"]})
    assert [file["name"] for file in later["files"]] == ["exchanges.csv", "zones (1).csv"]
    assert later["edits"][0] == f"zones: {zone} is renamed Agora" and len(later["edits"]) == 2


def test_a_version_has_a_name_its_edits_and_a_workbook(lab):
    version = lab.save("Dear", dearer(lab))
    lab.http.put(f"{API}/versions/{version}", json={"name": "Très cher"})
    assert [each["name"] for each in lab.shelf()["versions"]] == ["Original", "Très cher"]
    edits = lab.http.get(f"{API}/versions/{version}").json()["edits"]
    assert edits == ["exchanges: Settlement, points 1 becomes 2"]
    book = lab.http.get(f"/lab/{GAME}/versions/{version}/workbook")
    assert book.headers["content-disposition"].endswith("''rebuild-tr%C3%A8s-cher.xlsx")
    assert openpyxl.load_workbook(io.BytesIO(book.content))["exchanges"]["C2"].value == 2


def test_versions_differ_in_name_and_in_content_and_can_be_played(lab):
    lab.save("One", dearer(lab))
    other = lab.save("Two", dearer(lab, 3))
    for name, files, status, cause in [
        ("One", dearer(lab, 4), 409, "called “One” already"),
        ("Again", dearer(lab), 409, "same as “One”"),
        ("Same", dearer(lab, 1), 409, "same as the original"),
        ("original", dearer(lab, 4), 422, "has that name"),
        (" ", dearer(lab, 4), 422, "blank"),
        ("Broken", dearer(lab, "two"), 422, "C2"),
    ]:
        found = refusal(lab.try_saving(name, files))
        assert found[0] == status and cause in found[1]
    assert lab.http.put(f"{API}/versions/{other}", json={"name": "One"}).status_code == 409
    assert len(lab.shelf()["versions"]) == 3


def test_bad_uploads_and_names_are_refused(lab):
    assert lab.http.post(f"{API}/content", json="a" * 10**7).status_code == 413
    [problem] = lab.check({"a.xlsx": "PK\3\4"})["problems"]
    assert "damaged" in problem["cause"]
    elsewhere = f"/api/lab/elasund/versions/{lab.save('Mine', dearer(lab))}"
    for path in ("/lab/reports/0", "/lab/chess", f"{API}/versions/0", elsewhere):
        assert lab.http.get(path).status_code == 404
    assert lab.http.get(f"{API}/versions/%00").status_code == 422
    assert lab.http.delete(f"{API}/versions/original").status_code == 404


def test_a_table_for_friends_bears_the_versions_name_and_outlives_it(server, lab):
    version = lab.save("<b>Dear</b>", dearer(lab))
    wish = {"game": GAME, "seats": [{"name": "Ada"}, {}, {"bot": "hard"}], "listed": True}
    table = Sitting(server, lab.http.post(f"{API}/versions/{version}/tables", json=wish).json())
    assert lab.http.delete(f"{API}/versions/{version}").status_code == 200
    friend = Device(server, FROM_AFAR)
    assert friend.page(f"/t/{table.id}")["game"]["title"].endswith(": <b>Dear</b>")
    assert "<b>Dear" not in friend.http.get(f"/t/{table.id}").text
    assert lab.http.get("/api/home").json()["listed"][0]["version"] == "<b>Dear</b>"
    assert table.do("POST", "/export", HOST)["content"]["exchanges"][0]["points"] == 2
