"""No orc is lost: to Undo, a reload, a second tab, a failed call, a file, a link or a new release."""

import base64
import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.client import get
from tests.web.player import Player, assert_accessible

# Files, links and storage from release 1.0, which people still hold. Never edit them.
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


def test_what_the_first_release_stored_shared_and_downloaded_opens_whole(page, url):
    stored = json.loads((FROZEN / "storage-1.0.json").read_text())
    page.goto(f"{url}/healthz")
    page.evaluate("items => Object.assign(localStorage, items)", stored)
    player = Player(page, url)
    latest, earlier = (each["orc"] for each in json.loads(stored["warband.grunt"])[:2])
    assert holds(player.download(), latest)
    expect(page.locator("#sheet .stats div", has_text="Defense")).to_have_text(f"Defense{latest['defense']}")
    player.press("Undo: Change Skugna")
    assert holds(player.download(), earlier)
    assert [orc.get("name") for orc in player.roster()["camp"]] == [None, "Mog", "Гром"]

    for name in ("grok.grunt", "izec.olog"):
        file = (FROZEN / f"{name}.json").read_bytes()
        page.goto(f"{url}/{(FROZEN / f'{name}.link').read_text().strip()}).")
        expect(page.locator("#status")).to_contain_text("joined your roster")
        orc = player.download()
        assert holds(orc, json.loads(file))
        assert json.loads(base64.urlsafe_b64decode(player.share().partition("#orc=")[2] + "==")) == orc
        player.load(file)
        assert "already has" in player.status


def test_undo_and_redo_go_by_name_through_a_reload_and_a_second_tab(player, url):
    player.edit(name="First")
    player.press("Roll an orc")
    player.edit(name="Second")
    player.tab("Save")
    player.press("Make the save", "Undo: Strong save (Second)")
    assert (player.name, player.status) == ("Second", "Undone: Strong save (Second)")
    expect(player.result).to_contain_text("A new orc")

    other = Player(player.page.context.new_page(), url)
    other.press("Delete")
    expect(player.page.locator("#top h2")).to_have_text("First")
    player.reload()
    player.page.keyboard.press("Control+z")
    expect(other.button("Redo: Delete Second")).to_be_enabled()
    assert [orc["name"] for orc in other.roster()["orcs"]] == ["First", "Second"]


def test_an_orc_whose_arrival_is_undone_is_said_to_wait_in_camp(player):
    player.load({"name": "Stray"})
    player.press("Undo…")
    player.load({"name": "Next"})
    waits = "Stray, whom Undo took away, waits in camp, on the Warband screen."
    expect(player.page.locator("#status .toast")).to_have_text(["Next joined your roster.", waits])
    player.press("Roll an orc")
    assert "camp" not in player.status
    assert [orc["name"] for orc in player.roster()["camp"]] == ["Stray"]


def test_the_dead_stay_dead_in_their_own_files_and_links(player):
    career = player.page.locator("#top > .orc")
    player.load({"name": "Doomed", "hp": 0, "max_hp": 4})
    down = player.download()
    player.seed_next("/v1/grunt/rest", dice={"save": [20]})
    player.press("Rest")
    file, link = player.download(), player.share()
    assert file == {"orcs": [], "dead": [down]}

    player.press("Delete")
    player.open(link)
    expect(career).to_contain_text("Dead")
    player.press("Delete")
    player.load(down)
    expect(career).not_to_contain_text("Dead")
    player.load(file)
    expect(career).to_contain_text("Dead")
    player.load(file)
    assert "already has" in player.status


def test_the_warband_screen_says_what_a_download_leaves_out(player):
    note = player.page.get_by_text("A download holds the orcs")
    player.screen("Warband")
    expect(note).to_have_count(0)
    player.screen("Raid")
    player.seed_next("/v1/grunt/towngeon", trials=1)
    player.press("Find a town")
    player.screen("Fight")
    player.press("Start the fight")
    player.screen("Warband")
    expect(note).to_contain_text("not the raid or the fight under way")
    assert_accessible(player.page)
    player.page.emulate_media(media="print")
    expect(note).to_be_hidden()


def test_a_link_adds_its_orc_once_and_a_bad_file_or_link_costs_nothing(page, url):
    player = Player(page, f"{url}/{fragment({'name': 'Theirs'})}")
    player.tab("Grow")
    player.press("Gain XP")
    player.reload()
    player.load(get("/v1/grunt/orc", name="Saved reply"))
    for content, words in [({}, "holds no orc"), (b'{\n"hp": 1\n"xp": 2}', "line 3"), ({"strong": "x"}, ". Strong: ")]:
        player.load(content)
        assert words in player.trouble
    player.load([{"name": "Sound"}, {"hp": 9, "max_hp": 2}])
    assert "more HP than its maximum" in player.trouble
    player.open(f"{url}/{fragment({'name': 'Grok'})[:-5]}")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    assert [(orc["name"], orc["xp"]) for orc in player.roster()["orcs"]] == [("Theirs", 50), ("Saved reply", 0)]
    player.load({"name": "Mook"})
    player.load([{"name": "Mook"}] * 3)
    assert player.status == "2 orcs joined your roster."


def test_a_call_that_fails_changes_nothing_and_a_slow_one_shows(player):
    page = player.page
    player.load({"name": "Taker", "strong": 3})
    player.load({"name": "Giver", "weapons": ["axe"]})
    player.tab("Gear")
    page.route("**/gear", lambda route: route.abort() if "take" in route.request.post_data_json else route.continue_())
    player.press("Give Battleaxe", "Taker")
    assert "cannot be reached" in player.trouble
    assert player.download()["wielding"] == "battleaxe"

    page.route("**/sheet", lambda route: route.abort(), times=1)
    player.edit(notes="A long tale.")
    assert "notes" not in player.download()
    player.edit()
    assert player.download()["notes"] == "A long tale."

    player.press("OLOG")
    erased = page.locator("[name=erase]:checked").get_attribute("id")
    held = []
    page.route("**/olog/orc", lambda route: held.append(route))
    page.locator("[name=erase]:not(:checked)").first.click()
    expect(page.locator("#working")).to_be_visible()
    held[0].abort()
    player.wait()
    expect(page.locator(f"#{erased}")).to_be_checked()


def test_a_browser_that_will_not_save_says_so_and_still_plays(page, url):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    player = Player(page, f"{url}/{fragment({'name': 'Theirs'})}")
    player.press("Roll an orc", "OLOG")
    assert "#orc=" in page.url
    with page.expect_download() as caught:
        player.press("Download them")
    assert len(json.loads(caught.value.path().read_bytes())["orcs"]) == 3
    player.press("Share")
    assert_accessible(page)


def test_sheets_print_a_page_each_in_type_that_can_be_read(player):
    page = player.page
    player.load(get("/v1/grunt/orc", seed="hoarder", level=8)["orc"] | {"notes": "Owes Mog an axe."})
    page.emulate_media(media="print")
    expect(page.get_by_text("Owes Mog")).to_be_visible()
    sizes = "[...document.querySelectorAll('#sheet *')].map((each) => parseFloat(getComputedStyle(each).fontSize))"
    assert min(page.evaluate(sizes)) >= 12  # px, which is 9 pt

    def pages():
        return [len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")]

    assert pages() == [1, 1]
    page.dispatch_event("#screen-Warband", "click")
    assert pages() == [2, 2]
