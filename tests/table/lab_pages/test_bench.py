"""The Lab page in a browser."""

import openpyxl
import pypdf
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import pentapolis

GAME = "rebuild"
SLOWLY = {"timeout": 600_000}


@pytest.mark.browser
def test_a_designer_goes_from_the_workbook_to_a_report_a_pdf_and_a_table(parlour, tmp_path):
    page, file, title = (
        parlour.page("phone"),
        tmp_path / "mine.xlsx",
        pentapolis.load(GAME).about.title,
    )
    page.goto(parlour.server.url)
    page.get_by_role("link", name="Lab", exact=True).click()
    page.get_by_role("link", name=title).click()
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
    expect(problem).to_contain_text("sheet exchanges, cell C2", **SLOWLY)
    expect(problem).to_contain_text("'<b>two</b>' is not a whole number")
    expect(page.get_by_role("button", name="Save this version")).to_be_hidden()

    upload("<i>Souk</i>", 2)
    expect(page.locator("#verdict")).to_contain_text("points 1 becomes 2", **SLOWLY)
    page.reload()
    page.get_by_label("Its name").fill("<u>Quick</u>")
    page.get_by_role("button", name="Save this version").click()
    expect(page.locator("#edits")).to_contain_text("is renamed <i>Souk</i>", **SLOWLY)
    games = page.get_by_label("Bot games")
    games.evaluate("menu => menu.add(new Option('20', '20', true, true))")
    page.get_by_role("button", name="Run a playtest").click()
    page.get_by_role("button", name="Compare").click()
    reports = page.locator("#reports > ul > li")
    expect(reports.get_by_role("link", name="Read it")).to_have_count(2, **SLOWLY)
    titles = ["<u>Quick</u> against Original", "<u>Quick</u>: playtest"]
    expect(reports.locator("h3")).to_have_text(titles)
    expect(reports.last).to_contain_text("Whether seats are fair is not settled")
    assert Axe().run(page).violations_count == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    reports.last.get_by_role("link", name="Read it").click()
    expect(page.locator("h1")).to_have_text(f"{title}: <u>Quick</u>", **SLOWLY)
    expect(page.locator("#cards")).to_contain_text("<i>Souk</i>")
    assert page.locator("nav").evaluate("nav => getComputedStyle(nav).position") == "sticky"
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    page.go_back()
    with page.expect_download(**SLOWLY) as download:
        page.get_by_role("button", name="Download a PDF").click()
    pdf = pypdf.PdfReader(download.value.path())
    assert pdf.metadata.title == f"{title}: <u>Quick</u>, for 2 players"
    assert any("Souk" in sheet.extract_text() for sheet in pdf.pages)

    page.get_by_role("button", name="Play it").click()
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".play[data-step]")).to_contain_text("<i>Souk</i>", **SLOWLY)
    assert "<u>Quick</u>" in page.title()
