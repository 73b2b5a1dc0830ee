"""The designer's pages."""

import base64

import openpyxl
import pytest
from playwright.sync_api import expect
from tests.table.running import ServerThread
from tests.table.sitting import eventually

import pentapolis

GAME = "rebuild"
API = f"/api/lab/{GAME}"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One kind of database will do: the lab keeps nothing in it."""
    with ServerThread(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "/lab"),
        ("GET", f"/lab/{GAME}/workbook"),
        ("GET", "/lab/reports/x.html"),
        ("POST", f"{API}/content"),
        ("POST", f"{API}/playtest"),
        ("DELETE", f"{API}/playtest"),
        ("POST", f"{API}/tables"),
    ],
)
def test_only_the_host_may_use_the_lab(server, method, path):
    answer = server.http.request(method, path, headers={"via": "1.1 proxy"})
    assert answer.status_code == 403


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"players": 9, "games": 20}, "2 to 4 players"),
        ({"players": 2, "games": 10**7}, "games"),
        ({"players": 2, "games": 20, "bots": "os:system"}, "bots"),
        ({"players": 2, "games": 20, "content": "cards.csv"}, "content"),
        ({"players": 2, "games": 20, "content": {"zones": []}}, "zones"),
    ],
)
def test_a_bad_playtest_is_refused_before_it_starts(server, wish, cause):
    answer = server.http.post(f"{API}/playtest", json=wish)
    assert answer.status_code == 422 and cause in answer.json()["error"]
    assert server.http.get(f"{API}/playtest").json() == {"job": None, "reports": []}


def verdict(server, files):
    sent = [{"name": n, "data": base64.b64encode(t.encode()).decode()} for n, t in files.items()]
    return server.http.post(f"{API}/content", json={"files": sent}).json()


def changed(table, old, new):
    text = (pentapolis.load(GAME).folder() / "content" / f"{table}.csv").read_text("utf-8")
    assert old in text
    return text.replace(old, new, 1)


def test_files_add_up_and_a_later_one_replaces_only_its_own_tables(server):
    zone = pentapolis.load(GAME).content["zones"][0].text("name")
    files = {
        "zones.csv": changed("zones", zone, "Souk"),
        "exchanges.csv": changed("exchanges", ",1\n", ",2\n"),
    }
    both = verdict(server, files)
    assert {edit.split(":")[0] for edit in both["edits"]} == {"zones", "exchanges"}
    later = verdict(server, {**files, "zones (1).csv": changed("zones", zone, "Agora")})
    assert [file["name"] for file in later["files"]] == ["exchanges.csv", "zones (1).csv"]
    assert later["content"]["zones"][0]["name"] == "Agora"
    assert later["content"]["exchanges"] == both["content"]["exchanges"]
    assert later["version"] != both["version"]


def test_bad_uploads_and_names_are_refused(server):
    assert server.http.post(f"{API}/content", json="a" * 10**7).status_code == 413
    [problem] = verdict(server, {"a.xlsx": "PK\3\4"})["problems"]
    assert "damaged" in problem["cause"]
    assert server.http.get("/lab/reports/tables.sqlite").status_code == 404
    assert server.http.get("/lab/chess").status_code == 404


def test_one_playtest_runs_at_a_time_and_can_be_stopped(own_server):
    http, wish = own_server.http, {"players": 2, "games": 100_000}
    assert http.post(f"{API}/playtest", json=wish).json()["job"]["state"] == "running"
    assert http.post(f"{API}/playtest", json=wish).status_code == 409
    http.delete(f"{API}/playtest")
    eventually(lambda: http.get(f"{API}/playtest").json()["job"]["state"] == "stopped")


@pytest.mark.browser
def test_a_designer_goes_from_the_workbook_to_a_report_and_a_table(parlour, tmp_path):
    page, file = parlour.page("phone"), tmp_path / "mine.xlsx"
    page.goto(parlour.server.url)
    page.get_by_role("link", name="Lab", exact=True).click()
    page.get_by_role("link", name=pentapolis.load(GAME).about.title).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the workbook").click()
    download.value.save_as(file)

    def upload(name, points):
        book = openpyxl.load_workbook(file)
        book["zones"]["A2"], book["exchanges"]["C2"] = name, points
        book.save(file)
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Upload your version").click()
        chooser.value.set_files(file)

    upload("<i>Souk</i>", "<b>two</b>")
    problem = page.locator(".problems li")
    expect(problem).to_contain_text("sheet exchanges, cell C2", timeout=60_000)
    expect(problem).to_contain_text("'<b>two</b>' is not a whole number")
    expect(page.get_by_role("button", name="Run a playtest")).to_be_disabled()

    upload("<i>Souk</i>", 2)
    expect(page.locator("#verdict")).to_contain_text("points 1 becomes 2", timeout=60_000)
    page.reload()
    page.get_by_label("Bot games").select_option("200")
    page.get_by_role("button", name="Run a playtest").click()
    expect(page.get_by_role("progressbar")).to_be_visible(timeout=60_000)
    page.get_by_role("link", name="Read the report").click(timeout=600_000)
    expect(page.locator("header")).to_contain_text("your changes to", timeout=60_000)
    expect(page.locator("#cards")).to_contain_text("<i>Souk</i>")
    assert page.locator("nav").evaluate("nav => getComputedStyle(nav).position") == "sticky"
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    page.go_back()
    expect(page.locator("#earlier li")).to_have_count(1, timeout=60_000)
    findings = page.get_by_role("link", name="Read the report")
    expect(findings).to_be_visible()
    table = tmp_path / "exchanges.csv"
    table.write_text(changed("exchanges", ",1\n", ",3\n"))
    page.locator("#file").set_input_files(table)
    expect(page.locator("#verdict")).to_contain_text("points 1 becomes 3", timeout=60_000)
    expect(page.locator("#verdict")).to_contain_text("<i>Souk</i>")
    expect(findings).to_have_count(0)
    page.get_by_role("button", name="Take out exchanges.csv").click()
    expect(findings).to_be_visible(timeout=60_000)
    page.get_by_role("button", name="Play it yourself").click()
    expect(page.locator(".play[data-step]")).to_contain_text("<i>Souk</i>", timeout=60_000)
