"""For the pages around the game, which are worked by their controls' names."""

from playwright.sync_api import expect
from tests.browser.parlour import PATIENCE_MS

expect.set_options(timeout=PATIENCE_MS)


def press(page, name):
    page.get_by_role("button", name=name).click()
