"""An installed Warband, used in a browser."""

from playwright.sync_api import expect

from tests.integrations.owlbear.room import Room
from tests.web.player import Player
from tests.web.test_docs import try_out


def assert_pages_work(page, url, owlbear):
    """The playground finds a town, /docs makes a call, and the extension installs from its manifest and rolls orcs."""
    failed = []
    page.on("response", lambda reply: reply.url.startswith(url) and reply.status >= 400 and failed.append(reply.url))

    player = Player(page, url)
    player.screen("Raid")
    player.press("Find a town")
    expect(page.locator(".map img")).not_to_have_js_property("naturalWidth", 0)

    page.goto(f"{url}/docs")
    expect(try_out(page, "gruntOrc")).to_contain_text('"max_hp"')

    room = Room(page, owlbear, url)
    gm = room.join("Gwen", "GM")
    gm.press("Roll orcs")
    gm.go("Town")
    gm.press("Drop it in")
    room.until(lambda: gm.marks() == {room.record("town")["name"]})
    assert failed == []
