"""The hothouse."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, smash, sneak

TABLE = PlaceTable(
    "the hothouse",
    "the fountain",
    sights=(
        "It is hot, wet and green, like home. The bush by the fountain burps.",
        "Moss squelches underfoot. Toadstools drip, and the pumpkins have veins.",
        "A jungle, up a flight of stairs. Everything with a stalk leans toward you.",
    ),
    scenes=(
        Scene(
            "A flower as big as a cartwheel opens, and asks if you are lunch.",
            "The flower",
            "is fed on porridge and dreams of meat. It swallows any one foe who is shoved at it (Strong save).",
        ),
        Scene(
            "A man is standing in a pot, with leaves coming out of his ears.",
            "{man} the under-gardener",
            "stood still too long. Water him, and he will grow a vine up the outside to {seat} in ten minutes.",
        ),
        Scene(
            "A row of small, cross faces glares up from the moss.",
            "The eldest mandrake",
            "speaks for the bed, and they want repotting. Pulled up in a fight, it screams: everyone without blocked ears loses a turn.",
        ),
    ),
    feats=(
        smash(
            "Break the fountain's hot pipe.",
            "Steam fills the stairs: advantage on sneaking to the next floor, and on the first attacks there.",
            "The orc is lightly poached, for {hurt} damage.",
        ),
        sneak(
            "Get by the bush while it is digesting.",
            "The orcs are past, and it gets the next pursuer instead.",
            "It has the orc's weapon, and a Strong save gets it back.",
        ),
    ),
    loot=("A black tulip", "A golden apple with one bite gone", "A money tree, seedling", "Truffles that squeak"),
    gear=("idol", "growing among the toadstools"),
)
