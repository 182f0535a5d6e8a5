"""One orc and a warband, in both games."""

import json
import re

from playwright.sync_api import expect

from tests.web.player import PHONE, assert_accessible, run_curl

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


def test_locked_parts_carry_over_and_a_reroll_changes_only_its_own_part(player):
    player.pick("Hair", "Top Knot")
    player.press("Lock Hair")
    player.field("Level").fill("4")
    player.seed_next("/v1/grunt/orc", dice={"looks": [1] * 6, "gear": [1, 5, 1], "weapon_choice": [1]})
    player.press("Roll an orc")
    player.edit(name="Mog", notes="Bites.")
    before = player.download()
    assert (before["looks"]["hair"], before["looks"]["body"]) == ("Top Knot", "Mountainous")
    expect(player.button("Reroll Hair")).to_be_disabled()

    player.seed_next("/v1/grunt/orc", dice={"looks": [6] * 6})
    player.press("Reroll Tusks")
    assert player.download() == before | {"looks": before["looks"] | {"tusks": "Capped"}}
    expect(player.page.locator(".orc img")).to_have_attribute("src", re.compile("tusks=Capped"))

    assert player.field("Armor").locator("option").all_text_contents() == ["Shield", "Helmet"]
    player.pick("Armor", "Helmet")
    expect(player.page.locator("#sheet")).to_contain_text("Disadvantage on Sharp")
    player.pick("Misc", "Maul (house)")
    player.pick("Armor", "Shield")
    orc = player.download()
    assert [item["id"] for item in orc["weapons"] + orc["armor"]] == ["sword", "maul", "shield"]
    assert (orc["level"], orc["name"], orc["notes"], orc["talents"]) == (4, "Mog", "Bites.", before["talents"])
    assert_accessible(player.page)

    player.tab("Gear")
    player.press("Wield Maul")
    expect(player.page.locator("#sheet")).to_contain_text("Stops nothing while both hands")
    player.tab("Roll")
    expect(player.button("Reroll Strong")).to_have_count(0)
    played = player.download()
    player.pick("Hair", "Rows")
    assert player.download() == played | {"looks": played["looks"] | {"hair": "Rows"}}


def test_every_action_shows_its_odds_its_dice_and_a_command_that_repeats_it(player):
    player.page.set_viewport_size(PHONE)
    player.load(GROK | {"hp": 99, "talents": ["terror"]})
    assert player.name == GROK["name"]

    player.tab("Attack")
    expect(chance(player, "Hit")).to_have_text("60%")  # d20 + 3 reaches 12 on a 9
    expect(player.page.locator(".histogram")).to_have_attribute("aria-label", re.compile("^2: 2%.* 7: 10%.* 12: 2%$"))
    player.field("Advantage").check()
    expect(chance(player, "Hit")).to_have_text("84%")
    player.press("Attack")
    assert replay(player)["rolls"][0]["formula"] == "2d20kh1+3"
    expect(player.result.locator(".purpose").first).to_have_text("Attack 2d20, keep the highest +3")
    player.press("Be attacked")
    assert replay(player)["rolls"][0]["formula"].startswith("2d20kh1")
    player.press("Terrify")
    assert "flees" in replay(player)
    expect(player.result.locator("> p")).to_be_in_viewport()
    expect(player.button("Undo…")).to_be_in_viewport()
    assert_accessible(player.page)

    player.tab("Save")
    expect(chance(player, "Success")).to_have_text("60%")  # under 13, and the Advantage has stayed in its own tab
    player.field("Strong").focus()
    for key in ("ArrowRight", "Enter"):
        player.page.keyboard.press(key)
    player.wait()
    assert replay(player)["ability"] == "sharp"
    expect(player.field("Sharp")).to_be_focused()

    player.page.focus("#tab-Save")
    player.page.keyboard.press("ArrowRight")
    expect(chance(player, "Success")).to_have_text("88%")  # 7/8
    player.press("Use the idol")
    assert len(replay(player)["rolls"][0]["faces"]) == 3


def test_a_foes_wounds_follow_undo_and_its_death_opens_level_1(player):
    foe = player.page.locator(".foe")
    player.load({"strong": 3, "weapons": ["axe"], "hp": 2})
    player.edit(hp=4)
    player.tab("Attack")
    player.seed_next("/v1/grunt/attack", dice={"attack": [15], "damage": [1, 1]})
    player.press("Attack")
    player.reload()
    expect(foe).to_contain_text("2 HP")
    player.press("Undo…")
    expect(foe).to_contain_text("4 HP")
    player.seed_next("/v1/grunt/attack", dice={"attack": [15], "damage": [2, 2]})
    player.press("Attack")

    player.tab("Grow")
    player.pick("Risk or raid", "Castle: 200 XP")
    player.press("Gain XP")
    player.field("Name").fill("Mog")
    player.pick("First choice", "Tool: Shovel")
    player.pick("Second choice", "War Path: The Sneak (house)")
    player.pick("Third choice", "+2 HP")
    assert_accessible(player.page)
    player.press("Level up")
    orc = replay(player)["orc"]
    assert (player.name, orc["level"], orc["xp"], orc["hp"], orc["max_hp"]) == ("Mog", 1, 200, 9, 10)
    assert (orc["tools"][0]["id"], orc["talents"][0]["path"]) == ("shovel", "sneak")
    expect(player.page.locator("#panel")).to_contain_text("Level 2 takes 1,000 XP: 800 to go.")


def test_a_warband_makes_its_choices_shares_and_rests_and_travels_as_one_file(player):
    page = player.page
    player.screen("Warband")
    player.seed_next("/v1/grunt/warband", seed="choosy", strong=3, sharp=3, ego=3, armor="none", misc="crooked_staff")
    player.press("Roll a warband")
    page.locator(".choice select").first.select_option(index=1)
    player.wait()
    assert player.trouble == ""
    player.field("XP for loot").fill("25")
    player.press("Share XP")
    assert_accessible(page)

    page.locator(".member h3 button").first.click()
    player.tab("Gear")
    player.pick("Something found", "Helmet")
    player.press("Pick it up", "Give Helmet")
    assert_accessible(page)
    page.locator("dialog .who button").nth(1).click()
    player.wait()
    player.press("Edit")
    assert_accessible(page)
    player.press("Close")
    player.edit(name="Doomed", hp=0)

    player.screen("Warband")
    player.seed_next("/v1/grunt/rest", dice={"save": [20]})
    player.press("Rest a night")
    expect(page.locator("#side .member", has_text="Doomed")).to_contain_text("Dead")
    file = player.download()
    assert [(orc["xp"], len(orc["armor"])) for orc in file["orcs"]] == [(75, 1), (75, 0), (75, 0)]
    assert [orc["name"] for orc in file["dead"]] == ["Doomed"]
    player.press("Delete all in camp")
    player.load(file)
    assert (player.status, player.download()) == ("2 orcs joined your roster.", file)
    player.press("Doomed")
    expect(page.get_by_role("tab")).to_have_text(["Roll", "Gear"])


def test_olog_erases_the_chosen_virtue_and_checks_with_the_best(player):
    player.press("OLOG")
    player.seed_next("/v1/olog/orc", seed="izec")
    player.press("Roll an orc")
    player.edit(name="Izec")
    rolled = player.page.request.get(player.page.url + "v1/olog/orc?seed=izec").json()
    unwanted = next(each["id"] for each in rolled["rolled"] if each["id"] != rolled["erased"])
    player.page.check(f"#erase-{unwanted}")
    player.wait()
    orc = replay(player)["orc"]
    assert [each["id"] for each in orc["virtues"]] == [
        each["id"] for each in rolled["rolled"] if each["id"] != unwanted
    ]
    assert player.download() == orc | {"name": "Izec"}
    assert_accessible(player.page)

    player.load({"virtues": [{"id": "ACU", "modifier": -1}, {"id": "WIT", "modifier": 2}]})
    player.tab("Check")
    player.field("Acumen −1").check()
    expect(chance(player, "Success")).to_have_text("40%")
    player.field("Wit +2").check()
    expect(chance(player, "Success")).to_have_text("70%")
    player.press("Make the check")
    assert replay(player)["virtue"] == "WIT"

    player.screen("Warband")
    player.press("Roll a warband")
    assert [len(each) for each in player.download().values()] == [4, 3]
