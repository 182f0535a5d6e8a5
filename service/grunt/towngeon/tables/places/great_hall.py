"""The great hall."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash, sneak

TABLE = PlaceTable(
    "the great hall",
    "a long table",
    sights=(
        "Long tables run up to a throne with a cushion on it. You could roast a horse in the hearth, and somebody has.",
        "Antlers, banners, more antlers. The statue by the wall has its foot on a stone orc.",
        "The hall is built to make visitors feel small. You have to duck for the banners.",
        "Last night's feast is still on the long tables, and some of it is still good.",
        "Braziers light a tapestry of the family's victories. It is mostly border.",
        "Forty ancestors look down from the walls, with one nose between them.",
        "The throne is at the far end, so that you have time to feel ashamed. The dogs have had the rug.",
    ),
    scenes=(
        Scene(
            "A herald is painting a new quarter onto a shield that has no room left.",
            "{man} the herald",
            "can prove that anybody is related to anybody. For a fee of one piece of loot, an orc is the long-lost cousin of {leader}, who must hear its claim before fighting.",
        ),
        Scene(
            "A woman is counting the spoons, and starts again when she sees you.",
            "{woman} the butler",
            "holds every key in the keep. She will trade the lot for the orcs' oath to leave the spoons.",
        ),
        Scene(
            "A wolfhound as long as a bench is stretched on the tiles. A small man is underneath.",
            "{man} the page",
            "is fifty, and has never been promoted. He carries all messages, and does not mind if they change on the way.",
        ),
        Scene(
            "A jester looks at you with the eyes of a man who has told one joke for twenty years.",
            "{man} the fool",
            "knows exactly what {leader} cannot bear to hear. An orc who repeats it draws all {his} attacks, at disadvantage.",
        ),
        Scene(
            "A steward hurries up to ask if you are above or below the salt.",
            "{man} the steward",
            "is expecting an embassy from somewhere foreign. While the orcs keep up the accent (Ego save), nobody may draw steel.",
        ),
        Scene(
            "A bard has reached verse ninety of the family history.",
            "{woman} the bard",
            "is not allowed to stop. Whoever hears ten more verses sleeps for a round: orcs who fail an Ego save, and defenders on a 1 to 3 in 6.",
        ),
        Scene(
            "A queue of peasants waits before the throne. The one in front has a beard down to his belt.",
            "{man} the petitioner",
            "came about a ditch. Any orc who sits on the throne and grants things gains a mob, good for one door.",
        ),
        Scene(
            "A pale man takes a bite from each dish, and waits, and takes another.",
            "{man} the taster",
            "has nothing left to fear. He will pass as wholesome anything that the orcs care to send up, and {leader} then loses {hurt} HP.",
        ),
        Scene(
            "An old lady by the hearth raps her stick and tells you to stand up straight.",
            "{woman} the dowager",
            "ran off with a warband at forty and sacked two abbeys. She asks after everyone, and will trip one foe with her stick.",
        ),
    ),
    feats=(
        heave(
            "Charge with a long table held crosswise.",
            "Up to three defenders are pinned to the wall, and lose a turn.",
            "It jams between the walls, and the orc folds over it for {hurt} damage.",
        ),
        burn(
            "Put a brazier to the banners.",
            "Burning heraldry rains down: {hurt} damage to whoever is by the throne.",
            "One drops over the orc, who is blind for a round.",
        ),
        smash(
            "Break the throne.",
            "Nobody is sure who is in charge. The next defenders to be shown a piece test morale.",
            "It is oak all through: {hurt} damage.",
        ),
        sneak(
            "Crawl the length of the hall under a long table.",
            "The orcs reach the far exit, and have eaten well.",
            "An orc is stepped on, and says so. Anyone {here} acts first.",
        ),
        bluff(
            "Sit on the throne and look bored.",
            "The next defenders to come in take one order before they think.",
            "It is the wrong sort of bored. That is the alarm.",
        ),
        heave(
            "Swing across on the chandelier.",
            "The orc lands anywhere in the hall, or on anyone, for {hurt} damage.",
            "The chandelier comes too, for {hurt} damage.",
        ),
    ),
    loot=(
        "A salt cellar shaped like a ship",
        "A drinking horn that holds a gallon",
        "A tapestry of a unicorn looking guilty",
        "The throne's cushion, cloth of gold",
        "Two dozen silver plates, licked clean",
        "A boar's head with a real ruby in its mouth",
        "Thirty feet of tablecloth",
        "The second-best crown, for wet days",
    ),
    gear=("weapon", "over the hearth"),
)
