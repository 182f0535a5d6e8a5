"""The bakehouse."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak

TABLE = PlaceTable(
    "the bakehouse",
    "the table",
    sights=(
        "The oven roars, and the smell of pie takes you by the tusks.",
        "Loaves line the shelves. Something under a cloth on the table is slowly getting bigger.",
        "It is warm, it is floury, and there is a tray of gingerbread orcs with their heads off.",
        "The shelves are stacked with buns, in ranks, like an army that you could beat.",
        "The oven door is open, and so is your mouth.",
    ),
    scenes=(
        Scene(
            "A gingerbread man the size of a door lies on the table, and a woman is giving it buttons.",
            "{woman} the pastry-cook",
            "used the wrong yeast. Given its last button, it gets up and runs through {post}, and the defenders there chase it for ten minutes.",
        ),
        Scene(
            "A baker is icing the last turret of an enormous cake.",
            "{man} the baker",
            "must deliver it to {seat} within the hour. It is hollow, and holds one orc.",
        ),
        Scene(
            "A woman levels a bread paddle at you and says that you look thin.",
            "{woman} the baker",
            "feeds anything. An orc who clears its plate three times (Strong save) heals {hurt} HP. One who refuses gets the paddle.",
        ),
        Scene(
            "A man hurriedly puts a lid on the pie filling. It had a tail.",
            "{man} the pieman",
            "supplies {post}. With one more ingredient of the orcs' choosing, everyone there has disadvantage within the hour.",
        ),
        Scene(
            "A man is putting exactly one currant in each bun, with tweezers.",
            "{man} the baker",
            "has a thirteenth of every dozen hidden away. Threaten to count, and he takes the orcs to {post} as his delivery boys.",
        ),
        Scene(
            "A woman is punching dough, and calling it by name.",
            "{woman} the baker",
            "calls it {leader}. She has baked a file, a rope and a key into three loaves, in case anybody ever came.",
        ),
    ),
    feats=(
        heave(
            "Heave the dough out of the door.",
            "It goes on rising, and swallows the first pursuer for two rounds.",
            "The orc is in it to the shoulders, and moves at half speed for one fight.",
        ),
        burn(
            "Stuff the oven with lard and shut it.",
            "It bursts in five minutes, wherever the orcs are by then, and draws off the defenders of {post}.",
            "It bursts now, for {hurt} damage.",
        ),
        sneak(
            "Get past the pies without stopping.",
            "The orc keeps its head, and can pocket one that will lure any hound.",
            "It eats for five minutes, loudly. Roll a complication.",
        ),
        smash(
            "Burst the sacks.",
            "Everyone in here is white, and nobody can tell the sides apart: the orcs can walk out of any fight here.",
            "It reaches the oven: {hurt} damage, and no eyebrows.",
        ),
        heave(
            "Prise last week's loaf off the table.",
            "It is a shield, and stops the next blow entirely.",
            "It lands on the orc's foot, for {hurt} damage.",
        ),
    ),
    loot=(
        "A crock of yeast older than the king",
        "A loaf of white sugar",
        "A twist of saffron",
        "Thirteen pies, counted as twelve",
        "A wedding cake, less the groom",
        "A pie with a crown on it, ticking over",
        "A silver pastry wheel",
    ),
)
