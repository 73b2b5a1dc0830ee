"""Changing the language in one tap."""

import pytest
from tests.browser.controls import expect, press
from tests.table.sitting import SHORT_GAME

from pentapolis.core.language import in_language
from pentapolis.table.words import say

pytestmark = pytest.mark.browser

# A real subscription would have the browser call its maker's service.
SUBSCRIBED = """
    if (location.protocol === "http:") localStorage["pentapolis:notify"] = "true";
    Object.defineProperty(Notification, "permission", { value: "granted" });
    PushManager.prototype.getSubscription = async () => ({ toJSON: () => ({}) });
"""


def test_a_tap_changes_the_tables_language_and_that_of_its_pushes(parlour):
    page = parlour.start(SHORT_GAME, names=("Ada", "Ben")).page
    page.context.add_init_script(SUBSCRIBED)
    page.reload()
    page.locator(".play[data-step]").wait_for()
    page.keyboard.press("Escape")
    press(page, "Table menu")
    with page.expect_request("**/api/me/push") as renewal:
        press(page.get_by_role("dialog"), "Polski")
    assert renewal.value.method == "PUT"
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    page.locator(".play[data-step]").wait_for()
    expect(page.get_by_role("button", name=in_language("pl", say, "table-menu"))).to_be_visible()
