"""Playing both games in the playground."""

import json
import re

from playwright.sync_api import expect

from tests.web.player import DESKTOP, PHONE, assert_accessible, run_curl

# The name must survive both the page and the shell.
GROK = {"name": "<i>Gr'ok</i> $(x) \\ é", "strong": 3, "ego": 3, "weapons": ["axe"], "idols": ["dillo_jerky"]}


def replay(player):
    """Run the latest action's curl command, and hold the page to its reply."""
    reply = json.loads(run_curl(player.result))
    assert player.result.locator("> p").text_content() == reply["summary"]
    assert player.page.text_content("#status") == reply["summary"]
    shown = [int(text.split()[0]) for text in player.result.locator(".die").all_text_contents()]
    assert sorted(shown) == sorted(face for roll in reply.get("rolls", []) for face in roll["faces"])
    return reply


def chance(player, label):
    return player.page.locator(f".chances dt:text-is('{label}') + dd")


def test_locked_parts_stay_and_a_reroll_changes_only_its_own_part(player):
    player.pick("Hair", "Top Knot")
    player.press("Lock Hair")
    player.seed_next("/v1/grunt/orc", dice={"looks": [1] * 6, "strong": [6, 6, 6], "gear": [1, 1, 2]})
    player.press("Roll an orc")
    before = player.download()
    assert (before["looks"]["hair"], before["looks"]["body"], before["strong"]) == ("Top Knot", "Mountainous", 6)

    player.seed_next("/v1/grunt/orc", dice={"looks": [6] * 6})
    player.press("Reroll Tusks")
    assert player.download() == before | {"looks": before["looks"] | {"tusks": "Capped"}}
    expect(player.page.locator("#orc img")).to_have_attribute("src", re.compile("tusks=Capped"))
    expect(player.page.get_by_role("button", name="Reroll Hair")).to_be_disabled()


def test_open_choices_stay_open_and_a_veteran_keeps_its_career(player):
    player.field("Level").fill("4")
    player.seed_next("/v1/grunt/orc", dice={"gear": [1, 5, 1], "weapon_choice": [1]})
    player.press("Roll an orc")
    veteran = player.download()
    assert player.field("Armor").locator("option").all_text_contents() == ["Shield", "Helmet"]
    player.pick("Armor", "Helmet")
    player.pick("Misc", "Maul (house)")
    player.pick("Armor", "Shield")
    orc = player.download()
    assert [item["id"] for item in orc["weapons"] + orc["armor"]] == ["sword", "maul", "shield"]
    assert (orc["level"], orc["name"], orc["talents"]) == (4, veteran["name"], veteran["talents"])
    assert replay(player)["orc"] == orc
    expect(player.page.locator("#sheet li", has_text="Maul").locator(".mark")).to_have_text("house")


def test_every_action_shows_its_odds_its_dice_and_a_command_that_repeats_it(player):
    player.load(GROK | {"hp": 99})
    assert player.name == GROK["name"]

    player.tab("Attack")
    expect(chance(player, "Hit")).to_have_text("60%")  # d20 + 3 reaches 12 on a 9
    expect(player.page.locator(".histogram")).to_have_attribute("aria-label", re.compile("^2: 2%.* 7: 10%.* 12: 2%$"))
    player.field("Advantage").check()
    expect(chance(player, "Hit")).to_have_text("84%")
    player.press("Attack")
    assert replay(player)["rolls"][0]["formula"] == "2d20kh1+3"
    assert player.result.locator("s.d20").count() == 1
    player.press("Be attacked")
    assert replay(player)["attacker"]["id"] == "guard"

    player.tab("Save")
    player.field("One die").check()
    expect(chance(player, "Success")).to_have_text("60%")  # under 13
    player.press("Make the save")
    assert replay(player)["under"] == 13

    player.tab("Idol")
    expect(chance(player, "Success")).to_have_text("88%")  # 7/8
    player.press("Use the idol")
    assert len(replay(player)["rolls"][0]["faces"]) == 3

    player.tab("Fight")
    player.field("How many").fill("3")
    expect(chance(player, "Win")).to_be_visible()
    player.press("Fight")
    fight = replay(player)
    assert len(fight["foes"]) == 3
    assert player.download() == fight["orcs"][0]


def test_a_wounded_foe_stays_and_its_death_opens_level_1(player):
    player.load({"strong": 3, "weapons": ["axe"], "hp": 2})
    player.press("Heal")
    player.tab("Grow")
    player.press("Level up")
    assert "kill" in player.trouble

    player.tab("Attack")
    for hp in (4, 2):
        expect(player.page.locator(".foe")).to_contain_text(f"{hp} HP")
        player.seed_next("/v1/grunt/attack", dice={"attack": [15], "damage": [1, 1]})
        player.press("Attack")
    assert player.trouble == ""

    player.tab("Grow")
    player.pick("Risk or raid", "Castle: 200 XP")
    player.press("Gain XP")
    player.field("Name").fill("Mog")
    player.pick("First choice", "Tool: Shovel")
    player.pick("Second choice", "War Path: The Sneak (house)")
    player.press("Level up")
    orc = replay(player)["orc"]
    assert (player.name, orc["level"], orc["xp"], orc["hp"], orc["strong"]) == ("Mog", 1, 200, 8, 4)
    assert (orc["tools"][0]["id"], orc["talents"][0]["path"]) == ("shovel", "sneak")

    player.tab("Idol")
    player.press("Take it", "Use the idol")
    assert replay(player)["idol"]["id"] == "dillo_jerky"


def test_olog_erases_the_chosen_virtue_and_checks_with_the_best(player):
    player.press("OLOG")
    player.field("Name").fill("Izec")
    player.seed_next("/v1/olog/orc", seed="izec")
    player.press("Roll an orc")
    rolled = player.page.request.get(player.page.url + "v1/olog/orc?seed=izec").json()
    unwanted = next(each["id"] for each in rolled["rolled"] if each["id"] != rolled["erased"])
    player.page.check(f"#erase-{unwanted}")
    player.wait()
    orc = replay(player)["orc"]
    assert [each["id"] for each in orc["virtues"]] == [
        each["id"] for each in rolled["rolled"] if each["id"] != unwanted
    ]
    assert player.download() == orc
    assert player.name == "Izec"

    player.load({"virtues": [{"id": "ACU", "modifier": -1}, {"id": "WIT", "modifier": 2}]})
    player.tab("Check")
    player.field("Acumen −1").check()
    expect(chance(player, "Success")).to_have_text("40%")
    player.field("Wit +2").check()
    expect(chance(player, "Success")).to_have_text("70%")
    player.press("Make the check")
    assert replay(player)["virtue"] == "WIT"


def test_the_keyboard_alone_plays_and_keeps_its_place(player):
    keys = player.page.keyboard
    for key in ["Tab"] * 4 + ["ArrowRight"] * 2 + ["Tab", "ArrowRight", "Enter"]:
        keys.press(key)
    player.wait()
    assert replay(player)["ability"] == "sharp"
    expect(player.field("Sharp")).to_be_focused()


def test_a_lost_connection_is_told_in_words_and_play_goes_on(player):
    before = player.download()
    player.page.context.set_offline(True)
    player.press("Roll an orc")
    assert "does not answer" in player.trouble
    assert player.download() == before
    player.page.context.set_offline(False)
    player.press("Roll an orc")
    assert player.trouble == ""


def test_the_screens_pass_axe_and_fit_a_phone(player):
    player.seed_next("/v1/grunt/orc", dice={"gear": [6, 5, 1]})
    player.press("Roll an orc")
    assert_accessible(player.page)
    player.page.set_viewport_size(PHONE)
    for tab, action in [("Attack", "Attack"), ("Grow", "Gain XP"), ("Fight", "Fight")]:
        player.tab(tab)
        player.press(action)
        expect(player.result.locator("> p")).to_be_in_viewport()
        assert_accessible(player.page)
    player.page.set_viewport_size(DESKTOP)
    player.press("OLOG")
    player.load(b"no orc")
    assert_accessible(player.page)
