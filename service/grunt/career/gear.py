"""Taking, dropping and wielding things, within the holding limits."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct, structs

from service.core.refusal import Refusal
from service.dice.source import Dice
from service.grunt.content.catalogue import PRINTED_IDOLS
from service.grunt.model import limits
from service.grunt.model.items import Armor, Idol, Item, Tool, Weapon, find
from service.grunt.model.orc import HOLDS, Orc

STAFF_EFFECTS = tuple(idol.effect for idol in PRINTED_IDOLS if idol.effect)

_LISTS = {Weapon: "weapons", Armor: "armor", Tool: "tools", Idol: "idols"}


class GearResult(Struct, frozen=True):
    """The orc after a change of gear."""

    orc: Annotated[Orc, "The changed orc."]
    dropped: Annotated[
        tuple[Item, ...], "What it let go, replaced broken armor included. Each can go in another's `take`."
    ]
    taken: Annotated[tuple[Item, ...], "What it took."]


def change_gear(
    dice: Dice, orc: Orc, drop: Sequence[str] = (), take: Sequence[Item] = (), wield: str | None = None
) -> GearResult:
    """Drop, take and wield, in that order. The holding limits judge only the whole change."""
    before = orc
    dropped: list[Item] = []
    taken = []
    for wanted in drop:
        carried: tuple[Item, ...] = (*orc.weapons, *orc.armor, *orc.tools, *orc.idols)
        item = find(carried, wanted, "item")
        orc = _without(orc, item)
        dropped.append(item)
    for item in take:
        if isinstance(item, Armor) and (worn := orc.worn(item.slot)):
            if worn.quality:
                raise Refusal("slot_taken", f"'{item.id}' goes where the orc wears '{worn.id}'. Drop that first.")
            orc = _without(orc, worn)
            dropped.append(worn)
        if isinstance(item, Weapon) and item.idol and not item.effect:
            item = structs.replace(item, effect=roll_staff_effect(dice))
        orc = carrying(orc, item)
        taken.append(item)
    check_holding_limits(before, orc)
    if wield:
        orc = orc.wield(orc.weapon(wield))
    return GearResult(orc, tuple(map(_labelled, dropped)), tuple(taken))


def _labelled(item: Item) -> Item:
    """A homebrew tool and a homebrew idol can look alike once they are out of an orc's lists."""
    if item.source == "custom" and isinstance(item, Tool | Idol):
        return structs.replace(item, kind=type(item).__name__.lower())
    return item


def roll_staff_effect(dice: Dice) -> str:
    return STAFF_EFFECTS[dice.pick("staff_effect", len(STAFF_EFFECTS))]


def carrying(orc: Orc, item: Item) -> Orc:
    """The orc with one more item, whatever its holding limits say."""
    listed = _LISTS[type(item)]
    items = (*getattr(orc, listed), item)
    if len(items) > limits.LIST:
        raise Refusal("over_limit", f"A sheet lists at most {limits.LIST} {listed}. Drop one first.")
    wielding = orc.wielding or (item.id if isinstance(item, Weapon) else None)
    return structs.replace(orc, wielding=wielding, **{listed: items})


def check_holding_limits(before: Orc, after: Orc) -> None:
    """Starting gear may be over a limit, so only a count that is over and has risen is refused."""
    for kind in after.over_limit():
        count, ability = after.held()[kind], HOLDS[kind]
        if count > before.held()[kind]:
            raise Refusal(
                "hands_full",
                f"{ability.title()} limits this orc's {kind}s to {after.bonus(ability)}, and that makes {count}. "
                f"Drop one or raise {ability.title()} first.",
            )


def _without(orc: Orc, item: Item) -> Orc:
    listed = _LISTS[type(item)]
    items = list(getattr(orc, listed))
    items.remove(item)
    wielded = orc.wielded
    orc = structs.replace(orc, **{listed: tuple(items)})
    if item != wielded or item in items:
        return orc.wield(wielded) if orc.wielding else orc
    return structs.replace(orc, wielding=orc.weapons[0].id if orc.weapons else None)
