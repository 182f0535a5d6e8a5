"""The buttons that a client draws: which are offered, their labels and their chances."""

import pytest

from tests.grunt.encounter.cast import END, Table, at, foe, homebrew, killer, orc


def labels(table, actor="o1", do=None):
    return [label for label, option in table.options(actor).items() if do in (None, option["action"]["do"])]


@pytest.mark.parametrize(
    ("distance", "moves"), [(5, []), (30, ["Move 25"]), (45, ["Move 40"]), (50, ["Move 40", "Run 45"])]
)
def test_a_move_is_offered_and_a_run_if_that_gets_further(distance, moves):
    assert labels(Table([orc()], [foe()], distance=distance), do="move") == [f"{m} ft toward Dummy" for m in moves]


def test_the_best_weapon_is_offered_the_nearest_three_and_an_archer_its_fists_too():
    foes = [at(column, 0, foe(f"At {column}")) for column in (8, 6, 4, 2)]
    table = Table([orc(range=60), orc()], foes)
    assert labels(table, "o1", "attack") == [
        *(f"Attack At {column} with the Bow" for column in (2, 4, 6)),
        "Attack At 2 bare-handed",
    ]
    assert labels(table, "o2", "attack") == [f"Attack At {column} with the Club" for column in (2, 4, 6)]


def test_a_foe_is_offered_the_nearest_three_with_its_chances():
    orcs = [at(5 - feet, 0, orc(f"Orc {feet}", defense=10 + feet)) for feet in range(4)]
    options = Table(orcs, [at(6, 0, foe(attack=0))], surprised=True).options("f1")
    chances = {label: option["hit"] for label, option in options.items() if "hit" in option}
    assert chances == {"Attack Orc 0": 11 / 20, "Attack Orc 1": 10 / 20, "Attack Orc 2": 9 / 20}


def test_the_chance_counts_the_targets_conditions():
    table = Table([orc(strong=0)], [foe(defense=11)])
    table.afflict("f1", "held")
    table.act()
    assert table.options("o1")["Attack Dummy with the Club"]["hit"] == 1 - 0.5**2


def test_a_pair_is_offered_as_a_group_against_its_defense_plus_its_hd():
    table = Table([orc(level=2, strong=0)], [foe(hd=1, defense=10, count=2)], distance=45)
    option = table.options("o1")["Attack the group of 2 around Dummy 1 with the Club"]
    assert option["action"] == {"do": "group_attack", "actor": "o1", "target": "f1", "weapon": "club"}
    assert option["hit"] == 0.5


@pytest.mark.parametrize("names", [["Club", "Mace"], ["Club", "Club"]])
def test_an_option_strikes_with_its_own_weapon_though_another_has_the_same_id(names):
    weapons = [{"id": "club", "name": name, "damage": damage} for name, damage in zip(names, (2, 7), strict=True)]
    table = Table([orc(weapons=weapons, strong=2)], [foe()])
    table.act(table.options("o1")[f"Attack Dummy with the {names[1]}"]["action"])
    assert table.hp("foes") == [99 - 7]


@pytest.mark.parametrize(
    ("sheet", "distance", "offered"),
    [
        ({"talents": ["terror"]}, 100, ["Terrify Dummy"]),
        ({"talents": ["terror"]}, 105, []),
        ({"tools": ["war_drum"]}, 30, ["Use the War Drum"]),
        ({"tools": ["grog"]}, 30, []),
        ({"tools": ["grog"], "hp": 1, "max_hp": 8}, 30, ["Use the Skin of Grog on Grok"]),
        ({"tools": ["bear_trap"]}, 5, ["Use the Bear Trap on Dummy"]),
        ({"tools": ["bear_trap"]}, 200, ["Set the Bear Trap in the path of Dummy"]),
        ({"tools": ["net"]}, 200, []),
        ({"idols": ["dillo_jerky"], "ego": 5}, 30, ["Call on the 'Dillo Jerky for Grok (2 dice)"]),
        (
            {"idols": ["boar_heart"], "ego": 5, "talents": ["steady_rite"]},
            30,
            ["Call on the Boar Heart for Grok (3 dice)"],
        ),
    ],
)
def test_gear_is_offered_where_it_can_do_something(sheet, distance, offered):
    options = Table([orc(**sheet)], [foe()], distance=distance).options("o1")
    assert [label for label, each in options.items() if each["action"]["do"] in ("tool", "idol", "terror")] == offered


def test_a_tool_is_offered_until_each_one_carried_is_spent():
    table = Table([orc(tools=["net"] * 2)], [foe()])
    for _ in range(2):
        table.act(table.options("o1")["Use the Man-Sized Net on Dummy"]["action"], END)
    assert labels(table, do="tool") == []


def test_a_spell_is_offered_by_name():
    assert "Cast Bless" in labels(Table([orc()], ["priest"], surprised=True), "f1")


@pytest.mark.parametrize(
    ("effect", "warning"),
    [
        ({"kind": "harm", "range": 30}, ", catching 2 friends"),
        ({"kind": "harm"}, ", catching 1 friend"),  # it bursts from [5, 0]
        ({"kind": "trap", "range": 30}, ""),
    ],
)
def test_a_label_counts_the_friends_where_the_effect_will_fall(effect, warning):
    orcs = [homebrew({"amount": 1, "radius": 5, **effect}), at(6, 1, orc()), at(7, 0, orc())]
    assert labels(Table(orcs, [at(6, 0, foe())]), do="tool") == [f"Use the Thing on Dummy{warning}"]


def test_the_side_can_end_or_leave_it_to_the_tactics_up_to_the_last_turn_that_a_reply_tells():
    options = Table([orc()] * 4, [foe(count=20)], max_rounds=100).options(None).values()
    assert [each["action"] for each in options] == [
        {"do": "end"},
        {"do": "auto", "until": "side"},
        {"do": "auto", "until": "end"},
    ]


@pytest.mark.parametrize(("weapon", "fists"), [({"cleave": True, "damage": "2d6"}, False), ({"range": 10}, True)])
def test_fists_are_offered_only_beside_a_weapon_that_reaches_further(weapon, fists):
    assert ("Attack Dummy bare-handed" in labels(Table([orc(**weapon)], [foe()]))) == fists


def test_a_weapon_with_anothers_id_and_name_goes_by_its_place():
    weapons = [{"name": "Club", "damage": damage} for damage in (2, 7)]
    options = Table([orc(weapons=weapons, strong=2)], [foe()]).options("o1")
    assert options["Attack Dummy with the Club"]["action"]["weapon"] == "#2"


def test_gear_is_offered_on_the_worst_threat_and_on_the_nearest():
    foes = [at(3, 0, foe("Near")), at(4, 0, foe("Middle")), at(5, 0, killer())]
    offered = labels(Table([orc(tools=["net"])], foes), do="tool")
    assert offered == [f"Use the Man-Sized Net on {name}" for name in ("Killer", "Near")]
