"""The warehouse."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak

TABLE = PlaceTable(
    "the warehouse",
    "the crates",
    sights=(
        "Crates and barrels go up into the dark. Somebody has done your packing for you.",
        "It smells of pepper, tar and rat. The crates all say THIS WAY UP, in different directions.",
        "Narrow lanes wind between sacks and crates, and every one is a good place for an ambush.",
        "Everything that anybody in {town} wants is in here, waiting for the price to go up.",
    ),
    scenes=(
        Scene(
            "A woman with a list has been looking for one crate since the spring.",
            "{woman} the stock clerk",
            "will let the orcs open anything, so long as they call out the number. The third that they try holds bees, which cost everyone near a turn, and can be shut in again for later.",
        ),
        Scene(
            "A foreman says that you are late, and to lift with your legs.",
            "{man} the foreman",
            "takes the orcs for the new porters. Anyone with a crate on one shoulder can walk as far as {seat}.",
        ),
        Scene(
            "A merchant is splashing lamp oil about, and hides the can behind her.",
            "{woman} the merchant",
            "is ruined, and insured. She pays 10 XP in silver if they will be seen leaving, and lights it herself.",
        ),
        Scene(
            "Some porters sit on the floor under a sign: NO PAY, NO HEAVE.",
            "{woman} the ringleader",
            "asks if the orcs are here to break the strike. If not, she will picket {post}, and nobody there will cross the line for ten minutes.",
        ),
    ),
    feats=(
        heave(
            "Push over the tallest stack of crates.",
            "It blocks the door, or does {hurt} damage to all who chase the orcs in.",
            "The top one was anvils: {hurt} damage.",
        ),
        burn(
            "Fire the sacks of pepper.",
            "The smoke reaches {post}, where all have disadvantage for ten minutes, sneezing.",
            "The orc sneezes until it rests, and cannot sneak.",
        ),
        sneak(
            "Get into a crate, and change the label.",
            "The orc is delivered to any place in {town} in ten minutes.",
            "It is stacked at the bottom, and takes a Strong save to get out.",
        ),
        smash(
            "Broach the barrel of treacle.",
            "Whoever follows the orcs moves at half speed for a fight.",
            "The orc does, and is followed by wasps.",
        ),
    ),
    loot=(
        "A sack of pepper",
        "A crate of left boots",
        "A roll of carpet from somewhere hot",
        "A case of glass eyes, assorted",
    ),
    gear=("tool", "in a crate marked TURNIPS"),
    cell="nailed into a crate, addressed to a collector",
)
