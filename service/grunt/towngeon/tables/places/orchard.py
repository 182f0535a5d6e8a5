"""The orchard."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, smash, sneak

TABLE = PlaceTable(
    "the orchard",
    "an apple tree",
    sights=(
        "Apple trees stand in rows, at just the height of your face. The beehives mutter.",
        "It is peaceful under the apple trees, apart from a low, armed hum from the hives.",
        "Every tree has a name on a little board. So has each beehive.",
        "Windfalls squelch underfoot, and every one has a wasp in it, drunk.",
    ),
    scenes=(
        Scene(
            "A man is sitting under a tree with a bump on his head, writing very fast.",
            "{man} the philosopher",
            "has just worked out why things fall. He can say exactly where to push any building: advantage on the next try at breaking.",
        ),
        Scene(
            "A figure with a basket for a face turns slowly toward you.",
            "{woman} the beekeeper",
            "tells the bees all the news, so she has it all. Her veil and gloves would disguise one orc completely.",
        ),
        Scene(
            "A man lies under a tree with a jug, explaining something to it.",
            "{man} the cider-maker",
            "thinks that the orcs are the cider. His jug puts any one defender to sleep, and burns like lamp oil.",
        ),
        Scene(
            "A pair of legs dangles from a branch, keeping very still.",
            "{man} the poacher",
            "thinks that he is the one in trouble. To be let off, he will guide the orcs past {post} with no save.",
        ),
    ),
    feats=(
        sneak(
            "Bag a beehive without waking it.",
            "Thrown, it costs everyone within 10 ft their next turn.",
            "{hurt} damage, mostly inside the armor.",
        ),
        smash(
            "Push over the oldest apple tree.",
            "It was planted by the founder. {leader} has disadvantage for a round on being shown a branch.",
            "It springs back, for {hurt} damage.",
        ),
        burn(
            "Smoke the bees toward the houses.",
            "They move into {post}, where everyone has disadvantage for a round.",
            "They move into the orc's helmet, for {hurt} damage.",
        ),
    ),
    loot=("Six combs of honey", "A keg of cider, buried to calm it", "A block of beeswax", "A silver pruning knife"),
)
