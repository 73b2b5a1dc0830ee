"""A real server and a real browser, shared by all the tests of a process."""

import os
import shutil

import pytest
from tests.table.running import RunningServer

# This list replaces Playwright's, so it repeats those of its features that keep the browser quiet.
UNWANTED = (
    "AimEnabled,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "PreconnectToSearch,"
    # Each new window would spend seconds loading an address bar that nobody sees.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "WebUIOmniboxPopup,WebUIReloadButton"
)
QUIET = [
    f"--disable-features={UNWANTED}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


def launch(playwright):
    """`PENTAPOLIS_BROWSER`, or the system's Chromium, or Playwright's own. Raises if none runs."""
    names = ("chromium", "chromium-browser", "google-chrome")
    found = os.environ.get("PENTAPOLIS_BROWSER") or next(
        filter(None, map(shutil.which, names)), None
    )
    return playwright.chromium.launch(executable_path=found, args=QUIET)


@pytest.fixture(scope="session")
def table_server(tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("table") / "data") as server:
        yield server


# Playwright holds the thread's event loop while it runs, so other modules' tests need it closed.
@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def parlour(chromium, table_server):
    """Opens pages and tables. The test fails if any of its pages logs an error."""
    from tests.browser.parlour import Parlour

    opened = Parlour(chromium, table_server)
    yield opened
    opened.close()
    assert not opened.errors
