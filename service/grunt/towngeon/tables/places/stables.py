"""The stables."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, heave, smash, sneak

TABLE = PlaceTable(
    "the stables",
    "the trough",
    sights=(
        "The horses smell you, and every ear goes flat.",
        "Long faces turn toward you over the hay. They are better housed than the people.",
        "Warm, dim and ankle-deep. A horse is chewing the edge of the trough, thoughtfully.",
        "Each horse has its name over its head, and each name is longer than all of yours.",
        "Something at the far end is kicking the wall, slowly, like a clock.",
    ),
    scenes=(
        Scene(
            "A farrier is holding up a hoof, and the horse is leaning on him.",
            "{man} the farrier",
            "cannot move until somebody takes the weight (Strong save). In thanks he nails irons to an orc's boots: advantage on kicking things in.",
        ),
        Scene(
            "A groom is plaiting a tail, from a safe distance.",
            "{man} the groom",
            "is afraid of horses, and orcs come as a relief. He will cut every girth, so that nobody rides for help or gets away.",
        ),
        Scene(
            "A messenger is trying to get one boot off, with a letter in her teeth.",
            "{woman} the messenger",
            "has sealed orders for {leader}, unread. Whatever the orcs put in their place will be obeyed for ten minutes.",
        ),
        Scene(
            "A dealer is painting a grey horse black.",
            "{man} the horse-dealer",
            "will sell the orcs anything here, and owns none of it. Each mount bolts toward {post} at the first loud noise.",
        ),
        Scene(
            "A woman is whispering to a horse. The horse looks shocked.",
            "{woman} the horse-whisperer",
            "gets all the gossip this way. For an apple, she has the horses sit down whenever anyone tries to give chase.",
        ),
        Scene(
            "A small man in bright silks is standing on the scales, looking at a biscuit.",
            "{man} the jockey",
            "has been paid to lose tomorrow, and would rather be kidnapped. He will drive any cart, loot and all, faster than anyone can follow.",
        ),
    ),
    feats=(
        smash(
            "Break the tethers and roar.",
            "The horses go through {post}, and the defenders there spend ten minutes catching them.",
            "Both hind hooves, for {hurt} damage.",
        ),
        sneak(
            "Edge past the horses.",
            "The orcs can lie up in the hay, unfound, for as long as they like.",
            "They scream the place down. That is the alarm.",
        ),
        bluff(
            "Mount the biggest horse as if you knew how.",
            "The orc arrives at the next fight first, with advantage and no way of stopping.",
            "The horse knows. {hurt} damage.",
        ),
        heave(
            "Barrow the muck heap across the door.",
            "Whoever chases the orcs from here goes round, and is three rounds late.",
            "The barrow stops, and the orc does not. It cannot sneak until it has washed.",
        ),
    ),
    loot=(
        "A saddle with silver studs",
        "A horse blanket finer than any orc's",
        "A pair of gilt spurs",
        "A sack of sugar lumps",
        "A rosette for Least Bad Horse",
        "A nosebag of best oats, and a flask",
        "Four silver horseshoes, for Sundays",
    ),
    gear=("tool", "under the hay"),
)
