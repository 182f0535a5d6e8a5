"""Rolling a new orc."""

from typing import Annotated, Literal

from msgspec import Struct, structs

from service.core.refusal import Refusal
from service.dice.source import Dice
from service.grunt.career.advancement import PathToRoll, level_up
from service.grunt.career.gear import STAFF_EFFECTS, roll_staff_effect
from service.grunt.content.catalogue import ARMOR, ITEMS, WEAPONS
from service.grunt.content.equipment import ARMOR_TABLE, MISC_TABLE, RANDOM_IDOL, WEAPON_TABLE, OneOf
from service.grunt.content.war_paths import DEFAULT_PATH
from service.grunt.model import limits
from service.grunt.model.items import Armor, Idol, Tool, Weapon
from service.grunt.model.looks import LOOKS, Looks
from service.grunt.model.orc import STARTING_DEFENSE, STARTING_HP, Orc
from service.grunt.model.rules import Rules
from service.grunt.model.talents import NO_TALENTS


class Pins(Struct, frozen=True, kw_only=True):
    """What the caller has settled, whatever the dice say."""

    name: Annotated[str | None, "Its name."] = None
    strong: Annotated[int | None, "Its Strong bonus at level 0."] = None
    sharp: Annotated[int | None, "Its Sharp bonus at level 0."] = None
    ego: Annotated[int | None, "Its Ego bonus at level 0."] = None
    body: Annotated[str | None, "From the Body table."] = None
    face: Annotated[str | None, "From the Face table."] = None
    tusks: Annotated[str | None, "From the Tusks table."] = None
    hair: Annotated[str | None, "From the Hair table."] = None
    markings: Annotated[str | None, "From the Markings table."] = None
    attitude: Annotated[str | None, "From the Attitude table."] = None
    weapon: Annotated[str | None, "Its weapon."] = None
    armor: Annotated[str | None, "Its armor."] = None
    misc: Annotated[str | None, "Its third piece of equipment: any weapon, tool or idol."] = None
    staff_effect: Annotated[str | None, "What its Crooked Staff does, if it has one."] = None
    level: Annotated[int, "Makes a named veteran: the same orc after this many random level-ups."] = 0
    path: PathToRoll = DEFAULT_PATH
    xp: Annotated[int | None, "Its XP, so that a replacement can share the warband's. Default: what `level` needs."] = (
        None
    )
    ref: Annotated[str | None, "Your own reference, such as a token's id. It comes back untouched."] = None


class OpenChoice(Struct, frozen=True):
    """Something the player may choose, rolled for now. Repeat the request with its seed and this pin."""

    field: Annotated[Literal["armor", "misc", "staff_effect"], "The pin that settles it."]
    options: Annotated[tuple[str, ...], "What may be chosen. A staff's effect may also be any text."]
    chosen: Annotated[str, "What the dice chose."]


def roll_orc(dice: Dice, rules: Rules, pins: Pins) -> tuple[Orc, list[OpenChoice]]:
    """A level-0 orc; or a veteran, who is that same orc after random level-ups."""
    strong = pins.strong or dice.keep("strong", 3, 6, keep=1, highest=False)
    sharp = pins.sharp or dice.keep("sharp", 3, 6, keep=1, highest=False)
    ego = pins.ego or dice.keep("ego", 3, 6, keep=1, highest=False)
    looks = roll_looks(dice, pins)
    choices: list[OpenChoice] = []
    # No dice, if every one would be overruled.
    gear = b"" if pins.weapon and pins.armor and pins.misc and not pins.level else _roll_gear(dice, pins)
    weapon = WEAPONS[pins.weapon or WEAPON_TABLE[gear[0] - 1]]
    armor = _armor(dice, pins, gear, choices)
    misc = ITEMS[pins.misc or _settle(dice, MISC_TABLE[gear[2] - 1], "misc", choices)]
    weapons: tuple[Weapon, ...] = (weapon, misc) if isinstance(misc, Weapon) else (weapon,)
    if weapon.idol or weapons[-1].idol:
        weapons = _with_staff_effect(dice, pins, weapons, choices)
    orc = Orc(
        name=pins.name,
        ref=pins.ref,
        level=0,
        xp=0,
        kills=0,
        hp=STARTING_HP,
        max_hp=STARTING_HP,
        defense=STARTING_DEFENSE,
        strong=strong,
        sharp=sharp,
        ego=ego,
        looks=looks,
        weapons=weapons,
        wielding=weapon.id,
        armor=armor,
        tools=(misc,) if isinstance(misc, Tool) else (),
        idols=(misc,) if isinstance(misc, Idol) else (),
        talents=NO_TALENTS,
    )
    if pins.level:
        if pins.misc and MISC_TABLE[gear[2] - 1] is RANDOM_IDOL:
            # Level-ups draw idols from this same stream, so the pin must not save its first die for them.
            _settle(dice, RANDOM_IDOL, "misc", choices)
            dice.overrule([pins.misc])
        orc = structs.replace(orc, kills=1, xp=rules.xp_for(pins.level))
        for _ in range(pins.level):
            orc = level_up(dice, rules, orc, path=pins.path).orc
    return (orc if pins.xp is None else structs.replace(orc, xp=pins.xp)), choices


def roll_looks(dice: Dice, pins: Pins) -> Looks:
    """All six dice fall unless all six are pinned, so that one pin never moves another's die."""
    pinned = pins.body, pins.face, pins.tusks, pins.hair, pins.markings, pins.attitude
    faces = b""
    if not all(pinned):
        faces = dice.roll("looks", 6, 6)
        dice.overrule(pinned)
    return Looks(
        pins.body or LOOKS["body"][faces[0] - 1],
        pins.face or LOOKS["face"][faces[1] - 1],
        pins.tusks or LOOKS["tusks"][faces[2] - 1],
        pins.hair or LOOKS["hair"][faces[3] - 1],
        pins.markings or LOOKS["markings"][faces[4] - 1],
        pins.attitude or LOOKS["attitude"][faces[5] - 1],
    )


def roll_armor(dice: Dice, pins: Pins) -> tuple[Armor, ...]:
    """The armor that `roll_orc` gives with these dice and pins, without the rest of the orc."""
    return _armor(dice, pins, b"" if pins.armor else _roll_gear(dice, pins), [])


def check_warband_size(count: int, level: int) -> None:
    if count * (level + 1) > limits.WARBAND_LEVELS:
        most = limits.WARBAND_LEVELS // (level + 1)
        detail = f"count × (level + 1) may be {limits.WARBAND_LEVELS} at most. Ask for up to {most} at level {level}."
        raise Refusal("over_limit", detail)


def _roll_gear(dice: Dice, pins: Pins) -> bytes:
    """Weapon, armor and misc., left to right."""
    faces = dice.roll("gear", 3, 6)
    dice.overrule((pins.weapon, pins.armor, pins.misc))
    return faces


def _armor(dice: Dice, pins: Pins, gear: bytes, choices: list[OpenChoice]) -> tuple[Armor, ...]:
    id = pins.armor or _settle(dice, ARMOR_TABLE[gear[1] - 1], "armor", choices)
    return () if id == "none" else (ARMOR[id],)


def _settle(dice: Dice, entry: str | OneOf, field: Literal["armor", "misc"], choices: list[OpenChoice]) -> str:
    if isinstance(entry, str):
        return entry
    chosen = entry.options[dice.pick(entry.purpose, len(entry.options))]
    if not entry.random:
        choices.append(OpenChoice(field, entry.options, chosen))
    return chosen


def _with_staff_effect(
    dice: Dice, pins: Pins, weapons: tuple[Weapon, ...], choices: list[OpenChoice]
) -> tuple[Weapon, ...]:
    """One effect serves both of a pair of staffs, so that pinning what was chosen changes nothing."""
    effect = pins.staff_effect
    if not effect:
        effect = roll_staff_effect(dice)
        choices.append(OpenChoice("staff_effect", STAFF_EFFECTS, effect))
    return tuple([structs.replace(weapon, effect=effect) if weapon.idol else weapon for weapon in weapons])
