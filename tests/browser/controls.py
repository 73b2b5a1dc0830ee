"""For the pages around the game, which are worked by their controls' names."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from tests.browser.parlour import PATIENCE_MS

expect.set_options(timeout=PATIENCE_MS)


def press(page, name):
    page.get_by_role("button", name=name).click()


def check_access(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    assert [
        (rule["id"], rule["nodes"][0]["html"])
        for rule in found.response["violations"]
        if rule["impact"] in ("serious", "critical")
    ] == []
