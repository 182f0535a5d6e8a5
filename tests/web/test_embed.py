"""`<warband-orc>`, on a page from another origin."""

from datetime import datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.client import get
from tests.web.player import assert_accessible


@pytest.fixture
def blog(page, url, tmp_path):
    """Shows this HTML on someone else's site."""

    def show(html):
        (tmp_path / "index.html").write_text(
            f'<!doctype html><html lang="en"><title>Blog</title><main><h1>Blog</h1>'
            f'<script src="{url}/embed.js"></script>{html}</main>'
        )
        page.goto(f"http://127.0.0.1:{server.server_port}/?{len(html)}")
        return page.locator("warband-orc")

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield show
        server.shutdown()


def name_of(seed):
    return get("/v1/grunt/orc", seed=seed, level=2)["orc"]["name"]


def test_the_card_shows_the_orc_of_its_attributes_and_rerolls(page, blog):
    card = blog('<warband-orc seed="grok" level="2"></warband-orc>')
    expect(card.locator("header")).to_have_text(f"{name_of('grok')}Level 2")
    expect(card.locator("img")).to_have_js_property("naturalWidth", 256)
    assert_accessible(page)

    with page.expect_response("**/orc?level=2") as caught:
        card.get_by_role("button", name="Reroll").click()
    expect(card.locator("header b")).to_have_text(caught.value.json()["orc"]["name"])

    card.evaluate("card => { card.removeAttribute('level'); card.setAttribute('game', 'olog') }")
    expect(card.locator("dt")).to_have_text(
        [each["name"] for each in get("/v1/olog/orc", seed="grok")["orc"]["virtues"]]
    )


def test_daily_is_one_orc_from_midnight_to_midnight(page, blog):
    for moment in ("2030-05-01T00:01", "2030-05-01T23:59", "2030-05-02T00:01"):
        page.clock.set_fixed_time(datetime.fromisoformat(moment))
        card = blog('<warband-orc daily level="2"></warband-orc>')
        expect(card.locator("header b")).to_have_text(name_of(f"daily-{moment[:10]}"))


def test_the_pages_styles_do_not_touch_it(blog):
    loud = """<style>
      html { font-size: 40px }
      warband-orc, warband-orc *, article, button, dl {
        color: red !important; font: italic 30px serif !important; letter-spacing: 5px !important;
        text-transform: uppercase !important; padding: 30px !important; background: pink !important
      }
      h1 { display: none } body { margin: 0 }
    </style>"""
    pictures = []
    for style in ("<style>h1 { display: none } body { margin: 0 }</style>", loud):
        card = blog(f'{style}<warband-orc seed="grok"></warband-orc>')
        expect(card.locator("img")).to_have_js_property("naturalWidth", 256)
        pictures.append(card.screenshot())
    assert pictures[0] == pictures[1]


def test_it_says_what_went_wrong_and_can_try_again(page, blog):
    cards = blog('<warband-orc level="99"></warband-orc><warband-orc game="chess"></warband-orc>')
    expect(cards.get_by_role("status")).to_contain_text(["0 to 30", "Use grunt or olog"])

    page.route("**/v1/**", lambda route: route.abort(), times=1)
    card = blog('<warband-orc seed="grok" level="2"></warband-orc>')
    expect(card.get_by_role("status")).to_have_text("The orc service cannot be reached.")
    card.get_by_role("button", name="Try again").click()
    expect(card.locator("header b")).to_have_text(name_of("grok"))
