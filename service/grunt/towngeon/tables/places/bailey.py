"""The bailey."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, smash, sneak

TABLE = PlaceTable(
    "the bailey",
    "the cart",
    sights=(
        "Walls all round, and windows in all of them. The archery targets are shaped like you.",
        "A yard of trampled dirt, with a well in it and nowhere to hide but a cart.",
        "Straw targets stand at one end of the yard. Most of the arrows are in the hay, the cart and the well.",
        "The keep looks down its nose at you across the yard. Somebody has raked the dirt into stripes.",
        "Hens pick round the weapon rack. Overhead, a banner shows a lion being sick, or possibly roaring.",
        "Somebody has whitewashed every stone round the well, and numbered them.",
        "The yard rings like a bucket. A painted line says VISITORS WAIT HERE.",
    ),
    scenes=(
        Scene(
            "A kennelman is being walked across the yard by nine leads.",
            "{man} the kennelman",
            "can hold on for about another minute. Whatever is thrown, the pack will follow, and so will any beast among the defenders.",
        ),
        Scene(
            "A laundress is pegging out a line of very long, very noble underclothes.",
            "{woman} the laundress",
            "will lend those of {leader}. Flown from a spear, they make {him} go for the bearer, whatever {his} tactic.",
        ),
        Scene(
            "A man is being lowered into the well, complaining.",
            "{man} the well-cleaner",
            "has found what people drop when they are surprised. He sells the key to {great_hall}, and some teeth, for a pull back up.",
        ),
        Scene(
            "A knight lies on his back like a beetle, and asks if somebody would mind.",
            "Sir {man}",
            "fell off at breakfast. Stood up (Strong save), he is bound by honour to grant one boon, and hopes that it is not treason.",
        ),
        Scene(
            "A squire is rolling a mail shirt round in a barrel of sand, and hating it.",
            "{man} the squire",
            "is thirty-four and has been promised a knighthood since he was twenty. Dub him, and he will loosen the straps of {leader}: 2 less Defense.",
        ),
        Scene(
            "A falconer stands with her glove out, staring hopelessly at the sky.",
            "{woman} the falconer",
            "has lost the favourite hawk of {leader}. An orc who lures it down (Sharp save) holds a hostage.",
        ),
        Scene(
            "A man is pacing out the yard with a model catapult under his arm.",
            "{man} the siege engineer",
            "has never been allowed a siege. He will gladly show the orcs how he would do it: advantage on their next two tries at breaking.",
        ),
        Scene(
            "A guide is telling some pilgrims that the castle has never been taken.",
            "{woman} the guide",
            "does not count heads. The tour goes through {great_hall}, and stops for ten minutes at a tapestry.",
        ),
        Scene(
            "A man in a padded suit, painted green, is having arrows pulled out of him.",
            "{man} the practice orc",
            "has come to see the orcs' side of things. He knows all the drill: the first attack on each orc {here} has disadvantage if he shouts warnings.",
        ),
        Scene(
            "A mason on a ladder is filling a crack with what looks like porridge.",
            "{man} the mason",
            "sold the real mortar. He can point to one stone in any wall that an orc could simply push.",
        ),
    ),
    feats=(
        burn(
            "Put the hay in the cart, light it and shove.",
            "It crosses the yard like a comet: {hurt} damage to two defenders, or one door gone.",
            "It comes back down the slope, for {hurt} damage.",
        ),
        sneak(
            "Cross behind the targets, carrying them.",
            "The orcs reach any door on the yard, unseen.",
            "It is time for archery practice: {hurt} damage.",
        ),
        smash(
            "Drop the well's winding gear down it.",
            "No fire in the castle can be put out, and the defenders know it: burning anything makes them test morale.",
            "The rope takes the orc's ankle, and it spends two rounds down the well.",
        ),
        bluff(
            "Drill the warband across the yard, shouting.",
            "Nobody looks at marching. The orcs reach any door.",
            "They are ordered to halt, and do. Anyone {here} acts first.",
        ),
        smash(
            "Knock the pin out of the cart.",
            "Its load of shot rolls everywhere. Whoever answers the alarm loses a turn, sitting down.",
            "It tips on the orc, for {hurt} damage.",
        ),
        burn(
            "Light the straw targets.",
            "Smoke fills the yard, and all shots in it have disadvantage.",
            "One falls on the orc, for {hurt} damage.",
        ),
    ),
    loot=(
        "The silver arrow from the last contest",
        "A jousting helm with a plaster swan on it",
        "A hawk's hood, sewn with garnets",
        "The castle's banner",
        "A cask of wine, signed for by nobody",
        "The well's bucket, engraved, from a grateful king",
        "A horse's hat, with plumes",
        "The drill sergeant's stick, gold at the loud end",
    ),
    gear=("weapon", "on the weapon rack"),
)
