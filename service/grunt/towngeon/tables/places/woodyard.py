"""The woodyard."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, smash

TABLE = PlaceTable(
    "the woodyard",
    "the logs",
    sights=(
        "Logs are piled higher than is wise, behind one small wedge.",
        "Stumps, sawdust and a cart. Somebody here is good with an axe, and wastes it on trees.",
        "It smells of resin. The log piles tick and settle as you pass.",
    ),
    scenes=(
        Scene(
            "A woman has chained herself to a stump, a little late.",
            "{woman} the tree-lover",
            "hates everything that is built of wood, and has a list in order of guilt. She gives the orcs her flint: the next fire takes without a save.",
        ),
        Scene(
            "A huge man splits a log, looks at you, and splits a bigger one.",
            "{man} the woodcutter",
            "wants a contest (Strong save). If beaten, he will fell a tree across any path, and those who answer the alarm come three rounds late.",
        ),
        Scene(
            "A charcoal-burner, black from head to foot, nods as to a colleague.",
            "{woman} the charcoal-burner",
            "is not let indoors either. She gives the orcs a pot of embers: advantage on their next two tries at burning.",
        ),
        Scene(
            "A carpenter is sanding a brand-new gallows, and asks your neck size.",
            "{man} the carpenter",
            "has not been paid for it, nor for the door of {seat}. He would like his hinges back, and will go and get them.",
        ),
    ),
    feats=(
        smash(
            "Knock out the wedge.",
            "The logs thunder off toward {post}, where each defender takes {hurt} damage on a 1 or 2 in 6.",
            "They come this way, for {hurt} damage.",
        ),
        burn(
            "Load the cart with shavings and light it.",
            "The orcs have a fire on wheels, good for any one building.",
            "It rolls off by itself, in plain view. That is the alarm.",
        ),
    ),
    loot=(
        "A two-man saw, or one-orc",
        "The woodcutters' wages, in a hollow stump",
        "A plank of walnut meant for the king's privy",
        "A keg of pitch",
    ),
    gear=("weapon", "stuck in a stump"),
)
