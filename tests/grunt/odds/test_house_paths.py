"""The Sneak and The Dark: what each talent does, rolled and in the odds, and that they keep to their place."""

from fractions import Fraction

import pytest

from tests.grunt.odds.enumeration import bars, fractions
from tests.support.client import get, grunt, refusal, send

TABLES = {path: get(f"/v1/grunt/tables/{path}") for path in ("brute", "sneak", "dark")}
HOUSE = {row["id"]: row for path in ("sneak", "dark") for row in TABLES[path]["rows"]}
IDOLATER = {"ego": 2, "idols": ["dillo_jerky"]}


def with_and_without(talent, call, orc, **body):
    return [grunt(call, orc={**orc, "talents": talents}, **body) for talents in ([talent], [])]


def rolled(field, talent, call, orc, **body):
    return [reply[field] for reply in with_and_without(talent, call, orc, **body)]


def chances(name, talent, call, orc, **body):
    return [str(fractions(odds)[name]) for odds in with_and_without(talent, f"{call}/odds", orc, **body)]


@pytest.mark.parametrize(
    ("talent", "ability", "task", "helps"),
    [
        ("soft_step", "sharp", "sneak", True),
        ("soft_step", "sharp", "skill", True),
        ("soft_step", "sharp", None, False),
        ("soft_step", "ego", "sneak", False),
        ("black_tongue", "ego", "talk", True),
        ("black_tongue", "ego", "magic", True),
        ("black_tongue", "ego", "lift", False),
        ("black_tongue", "sharp", "talk", False),
    ],
)
def test_advantage_on_some_saves(talent, ability, task, helps):
    save = {"ability": ability, "task": task}
    assert rolled("success", talent, "save", {}, **save, dice={"save": [20, 1]}) == [helps, False]
    assert chances("success", talent, "save", {}, **save) == ["3/4" if helps else "1/2", "1/2"]


@pytest.mark.parametrize(
    ("talent", "weapon", "strong", "sharp", "totals", "hit"),
    [
        ("deadeye", "orcbow", 1, 1, [14, 11], ["13/20", "1/2"]),
        ("deadeye", "sword", 1, 1, [11, 11], ["1/2", "1/2"]),
        ("low_blow", "sword", 1, 5, [15, 11], ["7/10", "1/2"]),
        ("low_blow", "sword", 5, 1, [15, 15], ["7/10", "7/10"]),
    ],
)
def test_better_aim(talent, weapon, strong, sharp, totals, hit):
    orc = {"strong": strong, "sharp": sharp, "weapons": [weapon]}
    assert rolled("total", talent, "attack", orc, target="guard", dice={"attack": [10]}) == totals
    assert chances("hit", talent, "attack", orc, target="guard") == hit


def test_clean_shot():
    shot = ("clean_shot", "attack", {"weapons": ["orcbow"]})
    crowd = {"target": "guard", "close": ["guard"]}
    assert rolled("outcome", *shot, **crowd, dice={"attack": [11]}) == ["hit", "stray"]
    assert chances("stray", *shot, **crowd) == ["0", "3/20"]
    assert chances("hit", *shot, **crowd) == ["1/2", "7/20"]


@pytest.mark.parametrize(
    ("talent", "sheet", "bonus"),
    [
        ("dirty_tricks", {"sharp": 3, "tools": ["net", "chain"]}, 2),
        ("dirty_tricks", {"sharp": 1, "tools": ["net", "chain"]}, 1),
        ("dirty_tricks", IDOLATER, 0),
        ("hexed_blade", {**IDOLATER, "weapons": ["dagger", "crooked_staff"]}, 2),
        ("hexed_blade", {"ego": 1, "idols": ["dillo_jerky"] * 3}, 1),
    ],
)
def test_damage_for_each_thing_held(talent, sheet, bonus):
    orc, target = {"weapons": ["dagger"], **sheet}, {"defense": 0}
    assert rolled("damage", talent, "attack", orc, target=target, dice={"damage": [4]}) == [4 + bonus, 4]
    means = [damage["mean"] for damage in rolled("damage", talent, "attack/odds", orc, target=target)]
    assert means == [3.5 + bonus, 3.5]


@pytest.mark.parametrize(
    ("talent", "sheet", "bonus"),
    [
        ("slippery", {}, 2),
        ("grave_hide", {}, 0),
        ("grave_hide", IDOLATER, 1),
        ("grave_hide", {"ego": 3, "idols": ["dillo_jerky"] * 4}, 3),
    ],
)
def test_harder_to_hit(talent, sheet, bonus):
    for natural, outcome in ((8 + bonus, "miss"), (9 + bonus, "hit")):
        assert rolled("outcome", talent, "defend", sheet, attacker="guard", dice={"attack": [natural]})[0] == outcome
    assert chances("hit", talent, "defend", sheet, attacker="guard") == [str(Fraction(12 - bonus, 20)), "3/5"]


def test_wolf_stride():
    assert [orc["derived"]["speed"] for orc in rolled("orc", "wolf_stride", "sheet", {})] == [60, 40]
    charge = {"foes": [{"hp": 1, "defense": 0, "attack": -99}], "distance": 65, "trials": 5}
    rounds = [grunt("fight/odds", orcs=[{"talents": each}], **charge)["mean_rounds"] for each in (["wolf_stride"], [])]
    assert rounds == [1, 2]


def test_zealot():
    assert [len(rolls[0]["faces"]) for rolls in rolled("rolls", "zealot", "idol", IDOLATER)] == [3, 2]
    assert chances("success", "zealot", "idol", IDOLATER) == ["7/8", "3/4"]
    assert refusal("/v1/grunt/idol", orc={**IDOLATER, "talents": ["zealot"]}, count=4)["code"] == "too_many_dice"


def test_dark_favor():
    assert rolled("success", "dark_favor", "idol", IDOLATER, dice={"idol": [1, 3]}) == [True, False]
    assert rolled("success", "dark_favor", "idol", IDOLATER, dice={"idol": [1, 2]}) == [False, False]
    assert chances("success", "dark_favor", "idol", IDOLATER) == ["8/9", "3/4"]


def test_steady_rite():
    rite = ("steady_rite", "idol", {**IDOLATER, "ego": 3})
    assert rolled("weirdness", *rite, dice={"idol": [5, 5, 5]}) == [1, 2]
    assert rolled("weirdness", *rite, dice={"idol": [1, 2, 3]}) == [0, 0]
    assert bars(rolled("weirdness", "steady_rite", "idol/odds", rite[2])[0]) == {0: 210 / 216, 1: 6 / 216}


@pytest.mark.parametrize(("hp", "target_hp", "after"), [(1, 1, 3), (4, 1, 5), (1, 9, 1)])
def test_blood_feast(hp, target_hp, after):
    orcs = rolled("orc", "blood_feast", "attack", {"hp": hp}, target={"defense": 0, "hp": target_hp})
    assert [orc["hp"] for orc in orcs] == [after, hp]


def test_blood_feast_turns_a_fight():
    foes = [{"hd": 1, "hp": 1, "defense": 0, "attack": 100, "damage": 2, "count": 2}]
    odds = [
        grunt("fight/odds", orcs=[{"hp": 2, "talents": each}], foes=foes, trials=5) for each in (["blood_feast"], [])
    ]
    assert [each["down"] for each in odds] == [[0], [1]]


@pytest.mark.parametrize("path", ["sneak", "dark"])
def test_each_table_has_eight_house_talents_and_most_are_enforced(path):
    table = TABLES[path]
    assert [row["faces"] for row in table["rows"]] == [[face] for face in range(1, 9)]
    assert {table["source"], *(row["source"] for row in table["rows"])} == {"house"}
    assert sum(bool(row["effects"]) for row in table["rows"]) >= 5


@pytest.mark.parametrize("talent", HOUSE)
def test_a_house_talent_is_marked_wherever_it_shows(talent):
    row = HOUSE[talent]
    body = {"orc": {"kills": 1}, "choices": [row["path"], "hp", "hp"], "dice": {"war_path": row["faces"]}}
    reply = grunt("level-up", **body)
    assert (reply["gains"][0]["talent"]["id"], reply["gains"][0]["talent"]["source"]) == (talent, "house")
    assert f"the house talent {row['name']}" in reply["summary"]
    disguised = {"talents": [{"id": talent, "source": "grunt"}]}
    assert grunt("sheet", orc=disguised)["orc"]["talents"] == reply["orc"]["talents"]
    for format in ("text", "markdown"):
        assert f"{row['name']} (house)" in send(f"/v1/grunt/sheet?format={format}", {"orc": reply["orc"]}).text


def test_a_spreadsheet_marks_them_too():
    body = {"count": 1, "level": 30, "path": "dark", "seed": 1}
    talents = send("/v1/grunt/warband", body).json["members"][0]["orc"]["talents"]
    sheet = send("/v1/grunt/warband?format=csv", body).text
    assert talents
    assert all(f"{talent['name']} (house)" in sheet for talent in talents)


@pytest.mark.parametrize(("asked", "path"), [({}, "brute"), ({"path": "sneak"}, "sneak"), ({"path": "dark"}, "dark")])
def test_only_the_path_asked_for_is_ever_rolled(asked, path):
    members = send("/v1/grunt/warband", {"count": 30, "level": 30, "seed": "paths", **asked}).json["members"]
    rolled = {talent["id"] for member in members for talent in member["orc"]["talents"]}
    assert rolled == {row["id"] for row in TABLES[path]["rows"]}


def test_a_sneak_is_not_kept_on_its_path_unless_asked():
    sneak = {"kills": 1, "talents": ["deadeye"]}
    gains = [gain for seed in range(40) for gain in grunt("level-up", orc=sneak, seed=seed)["gains"]]
    assert {gain["talent"]["path"] for gain in gains if "talent" in gain} == {"brute"}
