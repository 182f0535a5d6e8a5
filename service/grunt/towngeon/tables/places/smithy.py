"""The smithy."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak

TABLE = PlaceTable(
    "the smithy",
    "the anvil",
    sights=(
        "The forge glows, the trough steams, and the weapon rack is the first sensible thing you have seen here.",
        "Heat rolls off the forge. Horseshoes hang everywhere, for luck. It has not worked.",
        "Soot, sparks, and an anvil with a dent the shape of a forehead.",
        "Half-made things hang over the forge, and you would like to be hit with none of them.",
        "The anvil is still ringing. Something in the trough goes 'tsss'.",
        "A sign over the weapon rack says ALL BREAKAGES MUST BE PAID FOR. You will see about that.",
        "It is black, hot and deafening. You could be happy here.",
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
        Scene(
            "A man with a bandage on every finger is lining up another nail.",
            "{man} the nailer",
            "would give anything to see it done properly. An orc who drives one with its forehead (Strong save) gets a bagful, and can nail any one door shut.",
        ),
        Scene(
            "A knight is bent over the anvil, while a woman sizes up his helmet with a chisel.",
            "{woman} the smith",
            "has been getting him out since noon. If an orc pulls (Strong save), it can keep the helmet, which stops the next blow entirely.",
        ),
        Scene(
            "A very old man is working the bellows, fast asleep.",
            "{man} the bellows-man",
            "does whatever is shouted, without waking. He can be walked anywhere and set to pumping, and any fire then takes without a save.",
        ),
        Scene(
            "A woman is putting the last spike on something that seems to be all spikes.",
            "{woman} the trap-maker",
            "has never had a review from an orc. For an honest one she says where the nearest trap is, and how to step over it.",
        ),
        Scene(
            "A man is shoeing a goose.",
            "{man} the farrier",
            "only does what it says on the ticket. Write one, and he will call in the boots of {post}, whose defenders then move at half speed.",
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
        sneak(
            "Make off with the keg of nails, a handful at a time.",
            "Strewn behind the orcs, they bring whoever answers the alarm two rounds late, hopping.",
            "The orc sits on its pocket, for {hurt} damage.",
        ),
        heave(
            "Empty the trough into the forge.",
            "Steam fills the place: the orcs can leave unseen, or have advantage on their first attacks in it.",
            "The orc is steamed like a pudding, for {hurt} damage.",
        ),
        burn(
            "Heat a weapon in the forge.",
            "Its next hit does {hurt} more damage, and lights whatever will burn.",
            "Wrong end: {hurt} damage.",
        ),
    ),
    loot=(
        "A keg of best nails",
        "A silver-chased stirrup, just the one",
        "A bar of foreign steel",
        "Tongs that would suit a dentist",
        "A horseshoe for a horse that you would not want to meet",
        "A poker with a duke's crest on it",
        "A bag of rivets, and one pearl",
        "A suit of mail for a baby, on approval",
    ),
    gear=("weapon", "on the weapon rack"),
)
