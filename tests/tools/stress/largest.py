"""Orcs, foes and weapons as large, and as slow to work with, as the limits allow."""

from service.grunt.model import limits

NAME = "<*ö_" * 16  # Each format has something to escape.
WORDS = "<*ö_" * 50
TASKS = ["lift", "bend", "break", "sneak", "skill", "talk", "magic"]
DICE_TALENTS = ["exploding_damage", "reroll_ones", "arsenal", "knockback", "unkillable", "terror"]


def homebrew(kind, count, **stats):
    return [{"name": f"{kind} {number} {NAME}"[:64], "description": WORDS, **stats} for number in range(count)]


def orc(damage="20d6", **weapon):
    """Every list is full, and every text is at its longest."""
    effects = [{"kind": kind, "per": "tool"} for kind in ("attack_bonus", "defense_bonus", "heal_on_kill")]
    effects.append({"kind": "save_advantage", "tasks": TASKS})
    return {
        **dict.fromkeys(["name", "surname", "ref"], NAME),
        **dict.fromkeys(["strong", "sharp", "ego"], limits.BONUS),
        "notes": WORDS * 10,
        "level": limits.LEVEL - 1,
        "xp": limits.TALLY,
        "hp": 900,
        "weapons": homebrew("weapon", limits.LIST, damage=damage, cleave=True, **weapon),
        "armor": ["heavy", "shield", "helmet"],
        "tools": homebrew("tool", limits.LIST),
        "idols": homebrew("idol", limits.LIST, effect=WORDS),
        "talents": DICE_TALENTS + homebrew("talent", limits.LIST - len(DICE_TALENTS) - 1, effects=effects),
    }


def dense_orc(damage="1d2", **weapon):
    """The most objects for its bytes, for calls where the size of the body is what limits the orcs."""
    effects = [{"kind": "speed"}] * limits.EFFECTS
    return {
        "level": limits.LEVEL,
        "hp": limits.HP,
        "weapons": [{"name": f"w{n}", "damage": damage, **weapon} for n in range(limits.LIST)],
        "armor": ["heavy", "shield", "helmet"],
        "tools": [{"id": "net", "name": f"t{n}"} for n in range(limits.LIST)],
        "idols": [{"name": f"i{n}"} for n in range(limits.LIST)],
        "talents": [{"name": f"t{n}", "effects": effects} for n in range(limits.LIST)],
    }


def foe(**stats):
    return {"name": NAME, "ref": NAME, "hp": limits.HP, "damage": "20d20", **stats}


def olog_orc():
    return {"name": NAME, "virtues": [{"id": id, "modifier": 1} for id in ("ACU", "GRA", "MIG", "WIT")]}
