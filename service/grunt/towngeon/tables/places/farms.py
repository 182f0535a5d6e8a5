"""Where food comes from."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak

BARN = PlaceTable(
    "the barn",
    "the cart",
    sights=(
        "Hay to the rafters, sacks to the walls, and a pig who clearly runs the place.",
        "Dust hangs in the light over a loaded cart. One spark would do it.",
        "A year of other people's work is stacked in here. A pig watches you add it up.",
    ),
    scenes=(
        Scene(
            "A man is notching a stick for every sack, and you have made him lose count.",
            "{man} the tithe-man",
            "is forty sacks short and would welcome a fire. He has brought his own tinder, so the orcs' next fire takes without a save.",
        ),
        Scene(
            "A woman is oiling the pig.",
            "{woman} the pig-keeper",
            "is readying Duchess for the show. Nobody in {town} will shoot at, or near, an orc who is carrying Duchess.",
        ),
        Scene(
            "The hay sneezes, and then says 'Moo.'",
            "{man} the deserter",
            "should be on duty at {post}. He will trade his tabard and the password ('turnip') for a head start.",
        ),
        Scene(
            "A dozen villagers sit in a ring under a banner: WHAT TO DO IF ORCS COME.",
            "{woman} the chairwoman",
            "has not reached that item. Orcs who wait their turn may speak, and an Ego save carries a motion to run away.",
        ),
    ),
    feats=(
        sneak(
            "Get by the pig.",
            "The orcs can lie up in the hay, and are not found.",
            "It squeals until it is given a piece of loot, or else that is the alarm.",
        ),
        burn(
            "Fire the hay.",
            "In three rounds the barn is an oven: {hurt} damage a round to all inside. The whole village runs for buckets.",
            "It is damp, and only smokes. Everyone in here has disadvantage for two rounds.",
        ),
        heave(
            "Run the cart at something.",
            "It flattens one door, or does {hurt} damage to two foes.",
            "A wheel comes off, and the load buries the orc for a round.",
        ),
    ),
    loot=(
        "The seed corn",
        "A cheese that takes two to lift",
        "A side of bacon, hidden from the pig",
        "A new harness with brass studs",
    ),
    gear=("tool", "in the cart"),
    cell="roped to the cart, in a horse collar",
)

FIELD = PlaceTable(
    "the field",
    "a hayrick",
    sights=(
        "A scarecrow guards the furrows. It has been given tusks.",
        "Hayricks stand about the field like fat sentries. Crows line the scarecrow's arms.",
        "Somebody has spent a life making these rows straight.",
    ),
    scenes=(
        Scene(
            "A ploughman and his ox have stopped for lunch, and are sharing it.",
            "{man} the ploughman",
            "takes his orders from the ox. If it likes the orcs (Ego save), it ploughs up the lane behind them, and the alarm brings everyone two rounds late.",
        ),
        Scene(
            "A farmer roars at you to keep to the edge.",
            "{man} the farmer",
            "minds trampling more than murder. Orcs who go round politely are told anything. The rest are followed, with shouting.",
        ),
        Scene(
            "A woman is picking up stones, and has been since about dawn, twenty years ago.",
            "{woman} the serf",
            "asks whether orcs have to do this. If they say no, she fetches five friends, who will rush one door.",
        ),
        Scene(
            "A man with a knotted rope is measuring where your shadow falls.",
            "{man} the surveyor",
            "is fencing off the common for {leader}. His map shows every door, and his hat gets its wearer into {seat} unchallenged.",
        ),
    ),
    feats=(
        burn(
            "Fire the hayricks.",
            "Smoke rolls over {post}: shots from there have disadvantage, and sneaking there has advantage.",
            "The wind turns, for {hurt} damage.",
        ),
        sneak(
            "Advance as the scarecrow, a few steps at a time.",
            "The orc can get within 10 ft of anyone out of doors.",
            "The crows go up in a cloud, and the defenders of {post} cannot be sneaked up on.",
        ),
    ),
    loot=(
        "The scarecrow's coat, with a purse in the lining",
        "A ploughed-up gold torc, used as a gate latch",
        "The labourers' lunch, and their cider",
        "A turnip that looks just like the chief",
    ),
    gear=("tool", "stuck in a hayrick"),
)

ORCHARD = PlaceTable(
    "the orchard",
    "an apple tree",
    sights=(
        "Apple trees stand in rows, at just the height of your face. The beehives mutter.",
        "It is peaceful under the apple trees, apart from a low, armed hum from the hives.",
        "Every tree has a name on a little board. So has each beehive.",
    ),
    scenes=(
        Scene(
            "A man is sitting under a tree with a bump on his head, writing very fast.",
            "{man} the philosopher",
            "has just worked out why things fall. He can say exactly where to push any building: advantage on the next try at breaking.",
        ),
        Scene(
            "A figure with a basket for a face turns slowly toward you.",
            "{woman} the beekeeper",
            "tells the bees all the news, so she has it all. Her veil and gloves would disguise one orc completely.",
        ),
        Scene(
            "A man lies under a tree with a jug, explaining something to it.",
            "{man} the cider-maker",
            "thinks that the orcs are the cider. His jug puts any one defender to sleep, and burns like lamp oil.",
        ),
        Scene(
            "A pair of legs dangles from a branch, keeping very still.",
            "{man} the poacher",
            "thinks that he is the one in trouble. To be let off, he will guide the orcs past {post} with no save.",
        ),
    ),
    feats=(
        sneak(
            "Bag a beehive without waking it.",
            "Thrown, it costs everyone within 10 ft their next turn.",
            "{hurt} damage, mostly inside the armor.",
        ),
        smash(
            "Push over the oldest apple tree.",
            "It was planted by the founder. {leader} has disadvantage for a round on being shown a branch.",
            "It springs back, for {hurt} damage.",
        ),
    ),
    loot=("Six combs of honey", "A keg of cider, buried to calm it", "A block of beeswax", "A silver pruning knife"),
)

PASTURE = PlaceTable(
    "the pasture",
    "the hayrick",
    sights=(
        "The sheep all look up, and all go on chewing.",
        "Sheep stand round a trough, with the air of a town council.",
        "A hayrick, a trough, and a great deal of mutton that has not been told.",
    ),
    scenes=(
        Scene(
            "A sheepdog has got behind you and is trying to move you toward the trough. An old woman whistles.",
            "{woman} the shepherd",
            "bets a cheese that her dog can pen the warband. If it cannot (Sharp save), she has it pen the defenders of {post} instead.",
        ),
        Scene(
            "A shepherd fills his lungs, and then lets them down again, hopelessly.",
            "{man} the shepherd",
            "has cried 'orc' three times this month. Take him along: any alarm that he joins in is ignored, once.",
        ),
        Scene(
            "A woman with shears is eyeing your back hair.",
            "{woman} the shearer",
            "can whistle the flock anywhere in {town}. For an orc's topknot, she will park it in any doorway.",
        ),
        Scene(
            "One of the sheep is wearing boots.",
            "{man} the rustler",
            "has been getting into position for three days and begs the orcs not to spoil it. He has spare fleeces: advantage on sneaking out of doors.",
        ),
    ),
    feats=(
        smash(
            "Bang the trough to bits and stampede the flock.",
            "It pours through {post}, and everyone there loses their first turn.",
            "The ram takes it personally, for {hurt} damage.",
        ),
        sneak(
            "Cross on all fours among the sheep.",
            "The orcs reach the next place unseen.",
            "The flock follows them everywhere from now on, bleating.",
        ),
    ),
    loot=(
        "A ram with a rosette",
        "A bale of combed fleece",
        "A crook with a silver hook",
        "A ewe's-milk cheese that clears the nose",
    ),
)

WOODYARD = PlaceTable(
    "the woodyard",
    "the logs",
    sights=(
        "Logs are piled higher than is wise, behind one small wedge.",
        "Stumps, sawdust and a cart. Somebody here is good with an axe, and wastes it on trees.",
        "It smells of resin. The log piles tick and settle as you pass.",
    ),
    scenes=(
        Scene(
            "A woman has chained herself to a stump, a little late.",
            "{woman} the tree-lover",
            "hates everything that is built of wood, and has a list in order of guilt. She gives the orcs her flint: the next fire takes without a save.",
        ),
        Scene(
            "A huge man splits a log, looks at you, and splits a bigger one.",
            "{man} the woodcutter",
            "wants a contest (Strong save). If beaten, he will fell a tree across any path, and those who answer the alarm come three rounds late.",
        ),
        Scene(
            "A charcoal-burner, black from head to foot, nods as to a colleague.",
            "{woman} the charcoal-burner",
            "is not let indoors either. She gives the orcs a pot of embers: advantage on their next two tries at burning.",
        ),
        Scene(
            "A carpenter is sanding a brand-new gallows, and asks your neck size.",
            "{man} the carpenter",
            "has not been paid for it, nor for the door of {seat}. He would like his hinges back, and will go and get them.",
        ),
    ),
    feats=(
        smash(
            "Knock out the wedge.",
            "The logs thunder off toward {post}, where each defender takes {hurt} damage on a 1 or 2 in 6.",
            "They come this way, for {hurt} damage.",
        ),
        burn(
            "Load the cart with shavings and light it.",
            "The orcs have a fire on wheels, good for any one building.",
            "It rolls off by itself, in plain view. That is the alarm.",
        ),
    ),
    loot=(
        "A two-man saw, or one-orc",
        "The woodcutters' wages, in a hollow stump",
        "A plank of walnut meant for the king's privy",
        "A keg of pitch",
    ),
    gear=("weapon", "stuck in a stump"),
)
