"""The War Path tables. The game prints The Brute; The Sneak and The Dark are house content."""

from collections.abc import Sequence

from msgspec import Struct, structs

from service.core.names import id_for
from service.core.reference import Source
from service.grunt.model.talents import Effect, Talent, effect

DEFAULT_PATH = "brute"


class WarPath(Struct, frozen=True):
    id: str
    name: str
    source: Source
    talents: tuple[Talent, ...]


def homebrew_path(name: str, talents: Sequence[Talent]) -> WarPath:
    id = id_for(name)
    return WarPath(id, name, "custom", tuple(structs.replace(each, path=each.path or id) for each in talents))


def _path(id: str, source: Source, rows: dict[str, tuple[str, Effect | None]]) -> WarPath:
    talents = (
        Talent(
            id=id_for(name),
            name=name,
            path=id,
            source=source,
            description=words,
            effects=(does,) if does else (),
        )
        for name, (words, does) in rows.items()
    )
    return WarPath(id, f"The {id.title()}", source, tuple(talents))


_BRUTE: dict[str, tuple[str, Effect | None]] = {
    "Breaker": (
        "Strong saves to lift, bend or break have advantage.",
        effect("save_advantage", ability="strong", tasks=("lift", "bend", "break")),
    ),
    "Terror": ("As an action, make a foe test its morale.", effect("force_morale")),
    "Exploding Damage": ("Each 6 on a damage d6 adds another die.", effect("explode")),
    "Arsenal": ("+1 damage for each weapon carried, up to Strong.", effect("damage_bonus", per="weapon")),
    "Retaliation": ("Attacking this orc costs a foe 1 HP per level.", effect("retaliate", per="level")),
    "Unkillable": ("A Strong save turns a fall to 0 HP into 1 HP.", effect("cheat_death")),
    "Knockback": ("A blow that lands throws its victim 10 ft.", effect("knockback", amount=10)),
    "Reroll Ones": ("A damage die that shows 1 is rolled again.", effect("reroll_ones")),
}

_SNEAK: dict[str, tuple[str, Effect | None]] = {
    "Soft Step": (
        "Sharp saves to sneak or to use a skill have advantage.",
        effect("save_advantage", ability="sharp", tasks=("sneak", "skill")),
    ),
    "Deadeye": ("+3 to ranged attacks.", effect("attack_bonus", amount=3, when="ranged")),
    "Clean Shot": ("Shots into a crowd need no margin, and never stray.", effect("clean_shot")),
    "Dirty Tricks": ("+1 damage for each tool carried, up to Sharp.", effect("damage_bonus", per="tool")),
    "Slippery": ("Enemies need 2 more to hit.", effect("defense_bonus", amount=2)),
    "Low Blow": (
        "Melee attacks use Sharp when it beats Strong.",
        effect("attack_with", ability="sharp", when="melee"),
    ),
    "Wolf Stride": ("+20 ft of speed.", effect("speed", amount=20)),
    "Trapwise": ("Given a minute and any tool, rig a trap that only an orc would notice.", None),
}

_DARK: dict[str, tuple[str, Effect | None]] = {
    "Black Tongue": (
        "Ego saves to talk or to work magic have advantage.",
        effect("save_advantage", ability="ego", tasks=("talk", "magic")),
    ),
    "Zealot": ("Use idols with one die more than Ego.", effect("idol_dice")),
    "Dark Favor": ("Idols work on a 3 as well.", effect("idol_bonus")),
    "Steady Rite": ("Idols are one step less weird.", effect("less_weird")),
    "Hexed Blade": ("+1 damage for each idol held, up to Ego.", effect("damage_bonus", per="idol")),
    "Grave Hide": ("Enemies need 1 more to hit for each idol held, up to Ego.", effect("defense_bonus", per="idol")),
    "Blood Feast": ("An attack that kills restores 2 HP.", effect("heal_on_kill", amount=2)),
    "Corpse Whisper": ("Holding an idol, ask a fresh corpse one question. It cannot lie.", None),
}

WAR_PATHS = {
    path.id: path
    for path in (
        _path("brute", "grunt", _BRUTE),
        _path("sneak", "house", _SNEAK),
        _path("dark", "house", _DARK),
    )
}
TALENTS = {talent.id: talent for path in WAR_PATHS.values() for talent in path.talents}
