"""An orc on its way in, filled out with defaults, and on its way out, with all that follows from it."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from service.core.refusal import Refusal
from service.grunt.model import limits
from service.grunt.model.items import Armor, Weapon
from service.grunt.model.orc import (
    ABILITY_DEFENSE,
    HP_PER_LEVEL,
    STARTING_DEFENSE,
    STARTING_HP,
    AbilityDefense,
    Derived,
    Orc,
)
from service.grunt.model.rules import Rules
from service.grunt.model.talents import NO_TALENTS, Talent, Talents

DEFAULTS: dict[str, Any] = {
    "level": 0,
    "defense": STARTING_DEFENSE,
    "strong": 1,
    "sharp": 1,
    "ego": 1,
    "tools": (),
    "idols": (),
}


def fill_in(
    rules: Rules,
    *,
    level: int = 0,
    hp: int | None = None,
    max_hp: int | None = None,
    weapons: tuple[Weapon, ...] = (),
    wielding: str | None = None,
    armor: tuple[Armor, ...] = (),
    talents: Sequence[Talent] = (),
    **rest: Any,
) -> Orc:
    """A whole orc from as much of a sheet as was given, refusing one that contradicts itself."""
    if max_hp is None:
        max_hp = max(hp or 0, STARTING_HP + HP_PER_LEVEL * level)
    if hp is not None and hp > max_hp:
        raise Refusal("hp_above_max", f"hp is {hp}, above max_hp of {max_hp}. Lower one or raise the other.")
    slots = [piece.slot for piece in armor]
    for slot in slots:
        if slots.count(slot) > 1:
            raise Refusal("slot_taken", f"Two pieces of armor have the slot '{slot}'. Remove one.")
    earned = {"level": level, "xp": rules.xp_for(level), "kills": min(level, 1)}
    orc = Orc(
        hp=max_hp if hp is None else hp,
        max_hp=max_hp,
        weapons=weapons,
        wielding=weapons[0].id if weapons else None,
        armor=armor,
        talents=Talents(talents) if talents else NO_TALENTS,
        **{**DEFAULTS, **earned, **rest},
    )
    return orc.wield(orc.weapon(wielding)) if wielding and wielding != orc.wielding else orc


def with_derived(orc: Orc, rules: Rules) -> Orc:
    derived = Derived(
        label=orc.label,
        ability_defense=AbilityDefense(
            orc.strong + ABILITY_DEFENSE, orc.sharp + ABILITY_DEFENSE, orc.ego + ABILITY_DEFENSE
        ),
        defense=orc.full_defense,
        speed=orc.speed,
        damage_reduction=orc.damage_reduction,
        over_limit=tuple([f"{kind}s" for kind in orc.over_limit()]),
        can_level_up=orc.can_level_up(rules),
        next_level_xp=rules.xp_for(orc.level + 1) if 0 < orc.level < limits.LEVEL else None,
        down=orc.down,
    )
    return structs.replace(orc, derived=derived)
