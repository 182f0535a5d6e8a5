"""The service, a port written from docs/dice.md, and the frozen vectors all agree.

The vectors are a promise for as long as /v1 lives: when one fails, mend the code and leave the vector alone.
"""

import json
from collections import Counter
from pathlib import Path

import pytest

from tests.support import port
from tests.support.client import get, grunt, olog, post
from tests.support.table import GRUNT, OLOG, ids

VECTORS = json.loads(Path(__file__).with_name("vectors.json").read_text("utf-8"))
TABLES = {table["id"]: table["rows"] for game in (GRUNT, OLOG) for table in get(game + "tables")["tables"]}
SEEDS = [*range(30), "grok", " Grok ", "Ürük-斧-🪓", "x" * 64]


def frozen(kind):
    return pytest.mark.parametrize("vector", VECTORS[kind])


def served_grunt(request):
    """What /v1 fixes of an orc, with no wording: a staff's effect is told by the idol that it comes from."""
    orc = grunt("orc", **request)["orc"]
    idols = {idol["effect"]: idol["id"] for idol in TABLES["idols"]}
    [staff] = {idols[weapon["effect"]] for weapon in orc["weapons"] if "effect" in weapon} or [None]
    return {
        **{field: orc.get(field) for field in ("name", "level", "xp", "kills", "max_hp", "defense", *port.ABILITIES)},
        "looks": [orc["looks"][part] for part in port.LOOKS],
        **{listed: ids(orc[listed]) for listed in ("weapons", "armor", "tools", "idols", "talents")},
        "staff_effect_of": staff,
    }


def served_olog(request):
    return [[virtue["id"], virtue["modifier"]] for virtue in olog("orc", **request)["orc"]["virtues"]]


def faces(reply, purpose):
    return [face for roll in reply["rolls"] if roll["purpose"] == purpose for face in roll["faces"]]


def hundred_dice(sides, seed):
    """Every blow of this axe kills, so it cleaves through a hundred foes with a die for each."""
    orc = {"weapons": [{"name": "Scythe", "damage": f"d{sides}", "cleave": True}]}
    crowd = [{"hp": 1}] * 50
    reply = grunt("attack", seed=seed, orc=orc, target={"defense": 0, "hp": 1}, close=crowd, nearby=crowd)
    return faces(reply, "cleave")


@frozen("streams")
def test_a_stream_never_changes(vector):
    call, request, purpose, expected = vector["call"], vector["request"], vector["purpose"], vector["faces"]
    assert faces(post(f"/v1/{call}", **request), purpose) == expected
    assert port.Streams(call, request["seed"]).dice(purpose, len(expected), vector["sides"]) == expected


@frozen("grunt_orcs")
def test_a_grunt_orc_never_changes(vector):
    assert served_grunt(vector["request"]) == vector["orc"] == port.grunt_orc(TABLES, **vector["request"])


@frozen("olog_orcs")
def test_an_olog_orc_never_changes(vector):
    assert served_olog(vector["request"]) == vector["virtues"] == port.olog_orc(TABLES, **vector["request"])


@frozen("warbands")
def test_a_warbands_member_seeds_never_change(vector):
    game, seed, expected = vector["game"], vector["seed"], vector["members"]
    members = get(f"/v1/{game}/warband", seed=seed, count=len(expected))["members"]
    assert [member["seed"] for member in members] == expected
    assert [port.member_seed(game, seed, number + 1) for number in range(len(expected))] == expected


@pytest.mark.parametrize(("table", "rows"), VECTORS["house_tables"].items())
def test_the_house_tables_that_orcs_are_rolled_on_never_change(table, rows):
    assert [row.get("id", row["name"]) for row in TABLES[table]] == rows


@pytest.mark.parametrize(
    "pins",
    [
        {},
        {"strong": 6, "face": "Lopsided", "weapon": "crooked_staff", "armor": "none", "misc": "crooked_staff"},
        {"level": 1},
        {"level": 30},
        {"level": 7, "weapon": "sword", "armor": "light", "misc": "net"},
        {"level": 7, "path": "sneak", "name": "Snag", "weapon": "crooked_staff"},
        {"level": 7, "path": "dark", "rules": {"xp_curve": "rising", "war_path_limit": "once"}},
        {"level": 9, "strong": 98, "sharp": 99, "ego": 97},
    ],
)
def test_the_port_rolls_the_same_grunt_orcs(pins):
    for seed in SEEDS:
        assert served_grunt({"seed": seed, **pins}) == port.grunt_orc(TABLES, seed, **pins)


@pytest.mark.parametrize("reroll", [False, True])
def test_the_port_rolls_the_same_olog_orcs(reroll):
    for seed in SEEDS:
        assert served_olog({"seed": seed, "reroll": reroll}) == port.olog_orc(TABLES, seed, reroll=reroll)


def test_the_port_rolls_the_same_faces_on_every_size_of_die():
    for sides in range(1, 101):
        assert hundred_dice(sides, sides) == port.Streams("grunt/attack", sides).dice("cleave", 100, sides)


def test_every_face_of_every_die_is_read_from_as_many_bytes():
    for sides in range(1, 101):
        read = Counter(port.face_of(byte, sides) for byte in range(256))
        assert read == Counter({**dict.fromkeys(range(1, sides + 1), 256 // sides), None: 256 % sides})


def test_a_d100_does_not_favour_its_low_faces():
    """A plain byte mod 100 would give 1 to 56 on 65.6% of rolls. In 3,000 fair ones, 3 deviations are 2.7%."""
    rolled = [face for seed in range(30) for face in hundred_dice(100, seed)]
    assert sum(face <= 56 for face in rolled) / len(rolled) == pytest.approx(0.56, abs=0.027)
