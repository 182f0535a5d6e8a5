"""The servant's hut."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, smash, sneak

TABLE = PlaceTable(
    "the servant's hut",
    "the cauldron",
    sights=(
        "One bed, one cauldron, some shelves. Nothing in here glows, and somebody has worked hard to keep it so.",
        "Starry robes are boiling in the cauldron. A calendar on the shelves has one day off marked, years ahead.",
        "The bed has been dragged as far from the tower as the walls allow.",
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
    ),
    feats=(
        sneak(
            "Lift some robes from the cauldron.",
            "Damp, but wizardly: advantage on bluffing anyone in the tower.",
            "The robes struggle, and shout for help.",
        ),
        smash(
            "Rip out the speaking tube by the bed.",
            "Nobody in the grounds will hear the alarm.",
            "A voice from it says, 'Who is that?' That is the alarm.",
        ),
    ),
    loot=(
        "Thirty years' wages, with nowhere to spend them",
        "The wizard's second-best hat, in for mending",
        "A tin of biscuits, entirely ordinary",
        "Things found in the wizard's pockets",
    ),
    gear=("tool", "under the bed"),
)
