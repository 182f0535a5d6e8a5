"""The bedchamber."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, sneak

TABLE = PlaceTable(
    "the bedchamber",
    "the bed",
    sights=(
        "The great bed floats an inch off the rug. Nobody has made it in ninety years.",
        "Robes lie where they were stepped out of. The fire in the hearth is snoring.",
        "A nightcap with stars on it hangs from the mirror. There are crumbs in the bed, and runes in the crumbs.",
    ),
    scenes=(
        Scene(
            "The mirror takes one look at you and says, 'Well, not you.'",
            "The mirror",
            "has had to call {leader} the fairest for decades. Carried to {him}, it tells the truth, and {he} loses a turn.",
        ),
        Scene(
            "A voice under the bed asks if the wizard has gone.",
            "The monster",
            "is scared of what is on top. Coaxed out (Ego save), it will grab one defender by the ankles for two rounds.",
        ),
        Scene(
            "A one-eyed stuffed bear on the pillow says, 'Halt.'",
            "General Buttons",
            "has been told everything, every night, for eighty years. {leader} will not cast anything at an orc who is holding him.",
        ),
    ),
    feats=(
        sneak(
            "Cross the rug without waking the slippers.",
            "The orcs are past, and may take the slippers, which give advantage on one sneak.",
            "They run upstairs, yapping. That is the alarm.",
        ),
        burn(
            "Burn the bed, and the dreams in it.",
            "{leader} suddenly feels ninety years of lost sleep, and moves at half speed.",
            "A nightmare gets out, and kicks for {hurt} damage.",
        ),
    ),
    loot=(
        "A quilt of phoenix down, self-warming",
        "A set of ivory teeth, muttering",
        "A false beard, the famous one",
        "A candle that burns dark, for lying in",
    ),
    gear=("armor", "in the chest"),
)
