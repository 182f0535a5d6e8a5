from contextlib import contextmanager

from playwright.sync_api import expect

from tests.integrations.common import loopback, recipe
from tests.support.programs import need
from tests.web.conftest import CHROMIUM, browser, page  # noqa: F401

# ruff: noqa: F811


@contextmanager
def visiting(page, service):
    """The page has an origin of its own, so every call that it makes is held to CORS."""
    with loopback(lambda *_: (200, "text/html", recipe("page.html", service).encode())) as blog:
        page.goto(blog)
        yield


def roll(page, name):
    page.get_by_label("Name").fill(name)
    page.locator("form").get_by_role("button", name="Roll").click()


def test_one_line_gives_a_card(page, url):
    with visiting(page, url):
        expect(page.locator("warband-orc").get_by_text("Strong").first).to_be_visible()


def test_the_form_rolls_an_orc_whose_name_stays_text(page, url):
    with visiting(page, url):
        roll(page, "<i>Grok</i> &amp; Co")
        expect(page.locator("#summary")).to_contain_text("‹i›Grok‹/i› &amp; Co")
        page.wait_for_function("document.querySelector('#portrait').naturalWidth > 0")
        expect(page.locator("#portrait")).to_be_visible()

        roll(page, "\u202eGrok")
        expect(page.locator("#summary")).to_contain_text("/name: Must not hold control characters")
        expect(page.locator("#portrait")).to_be_hidden()

        roll(page, "")
        expect(page.locator("#summary")).to_contain_text("Defense 10")


def test_a_service_that_is_down_is_told_in_words(page, nobody):
    with visiting(page, nobody):
        roll(page, "Grok")
        expect(page.locator("#summary")).to_contain_text(f"could not reach {nobody}.")


def test_a_public_page_needs_the_readers_leave_to_call_localhost(browser, url):
    with loopback(lambda *_: (200, "text/html", recipe("page.html", url).encode())) as blog:
        public = f"--ip-address-space-overrides={blog.removeprefix('http://')}=public"
        with browser.browser_type.launch(executable_path=need(*CHROMIUM), args=[public]) as strict:
            page = strict.new_page()
            page.context.grant_permissions([])  # The reader says no.
            page.goto(blog)
            roll(page, "Grok")
            expect(page.locator("#summary")).to_contain_text("local network access")
            expect(page.locator("warband-orc")).to_contain_text("local network access")

            page.context.grant_permissions(["local-network-access"])
            page.reload()
            roll(page, "Grok")
            expect(page.locator("#summary")).to_contain_text("Defense 10")
            expect(page.locator("warband-orc").get_by_text("Strong").first).to_be_visible()
