"""The sanctum."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak, unhex

TABLE = PlaceTable(
    "the sanctum",
    "the throne",
    sights=(
        "An orb glows before a spiky throne. In it, very small, some orcs are looking at an orb.",
        "Crystals sing one thin note. Your hair stands up, and the gold on the floor crawls a little.",
        "All those stairs, for this: a throne, an orb, and a great many dirty cups.",
        "The wind howls round the top of the tower. The books in the bookcase rattle their chains.",
        "The light comes from the crystals, and the shadows point toward them. There are slippers under the throne.",
        "The ceiling is further away than the sky. Somebody has left a sandwich on the orb.",
        "Everything in here is floating an inch above its own dust, even the throne.",
        "The crystals turn to look at you. The chest edges behind the bookcase.",
    ),
    scenes=(
        Scene(
            "A small cloud is hanging about by the ceiling, drizzling on a bucket.",
            "The cloud",
            "was grown from a kit, and has never seen the sky. Break a window for it, and it strikes {leader} once on the way out, for {hurt} damage.",
        ),
        Scene(
            "A pair of gloves is making tea. They pause, and get out more cups.",
            "The left glove",
            "writes on a slate that it has never liked the right one. Shaken warmly, it holds the wizard's mouth shut for a round.",
        ),
        Scene(
            "A toad on a velvet cushion gives you a long, official look.",
            "The toad",
            "is from the College, and is inspecting. It notes each spell that would be unsafe indoors, and after the second, {leader} is suspended: no more spells.",
        ),
        Scene(
            "A black cat looks you over from the top of the bookcase, and says, 'Finally.'",
            "The cat",
            "does most of the actual magic. For fish, now, it will sit this one out, and {leader} has disadvantage for two rounds.",
        ),
        Scene(
            "A skull on the arm of the throne shouts, 'I told you so!'",
            "{man}, the last owner,",
            "heckles. He calls out each spell just before it comes, so the first one aimed at the orcs does half damage.",
        ),
        Scene(
            "A quill hangs in the air, taking all this down.",
            "The quill",
            "writes the memoirs, in a squeaky voice, and what it writes tends to stick. An orc who grabs it (Sharp save) may reroll one die.",
        ),
        Scene(
            "A tired woman is holding two wires apart, and asks you not to jog her.",
            "{woman} the assistant",
            "has been here since breakfast. If she lets go, everyone in the room takes {hurt} damage. She is open to suggestions about when.",
        ),
        Scene(
            "A face in the orb is saying, 'You're breaking up. Who are those people?'",
            "Archmage {woman}",
            "is chairing a meeting that {leader} dares not leave. Until somebody covers the orb, {he} fights in whispers, at disadvantage on a 1 to 3 in 6.",
        ),
        Scene(
            "A raven on the chest says, 'Doom,' and then, 'Not yours, necessarily.'",
            "The raven",
            "backs winners. Once any defender falls it changes sides, and pecks {leader} for 1 damage a round.",
        ),
    ),
    feats=(
        smash(
            "Smash the orb.",
            "{leader} loses a turn, and every made or summoned thing in the tower tests morale.",
            "The orc is inside the orb until the end of its next turn.",
        ),
        unhex(
            "Shout down the crystals.",
            "They crack, and the next spell cast here hits its caster.",
            "They shout back, for {hurt} damage.",
        ),
        burn(
            "Set light to the bookcase.",
            "{leader} spends a turn saving the first editions.",
            "The books fly at the orc, burning, for {hurt} damage.",
        ),
        heave(
            "Bowl the orb.",
            "It does {hurt} damage to two defenders, having seen it coming.",
            "It shows the orc its own old age, and the orc loses a turn.",
        ),
        unhex(
            "Sit on the throne and give the tower an order.",
            "The floor tips one defender down the stairs, for three rounds.",
            "The throne tips the orc out, for {hurt} damage.",
        ),
        sneak(
            "Get round behind the throne.",
            "There is a lever marked DRAMA. Without the lights and the echo, the defenders test morale.",
            "There is a cat. Everyone knows where the orc is.",
        ),
    ),
    loot=(
        "The formal hat, with real stars",
        "A wand, chewed",
        "An hourglass with somebody's name on it",
        "A small moon, in a jar",
        "A philosopher's pebble",
        "A folding staff, for travel",
        "A diploma from a college that has not been founded yet",
        "A paperweight with real weather in it",
    ),
    gear=("idol", "in the chest"),
)
