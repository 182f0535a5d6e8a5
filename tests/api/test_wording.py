"""Summaries and advice say what is true, and read well."""

import pytest

from tests.support.client import get, grunt, send


@pytest.mark.parametrize(
    ("victim", "surname"),
    [
        ("Guard (2nd)", "Guardscarer"),
        ("Sir Reginald the 3rd", "Reginaldscarer"),
        ("the x", "Foescarer"),
        ("Стражник", "Стражникscarer"),
    ],
)
def test_a_surname_is_made_from_a_real_word(victim, surname):
    reply = grunt("attack", orc={}, target={"name": victim, "defense": 30}, dice={"attack": [20]})
    assert reply["orc"]["surname"] == surname


def test_a_sheet_says_what_is_hurt_broken_or_ours():
    orc = {
        "hp": 0,
        "max_hp": 9,
        "armor": [{"id": "light", "quality": 0}],
        "tools": ["net", "net"],
        "talents": ["zealot"],
    }
    summary = grunt("sheet", orc=orc)["summary"]
    for part in ("down at 0 of 9 HP", "broken Light armor", "2 × Man-Sized Net", "Zealot (house)"):
        assert part in summary


@pytest.mark.parametrize(
    ("name", "told"), [("Pick", "with the Pick"), ("The End", "with The End"), ("Zug's Pick", "with Zug's")]
)
def test_a_weapon_gets_one_article(name, told):
    assert told in grunt("attack", orc={"weapons": [{"name": name, "damage": 1}]}, target={})["summary"]


def test_a_name_from_a_summary_can_be_sent_back():
    reply = grunt("gear", orc={"armor": ["light"]}, drop=["Light armor"], take=["Heavy armor"])
    assert reply["summary"] == "The orc drops Light armor, then takes Heavy armor. Now bare-handed."


def test_a_staff_effect_with_no_staff_is_reported():
    for call in ("orc", "warband"):
        assert "no staff" in get(f"/v1/grunt/{call}", weapon="maul", misc="net", staff_effect="Frogs")["summary"]


def test_an_exploding_tail_is_one_row_of_the_chart():
    body = {"orc": {"weapons": ["sword"], "talents": ["exploding_damage"]}, "target": "guard"}
    *bars, last = send("/v1/grunt/attack/odds?format=text", body).text.splitlines()
    assert last.split()[0].endswith("+")
    assert not any("under 0.1%" in bar for bar in bars)


@pytest.mark.parametrize("query", ["orc?level=3", "warband?count=5"])
def test_usual_markdown_fits_one_discord_message(client, query):
    assert all(len(client.get(f"/v1/grunt/{query}&seed={seed}&format=markdown").text) <= 2000 for seed in range(50))
