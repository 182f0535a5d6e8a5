"""The servant's hut."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, smash, sneak

TABLE = PlaceTable(
    "the servant's hut",
    "the cauldron",
    sights=(
        "One bed, one cauldron, some shelves. Nothing in here glows, and somebody has worked hard to keep it so.",
        "Starry robes are boiling in the cauldron. A calendar on the shelves has one day off marked, years ahead.",
        "The bed has been dragged as far from the tower as the walls allow.",
        "Nine pairs of curly slippers wait by the bed to be cleaned. One pair is pacing.",
        "The shelves hold plain bread, plain cheese and a plain brown jug. It is like a holiday.",
        "A row of little bells hangs over the bed. Every one has been stuffed with wool.",
    ),
    scenes=(
        Scene(
            "A stooped man says, 'Yes, master,' then looks up, and stands perfectly straight.",
            "{man} the servant",
            "only does the stoop for work. He carries supper to {seat} in half an hour, and would not notice what was in it.",
        ),
        Scene(
            "A woman is writing a letter. The floor is deep in earlier drafts.",
            "{woman} the housekeeper",
            "is giving notice, and dares not deliver it. {leader} cannot boil an egg, and tests morale on reading it.",
        ),
        Scene(
            "A large clay man is darning a sock, with great care.",
            "The golem",
            "does whatever the note in its mouth says. The note says SOCKS. There is room for one more word, and it hits for {hurt2} damage.",
        ),
        Scene(
            "A woman is ironing a pointed hat, with some difficulty.",
            "{woman} the laundress",
            "has been paid in wishes that never quite work. For real money she starches the robe of {leader}, who then moves at half speed.",
        ),
        Scene(
            "A man with a rabbit's ears is peeling potatoes, and dares you to mention it.",
            "{man} the assistant",
            "was told that it would wear off. He hears everything in the tower, and can say who is on any floor.",
        ),
        Scene(
            "A clay man sits on the bed, with his boots off, looking at the wall.",
            "The golem",
            "is on its break, the first in ninety years. If nobody spoils it, it will afterwards hold any one door shut for good.",
        ),
    ),
    feats=(
        sneak(
            "Lift some robes from the cauldron.",
            "Damp, but wizardly: advantage on bluffing anyone in the tower.",
            "The robes struggle, and shout for help. That is the alarm.",
        ),
        smash(
            "Rip out the speaking tube by the bed.",
            "Nobody in the grounds will hear the alarm.",
            "A voice from it says, 'Who is that?' That is the alarm.",
        ),
        burn(
            "Put the wizard's washing on the fire.",
            "{leader} must fight in a nightshirt, and has 2 less Defense.",
            "The socks go off, for {hurt} damage.",
        ),
        sneak(
            "Borrow the list of chores from the shelves.",
            "It says which floorboards to avoid: advantage on saves against the next trap.",
            "The orc has read it, and must do one. Roll a complication.",
        ),
    ),
    loot=(
        "Thirty years' wages, with nowhere to spend them",
        "The wizard's second-best hat, in for mending",
        "A tin of biscuits, entirely ordinary",
        "Things found in the wizard's pockets",
        "A reference, glowing",
        "A mop that has been to the moon",
        "The wizard's spare teeth, still muttering",
    ),
    gear=("tool", "under the bed"),
)
