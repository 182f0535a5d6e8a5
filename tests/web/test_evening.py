"""A warband raids a town, and picks a fight of its own."""

import json

from playwright.sync_api import expect

from tests.web.player import DESKTOP, PHONE, assert_accessible, run_curl

# They cannot lose, and they reach anyone, so the journeys do not depend on the dice or on how towns are tuned.
HEROES = [
    {"name": name, "level": 1, "xp": 990, "strong": 30, "sharp": 30, "ego": 30, "hp": 900, "weapons": ["orcbow"]}
    for name in ("Az", "Bo")
]


def test_a_warband_raids_a_town_and_comes_home_to_level_up(player):
    page = player.page
    player.press("Delete")
    player.load({"orcs": HEROES})
    player.screen("Raid")
    player.field("Village").check()
    player.field("Seed").fill("grok")
    assert_accessible(page)
    player.seed_next("/v1/grunt/towngeon", threat=400, difficulty=None, trials=1)
    player.press("Find a town")
    town = page.evaluate("JSON.parse(localStorage['warband.camp']).things.town.towngeon")
    expect(page.locator("#top h2")).to_have_text(town["name"])
    expect(page.locator(".map img")).not_to_have_js_property("naturalWidth", 0)
    assert (
        town["leader"]["name"] in page.request.get(page.get_by_role("link", name="Print").get_attribute("href")).text()
    )
    assert_accessible(page)

    page.click("#try-A")
    player.press("Az")
    expect(page.locator(f"#place-{town['approaches'][0]['place']}")).to_have_attribute("aria-pressed", "true")
    prize = next(place for place in town["places"] if place["id"] == town["route"][-1])
    page.click(f"#place-{prize['id']}")
    player.press("Fight here", "Raise the alarm", "They join the fight")
    wave = town["alarm"]["waves"][0]
    expect(page.locator(".piece.foes")).to_have_count(len(prize["encounter"]["foes"]) + len(wave["action"]["foes"]))
    player.press("Attack…")
    player.reload()
    expect(player.button("Az, who has acted")).to_be_visible()
    assert_accessible(page)
    player.press("Play out the fight", "Back to the raid")
    for emptied in (prize["id"], wave["origin"]):
        expect(page.locator(f"#place-{emptied}")).to_contain_text("cleared")

    for loot in prize["loot"]:
        player.press("Take", *(["Bo…"] if "take" in loot else []))  # Bo may have earned a surname.
    page.set_viewport_size(PHONE)
    assert_accessible(page)
    player.press("End the raid")
    expect(player.button(f"On to {town['aftermath']['name']}")).to_be_visible()

    player.screen("Warband")
    player.press("Rest at home", "Ready for level 2!", "Let the dice choose")
    link = player.share()
    file = player.roster()
    xp = 990 + 50 + sum(loot["xp"] for loot in prize["loot"])
    assert [(orc["level"], orc["xp"], orc["hp"] == orc["max_hp"]) for orc in file["orcs"]] == [
        (2, xp, True),
        (1, xp, True),
    ]

    page.evaluate("localStorage.clear()")
    player.open(link)
    assert player.download() == file["orcs"][0]
    player.load(file)
    assert player.download() == file


def test_a_fight_of_your_own_goes_by_keyboard_and_click_and_follows_the_roster(player):
    page, keys = player.page, player.page.keyboard
    page.set_viewport_size(DESKTOP)
    player.press("Delete")
    player.load([{"xp": xp} for xp in range(21)])
    player.screen("Fight")
    expect(page.locator(".odds")).to_contain_text("a warband of 1 to 20 orcs")
    player.press("Undo…")
    player.load([{"name": "Az", "strong": 3, "hp": 50, "weapons": ["maul"]}, {"name": "Bo", "hp": 50}])
    player.screen("Fight")
    for field, value in {"#guard": "1", "#knight": "1", "#distance": "60"}.items():
        page.fill(field, value)
    expect(page.locator(".odds[aria-busy=false] .curl")).to_contain_text("knight")
    assert_accessible(page)
    player.press("Start the fight")

    page.click(".piece[data-id=f1]")
    player.wait()
    assert player.trouble.startswith("Az is 60 ft from Guard")
    page.click(".piece[data-id=o1]")
    page.focus("#board")
    for key in ["ArrowRight"] * 4:
        keys.press(key)
    expect(page.locator("#hint")).to_have_text("Move here")
    keys.press("Enter")
    player.wait()
    assert json.loads(run_curl(player.result))["encounter"]["fighters"][0]["at"] == [4, 0]
    expect(page.locator("#board")).to_be_focused()

    player.field("The foes play by themselves").uncheck()
    player.press("End the turn")
    expect(page.locator("#work h2")).to_have_text("Round 1: the foes")
    player.field("The foes play by themselves").check()
    player.wait()
    expect(player.button("Attack Guard with the Maul 60% to hit")).to_be_visible()  # d20 + 3 reaches 12 on a 9
    player.seed_next("/v1/grunt/encounter/act", dice={"attack": [15], "damage": [6, 6, 6]})
    page.click(".piece[data-id=f1]")
    player.wait()
    expect(page.locator("#side li", has_text="Guard")).to_contain_text("Dead")
    player.press("Undo: Attack Guard with the Maul (Az)", "Ask the odds from here")
    expect(page.locator("#side li", has_text="Guard")).to_contain_text("4 / 4 HP")
    expect(page.locator("#work .chances")).to_contain_text("Win")

    player.screen("Warband")
    player.press("Bo")
    player.edit(name="Bog", hp=0)
    player.screen("Fight")
    expect(page.locator("#side li", has_text="Bog")).to_contain_text("Down")
    page.get_by_text("The GM's word").click()
    player.pick("Fighter", "Bog")
    player.field("HP, or dice").fill("7")
    player.press("Heal")
    page.set_viewport_size(PHONE)
    assert_accessible(page)
    player.press("Leave the fight")
    assert player.roster()["orcs"][1]["hp"] == 7
