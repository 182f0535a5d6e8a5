"""The smithy."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash

TABLE = PlaceTable(
    "the smithy",
    "the anvil",
    sights=(
        "The forge glows, the trough steams, and the weapon rack is the first sensible thing you have seen here.",
        "Heat rolls off the forge. Horseshoes hang everywhere, for luck. It has not worked.",
        "Soot, sparks, and an anvil with a dent the shape of a forehead.",
    ),
    scenes=(
        Scene(
            "A woman with forearms like hams looks at your weapon and tuts.",
            "{woman} the smith",
            "cannot bear bad iron. Beat her at arm-wrestling (Strong save) and she mends one piece of armor. Lose, and she keeps it.",
        ),
        Scene(
            "A weedy lad is trying to lift the hammer.",
            "{man} the apprentice",
            "made the spearheads for {post}, badly. If told that they are lovely, he admits it: weapons there snap on a natural 1 to 5.",
        ),
        Scene(
            "A man is hammering a sword into a ploughshare, and weeping.",
            "{man} the smith",
            "hates peace. If he may come and watch a fight, he joins in for one blow, of {hurt} damage.",
        ),
        Scene(
            "A locksmith sits among a hundred keys, trying each in turn on her own handcuffs.",
            "{woman} the locksmith",
            "does excellent work. Break her loose (Strong save) and she opens any one lock in {town}.",
        ),
    ),
    feats=(
        heave(
            "Make off with the anvil.",
            "It can be thrown once, 10 ft, for {hurt2} damage.",
            "Something goes in the orc's back: half speed until it rests.",
        ),
        burn(
            "Pump the forge until the roof catches.",
            "The defenders of {post} come with buckets, and without weapons.",
            "The forge spits for {hurt} damage.",
        ),
        smash(
            "Snap everything on the weapon rack.",
            "Those who answer the alarm bring pokers, and deal half damage.",
            "It rings like a peal of bells. That is the alarm.",
        ),
    ),
    loot=(
        "A keg of best nails",
        "A silver-chased stirrup, just the one",
        "A bar of foreign steel",
        "Tongs that would suit a dentist",
    ),
    gear=("weapon", "on the weapon rack"),
)
