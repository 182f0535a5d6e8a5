"""The stone circle."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, unhex

TABLE = PlaceTable(
    "the stone circle",
    "the slab",
    sights=(
        "Old grey stone stands round a slab with a gutter in it. Your gods have been here, and left a ring.",
        "The grass will not grow near the slab. Your tusks ache.",
        "Somebody raised this place to terrible powers, and somebody else has been having picnics on the slab.",
        "The stones lean together over the slab, and stop talking as you come up.",
        "You count the stones twice, and get two answers. The slab is warm.",
    ),
    scenes=(
        Scene(
            "A druid with a placard is walking round and round.",
            "{woman} the druid",
            "objects to the tower, which blocks the solstice. She will call down one bolt of lightning, for {hurt} damage, on anyone out of doors.",
        ),
        Scene(
            "A standing stone says, very slowly, 'Oi.'",
            "The stone",
            "is a troll who stayed out late. Kept in the shade of a cloak for ten minutes, it can throw one orc in at any window.",
        ),
        Scene(
            "A voice from under the slab asks if you have brought anything.",
            "A small dark god",
            "has had nothing since the wizard came. For a piece of loot and some grovelling, the next idol used works without a roll.",
        ),
        Scene(
            "A man in a clean white robe is lying on the slab, checking the time.",
            "{man} the sacrifice",
            "has been stood up again. He would settle for being menaced a bit, and then screams so well that the defenders of {post} test morale.",
        ),
        Scene(
            "A woman with a tape measure is telling one of the stones to breathe in.",
            "{woman} the antiquary",
            "has proved that the circle is a very slow clock. Shove the smallest stone (Strong save), and it is bedtime at {seat}, where everyone loses a turn yawning.",
        ),
    ),
    feats=(
        heave(
            "Push over a standing stone.",
            "The tower's lights dip. It was drawing on this, and {leader} deals half damage for two rounds.",
            "It leans back, for {hurt} damage.",
        ),
        unhex(
            "Spit on the slab and tell it who is boss.",
            "Every rune in the place goes out.",
            "The orc speaks only in prophecies until it rests.",
        ),
        unhex(
            "Walk three times round the slab, backward.",
            "The orcs come out of a wall in {foyer}, unannounced.",
            "They come out here, ten minutes ago, and have to wait. Roll a complication.",
        ),
        burn(
            "Make a burnt offering of somebody's lunch.",
            "Something old is pleased. One orc may reroll one die tonight.",
            "It wanted mustard: {hurt} damage.",
        ),
    ),
    loot=(
        "A golden sickle",
        "Offerings, going back some way",
        "An antler crown",
        "A picnic basket with silver fittings",
    ),
    gear=("idol", "under the slab"),
    cell="tied to the slab, waiting for a full moon",
)
