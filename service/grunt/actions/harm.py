"""Damage to an orc: armor, wear, and cheating death."""

from typing import Annotated

from msgspec import Struct, structs

from service.core.refusal import Refusal
from service.dice.damage import parse
from service.dice.source import Dice
from service.grunt.actions.saves import Save
from service.grunt.model.items import Armor, find
from service.grunt.model.orc import Orc


class Wear(Struct, frozen=True):
    """A piece of armor that lost a point of quality."""

    piece: Annotated[str, "Its id."]
    quality: Annotated[int, "The quality that it has left."]
    broke: Annotated[bool, "Whether that is 0."]


class Harm(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """What some damage did to an orc."""

    damage: Annotated[int, "The damage rolled, before armor."]
    taken: Annotated[int, "The damage after armor. It is not capped at HP, so overkill shows."]
    wear: Annotated[Wear | None, "The armor that wore, if any did."] = None
    cheated_death: Annotated[bool, "Whether a save left the orc at 1 HP instead of 0."]
    orc: Annotated[Orc, "The changed orc."]


def after_armor(damage: int, reduction: int) -> int:
    return max(0, damage - reduction)


def drops(orc: Orc, taken: int) -> bool:
    return 0 < orc.hp <= taken


def death_save(orc: Orc) -> Save | None:
    return Save(orc, "strong") if orc.talents.giving("cheat_death") else None


def piece_to_wear(orc: Orc, wanted: str | None) -> Armor | None:
    """The piece that the caller names to take any wear, which must be protecting the orc."""
    if wanted is None:
        return None
    piece = find(orc.armor, wanted, "armor")
    if piece not in orc.protection:
        detail = f"'{piece.id}' is not protecting the orc, so it cannot wear. Name another or leave out wear."
        raise Refusal("not_protecting", detail)
    return piece


def damage_orc(
    dice: Dice, orc: Orc, amount: str, critical: bool = False, ignore_armor: bool = False, wear: str | None = None
) -> Harm:
    """Damage with no attack roll: a trap, a fall, a fire."""
    piece = piece_to_wear(orc, wear)
    return harm(dice, orc, parse(amount).roll(dice, "damage"), critical, ignore_armor, piece)


def harm(
    dice: Dice, orc: Orc, damage: int, critical: bool = False, ignore_armor: bool = False, piece: Armor | None = None
) -> Harm:
    """Armor stops what it can and may wear; the rest comes off HP, which stops at 0."""
    taken = damage if ignore_armor else after_armor(damage, orc.damage_reduction)
    wear = None
    if damage and (critical or not taken) and not ignore_armor:
        orc, wear = _roll_wear(dice, orc, piece)
    save = death_save(orc) if drops(orc, taken) else None
    cheated_death = save is not None and save.roll(dice).success
    orc = structs.replace(orc, hp=1 if cheated_death else max(0, orc.hp - taken))
    return Harm(damage=damage, taken=taken, wear=wear, cheated_death=cheated_death, orc=orc)


def _roll_wear(dice: Dice, orc: Orc, piece: Armor | None) -> tuple[Orc, Wear | None]:
    protection = orc.protection
    if not protection or dice.roll("wear", 1, 6)[0] != 1:
        return orc, None
    piece = piece or max(protection, key=lambda each: each.quality)
    worn = structs.replace(piece, quality=piece.quality - 1)
    armor = tuple(worn if each is piece else each for each in orc.armor)
    return structs.replace(orc, armor=armor), Wear(worn.id, worn.quality, broke=not worn.quality)
