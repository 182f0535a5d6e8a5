import pytest

from tests.support.client import grunt
from tests.support.table import having, invalid, play, refused, sheet

TALLY = 9_999_999
READY = {"name": "Grok", "kills": 1}
LEARNED = [{"name": f"Trick {number}"} for number in range(50)]


@pytest.mark.parametrize(
    ("field", "most"),
    {
        "level": 30,
        "strong": 99,
        "sharp": 99,
        "ego": 99,
        "defense": 100,
        "hp": 999,
        "max_hp": 999,
        "xp": TALLY,
        "kills": TALLY,
    }.items(),
)
def test_an_orcs_numbers_have_limits(field, most):
    assert sheet(**{field: most})[field] == most
    for beyond in (most + 1, -1):
        assert invalid("sheet", orc={field: beyond}) == [f"/orc/{field}"]


@pytest.mark.parametrize(("field", "most"), {"defense": 100, "hd": 100, "hp": 999}.items())
def test_a_foes_numbers_have_limits(field, most):
    assert grunt("morale", target={field: most})["target"][field] == most
    assert invalid("morale", target={field: most + 1}) == [f"/target/{field}"]


@pytest.mark.parametrize(("field", "most"), {"name": 64, "surname": 64, "ref": 64, "notes": 2000}.items())
def test_an_orcs_text_has_limits_in_characters(field, most):
    assert sheet(**{field: "🪓" * most})[field] == "🪓" * most
    assert invalid("sheet", orc={field: "x" * (most + 1)}) == [f"/orc/{field}"]


@pytest.mark.parametrize(
    ("most", "beyond"),
    [
        ("20d20", "21d20"),
        ("20d20+999", "5d21"),
        ("4d100-999", "5d100"),
        ("d100", "d101"),
        ("d6+999", "d6+1000"),
        (999, 1000),
    ],
)
def test_damage_is_at_most_20d20_or_4d100_and_999_either_way(most, beyond):
    assert grunt("damage", orc={}, amount=most)["damage"] >= 0
    assert invalid("damage", orc={}, amount=beyond) == ["/amount"]


@pytest.mark.parametrize(
    ("call", "pointer", "most", "body"),
    [
        ("sheet", "/orc/weapons", 50, lambda many: {"orc": {"weapons": ["axe"] * many}}),
        ("sheet", "/orc/tools", 50, lambda many: {"orc": {"tools": ["net"] * many}}),
        ("sheet", "/orc/idols", 50, lambda many: {"orc": {"idols": ["dillo_jerky"] * many}}),
        ("sheet", "/orc/talents", 50, lambda many: {"orc": {"talents": ["terror"] * many}}),
        ("attack", "/close", 50, lambda many: {"orc": {}, "target": {}, "close": [{}] * many}),
        ("attack", "/nearby", 50, lambda many: {"orc": {}, "target": {}, "nearby": [{}] * many}),
        ("xp", "/orcs", 100, lambda many: {"orcs": [{}] * many, "deeds": [1]}),
        ("idol", "/count", 30, lambda many: {"orc": {"ego": 99, "idols": ["dillo_jerky"]}, "count": many}),
        ("morale", "/dice/morale", 200, lambda many: {"target": {}, "dice": {"morale": [1] * many}}),
    ],
)
def test_lists_and_counts_have_limits(call, pointer, most, body):
    assert grunt(call, **body(most))["summary"]
    assert invalid(call, **body(most + 1)) == [pointer]


def test_xp_stops_at_its_limit():
    reply = grunt("xp", orcs=[{"xp": TALLY - 51}, {"xp": TALLY - 49}], deeds=["low"])
    assert [orc["xp"] for orc in reply["orcs"]] == [TALLY - 1, TALLY]


@pytest.mark.parametrize(
    ("call", "dice", "body"),
    [
        ("attack", {"attack": [15], "damage": [3]}, {"target": {"hp": 1}}),
        ("group-attack", {"attack": [15], "damage": [3]}, {"group": [{"count": 3}]}),
        ("defend", {"attack": [1]}, {"attacker": {"hp": 1}}),
    ],
)
@pytest.mark.parametrize("kills", [TALLY - 1, TALLY])
def test_kills_stop_at_their_limit(call, dice, body, kills):
    assert (
        play(call, dice, orc={"level": 1, "kills": kills, "talents": ["retaliation"]}, **body)["orc"]["kills"] == TALLY
    )


def test_level_30_is_the_last():
    orc = grunt("level-up", orc={"level": 29, "xp": TALLY})["orc"]
    assert (orc["level"], orc["derived"]["can_level_up"]) == (30, False)
    assert refused("level-up", orc=orc) == "over_limit"
    assert invalid("orc", level=31) == ["/level"]


@pytest.mark.parametrize(
    ("stat", "room", "most"),
    [("hp", 990, 999), ("defense", 97, 100), ("strong", 96, 99), ("sharp", 96, 99), ("ego", 96, 99)],
)
def test_a_raise_past_a_limit_is_refused(stat, room, most):
    assert play("level-up", orc=READY | {stat: room}, choices=[stat] * 3)["orc"][stat] == most
    assert refused("level-up", orc=READY | {stat: room + 1}, choices=[stat] * 3) == "over_limit"


def test_a_levels_own_3_hp_past_the_limit_is_refused():
    assert play("level-up", orc=READY | {"max_hp": 996}, choices=["ego"] * 3)["orc"]["max_hp"] == 999
    assert refused("level-up", orc=READY | {"max_hp": 997, "hp": 1}, choices=["ego"] * 3) == "over_limit"


def test_a_51st_entry_is_refused():
    orc = READY | {"sharp": 99, "tools": ["net"] * 50, "talents": LEARNED}
    assert refused("gear", orc=orc, take=["net"]) == "over_limit"
    assert refused("level-up", orc=orc, choices=[{"tool": "net"}, "hp", "hp"]) == "over_limit"
    assert refused("level-up", orc=orc, choices=["brute", "hp", "hp"]) == "over_limit"


def test_a_gain_past_a_limit_is_never_rolled():
    full = {"hp": 995, "strong": 99, "sharp": 99, "ego": 99, "tools": ["net"] * 50, "idols": ["dillo_jerky"] * 50}
    orc = READY | full | {"talents": LEARNED}
    reply = play("level-up", {"choices": [1, 3, 4, 5, 6, 7, 8, 2, 2, 2]}, orc=orc)
    assert having(reply["orc"], "max_hp", "defense") == (998, 13)
    assert refused("level-up", orc=orc | {"defense": 98}) == "over_limit"


def test_a_veteran_pinned_at_the_limits_stays_within_them():
    orc = grunt("orc", seed="peak", level=30, strong=99, sharp=99, ego=99)["orc"]
    assert having(orc, "strong", "sharp", "ego") == (99, 99, 99)
    assert sheet(**orc) == orc


def test_a_50th_entry_is_allowed():
    assert len(play("gear", orc={"sharp": 99, "tools": ["net"] * 49}, take=["net"])["orc"]["tools"]) == 50
