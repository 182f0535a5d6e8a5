"""The barn."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, sneak

TABLE = PlaceTable(
    "the barn",
    "the cart",
    sights=(
        "Hay to the rafters, sacks to the walls, and a pig who clearly runs the place.",
        "Dust hangs in the light over a loaded cart. One spark would do it.",
        "A year of other people's work is stacked in here. A pig watches you add it up.",
    ),
    scenes=(
        Scene(
            "A man is notching a stick for every sack, and you have made him lose count.",
            "{man} the tithe-man",
            "is forty sacks short and would welcome a fire. He has brought his own tinder, so the orcs' next fire takes without a save.",
        ),
        Scene(
            "A woman is oiling the pig.",
            "{woman} the pig-keeper",
            "is readying Duchess for the show. Nobody in {town} will shoot at, or near, an orc who is carrying Duchess.",
        ),
        Scene(
            "The hay sneezes, and then says 'Moo.'",
            "{man} the deserter",
            "should be on duty at {post}. He will trade his tabard and the password ('turnip') for a head start.",
        ),
        Scene(
            "A dozen villagers sit in a ring under a banner: WHAT TO DO IF ORCS COME.",
            "{woman} the chairwoman",
            "has not reached that item. Orcs who wait their turn may speak, and an Ego save carries a motion to run away.",
        ),
    ),
    feats=(
        sneak(
            "Get by the pig.",
            "The orcs can lie up in the hay, and are not found.",
            "It squeals until it is given a piece of loot, or else that is the alarm.",
        ),
        burn(
            "Fire the hay.",
            "In three rounds the barn is an oven: {hurt} damage a round to all inside. Everybody runs for buckets.",
            "It is damp, and only smokes. Everyone in here has disadvantage for two rounds.",
        ),
        heave(
            "Run the cart at something.",
            "It flattens one door, or does {hurt} damage to two foes.",
            "A wheel comes off, and the load buries the orc for a round.",
        ),
    ),
    loot=(
        "The seed corn",
        "A cheese that takes two to lift",
        "A side of bacon, hidden from the pig",
        "A new harness with brass studs",
    ),
    gear=("tool", "in the cart"),
    cell="roped to the cart, in a horse collar",
)
