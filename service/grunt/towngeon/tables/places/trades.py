"""Where humans work."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash, sneak

MILL = PlaceTable(
    "the mill",
    "the millstone",
    sights=(
        "The millstone grumbles round, and everything is white, including the air.",
        "Sacks slump against the walls. The floor shivers with the turning stone.",
        "Flour lies so thick that the mice have roads.",
    ),
    scenes=(
        Scene(
            "A man is leaning one thumb on the scales, out of pure habit.",
            "{man} the miller",
            "cuts the flour with chalk. Threaten to tell, and he will cart the orcs to {seat} in sacks.",
        ),
        Scene(
            "A ghost rises from behind the sacks, and sneezes.",
            "{woman} the miller",
            "is only floury. An orc who rolls in the stuff passes for a ghost too, and the next defenders to see it test morale.",
        ),
        Scene(
            "A man with a cudgel is crouched by a mousehole, whispering threats.",
            "{man} the rat-catcher",
            "has forty live ones in a bag, and parts with it for any cheese. Opened in a fight, it costs every defender a turn.",
        ),
        Scene(
            "A woman is shouting figures over the din, and shouts at you to wait your turn.",
            "{woman} the miller",
            "is owed a year's grinding by {leader}. For a tenth of the take she will send word that empties {post}.",
        ),
    ),
    feats=(
        smash(
            "Jam a beam in the works.",
            "The mill screams and stops. Everyone in {town} looks this way, so sneaking elsewhere has advantage.",
            "The beam comes round again, for {hurt} damage.",
        ),
        burn(
            "Throw a light into the flour dust, and run.",
            "The mill goes up like a sneeze of the gods. The defenders of {post} leave it to gawp.",
            "The orc forgets to run: {hurt} damage, and no eyebrows.",
        ),
        heave(
            "Lever off the millstone.",
            "It can be bowled through one door or one foe, for {hurt} damage.",
            "It rolls over the orc's foot for {hurt} damage.",
        ),
    ),
    loot=(
        "A set of false weights, in silver",
        "The miller's savings, in a sack marked BRAN",
        "A bolt of fine sieving silk",
        "A champion mouser, asleep",
    ),
    gear=("tool", "behind the sacks"),
    cell="chained to the millstone, walking in circles",
)

SMITHY = PlaceTable(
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

BAKEHOUSE = PlaceTable(
    "the bakehouse",
    "the table",
    sights=(
        "The oven roars, and the smell of pie takes you by the tusks.",
        "Loaves line the shelves. Something under a cloth on the table is slowly getting bigger.",
        "It is warm, it is floury, and there is a tray of gingerbread orcs with their heads off.",
    ),
    scenes=(
        Scene(
            "A gingerbread man the size of a door lies on the table, and a woman is giving it buttons.",
            "{woman} the pastry-cook",
            "has had a quarrel with the herbwife, and it may get up. If it does, it runs through {post}, and the defenders there chase it.",
        ),
        Scene(
            "A baker is icing the last turret of an enormous cake.",
            "{man} the baker",
            "must deliver it to {seat} within the hour. It is hollow, and holds one orc.",
        ),
        Scene(
            "A woman levels a bread paddle at you and says that you look thin.",
            "{woman} the baker",
            "feeds anything. An orc who clears its plate three times (Strong save) heals {hurt} HP. One who refuses gets the paddle.",
        ),
        Scene(
            "A man hurriedly puts a lid on the pie filling. It had a tail.",
            "{man} the pieman",
            "supplies {post}. With one more ingredient of the orcs' choosing, everyone there has disadvantage within the hour.",
        ),
    ),
    feats=(
        heave(
            "Heave the dough out of the door.",
            "It goes on rising, and swallows the first pursuer for two rounds.",
            "The orc is in it to the shoulders, and moves at half speed for one fight.",
        ),
        burn(
            "Stuff the oven with lard and shut it.",
            "It bursts in five minutes, wherever the orcs are by then, and draws off the defenders of {post}.",
            "It bursts now, for {hurt} damage.",
        ),
        sneak(
            "Get past the pies without stopping.",
            "The orc keeps its head, and can pocket one that will lure any hound.",
            "It eats for five minutes, loudly. Roll a complication.",
        ),
    ),
    loot=(
        "A crock of yeast older than the king",
        "A loaf of white sugar",
        "A twist of saffron",
        "Thirteen pies, counted as twelve",
    ),
)

TAVERN = PlaceTable(
    "the tavern",
    "the bar",
    sights=(
        "Low beams, sticky tables, and a hearth that smokes more than it warms.",
        "The talk stops. Behind the bar, a barrel goes on dripping.",
        "A stuffed orc's head hangs over the bar. It is a pig, painted green.",
        "The floor holds on to your feet. A slate by the barrels lists what everybody owes.",
    ),
    scenes=(
        Scene(
            "The landlady goes on wiping a mug and asks what it will be.",
            "{woman} the landlady",
            "serves anyone who pays. Stand a round, and the defenders of {post} drift in, one a minute, unarmed.",
        ),
        Scene(
            "A man on a table is showing how he once killed nine orcs with a spoon.",
            "{man} the hero",
            "has never seen one. If an orc falls over for him in public, he declares the raid beaten, and any alarm is called off.",
        ),
        Scene(
            "A minstrel is looking for a rhyme for 'massacre'.",
            "{woman} the minstrel",
            "needs material. She follows the warband, singing what it does as it does it: no sneaking, but advantage on threats.",
        ),
        Scene(
            "A hooded stranger beckons from the darkest corner.",
            "{man} the stranger",
            "takes the orcs for adventurers, and offers them 20 XP in silver to deal with some orcs. Half is in advance.",
        ),
        Scene(
            "Four old men look up from their dominoes. You are in somebody's seat.",
            "{man} the regular",
            "will bet any secret on a drinking match (Strong save). An orc who loses has disadvantage on Sharp until it rests.",
        ),
    ),
    feats=(
        smash(
            "Stave in the barrels.",
            "The news spreads. The defenders of {post} test morale, having nothing left to fight for.",
            "A bung takes the orc in the eye for {hurt} damage.",
        ),
        burn(
            "Spit the house brandy at the hearth.",
            "A sheet of flame does {hurt} damage to all at the bar, and the tavern is done for.",
            "The orc swallows, and loses its next turn.",
        ),
        bluff(
            "Walk through like a regular.",
            "Somebody says 'Evening.' Nobody here will remember any orcs.",
            "A brawl, which is the alarm in three rounds unless the orcs win it (Strong save).",
        ),
    ),
    loot=(
        "The takings, damp",
        "A cask of something called Old Regret",
        "The darts trophy",
        "Twenty pewter tankards on a string",
        "A guest's luggage, all hats",
    ),
    gear=("weapon", "under the bar"),
    cell="chained behind the bar, washing mugs",
)

HUT = PlaceTable(
    "the herbwife's hut",
    "the cauldron",
    sights=(
        "Bundles of weeds brush your head. The cauldron says 'glup'.",
        "The shelves are all jars, and some of the jars are looking at you.",
        "It smells of mint, smoke and feet. A toad has the best part of the bed.",
    ),
    scenes=(
        Scene(
            "A woman is bandaging a hedgehog, and has been for some time.",
            "{woman} the healer",
            "treats anything that is not human free of charge. She gets one downed orc back on its feet, with 1 HP.",
        ),
        Scene(
            "An old woman has already set out one cup for each of you.",
            "{woman} the herbwife",
            "saw this coming, and has packed. Her tea heals {hurt} HP. She asks that {leader}, who once had her ducked, be ducked.",
        ),
        Scene(
            "A woman in a pointed hat is hastily gluing on a wart.",
            "{woman} the witch",
            "has no magic whatever, but the village believes. For a share, she will curse {post} aloud, and all there test morale.",
        ),
        Scene(
            "A woman tells you to stick out your tongue, and does not like what she sees.",
            "{woman} the herbwife",
            "wants to try a tonic on something large. Strong save: advantage on attacks for one fight, or else hiccups and no sneaking.",
        ),
    ),
    feats=(
        burn(
            "Throw the dried herbs on the fire.",
            "Sweet smoke drifts to {post}, where everyone giggles and has disadvantage for ten minutes.",
            "The wind turns. So do the orcs, for one fight.",
        ),
        heave(
            "Carry off the cauldron, full.",
            "Poured out, it glues everyone within 5 ft to the floor for a round.",
            "It slops: {hurt} damage, and the orc is now blue.",
        ),
    ),
    loot=("A mandrake, gagged", "A jar of leeches with pedigrees", "A silver sickle", "A book of everybody's ailments"),
    gear=("idol", "at the back of the shelves"),
)
