"""`<warband-orc>`, on a page from another origin."""

import json
from datetime import datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.client import get, grunt
from tests.web.player import assert_accessible

FROZEN = Path(__file__).parent / "frozen"
UNREACHABLE, UNSHOWN = "The orcs cannot be reached just now.", "This orc cannot be shown."


@pytest.fixture
def console(page):
    """What the card tells the page's author."""
    lines = []
    page.on("console", lambda message: message.text.startswith("<warband-orc>") and lines.append(message.text))
    return lines


@pytest.fixture
def blog(page, url, tmp_path):
    """Shows this HTML on someone else's site."""

    def show(html):
        (tmp_path / "index.html").write_text(
            f'<!doctype html><html lang="en"><meta charset="utf-8"><title>Blog</title><main><h1>Blog</h1>'
            f'<script src="{url}/embed.js"></script>{html}</main>',
            "utf-8",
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
    expect(card.locator("header p")).to_have_text(f"{name_of('grok')}Level 2")
    expect(card.locator("img")).to_have_js_property("naturalWidth", 256)
    assert_accessible(page)

    with page.expect_response("**/orc?level=2") as caught:
        card.get_by_role("button", name="Reroll").click()
    expect(card.locator("header b")).to_have_text(caught.value.json()["orc"]["name"])

    card.evaluate("card => { card.removeAttribute('level'); card.setAttribute('game', 'olog') }")
    expect(card.locator("dt")).to_have_text(
        [each["name"] for each in get("/v1/olog/orc", seed="grok")["orc"]["virtues"]]
    )


def test_daily_turns_over_at_midnight_on_an_open_page_unless_rerolled(page, blog):
    page.clock.install(time=datetime.fromisoformat("2030-05-01T00:01"))
    cards = blog('<warband-orc daily level="2"></warband-orc>' * 2)
    names = cards.locator("header b")
    expect(names).to_have_text([name_of("daily-2030-05-01")] * 2)
    with page.expect_response("**/orc?level=2") as caught:
        cards.last.get_by_role("button", name="Reroll").click()
    rerolled = caught.value.json()["orc"]["name"]
    expect(names.last).to_have_text(rerolled)

    page.clock.fast_forward("23:50:00")
    expect(names).to_have_text([name_of("daily-2030-05-01"), rerolled])
    page.clock.fast_forward("10:00")
    expect(names).to_have_text([name_of("daily-2030-05-02"), rerolled])


def test_released_links_and_files_are_shown_with_no_reroll(page, blog, tmp_path):
    sources = []
    for orc in ("grok.grunt", "izec.olog"):
        (tmp_path / f"{orc}.json").write_bytes((FROZEN / f"{orc}.json").read_bytes())
        sources += [f"{orc}.json", f"https://orcs.example/{(FROZEN / f'{orc}.link').read_text().strip()}"]
    cards = blog("".join(f'<warband-orc src="{src}"></warband-orc>' for src in sources))
    expect(cards.locator("header b")).to_have_text(["Grök Guardsplitter"] * 2 + ["Izec"] * 2)
    expect(cards.first.locator(".stats")).to_contain_text("HP7/11")
    expect(cards.last.locator("dd")).to_have_text(["−1", "+1", "+2"])
    expect(cards.get_by_role("button")).to_have_count(0)
    assert_accessible(page)


def test_an_orc_is_found_in_a_saved_reply_or_a_warband(blog, tmp_path):
    files = {
        "reply": grunt("sheet", orc={"name": "<i>Mog</i>", "talents": ["slippery"]}),
        "warband": {"orcs": [{"name": "Ug"}, {"name": "Zug"}], "camp": [{"name": "Old Bag"}]},
    }
    for name, content in files.items():
        (tmp_path / name).write_text(json.dumps(content), "utf-8-sig")
    picks = ['src="reply"', 'src="warband"', 'src="warband" member="2"', 'src="warband" member="old bag"']
    cards = blog("".join(f"<warband-orc {each}></warband-orc>" for each in picks))
    expect(cards.locator("header b")).to_contain_text(["Mog", "Ug", "Zug", "Old Bag"])
    expect(cards.locator("i")).to_have_count(0)
    expect(cards.first.locator(".stats")).to_contain_text("Defense12")


def test_no_word_breaks_in_a_narrow_card(blog, tmp_path):
    orc = get("/v1/grunt/orc", seed="grok", level=5, attitude="opportunistic")["orc"] | {"surname": "Peasantsplitter"}
    (tmp_path / "orc").write_text(json.dumps(orc))
    widths = range(180, 381, 20)
    cards = blog("".join(f'<div style="width: {px}px"><warband-orc src="orc"></warband-orc></div>' for px in widths))
    expect(cards.locator("header")).to_have_count(len(widths))
    broken_or_cut = """elements => elements.flatMap(({ firstChild: text }) =>
      [...text.data.matchAll(/\\w+/g)].filter((word) => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        const [first, second] = range.getClientRects();
        return second || first.right > text.getRootNode().host.getBoundingClientRect().right;
      }).map(String))"""
    assert cards.locator("b, dt, dd, cite").evaluate_all(broken_or_cut) == []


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


def test_the_reader_gets_plain_words_and_the_author_the_cause(blog, console, tmp_path):
    for name, text in {"empty": "{}", "slip": '{\n"hp": 1\n"xp": 2}', "odd": '{"strong": "very"}'}.items():
        (tmp_path / name).write_text(text)
    causes = {
        'level="99"': "0 to 30",
        'game="chess"': "Use grunt or olog",
        'src="lost.json"': "answered 404",
        'src="empty"': "holds no orc",
        'src="slip"': "line 3",
        'src="odd"': "/orc/strong",
        'src="odd" member="Grok"': 'no member "Grok"',
        'src="#orc=eyJuYW1"': "cut short",
    }
    cards = blog("".join(f"<warband-orc {each}></warband-orc>" for each in causes))
    expect(cards.get_by_role("status")).to_have_text([UNSHOWN] * len(causes))
    assert [cause for cause in causes.values() if cause not in str(console)] == []


def test_an_attribute_that_cannot_apply_does_not_stop_the_orc(blog, console):
    card = blog('<warband-orc game="olog" level="0"></warband-orc>')
    expect(card.locator("header b")).to_have_text("An orc of glory")
    assert "ignoring level" in console[0]


def test_a_bad_change_does_not_leave_the_last_orc_standing(blog):
    card = blog("<warband-orc></warband-orc>")
    expect(card.locator("header")).to_be_visible()
    card.evaluate("card => card.setAttribute('src', 'lost.json')")
    expect(card.get_by_role("status")).to_have_text(UNSHOWN)
    expect(card.locator("header")).to_have_count(0)


def test_an_outage_is_told_and_trying_again_gives_the_same_orc(page, blog):
    page.route("**/v1/**", lambda route: route.abort(), times=1)
    card = blog('<warband-orc seed="grok" level="2"></warband-orc>')
    expect(card.get_by_role("status")).to_have_text(UNREACHABLE)
    card.get_by_role("button", name="Try again").click()
    expect(card.locator("header b")).to_have_text(name_of("grok"))


def test_a_hanging_reroll_shows_that_it_is_busy_and_then_gives_up(page, blog):
    page.clock.install()
    card = blog('<warband-orc seed="grok" level="2"></warband-orc>')
    expect(card.locator("img")).to_have_js_property("naturalWidth", 256)
    page.route("**/v1/**", lambda _route: None)
    card.get_by_role("button", name="Reroll").click()
    expect(card.get_by_role("status")).to_have_text("Rolling an orc…")
    page.clock.fast_forward(10_000)
    expect(card.get_by_role("status")).to_have_text(UNREACHABLE)
    expect(card.locator("header b")).to_have_text(name_of("grok"))


def test_a_failed_portrait_leaves_the_orcs_initial(page, blog, console):
    page.route("**/portrait.svg?*", lambda route: route.abort())
    card = blog('<warband-orc seed="grok" level="2"></warband-orc>')
    expect(card.get_by_role("img")).to_have_text(name_of("grok")[0])
    expect(card.locator("img")).to_have_count(0)
    assert "portrait did not load" in console[0]
