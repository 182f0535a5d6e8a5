"""The pasture."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, smash, sneak

TABLE = PlaceTable(
    "the pasture",
    "the hayrick",
    sights=(
        "The sheep all look up, and all go on chewing.",
        "Sheep stand round a trough, with the air of a town council.",
        "A hayrick, a trough, and a great deal of mutton that has not been told.",
        "The sheep have been numbered in red paint. You feel sleepy just looking.",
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
        burn(
            "Light the hayrick.",
            "The defenders of {post} run out to save the mutton, for ten minutes.",
            "Wet wool smoulders, and so does the orc. It cannot sneak until it has washed.",
        ),
    ),
    loot=(
        "A ram with a rosette",
        "A bale of combed fleece",
        "A crook with a silver hook",
        "A ewe's-milk cheese that clears the nose",
    ),
)
