"""The graveyard."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash

TABLE = PlaceTable(
    "the graveyard",
    "the tomb",
    sights=(
        "Gravestones lean round one smug tomb. Several say KILLED BY ORCS, which is nice to see.",
        "Humans plant their dead in rows, and nothing ever comes up. The big tomb has a padlock.",
        "Moss, crows, and a tomb with a better roof than most of the living get.",
        "The graves are so crowded that some say SEE OVER. The tomb has a knocker.",
        "Somebody has left fresh flowers on every grave but one, and a cabbage on that.",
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
        Scene(
            "A mason is carving today's date on a stack of blank stones.",
            "{man} the mason",
            "likes to get ahead. Give him a defender's name, and show that one the result: it tests morale at once.",
        ),
        Scene(
            "A man in black is sobbing at a grave. He stops, checks a list, and moves to the next.",
            "{man} the hired mourner",
            "will weep for anybody. Sent ahead to {post} to mourn the defenders, he gives them disadvantage for a round.",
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
            "Somebody goes for holy water, and the defenders of {post} will act first.",
        ),
        smash(
            "Pull up a headstone.",
            "It is a shield with somebody else's name on it, and stops the next blow entirely.",
            "The owner holds on. The orc has disadvantage on Ego for one fight.",
        ),
        burn(
            "Light the marsh gas over the graves.",
            "Blue flames walk about. The defenders of {post} see them, and test morale.",
            "It was a deeper pocket than it looked: {hurt} damage.",
        ),
    ),
    loot=(
        "Pennies off a good many eyes",
        "The founder's gold teeth",
        "A small marble angel, sulking",
        "A lead coffin plate, blank and ready",
        "An urn, with room for more",
        "A wreath, reusable",
        "The sexton's silver spade",
    ),
    gear=("idol", "buried at a careful distance from the tomb"),
)
