"""The tavern."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash

TABLE = PlaceTable(
    "the tavern",
    "the bar",
    sights=(
        "Low beams, sticky tables, and a hearth that smokes more than it warms.",
        "The talk stops. Behind the bar, a barrel goes on dripping.",
        "A stuffed orc's head hangs over the bar. It is a pig, painted green.",
        "The floor holds on to your feet. A slate by the barrels lists what everybody owes.",
        "A board over the hearth says SOUP OF THE DAY, and a year.",
        "There is sawdust on the floor, which was last night's furniture. The tables are new.",
    ),
    scenes=(
        Scene(
            "The landlady goes on wiping a mug and asks what it will be.",
            "{woman} the landlady",
            "serves anyone who pays. Stand a round, and the defenders of {post} drift in, one a minute, unarmed.",
        ),
        Scene(
            "A man on a table is showing how he once killed nine orcs with a spoon.",
            "{man} the hero",
            "has never seen one. If an orc falls over for him in public, he declares the raid beaten, and any alarm is called off.",
        ),
        Scene(
            "A minstrel is looking for a rhyme for 'massacre'.",
            "{woman} the minstrel",
            "needs material. She follows the warband, singing what it does as it does it: no sneaking, but advantage on threats.",
        ),
        Scene(
            "A hooded stranger beckons from the darkest corner.",
            "{man} the stranger",
            "takes the orcs for adventurers, and offers them 20 XP in silver to deal with some orcs. Half is in advance.",
        ),
        Scene(
            "Four old men look up from their dominoes. You are in somebody's seat.",
            "{man} the regular",
            "will bet any secret on a drinking match (Strong save). An orc who loses has disadvantage on Sharp until it rests.",
        ),
        Scene(
            "It is quiz night. A man with a paper asks for the name of your team.",
            "{man} the quizmaster",
            "has a round on orcs, and all his answers are wrong. Give those (Sharp save), and win a ham and the goodwill of the room: nobody here raises the alarm.",
        ),
        Scene(
            "A woman is throwing darts with her back to the board, and winning.",
            "{woman} the champion",
            "will put one wherever the orcs like, for a pint. It can cut a rope, or cost one foe a turn.",
        ),
    ),
    feats=(
        smash(
            "Stave in the barrels.",
            "The news spreads. The defenders of {post} test morale, having nothing left to fight for.",
            "A bung takes the orc in the eye for {hurt} damage.",
        ),
        burn(
            "Spit the house brandy at the hearth.",
            "A sheet of flame does {hurt} damage to all at the bar, and the tavern is done for.",
            "The orc swallows, and loses its next turn.",
        ),
        bluff(
            "Walk through like a regular.",
            "Somebody says 'Evening.' Nobody here will remember any orcs.",
            "A brawl, which is the alarm in three rounds unless the orcs win it (Strong save).",
        ),
        bluff(
            "Shout that {leader} is buying.",
            "The defenders of {post} arrive without their weapons.",
            "The orc is buying. It costs a piece of loot, or the alarm.",
        ),
        heave(
            "Slide somebody down the bar.",
            "Any one foe or local goes out through the window, for three rounds.",
            "The bar is too sticky. The orc loses a turn peeling them off.",
        ),
    ),
    loot=(
        "The takings, damp",
        "A cask of something called Old Regret",
        "The darts trophy",
        "Twenty pewter tankards on a string",
        "A guest's luggage, all hats",
        "The inn sign, freshly insulting",
        "A yard of ale, and the yard",
        "The slate, which some would pay to lose",
    ),
    gear=("weapon", "under the bar"),
    cell="chained behind the bar, washing mugs",
)
