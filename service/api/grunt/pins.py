"""How the pins of an orc that is being rolled are read."""

from service.api.common import REF
from service.api.grunt.characters import LOOK_READERS
from service.api.grunt.items import catalogue_id
from service.api.schema.fields import Id, Name, Text, WholeNumber
from service.grunt.content.catalogue import ARMOR, IDOLS, TOOLS, WEAPONS
from service.grunt.content.war_paths import WAR_PATHS
from service.grunt.model import limits

LEVEL_UP_PURPOSES = ("war_path", "name", "choices", "tool", "idol")
ORC_PURPOSES = (
    *("strong", "sharp", "ego", "looks", "gear", "armor_choice", "weapon_choice", "staff_effect"),
    *LEVEL_UP_PURPOSES,
)

PATH_NAMES = {path.name: id for id, path in WAR_PATHS.items()}
PATH = Id(WAR_PATHS, PATH_NAMES)

PINS = {
    "name": Name(),
    **dict.fromkeys(("strong", "sharp", "ego"), WholeNumber(1, limits.BONUS)),
    **LOOK_READERS,
    "weapon": catalogue_id(WEAPONS),
    "armor": catalogue_id(ARMOR, "none"),
    "misc": catalogue_id({**WEAPONS, **TOOLS, **IDOLS}),
    "staff_effect": Text(),
    "level": WholeNumber(0, limits.LEVEL),
    "path": PATH,
    "xp": WholeNumber(0, limits.TALLY),
    "ref": REF,
}
