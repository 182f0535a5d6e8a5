"""The herbwife's hut."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave

TABLE = PlaceTable(
    "the herbwife's hut",
    "the cauldron",
    sights=(
        "Bundles of weeds brush your head. The cauldron says 'glup'.",
        "The shelves are all jars, and some of the jars are looking at you.",
        "It smells of mint, smoke and feet. A toad has the best part of the bed.",
    ),
    scenes=(
        Scene(
            "A woman is bandaging a hedgehog, and has been for some time.",
            "{woman} the healer",
            "treats anything that is not human free of charge. She gets one downed orc back on its feet, with 1 HP.",
        ),
        Scene(
            "An old woman has already set out one cup for each of you.",
            "{woman} the herbwife",
            "saw this coming, and has packed. Her tea heals {hurt} HP. She asks that {leader}, who once had her ducked, be ducked.",
        ),
        Scene(
            "A woman in a pointed hat is hastily gluing on a wart.",
            "{woman} the witch",
            "has no magic whatever, but the village believes. For a share, she will curse {post} aloud, and all there test morale.",
        ),
        Scene(
            "A woman tells you to stick out your tongue, and does not like what she sees.",
            "{woman} the herbwife",
            "wants to try a tonic on something large. Strong save: advantage on attacks for one fight, or else hiccups and no sneaking.",
        ),
    ),
    feats=(
        burn(
            "Throw the dried herbs on the fire.",
            "Sweet smoke drifts to {post}, where everyone giggles and has disadvantage for ten minutes.",
            "The wind turns. So do the orcs, for one fight.",
        ),
        heave(
            "Carry off the cauldron, full.",
            "Poured out, it glues everyone within 5 ft to the floor for a round.",
            "It slops: {hurt} damage, and the orc is now blue.",
        ),
    ),
    loot=("A mandrake, gagged", "A jar of leeches with pedigrees", "A silver sickle", "A book of everybody's ailments"),
    gear=("idol", "at the back of the shelves"),
)
