"""What a caller can settle about an orc that is being rolled."""

from service.api.grunt.characters import LOOK_FIELDS
from service.api.grunt.items import catalogue_id
from service.api.schema.fields import Id, Name, Text, Whole
from service.grunt.content.catalogue import ARMOR, IDOLS, TOOLS, WEAPONS
from service.grunt.content.war_paths import WAR_PATHS
from service.grunt.model import limits

LEVEL_UP_PURPOSES = "war_path name choices tool idol"
ORC_PURPOSES = "strong sharp ego looks gear armor_choice weapon_choice staff_effect " + LEVEL_UP_PURPOSES

PATH_NAMES = {path.name: id for id, path in WAR_PATHS.items()}
PATH = Id(
    "The War Path that rolled level-up choices use. `sneak` and `dark` are house tables. Default: `brute`.",
    WAR_PATHS,
    PATH_NAMES,
)

PINS = {
    "name": Name("Its name."),
    "strong": Whole("Its Strong bonus at level 0.", 1, limits.BONUS),
    "sharp": Whole("Its Sharp bonus at level 0.", 1, limits.BONUS),
    "ego": Whole("Its Ego bonus at level 0.", 1, limits.BONUS),
    **LOOK_FIELDS,
    "weapon": catalogue_id("Its weapon.", WEAPONS),
    "armor": catalogue_id("Its armor.", ARMOR, "none"),
    "misc": catalogue_id("Its third piece of equipment: any weapon, tool or idol.", {**WEAPONS, **TOOLS, **IDOLS}),
    "staff_effect": Text("What its Crooked Staff does, if it has one."),
    "level": Whole("Makes a named veteran: the same orc after this many random level-ups.", 0, limits.LEVEL),
    "path": PATH,
}
