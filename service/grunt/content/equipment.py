"""The three tables of starting equipment."""

from msgspec import Struct

from service.grunt.content.catalogue import ARMOR, PRINTED_IDOLS


class OneOf(Struct, frozen=True):
    """An equipment entry that names several items. Unless it says random, the player may choose."""

    name: str
    options: tuple[str, ...]
    purpose: str
    random: bool = False


RANDOM_IDOL = OneOf("Random Idol", tuple(idol.id for idol in PRINTED_IDOLS), "idol", random=True)

WEAPON_TABLE = ("sword", "battleaxe", "maul", "dagger", "orcbow", "crooked_staff")
ARMOR_TABLE: tuple[str | OneOf, ...] = (
    "none",
    "improvised",
    "light",
    "heavy",
    OneOf("Shield or Helmet", ("shield", "helmet"), "armor_choice"),
    OneOf("Your Choice", tuple(ARMOR), "armor_choice"),
)
MISC_TABLE: tuple[str | OneOf, ...] = (
    OneOf("Choose another Weapon", WEAPON_TABLE, "weapon_choice"),
    "chain",
    "net",
    RANDOM_IDOL,
    "shovel",
    "bear_trap",
)
