"""The counting house."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash

TABLE = PlaceTable(
    "the counting house",
    "a desk",
    sights=(
        "Gold lies heaped between the desks, being counted instead of enjoyed.",
        "The bookcase is all ledgers, the chests are all iron, and the pens are on chains.",
        "It is hushed here, as in a chapel, but they mean it. The gold shines on the floor tiles.",
        "The desks are so high that the ink comes down cold. A sign says WE DO NOT GIVE CHANGE.",
        "You can hear the interest mounting. Even the rug has been counted.",
    ),
    scenes=(
        Scene(
            "A clerk holds up one finger until he has finished the column.",
            "{man} the clerk",
            "has not had a day off in nineteen years. Hand him a torch, and stand back: in three rounds the building is alight, with no save.",
        ),
        Scene(
            "A smiling woman asks if you have thought about your future.",
            "{woman} the banker",
            "insured the town against everything but orcs, so she is calm. She pays 20 XP in gold if nothing is burned, since that would count as fire.",
        ),
        Scene(
            "A man is biting coins, one at a time, and has few teeth left.",
            "{man} the assayer",
            "has found that the guards are paid in gilded lead. Show one such coin to any defenders, and they test morale.",
        ),
        Scene(
            "A stranger in grey is going through the books, and everyone is more afraid of her than of you.",
            "{woman} the king's auditor",
            "wants {leader} alive, and pays 20 XP in gold for delivery.",
        ),
        Scene(
            "A man in a mask is pointing a crossbow at the counter, and asks you to wait behind the line.",
            "{man} the robber",
            "has been kept waiting for an hour, while they find somebody who can authorise it. For a third, he shoots once, for {hurt} damage.",
        ),
        Scene(
            "A widow is paying in a jar of farthings, one at a time.",
            "Old {woman}",
            "will not be hurried by anybody. No defender will cross the queue, so orcs who stand in it are safe for three rounds.",
        ),
    ),
    feats=(
        bluff(
            "Ask to open an account.",
            "The orcs are shown the strongest chest, and how it unlocks.",
            "They are asked for references. That is the alarm.",
        ),
        burn(
            "Fire the ledgers in the bookcase.",
            "Nobody owes anything. Cheering spreads, and half of those who should answer the alarm stay home.",
            "The red ink goes up like oil, for {hurt} damage.",
        ),
        heave(
            "Fling a chest so that it bursts.",
            "Every defender {here} but {leader} spends a turn on hands and knees.",
            "It is bolted down. The orc's back says so: {hurt} damage.",
        ),
        smash(
            "Snap the great abacus.",
            "Beads everywhere. Any defender {here} who moves falls over on a 1 to 3 in 6.",
            "The orc finds the first bead, for {hurt} damage.",
        ),
    ),
    loot=(
        "A tray of pawned wedding rings",
        "An abacus with amber beads",
        "A bag marked PETTY, full of gold",
        "The king's note of hand, for a great deal",
        "Jeweller's scales",
    ),
    gear=("idol", "in a chest, pawned"),
)
