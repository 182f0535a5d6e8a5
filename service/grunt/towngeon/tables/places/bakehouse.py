"""The bakehouse."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, sneak

TABLE = PlaceTable(
    "the bakehouse",
    "the table",
    sights=(
        "The oven roars, and the smell of pie takes you by the tusks.",
        "Loaves line the shelves. Something under a cloth on the table is slowly getting bigger.",
        "It is warm, it is floury, and there is a tray of gingerbread orcs with their heads off.",
    ),
    scenes=(
        Scene(
            "A gingerbread man the size of a door lies on the table, and a woman is giving it buttons.",
            "{woman} the pastry-cook",
            "has had a quarrel with the herbwife, and it may get up. If it does, it runs through {post}, and the defenders there chase it.",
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
    ),
    loot=(
        "A crock of yeast older than the king",
        "A loaf of white sugar",
        "A twist of saffron",
        "Thirteen pies, counted as twelve",
    ),
)
