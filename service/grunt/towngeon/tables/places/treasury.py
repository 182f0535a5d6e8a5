"""The treasury."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, heave, smash, sneak

TABLE = PlaceTable(
    "the treasury",
    "the chests",
    sights=(
        "Chests, and gold that would not go in the chests. For a moment nobody can speak.",
        "Gold lies in drifts on the tiles. It has a dent in it, the shape of somebody lying down.",
        "A statue of Thrift frowns over more gold than you have numbers for. Most of it turns out to be the top layer.",
    ),
    scenes=(
        Scene(
            "A treasurer asks you to sign for anything that you take.",
            "{man} the treasurer",
            "has had most of it already, and will put the whole loss down to orcs. He holds the sacks open, and points out 20 XP more, under a tile.",
        ),
        Scene(
            "A woman in black hangs from the ceiling on a rope, and glares at you.",
            "{woman} the burglar",
            "planned this for two years. For first pick of the loot, she drops on one defender, who is out for two rounds.",
        ),
        Scene(
            "A man is clipping the edges off coins, with the door shut.",
            "{man} the moneyer",
            "does it on the orders of {leader}, and the garrison is paid in the result. Tell them, and they test morale.",
        ),
    ),
    feats=(
        sneak(
            "Cross the gold without a chink.",
            "The orc can fill its boots, for 10 XP more, and nobody hears.",
            "An avalanche of small change. That is the alarm.",
        ),
        smash(
            "Burst a chest with one blow.",
            "Coins spray everywhere. Each defender {here} but {leader} loses a turn filling a boot.",
            "The lid bites, for {hurt} damage.",
        ),
        heave(
            "Topple the statue across the door.",
            "Nobody who answers the alarm gets in for three rounds.",
            "It topples across the orc, for {hurt} damage.",
        ),
    ),
    loot=(
        "The second-best coronet",
        "A ransom, still in its wrapping",
        "Three years' taxes, owed to the king",
        "A ruby like a boiled sweet",
        "A dowry, returned",
    ),
    gear=("idol", "in a lead-lined chest"),
)
