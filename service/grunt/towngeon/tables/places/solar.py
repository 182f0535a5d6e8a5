"""The solar."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, smash, sneak

TABLE = PlaceTable(
    "the solar",
    "the bed",
    sights=(
        "A bed with its own roof, a rug with its own head, and a mirror that has never seen anything like you.",
        "So this is where the warmth is kept. The hearth crackles, and the rug comes up to your ankles.",
        "It smells of lavender and liniment. There are little steps for getting into the bed.",
        "Cushions. You have heard of them, but you had no idea that there would be so many.",
        "The bookcase is all one book, about the family. The mirror has been told to be kind.",
        "Sunlight lies on the rug, and has clearly been paid for.",
    ),
    scenes=(
        Scene(
            "A valet regards what you are wearing, and closes his eyes.",
            "{man} the valet",
            "knows where the armor of {leader} pinches. For a good reference he points, and the next attack on {him} has advantage.",
        ),
        Scene(
            "A lady is knotting sheets together, and tells you to hold this end.",
            "Lady {woman}",
            "is a guest who has not been let go home for three years. She will crown one defender with the warming pan, for {hurt} damage.",
        ),
        Scene(
            "A physician is laying out leeches in order of size.",
            "{man} the physician",
            "is always obeyed. For a look down an orc's throat he will prescribe a bleeding, and {leader} loses {hurt} HP.",
        ),
        Scene(
            "A woman at an embroidery frame is already stitching you in.",
            "{woman} the needlewoman",
            "is making the official record. Everyone poses when she says 'Hold it', which stops a fight for one round. She will say it for whoever gives her the best snarl.",
        ),
        Scene(
            "A nurse of about ninety is warming a vest at the hearth.",
            "Nanny {woman}",
            "still has the last word. Tell her that {leader} started it (Ego save), and {he} spends a round in the corner.",
        ),
        Scene(
            "A lutenist in the window plays something soothing, faster and faster.",
            "{man} the lutenist",
            "has to suit the music to the mood. Made to play something heroic for the orcs, he gives them advantage for one round.",
        ),
        Scene(
            "A parrot on the bedpost looks you over, and says, 'Not in front of the servants.'",
            "The parrot",
            "does the voice of {leader} perfectly. For a nut it shouts 'Fall back!', and one defender does.",
        ),
    ),
    feats=(
        sneak(
            "Hide in the bed, with the curtains drawn.",
            "A search goes by, and the orc can take one foe by surprise, with advantage.",
            "It is so soft. The orc sleeps until somebody screams.",
        ),
        smash(
            "Kick out a post of the bed.",
            "The canopy comes down on one defender, who loses two turns.",
            "It comes down on the orc, who loses one.",
        ),
        burn(
            "Sweep the hearth onto the rug.",
            "A line of fire cuts the room in two: {hurt} damage to cross.",
            "It is a bear, and stinks. Everyone {here} has disadvantage for a round.",
        ),
        sneak(
            "Find the diary in the desk.",
            "Read aloud, it costs {leader} a turn, and everyone else their respect.",
            "It has a lock that bites, for {hurt} damage.",
        ),
        smash(
            "Slit the pillows.",
            "A blizzard of down: all shots in here miss for two rounds.",
            "The orc breathes in, and loses a turn.",
        ),
    ),
    loot=(
        "A jewel box that plays a tune",
        "An ermine dressing gown",
        "A wig for every day of the week",
        "A silver warming pan",
        "A diary, with a lock, and no wonder",
        "A hot-water bottle in a mink coat",
        "A nightcap with a coronet on it",
        "A chamber pot that plays the anthem",
    ),
    gear=("armor", "in the chest"),
)
