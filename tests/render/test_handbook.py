"""The handbook says what the game prints and what the service plays by, and keeps the two apart."""

import html

import pytest

from service.grunt.content.bestiary import FOES
from service.grunt.content.catalogue import ITEMS
from service.grunt.content.powers import SPELLS
from service.grunt.content.war_paths import TALENTS
from service.render.handbook import rules
from tests.support.client import get

HANDBOOK = "/v1/grunt/handbook"


def chapters(**house_rules):
    book = get(HANDBOOK, format="json", **house_rules)
    return {chapter["id"]: chapter for chapter in book["rules"] + book["lists"]}


def entries(**house_rules):
    return {entry["name"]: entry for chapter in chapters(**house_rules).values() for entry in chapter["entries"]}


def test_it_is_a_page_that_credits_the_game_and_can_run_nothing(client):
    page = client.get(HANDBOOK, headers={"Accept": "*/*"})
    assert (page.mimetype, page.text.count("<svg")) == ("text/html", len(FOES) + 1)
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "Project: Grunt (V2)" in page.text
    assert "<script" not in page.text


@pytest.mark.parametrize("format", ["html", "text", "markdown"])
def test_every_format_holds_every_entry(client, format):
    text = " ".join(html.unescape(client.get(f"{HANDBOOK}?format={format}").text).replace("\\", "").split())
    for chapter in chapters().values():
        for entry in chapter["entries"]:
            parts = [entry["name"], entry["text"], entry.get("ours", ""), *entry.get("stats", ())]
            assert [part for part in parts if part not in text] == []


def test_no_item_talent_spell_or_foe_is_left_out():
    listed = {entry.get("id") for chapter in chapters().values() for entry in chapter["entries"]}
    assert listed >= {*ITEMS, *TALENTS, *SPELLS, *FOES}


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("A new orc", "5 HP, Defense 10"),
        ("Saves", "below 10 +"),
        ("Turns", "40 ft"),
        ("Shooting into a crowd", "3 to spare"),
        ("Groups", "Up to 10"),
        ("Using an idol", "4 or better"),
        ("XP", "50 for a village, 100 for a settlement, 200 for a castle"),
        ("Each level", "+3 HP, and 3 picks, repeats allowed: +2 HP, +1 Defense, +1 to an ability"),
    ],
)
def test_the_rules_give_the_printed_numbers(name, printed):
    assert printed in entries()[name]["text"]


def test_a_number_is_read_from_the_rules(monkeypatch):
    monkeypatch.setattr(rules, "CROWD_MARGIN", 7)
    assert "7 to spare" in entries()["Shooting into a crowd"]["text"]


def test_only_what_the_game_prints_goes_unmarked(client):
    book = chapters()
    unmarked = {id: [each["name"] for each in book[id]["entries"] if "source" not in each] for id in book}
    assert unmarked["weapons"] == ["Battleaxe", "Crooked Staff"]
    assert unmarked["idols"] == ["'Dillo Jerky", "Shrunken Goblin Head"]
    assert all(each["ours"] for each in book["idols"]["entries"][:2] + book["tools"]["entries"][:5])
    assert {id for id in book if book[id]["source"] == "grunt"} == {
        *("orc", "fighting", "growing", "starting_gear", "looks"),
        *("weapons", "armor", "tools", "idols", "brute"),
    }
    page = client.get(HANDBOOK).text
    assert [name for name in ("Sword", "Battleaxe", "Bestiary", "Armor") if f">{name}<abbr" in page] == [
        "Sword",
        "Bestiary",
    ]


@pytest.mark.parametrize(
    ("house_rule", "name", "usually", "instead"),
    [
        ({"xp_curve": "rising"}, "Levels", "3,000 for level 4", "6,000 for level 4"),
        ({"war_path_limit": "once"}, "Each level", "once a level", "once in a life"),
        ({"natural_20_hits": "true"}, "Attacks", "can still miss", "always hits"),
        ({"group_hd": "total"}, "Groups", "Average the HD", "Add up the HD"),
    ],
)
def test_it_follows_the_house_rules(house_rule, name, usually, instead):
    assert usually in entries()[name]["ours"]
    assert instead in entries(**house_rule)[name]["ours"]
