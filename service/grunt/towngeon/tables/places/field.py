"""The field."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, sneak

TABLE = PlaceTable(
    "the field",
    "a hayrick",
    sights=(
        "A scarecrow guards the furrows. It has been given tusks.",
        "Hayricks stand about the field like fat sentries. Crows line the scarecrow's arms.",
        "Somebody has spent a life making these rows straight.",
        "The furrows run off toward the sky. The scarecrow has the look of one who has given notice.",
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
        heave(
            "Roll a hayrick ahead of you.",
            "Shots at the orcs miss until they reach the next place.",
            "There was a pitchfork in it: {hurt} damage.",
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
