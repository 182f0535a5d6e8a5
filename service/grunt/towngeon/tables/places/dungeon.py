"""The dungeon."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, smash, sneak

TABLE = PlaceTable(
    "the dungeon",
    "the cage",
    sights=(
        "A cage, the stocks, a brazier and some bones. At last, a room with some taste.",
        "Water drips. The bones in the corner have been arranged to spell HELP, with one L too many.",
        "The brazier lights a row of nasty tools, all of them dusty.",
        "A sampler over the stocks says BLESS THIS HOLE.",
        "The straw has been changed, with the straw in the other corner. The cage has a waiting list.",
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
        Scene(
            "A man hanging from the wall by his wrists asks if you could scratch his nose.",
            "{man} the architect",
            "was put here so that he could never build another. Scratched, he tells every secret on the map.",
        ),
        Scene(
            "A man in an iron mask is trying to eat soup.",
            "The prisoner",
            "is the twin of somebody, but has forgotten whom. Unmasked (Strong save), he is so like {leader} that the next defenders obey him for a round.",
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
        burn(
            "Kick the brazier into the straw.",
            "Smoke comes up through every floor. The defenders of {seat} have disadvantage in their first round.",
            "It has nowhere to go but the orc: {hurt} damage.",
        ),
        sneak(
            "Lie down among the bones.",
            "A search goes by, and the orcs hear where one secret is.",
            "A rat tries a bit. {hurt} damage.",
        ),
    ),
    loot=(
        "A signet ring, with finger",
        "Thumbscrews, in a presentation case",
        "Somebody's memoirs, on a very long rag",
        "Silver manacles, for the better class of guest",
        "A ball and chain, hollow, with a flask in it",
        "A tame rat that can pick locks, or says so",
    ),
    gear=("tool", "by the brazier"),
    cell="in the cage",
)
