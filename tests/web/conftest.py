"""Real Chromium, from PATH. Elsewhere: `from tests.web.conftest import browser, page  # noqa: F401`."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import need
from tests.web.player import Player

CHROMIUM = ("chromium", "chromium-browser", "google-chrome")

# The omnibox's two hidden pages cost a second for each new profile. This flag replaces Playwright's own list, so it
# also names the features that would call other hosts.
_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AimEnabled,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch"
)
_FLAGS = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-frame-rate-limit",
    "--disable-quic",
    f"--disable-features={_OFF}",
]

_PATIENCE = 60_000  # ms. Only a failure waits this long, and a busy machine is no failure.
expect.set_options(timeout=_PATIENCE)


@pytest.fixture(scope="module")
def browser():
    # One per module: Playwright holds the thread's event loop, so two at once would clash.
    chromium = need("chromium-headless-shell", *CHROMIUM)  # The shell opens a page in half the time.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=_FLAGS)


@pytest.fixture
def page(browser):
    """A tab in a fresh profile. An uncaught error in its scripts fails the test."""
    with browser.new_context(reduced_motion="reduce") as context:
        context.set_default_timeout(_PATIENCE)
        errors = []
        context.on("weberror", lambda caught: errors.append(caught.error))
        yield context.new_page()
    assert errors == []


@pytest.fixture
def player(page, url):
    """Someone who has just opened the playground."""
    return Player(page, url)
