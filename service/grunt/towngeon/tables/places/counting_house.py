"""The counting house."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave

TABLE = PlaceTable(
    "the counting house",
    "a desk",
    sights=(
        "Gold lies heaped between the desks, being counted instead of enjoyed.",
        "The bookcase is all ledgers, the chests are all iron, and the pens are on chains.",
        "It is hushed here, as in a chapel, but they mean it. The gold shines on the floor tiles.",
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
