"""Orcs, foes and requests that fit the schema, leaning to the limits."""

from hypothesis import strategies as st

from service.grunt.content.bestiary import FOES
from service.grunt.content.catalogue import IDOLS, TOOLS, WEAPONS
from service.grunt.content.war_paths import TALENTS
from service.grunt.model.looks import LOOKS
from service.grunt.model.talents import KINDS


def whole(least, most):
    return st.sampled_from([least, most, most - 1]) | st.integers(least, min(most, least + 12))


def some(**fields):
    return st.fixed_dictionaries({}, optional=fields)


def listed(entry, most=50, least=0):
    return st.lists(entry, min_size=least, max_size=3) | entry.map(lambda one: [one] * most)


def one_of(*choices):
    return st.sampled_from(choices)


names = one_of("Sword", "axe", "unarmed", "!!!", " ", "Топор", "🪓", "ß" * 64, "İ" * 64, "ΐ" * 24, "<b>") | st.text(
    st.characters(categories=["L", "M", "N", "P", "S"]), min_size=1, max_size=64
)
words = st.text(max_size=20) | st.just("é" * 200)
damage = one_of("1d6", "2d6", "d1", "20d6", "20d20+999", "4d100-999", 0, 999)
flag = st.booleans()


def thing(catalogue, needs, **stats):
    ids = one_of(*catalogue)
    return (
        ids
        | st.fixed_dictionaries({"id": ids}, optional={"name": names, **needs, **stats})
        | st.fixed_dictionaries({"name": names, **needs}, optional={"description": words, **stats})
    )


@st.composite
def effects(draw):
    kind = draw(one_of(*KINDS))
    settings = {
        "amount": whole(1, 99),
        "per": one_of("weapon", "tool", "idol", "level"),
        "when": one_of("melee", "ranged"),
        "tasks": st.just(["lift"]),
    }
    ability = {"ability": draw(one_of("strong", "sharp", "ego"))} if "ability" in KINDS[kind].takes else {}
    return {"kind": kind, **ability, **draw(some(**{k: v for k, v in settings.items() if k in KINDS[kind].takes}))}


weapons = thing(WEAPONS, {"damage": damage}, hands=one_of(1, 2), range=whole(5, 9999), cleave=flag, idol=flag)
tools, idols = thing(TOOLS, {}), thing(IDOLS, {}, effect=words)
talents = thing(TALENTS, {}, effects=st.lists(effects(), max_size=4))
sets = thing(["improvised", "light", "heavy"], {"reduction": whole(0, 99)}, quality=whole(0, 99), heavy=flag)
armor = st.tuples(st.lists(sets, max_size=1), st.lists(one_of("shield", "helmet"), unique=True)).map(
    lambda a: a[0] + a[1]
)

orcs = some(
    name=names,
    ref=st.text(max_size=64),
    notes=words,
    level=whole(0, 30),
    xp=whole(0, 9_999_999),
    kills=whole(0, 9_999_999),
    hp=whole(0, 999) | st.just(20),
    defense=whole(0, 100),
    strong=whole(0, 99),
    sharp=whole(0, 99),
    ego=whole(0, 99),
    looks=some(**{part: one_of(*table) for part, table in LOOKS.items()}),
    weapons=listed(weapons),
    armor=armor,
    tools=listed(tools),
    idols=listed(idols),
    talents=listed(talents),
)
_foe_stats = {"name": names, "defense": whole(0, 100), "attack": whole(0, 100), "damage": damage}
foes = one_of(*FOES) | some(id=one_of(*FOES), hd=whole(0, 100), hp=whole(1, 999), ally=flag, **_foe_stats)
enemies = st.fixed_dictionaries(
    {"hp": whole(1, 999), "rabble": st.just(True), "count": whole(1, 3)}, optional=_foe_stats
)
bystanders = st.lists(foes | st.fixed_dictionaries({"orc": orcs}), max_size=2)
choices = one_of("hp", "defense", "strong", "sharp", "ego", "brute", "sneak", "dark") | st.one_of(
    st.fixed_dictionaries({"tool": tools}),
    st.fixed_dictionaries({"idol": idols}),
    st.fixed_dictionaries({"path": st.fixed_dictionaries({"name": names, "talents": listed(talents, least=1)})}),
)
rules = some(
    xp_curve=st.just("rising"), war_path_limit=st.just("once"), natural_20_hits=flag, group_hd=st.just("total")
)


def body(needs, **may):
    return st.fixed_dictionaries({**needs, "seed": st.integers(0, 999)}, optional={"rules": rules, **may})


_edge = {"advantage": flag, "disadvantage": flag}
_earned = orcs.map(lambda orc: orc | {"kills": 1, "xp": 9_999_999})
_fight = {"orcs": st.lists(orcs, min_size=1, max_size=2), "foes": st.lists(enemies, min_size=1, max_size=2)}
_with_odds = {
    "attack": body({"orc": orcs, "target": foes}, close=bystanders, nearby=bystanders, **_edge),
    "group-attack": body({"orc": orcs, "group": st.lists(enemies, min_size=1, max_size=3)}, **_edge),
    "defend": body({"orc": orcs, "attacker": foes}, **_edge),
    "save": body({"orc": orcs, "ability": one_of("strong", "sharp", "ego")}, task=st.just("lift"), **_edge),
    "idol": body({"orc": orcs}),
}
BODIES = {
    **_with_odds,
    **{f"{call}/odds": each for call, each in _with_odds.items()},
    "orc": body(
        {}, name=names, strong=whole(1, 99), level=whole(0, 30), path=one_of("sneak", "dark"), staff_effect=words
    ),
    "sheet": body({"orc": orcs}),
    "level-up": body({"orc": _earned}, choices=st.lists(choices, min_size=3, max_size=3)),
    "xp": body({"orcs": st.lists(orcs, min_size=1, max_size=2), "deeds": listed(whole(0, 9_999_999))}),
    "gear": body(
        {"orc": orcs},
        take=st.lists(st.fixed_dictionaries({"weapon": weapons}) | st.fixed_dictionaries({"armor": sets}), max_size=2),
        drop=st.lists(one_of("sword", "unarmed", "shield"), max_size=1),
        wield=one_of("unarmed", "sword"),
    ),
    "damage": body({"orc": orcs, "amount": damage}, critical=flag, ignore_armor=flag),
    "morale": body({"target": foes}, orc=orcs),
    "fight": body(_fight, surprised=flag, distance=whole(0, 9999)),
    "fight/odds": body(_fight | {"trials": st.just(3)}, surprised=flag, distance=whole(0, 9999)),
}
