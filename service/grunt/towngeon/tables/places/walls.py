"""The defences of a settlement or a castle."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak

GATEHOUSE = PlaceTable(
    "the gatehouse",
    "the winch",
    sights=(
        "A row of spikes over the arch is labelled RESERVED. Inside, the winch has a tea towel drying on it.",
        "A great winch fills one side of the passage. A brazier warms the other, and the chestnuts on it.",
        "WELCOME TO {TOWN} is carved overhead, next to the holes for the boiling oil.",
        "The passage smells of wet stone and boredom. The weapon rack has a cobweb on it.",
        "Chains run up from the winch into the dark. Every sound that you make comes back twice.",
        "A list of things not allowed in hangs by the winch. You are third, after lutes.",
        "Somebody has polished the winch, squared off the weapon rack, and whitewashed the coal in the brazier.",
    ),
    scenes=(
        Scene(
            "A clerk is weighing a goose, while its owner and a long queue look on.",
            "{woman} the toll clerk",
            "taxes everything by the pound, and the warband would be a record. She will wait ten minutes, and shush the defenders, while it is weighed.",
        ),
        Scene(
            "A man is hanging by his belt from the winch chain, and would rather not discuss it.",
            "{man} the greaser",
            "has been there since the gate last went up. Let down, he shows how to drop it on a pursuer, for {hurt2} damage.",
        ),
        Scene(
            "A beggar rattles a bowl at you, sees the tusks, and puts in a penny himself.",
            "{man} the beggar",
            "has sat here for twenty years, and everybody tells him everything. His rags are the only disguise in {town} that is not too small.",
        ),
        Scene(
            "A woman with a tray is selling little pottery models of this gate.",
            "{woman} the souvenir-seller",
            "has models of it in ruins too, which have never sold. She would be so grateful, and knows where to kick: advantage on breaking here.",
        ),
        Scene(
            "A lady in a travelling cloak is demanding to speak to whoever is in charge. She decides that it is you.",
            "Dame {woman}",
            "has lost a trunk. Nobody in {town} will face her, so orcs who walk behind her get as far as {post} without a word said.",
        ),
        Scene(
            "A porter with a slate asks whether it is business or pleasure.",
            "{man} the porter",
            "must fill in every box before he may shout. Long answers hold him for as long as the players can keep going.",
        ),
        Scene(
            "An engineer lies under the winch, and asks you to pass the big spanner.",
            "{woman} the engineer",
            "has warned them for years about this gate. She would love to be proved right: advantage on breaking anything here.",
        ),
        Scene(
            "A carter is explaining, not for the first time, that it is only dung.",
            "{man} the carter",
            "has been kept waiting since dawn. He will swear that the orcs are with him, just to make more paperwork.",
        ),
        Scene(
            "A hatch opens, and a voice demands the password, adding that it is not 'herring' any more.",
            "{man} the doorkeeper",
            "cannot help giving hints. It is 'haddock', and it also works once at {post}.",
        ),
        Scene(
            "A herald is trying to get a note out of a dented trumpet.",
            "{man} the herald",
            "must announce all visitors by their full titles. Everyone {here} stands to attention until he is done, so make them long.",
        ),
        Scene(
            "An old woman has set up a stool and some knitting, where she will get a good view.",
            "{woman} the spectator",
            "has seen five raids and scores them out of ten. For a seven or better here, she tells what the last lot did wrong, and where the first trap is.",
        ),
        Scene(
            "A recruiter looks at your shoulders, and his eyes fill with tears.",
            "{man} the recruiter",
            "is paid by the head, of any colour. Orcs who make their mark get a tabard, a penny, and orders to report to {barracks}.",
        ),
    ),
    feats=(
        smash(
            "Wreck the winch.",
            "The gate can never be shut, so the orcs can always run, with all their loot.",
            "The handle kicks for {hurt} damage.",
        ),
        burn(
            "Roll the barrel of gate-grease into the brazier.",
            "Black smoke: the defenders {here} have disadvantage for two rounds.",
            "The floor is now hot grease. The orc takes {hurt} damage and falls over.",
        ),
        sneak(
            "Slip through as the watch changes.",
            "The orcs are past without a fight, though these will be behind them.",
            "The orcs meet the watch head on, and it acts first.",
        ),
        heave(
            "Spin the winch the wrong way.",
            "A length of chain comes down on one defender for {hurt} damage.",
            "The orc goes up with the chain, and hangs there for a round.",
        ),
    ),
    loot=(
        "The toll chest",
        "A key as long as your arm, purely ceremonial",
        "A heap of confiscated lutes",
        "The gate's bribes, sorted by size",
        "A banner, hardly flown",
        "An hourglass, filed to shorten the watch",
    ),
    gear=("weapon", "on the weapon rack"),
)

POSTERN = PlaceTable(
    "the postern",
    "the table",
    sights=(
        "The back gate has a table, a brazier, and the look of a place where careers end.",
        "A cramped stone room, with a hand of cards face down on the table.",
        "A sign says THIS DOOR IS TO BE KEPT LOCKED. The crate beside it is worn smooth from propping.",
        "It is snug in here. Somebody has put a cloth on the barrel, and a jar with a twig in it.",
        "Damp runs down the walls and hisses in the brazier. This is where the slops go out.",
    ),
    scenes=(
        Scene(
            "A man in a nightcap is trying to coax a cat in. The cat is thinking about it.",
            "{man} the under-porter",
            "has had the door open for an hour, and may not shut it until the cat decides. He holds that none of this is his fault.",
        ),
        Scene(
            "A woman is lowering a basket of bottles through a hatch, one clink at a time.",
            "{woman} the cellarer",
            "has to get rid of forty empties before the stocktaking. Strewn behind the orcs, they delay those who answer the alarm by two rounds.",
        ),
        Scene(
            "A stout gentleman is wedged in the doorway, and wishes you a good evening.",
            "Sir {man}",
            "was slipping out to dine. Until he is pulled free (Strong save), nobody can follow the orcs this way. He will give a ring worth 10 XP for it.",
        ),
        Scene(
            "A man with a bundle on a stick freezes, one foot in the air.",
            "{man} the cook's mate",
            "is running away to sea. He saw nothing if the orcs saw nothing, and leaves them his apron and his keys.",
        ),
        Scene(
            "A woman whispers, 'Did you bring the stuff?'",
            "{woman} the quartermaster",
            "sells the stores out of this door. She will sell the arrows and boots of {post} too: disadvantage there, for one piece of loot.",
        ),
        Scene(
            "An ancient man salutes, and asks if the war is over.",
            "{man} the doorman",
            "was posted here forty years ago and forgotten. He obeys anyone who says that he is relieved.",
        ),
        Scene(
            "A young man with a lute and a rose has clearly been expecting somebody else.",
            "{man} the suitor",
            "has a forged pass for {seat}. He swaps it for a better last line to his poem.",
        ),
        Scene(
            "A laundress is backing through with a basket as big as a bath.",
            "{woman} the laundress",
            "has every spare shirt in {town}. With help carrying, she will leave the basket, and an orc, at {post}.",
        ),
        Scene(
            "A man in a very plain cloak is writing down the thickness of the walls.",
            "{man} the spy",
            "works for the next town along, and is annoyed to be overtaken. He will trade one secret on the map for the orcs' honest opinion of the gate.",
        ),
    ),
    feats=(
        smash(
            "Take the door off its hinges.",
            "The orcs have a way out that cannot be shut, and a shield for two against arrows.",
            "It booms like a drum, and {post} is ready for them.",
        ),
        sneak(
            "Creep by behind the barrel.",
            "The orcs are inside, and nobody knows.",
            "The barrel was full of empty bottles. That is the alarm.",
        ),
        burn(
            "Tip the brazier into the crate of torches.",
            "Everyone thinks that the attack is here. Those who answer the alarm come here instead.",
            "The room fills with smoke, for {hurt} damage.",
        ),
    ),
    loot=(
        "The pot from a long game of cards",
        "A ham on its way out",
        "A dark lantern",
        "A bundle of letters, worth a lot to somebody",
        "Wine that fell off a cart",
    ),
    gear=("tool", "in the crate"),
)

BARRACKS = PlaceTable(
    "the barracks",
    "the table",
    sights=(
        "Beds in a row, boots in a row, and a smell that you could lean on. It is quite homely.",
        "A chart over the weapon rack shows WHERE TO STAB AN ORC. It is mostly wrong.",
        "The blankets on the beds are folded so square that they look sharp. The table is carved with complaints.",
        "Wet socks hang over every bed. The pay chest has been kicked a great deal.",
        "The duty roster is nailed above the table, with the same name down for every latrine.",
    ),
    scenes=(
        Scene(
            "A man is writing a letter home, and asks how you spell 'uneventful'.",
            "{man} the corporal",
            "writes everyone's letters, and the orders too. For a really good ending to this one, he will post the defenders of {post} to the latrines.",
        ),
        Scene(
            "A tailor with a mouthful of pins is letting out a breastplate.",
            "{woman} the tailor",
            "has uniforms in one size, which is orc. In them, the warband is saluted until it speaks.",
        ),
        Scene(
            "A chaplain is losing his sandals at dice.",
            "Brother {man}",
            "owes everybody here a month's pay, and would not be sorry to see them go first. He will bless an orc's weapon: advantage on its next attack.",
        ),
        Scene(
            "A man in bed with a bandaged head asks you to keep it down.",
            "{man} the malingerer",
            "is perfectly well, and wants a real wound to show, a small one. He pays with his armband, which excuses its wearer from being attacked for one round.",
        ),
        Scene(
            "A recruit is peeling a hill of turnips, and does not look up.",
            "{man} the recruit",
            "is being punished for reporting orcs last week. He is certainly not going to report any more, and will unbolt the nearest door if somebody does a few turnips.",
        ),
        Scene(
            "A paymaster is dividing a very small heap of coins into smaller ones.",
            "{woman} the paymaster",
            "has paid nobody since spring. Any piece of loot, thrown, buys off one defender from {here}.",
        ),
        Scene(
            "A barber strops his razor and calls, 'Next.'",
            "{man} the barber-surgeon",
            "treats whoever sits down. He heals {hurt} HP, once each, and the haircut is not optional.",
        ),
        Scene(
            "A drummer is asleep with his head on the drum.",
            "{man} the drummer",
            "knows the beat for Retreat, and can be made to play it once. All defenders in earshot test morale.",
        ),
        Scene(
            "A goat in a braided coat stands on the table, with a man brushing it.",
            "{man} the mascot-keeper",
            "is outranked by the goat. Nobody from {here} will attack an orc who is holding it.",
        ),
    ),
    feats=(
        heave(
            "Wedge the door with a bed, from outside.",
            "Whoever is in {here} answers the alarm five rounds late.",
            "The bed had somebody in it. Those {here} act first.",
        ),
        sneak(
            "Steal all the boots.",
            "Whoever comes from {here} moves at half speed, saying 'ow'.",
            "The smell fells the orc for a round, with a crash.",
        ),
        burn(
            "Light the straw in the beds.",
            "Anyone {here} comes out with no armor on: 2 less Defense.",
            "The fleas leave all at once, for the orc. It cannot sneak until it has bathed.",
        ),
    ),
    loot=(
        "The pay chest's last bag",
        "A sergeant's medals, bought",
        "The regimental spoon",
        "Everybody's dice money",
        "A still, disguised as a helmet stand",
    ),
    gear=("armor", "at the foot of a bed"),
    cell="chained to a bed, polishing boots",
)

BAILEY = PlaceTable(
    "the bailey",
    "the cart",
    sights=(
        "Walls all round, and windows in all of them. The archery targets are shaped like you.",
        "A yard of trampled dirt, with a well in it and nowhere to hide but a cart.",
        "Straw targets stand at one end of the yard. Most of the arrows are in the hay, the cart and the well.",
        "The keep looks down its nose at you across the yard. Somebody has raked the dirt into stripes.",
        "Hens pick round the weapon rack. Overhead, a banner shows a lion being sick, or possibly roaring.",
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
            "The orcs reach any door on the yard.",
            "It is time for archery practice: {hurt} damage.",
        ),
        smash(
            "Drop the well's winding gear down it.",
            "No fire in the castle can be put out, and the defenders know it: burning anything makes them test morale.",
            "The rope takes the orc's ankle, and it spends two rounds down the well.",
        ),
    ),
    loot=(
        "The silver arrow from the last contest",
        "A jousting helm with a plaster swan on it",
        "A hawk's hood, sewn with garnets",
        "The castle's banner",
        "A cask of wine, signed for by nobody",
    ),
    gear=("weapon", "on the weapon rack"),
)
