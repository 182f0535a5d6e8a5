"""The dungeon."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, smash

TABLE = PlaceTable(
    "the dungeon",
    "the cage",
    sights=(
        "A cage, the stocks, a brazier and some bones. At last, a room with some taste.",
        "Water drips. The bones in the corner have been arranged to spell HELP, with one L too many.",
        "The brazier lights a row of nasty tools, all of them dusty.",
    ),
    scenes=(
        Scene(
            "A big man in a hood is toasting a muffin on a branding iron.",
            "{man} the torturer",
            "has never had the heart. He lends his hood, and nobody in the castle looks twice at whoever wears it.",
        ),
        Scene(
            "A heap of beard in the corner announces that it is the rightful lord.",
            "{man} the prisoner",
            "really is. Shaved and shown to any defenders but those at {seat}, he makes them test morale.",
        ),
        Scene(
            "A woman quickly sits on something, and hides a worn-down spoon.",
            "{woman} the prisoner",
            "has dug for nine years, and come up in every room but the right one. For a new spoon, she leads the orcs up through the floor of any room in the keep.",
        ),
    ),
    feats=(
        smash(
            "Rip the door off the cage.",
            "It makes a ladder, a grill, or a way to pin one foe for a round.",
            "It shrieks. The defenders of {post} come down in three rounds.",
        ),
        bluff(
            "Scream convincingly, to cover the noise.",
            "Whatever the orcs do in here, the castle thinks it normal.",
            "It sounds too happy, and somebody comes to look. Roll a complication.",
        ),
    ),
    loot=(
        "A signet ring, with finger",
        "Thumbscrews, in a presentation case",
        "Somebody's memoirs, on a very long rag",
        "Silver manacles, for the better class of guest",
    ),
    gear=("tool", "by the brazier"),
    cell="in the cage",
)
