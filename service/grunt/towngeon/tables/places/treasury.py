"""The treasury."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak

TABLE = PlaceTable(
    "the treasury",
    "the chests",
    sights=(
        "Chests, and gold that would not go in the chests. For a moment nobody can speak.",
        "Gold lies in drifts on the tiles. It has a dent in it, the shape of somebody lying down.",
        "A statue of Thrift frowns over more gold than you have numbers for. Most of it turns out to be the top layer.",
        "The chests are labelled TAXES, MORE TAXES and MISC.",
        "It is cold, dry and shining. You have all started breathing through your mouths.",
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
        Scene(
            "A man is lying on the gold, making swimming movements. He stops.",
            "{man} the chancellor",
            "would die if this got out. For the orcs' silence he orders one defender off to count something.",
        ),
        Scene(
            "A very small dragon sits on a very small heap, and swells up at you.",
            "The dragon",
            "is on trial here, with a view to a hoard of its own. For one coin more than it has now, it changes sides and lights any one thing.",
        ),
        Scene(
            "A woman with an eyeglass looks at your tusks, and names a figure.",
            "{woman} the valuer",
            "knows which things are paste. With her along, any one piece of loot is worth double.",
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
        burn(
            "Burn the tax rolls on the desk.",
            "Nobody knows who is owed what, the garrison included. The next defenders test morale.",
            "The sealing wax goes up, and seals the orc: {hurt} damage.",
        ),
        heave(
            "Swing a full sack of gold.",
            "It does {hurt2} damage to one foe, and bursts.",
            "The sack swings the orc, who loses a turn.",
        ),
    ),
    loot=(
        "The second-best coronet",
        "A ransom, still in its wrapping",
        "Three years' taxes, owed to the king",
        "A ruby like a boiled sweet",
        "A dowry, returned",
        "An orb, with a sceptre-shaped dent",
        "A bag marked SWAG, from an earlier attempt",
        "An IOU from the king, framed",
    ),
    gear=("idol", "in a lead-lined chest"),
)
