"""The summoning room."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, unhex

TABLE = PlaceTable(
    "the summoning room",
    "the desk",
    sights=(
        "A chalk circle fills the floor between the braziers. It has been corrected in several places.",
        "It stinks of brimstone. The bones by the circle are still holding a list of wishes.",
        "The braziers burn downward. The middle of the circle is a long way further off than its edge.",
    ),
    scenes=(
        Scene(
            "A demon stands in the circle, in a towel, dripping.",
            "The demon",
            "was in the bath. Scuff the chalk and it goes home, by way of {leader}, who takes {hurt} damage.",
        ),
        Scene(
            "A neat little devil looks up from a contract and asks who is in charge.",
            "The devil",
            "has come to collect {leader} at midnight, and is early. It pays 40 XP in gold for {him} alive, and the small print is honest.",
        ),
        Scene(
            "A bewildered man stands in the circle with a cheese under each arm.",
            "{man} the grocer",
            "has a name very like a demon's. He is summoned weekly, and the wizard has never noticed. If he is walked in looking stern, {leader} spends a turn bargaining with him.",
        ),
        Scene(
            "Something with too many elbows is trying to get a crayon to work.",
            "The Unspeakable",
            "is lonely, since nobody will speak to it. After a chat (Ego save), it reaches through a wall and removes one defender, not the wizard.",
        ),
    ),
    feats=(
        unhex(
            "Redraw the circle round the stairs.",
            "No defender can follow the orcs past this floor.",
            "The orc is summoned, six feet, upside down: {hurt} damage.",
        ),
        burn(
            "Burn the contracts on the desk.",
            "Whatever was hired from below is free to go. The defenders of {post} test morale.",
            "They are fireproof, naturally, and the orc has now signed one.",
        ),
    ),
    loot=(
        "Black candles, by the dozen",
        "A silver knife with a wavy edge",
        "An address book, warm to the touch",
        "Somebody's soul, in a snuffbox",
    ),
    gear=("idol", "on the desk"),
)
