"""Saving, sharing, loading and printing an orc."""

import base64
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.client import get
from tests.web.player import Player

# Files and links from release 1.0, which people still hold. Never edit them.
FROZEN = Path(__file__).with_name("frozen")


def fragment(orc):
    return "#orc=" + base64.urlsafe_b64encode(json.dumps(orc).encode()).decode().rstrip("=")


def holds(value, old):
    """Whether all of `old` is still there. A later release may add fields."""
    if isinstance(old, dict):
        return all(key in value and holds(value[key], each) for key, each in old.items())
    if isinstance(old, list):
        return len(value) == len(old) and all(map(holds, value, old))
    return value == old


@pytest.mark.parametrize("name", ["grok.grunt", "izec.olog"])
def test_links_and_files_from_the_first_release_open(page, url, name):
    file = (FROZEN / f"{name}.json").read_bytes()
    player = Player(page, f"{url}/{(FROZEN / f'{name}.link').read_text().strip()}")
    orc = player.download()
    assert holds(orc, json.loads(file))
    assert json.loads(base64.urlsafe_b64decode(player.share().partition("#orc=")[2] + "==")) == orc

    player.load({"name": "Someone else"})
    player.load(file)
    player.reload()
    assert player.download() == orc


def test_a_reload_keeps_the_orc_its_locks_and_its_undo(player):
    first = player.download()
    player.field("Name").fill("Second")
    player.press("Roll an orc", "Lock Ego")
    second = player.download()
    player.reload()
    assert player.download() == second
    expect(player.page.get_by_role("button", name="Lock Ego")).to_have_attribute("aria-pressed", "true")
    player.press("OLOG", "Grunt", "Undo")
    assert player.download() == first


def test_a_shared_orc_replaces_the_saved_one_only_when_asked(player, url):
    player.load({"name": "Mine"})
    player.open(f"{url}/{fragment({'name': 'Theirs'})}")
    player.tab("Grow")
    player.press("Gain XP")
    player.reload()
    assert (player.name, player.download()["xp"]) == ("Theirs", 50)
    player.press("Back to mine")
    player.reload()
    assert player.name == "Mine"

    player.page.evaluate("hash => location.hash = hash", fragment({"name": "Theirs"}))
    player.press("Replace mine")
    player.open(url)
    assert player.name == "Theirs"


def test_a_bad_file_or_link_is_told_in_words_and_costs_nothing(player, url):
    player.load({"name": "Mine"})
    for content, words in [(b"\x89PNG", "not JSON"), (b"null", "holds no orc"), ({"strong": "x"}, "whole number")]:
        player.load(content)
        assert words in player.trouble
        assert player.name == "Mine"
    for link, words in [(fragment({"name": "Grok"})[:-5], "cut short"), (fragment({"virtues": 3}), "/orc/virtues")]:
        player.open(f"{url}/{link}")
        assert words in player.trouble
        assert player.name == "Mine"


def test_a_browser_that_will_not_save_says_so_and_still_plays(page, url):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    player = Player(page, url)
    assert "Download it" in player.trouble
    expect(player.result).to_contain_text("level 0")


def test_even_an_orc_with_every_talent_prints_on_one_page(player):
    talents = [row["id"] for path in ("brute", "sneak", "dark") for row in get(f"/v1/grunt/tables/{path}")["rows"]]
    veteran = get("/v1/grunt/orc", seed="hoarder", level=30)["orc"]
    player.load(veteran | {"talents": talents, "notes": "Owes Mog an axe. " * 100})
    player.page.emulate_media(media="print")
    expect(player.page.get_by_text("Owes Mog")).to_be_visible()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", player.page.pdf(format=paper))) == 1


def test_back_finds_a_shared_orc_that_was_left_or_rolled_over(player, url):
    player.load({"name": "Mine"})
    player.open(f"{url}/{fragment({'name': 'Theirs'})}")
    for leaving in ("OLOG", "Roll an orc"):
        player.press(leaving)
        assert player.name != "Theirs"
        player.page.go_back()
        player.page.get_by_role("heading", name="Theirs").first.wait_for()
