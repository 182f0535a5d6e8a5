"""The armory."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak

TABLE = PlaceTable(
    "the armory",
    "the anvil",
    sights=(
        "Rack upon rack of weapons, oiled and labelled. Somebody behind you sniffs back a tear.",
        "Everything in here has a point or an edge, except the anvil.",
        "The weapon racks hold forty kinds of polearm, and a chart for telling them apart.",
        "It is all so clean. Nobody has had any fun with it at all.",
    ),
    scenes=(
        Scene(
            "An old man is oiling a sword and calling it Margaret.",
            "{man} the armorer",
            "cannot bear to think of them being used by the garrison, who drop them. He gives one orc's weapon an edge: 1 more damage tonight.",
        ),
        Scene(
            "A storeman says that you can't have anything without a chit.",
            "{man} the storeman",
            "honours any chit at all. With one that says so, he will also call in every weapon at {post} for counting.",
        ),
        Scene(
            "A suit of armor says, in a small voice, that it has been stuck since the fitting.",
            "Sir {man}",
            "swears a year's truce to whoever gets him out (Strong save), and will say loudly that these orcs are with him.",
        ),
        Scene(
            "A woman with no eyebrows is tamping something into an iron pot.",
            "{woman} the inventor",
            "longs to see it tried. It does {hurt2} damage to all within 10 ft, in 1d4 rounds. The GM rolls that in secret.",
        ),
    ),
    feats=(
        smash(
            "Bend everything on the weapon racks.",
            "Those who answer the alarm deal half damage.",
            "The racks go over like a cutlery drawer. That is the alarm.",
        ),
        sneak(
            "Stand among the spare armor, very still.",
            "A search goes by, and the orcs have advantage on their next attacks.",
            "Somebody tries to polish one. Roll a complication.",
        ),
        heave(
            "Wind up the big crossbow in the crate.",
            "It can be carried by two, and shot once, for {hurt2} damage.",
            "It shoots the orc across the room, for {hurt} damage.",
        ),
        burn(
            "Burn the spare bowstrings.",
            "Nobody who answers the alarm can shoot.",
            "They lash about like eels, for {hurt} damage.",
        ),
    ),
    loot=(
        "A parade shield, too pretty to hit",
        "A jewelled hilt, awaiting a blade",
        "Gilded armor for a lapdog",
        "A gross of best arrowheads",
    ),
    gear=("weapon", "on a weapon rack"),
)
