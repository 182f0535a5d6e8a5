"""What a GM and a player do in an evening."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.integrations.common import fetch
from tests.integrations.owlbear.room import GROK, MOG, TOKEN, WOUND, release

ACT = "encounter/act"


def texts_in(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts_in(each)
    elif isinstance(value, str):
        yield value


def size_of(png):
    return [int.from_bytes(png[at : at + 4]) for at in (16, 20)]


def assert_accessible(person):
    frame = person.screen.element_handle().owner_frame()
    for mode in ("LIGHT", "DARK"):
        person.seat("setTheme(...given)", mode)
        expect(person.popover.locator("html")).to_have_attribute("data-theme", mode.lower())
        assert [(each["id"], each["nodes"][0]["html"]) for each in Axe().run(frame).response["violations"]] == []
    assert person.screen.evaluate("(screen) => screen.scrollWidth <= screen.clientWidth")


def test_orcs_are_loaded_whole_or_not_at_all_and_saved_again(room, gm):
    gm.load({"orcs": [GROK, MOG | {"hp": -1}]})
    expect(gm.trouble).to_contain_text("orcs.json was not loaded. HP:")
    gm.load({"name": "Izec", "virtues": {}})
    expect(gm.trouble).to_contain_text("OLOG")
    assert room.items() == []

    gm.load({"orcs": [GROK | {"name": "<b>Grok</b>"}, MOG], "camp": [GROK], "dead": [MOG, MOG]})
    assert gm.notice() == "Left in camp, as in the playground: 1 orc."
    assert gm.notice() == "Left out, being dead: 2 orcs."
    expect(gm.screen).to_contain_text("<b>Grok</b>")
    image = room.token("Mog")["image"]
    assert size_of(fetch(image["url"])[2]) == [image["width"], image["height"]]
    assert room.square("Mog") != room.square("<b>Grok</b>")

    gm.unfold("XP and rest")
    with room.page.expect_download() as saved:
        gm.press("Save the warband")
    assert json.loads(saved.value.path().read_text())["orcs"][1] == room.sheet("Mog")["orc"]
    gm.press("Undo")
    assert room.items() == []


def test_a_fight_then_xp_a_rest_and_a_level(room, gm, player):
    gm.load([GROK | {"xp": 950, "level": 1, "kills": 1}, MOG])
    gm.hand_over("Grok", player)
    gm.go("Fight")
    gm.fill(foe="guard")
    gm.press("Add foes")
    for name, square in {"Grok": [0, 0], "Mog": [0, 2], "Guard": [3, 2]}.items():
        gm.drag(name, square)
    gm.press("Start a fight")

    room.load(ACT, dice=WOUND)
    player.press("Attack Guard")
    assert room.square("Grok")[0] == 2  # He walked into reach.
    room.until(lambda: "1 / 4 HP" in player.marks("Guard") & gm.marks("Guard"))
    expect(gm.latest).to_have_text(player.latest.text_content())
    assert_accessible(gm)

    player.seat("close('popover')")
    gm.open_sheet("Mog")
    gm.fill(amount=20)
    gm.press("Harm")
    assert "Mog" in player.notice()
    room.until(lambda: "Down" in player.marks("Mog"))
    gm.go("Fight")
    room.load(ACT, dice={"attack": [19], "damage": [4]})
    gm.press("Attack Grok")
    room.load(ACT, dice=WOUND)
    gm.press("Attack Guard")
    expect(gm.latest).to_contain_text("The orcs win.")
    room.until(lambda: "Dead" in player.marks("Guard"))
    gm.drag("Grok", [3, 2])  # He stands on the body, and is not himself marked as dead.
    room.until(lambda: (player.marks("Guard"), player.marks("Grok")) == (set(), {"Wounds", "5 / 9 HP"}))
    assert [room.sheet("Grok")["orc"][field] for field in ("hp", "kills")] == [9 - 4, 2]

    gm.go("Warband")
    gm.unfold("XP and rest")
    gm.fill(deed="village", loot=25, safe=True)
    gm.press("Award XP")
    room.load("rest", dice={"save": [20]})
    gm.press("Rest")
    assert [room.sheet("Grok")["orc"][field] for field in ("hp", "xp")] == [9, 950 + 50 + 25]
    room.until(lambda: "Dead" in player.marks("Mog"))
    with room.page.expect_download() as saved:
        gm.press("Save the warband")
    file = json.loads(saved.value.path().read_text())
    assert file == {"orcs": [room.sheet("Grok")["orc"]], "dead": [room.sheet("Mog")["orc"]]}

    player.open_sheet("Grok")
    assert_accessible(player)
    player.press("Level up")
    assert room.sheet("Grok")["orc"]["level"] == 2
    player.open_sheet("Mog")
    assert player.screen.locator("form").count() == 0


def test_gear_and_what_the_options_leave_out(room, gm):
    gm.load(GROK)
    gm.open_sheet("Grok")
    bare = room.token("Grok")["image"]["url"]
    gm.unfold("Change gear")
    for item in ("helmet", "fire_pot"):
        gm.fill(found=item)
        gm.press("Take")
    assert "helmet=true" in room.token("Grok")["image"]["url"] != bare

    gm.go("Fight")
    gm.fill(foe="knight", foeCount=2, hidden=True)
    gm.press("Add foes", "Start a fight")
    expect(gm.trouble).to_contain_text("There is no foe to fight")
    gm.drag("Grok", [0, 0])
    gm.drag("Knight 1", [4, 0])  # which selects it
    room.page.evaluate("room.grid.type = 'HEX_VERTICAL'")
    gm.press("Only those selected")
    expect(gm.trouble).to_contain_text("needs a square grid")
    room.page.evaluate("room.grid.type = 'SQUARE'")
    gm.press("Only those selected")
    assert (room.token("Knight")["visible"], room.token("Knight 2")["visible"]) == (True, False)

    gm.unfold("Something else")
    gm.popover.locator("#deed-now").select_option(label="Use Fire Pot")
    gm.fill(target="f1", keep_turn=True)
    gm.press("Do it")
    room.until(lambda: "Fire Pot" in gm.marks())
    gm.drag("Grok", [-1, 0])
    expect(gm.screen).to_contain_text("the foes’ turn")

    gm.open_sheet("Knight 2")
    gm.press("Join the fight")
    assert len(room.record("fight")["cast"]) == 3


def test_a_captive_is_freed_once_and_a_new_towngeon_replaces_the_old_until_undone(room, gm):
    def scene():
        return sorted((item["name"], *item["position"].values(), item["visible"]) for item in room.items())

    gm.load(GROK | {"xp": 321})
    gm.go("Town")
    room.load("towngeon", trials=1)
    gm.fill(kind="village", difficulty="deadly", seed="first")
    gm.press("Drop it in")
    captive = json.loads(fetch(room.warband + room.record("town")["key"])[2])["towngeon"]["captives"][0]
    label = captive["orc"]["derived"]["label"]
    name = label[0].upper() + label[1:]
    gm.popover.locator(f"#place-{captive['place']}").click()
    gm.press(f"Free the captive: {name}")
    assert room.sheet(name)["orc"]["xp"] == 321
    expect(gm.button(f"Free the captive: {name}")).to_have_count(0)
    gm.press("Back")

    first = scene()
    gm.unfold("Afterwards")
    room.load("towngeon", trials=1)
    with room.page.expect_request("**/v1/grunt/towngeon") as asked:
        gm.press("Go on to")
    assert asked.value.post_data_json["difficulty"] == "deadly"
    [plan] = [item for item in room.items() if item["layer"] == "MAP"]
    town = json.loads(fetch(room.warband + room.record("town")["key"])[2])["towngeon"]
    assert "seed=first" not in plan["image"]["url"]
    assert len(room.tokens()) == 2 + sum(len(place.get("encounter", {}).get("foes", [])) for place in town["places"])

    gm.press("Undo")
    assert scene() == first


def test_loot_is_taken_once_until_that_is_undone_or_the_town_is_new(room, gm):
    def carried():
        return sum(len(room.sheet("Grok")["orc"][kind]) for kind in ("weapons", "armor", "tools", "idols"))

    def drop_in():
        room.load("towngeon", trials=1)
        gm.fill(kind="village", seed="first")
        gm.press("Drop it in")

    gm.load({"name": "Grok", "strong": 3})
    gm.go("Town")
    drop_in()
    places = json.loads(fetch(room.warband + room.record("town")["key"])[2])["towngeon"]["places"]
    place, name = next((place["id"], loot["name"]) for place in places for loot in place["loot"] if "take" in loot)
    take = f"Take {name}"
    other = room.join("Gil", "GM")
    for person in (gm, other):
        person.go("Town")
        person.popover.locator(f"#place-{place}").click()

    held = room.hold("gear")
    for person in (gm, other):
        person.button(take).click()
        room.until(lambda: held)
    release(held[0])
    expect(other.trouble).to_have_text("That has already been taken.")
    assert carried() == 1

    gm.press("Undo")
    assert carried() == 0
    gm.press(take)
    gm.reload()
    gm.go("Town")
    gm.popover.locator(f"#place-{place}").click()
    expect(gm.screen.locator("li", has_text="Taken")).to_contain_text(name)
    expect(gm.button(take)).to_have_count(0)

    gm.press("Back")
    gm.unfold("Another Towngeon")
    drop_in()
    expect(other.button(take)).to_be_visible()


def test_eight_veterans_raid_a_castle_and_the_players_get_no_key(room, gm, player):
    """The stand-in refuses any item or message of over 16 kB."""
    room.load("warband", seed="veterans")
    gm.fill(count=8, level=10)
    gm.press("Roll orcs")
    gm.go("Town")
    room.load("towngeon", trials=20)
    gm.fill(kind="castle", difficulty="deadly", seed="keep")
    gm.press("Drop it in")
    town = json.loads(fetch(room.warband + room.record("town")["key"])[2])["towngeon"]
    assert ("%" in gm.notice(), player.seat("notices")) == (True, [])  # the odds

    [plan] = [item for item in room.items() if item["layer"] == "MAP"]
    assert (plan["position"], plan["grid"]["offset"]) == ({"x": 0, "y": 0}, {"x": 0, "y": 0})
    assert "view=player" in plan["image"]["url"]
    pixels = [squares * plan["grid"]["dpi"] for squares in town["size"]]
    assert size_of(fetch(plan["image"]["url"])[2]) == [plan["image"]["width"], plan["image"]["height"]] == pixels

    def foes(visible):
        tokens = [token for token in room.tokens() if "foe" in token["metadata"][TOKEN] and token["visible"] == visible]
        return sorted([token["position"][axis] / 150 - 0.5 for axis in "xy"] for token in tokens)

    posts = {place["id"]: place["encounter"]["foes"] for place in town["places"] if "encounter" in place}
    assert (foes(False), foes(True)) == (sorted(foe["at"] for post in posts.values() for foe in post), [])

    gm.reload()
    gm.go("Town")
    expect(gm.screen).to_contain_text(town["twist"])
    assert_accessible(gm)
    room.until(lambda: gm.marks() == {town["name"]})  # the keyed map
    assert (player.marks(), player.popover.locator("#tab-Town").count()) == (set(), 0)

    wave = next(wave for wave in town["alarm"]["waves"] if wave["place"] in posts)
    gm.popover.locator(f"#place-{wave['place']}").click()
    gm.press("Fight here")
    assert foes(True) == sorted(foe["at"] for foe in posts[wave["place"]])
    area = next(place["encounter"]["area"] for place in town["places"] if place["id"] == wave["place"])
    room.until(lambda: player.seat("canvas.viewBox.baseVal.width") == (area[2] - area[0] + 1 + 4) * 150)
    orc = next(token["name"] for token in room.tokens() if "orc" in token["metadata"][TOKEN])
    gm.drag(orc, [-1, -1])
    assert "That square is outside the area. " in gm.notice()
    gm.go("Town")
    gm.press("Back")
    gm.unfold("The alarm")
    gm.press(f"Send them: {wave['origin']}")
    assert len(foes(True)) == len(posts[wave["place"]]) + len(posts[wave["origin"]])

    received = json.dumps(room.items(), ensure_ascii=False)
    stats = set(texts_in([posts, [captive["orc"] for captive in town["captives"]]]))
    assert [text for text in texts_in(town) if len(text) > 40 and text not in stats and text in received] == []

    gm.go("Fight")
    room.load(ACT, seed="storm")
    gm.popover.locator("[id^=option-side]").last.click()
    gm.wait()
    assert (gm.trouble.inner_text(), room.record("fight")) == ("", None)
    expect(player.latest).to_contain_text(room.record("log")["entries"][-1]["summary"])
