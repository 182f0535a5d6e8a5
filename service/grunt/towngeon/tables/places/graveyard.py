"""The graveyard."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, heave

TABLE = PlaceTable(
    "the graveyard",
    "the tomb",
    sights=(
        "Gravestones lean round one smug tomb. Several say KILLED BY ORCS, which is nice to see.",
        "Humans plant their dead in rows, and nothing ever comes up. The big tomb has a padlock.",
        "Moss, crows, and a tomb with a better roof than most of the living get.",
    ),
    scenes=(
        Scene(
            "A gravedigger counts you, sighs, and spits on his hands.",
            "{man} the gravedigger",
            "is paid by the hole and does not mind whose. He will dig one wherever the orcs like, and cover it: {hurt} damage to the first pursuer.",
        ),
        Scene(
            "A widow in deep black is dancing a small jig on one of the graves.",
            "{woman} the widow",
            "has buried four husbands and is engaged to {leader}. The will is signed, so she is glad to say where the bad knee is: the first attack on {him} has advantage.",
        ),
        Scene(
            "A man with a sack and a spade says that he is only visiting.",
            "{man} the body-snatcher",
            "has a barrow that nobody ever looks in. It takes one orc anywhere, for the promise of first pick afterwards.",
        ),
        Scene(
            "A pale gentleman is reading a headstone. You can read it too, through him.",
            "The late {man}",
            "is spelled wrong. Fix the stone (Sharp save) and he will walk through {post}, where all test morale.",
        ),
    ),
    feats=(
        heave(
            "Shift the lid of the tomb.",
            "There is room to hide the whole warband until an alarm dies down.",
            "It drops on the orc's fingers for {hurt} damage.",
        ),
        bluff(
            "Rise from behind a grave, moaning.",
            "Word spreads, and no defender will follow the orcs in here.",
            "Somebody goes for holy water, and tells {post} on the way.",
        ),
    ),
    loot=(
        "Pennies off a good many eyes",
        "The founder's gold teeth",
        "A small marble angel, sulking",
        "A lead coffin plate, blank and ready",
    ),
    gear=("idol", "buried at a careful distance from the tomb"),
)
