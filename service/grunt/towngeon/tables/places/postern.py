"""The postern."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash, sneak

TABLE = PlaceTable(
    "the postern",
    "the table",
    sights=(
        "The back gate has a table, a brazier, and the look of a place where careers end.",
        "A cramped stone room, with a hand of cards face down on the table.",
        "A sign says THIS DOOR IS TO BE KEPT LOCKED. The crate beside it is worn smooth from propping.",
        "It is snug in here. Somebody has put a cloth on the barrel, and a jar with a twig in it.",
        "Damp runs down the walls and hisses in the brazier. This is where the slops go out.",
        "Nobody important has ever come this way, and the brazier knows it.",
        "A rota on the wall has one name on it. The table has been gnawed, from boredom.",
        "Cabbage leaves lead in, and bottles lead out. The barrel has a straw in it.",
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
            "is running away to sea. He saw nothing if the orcs saw nothing, and leaves them his apron, which gets one orc past any defenders, once.",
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
        Scene(
            "A man is oiling the hinges with a feather, and listening to them.",
            "{man} the hinge-keeper",
            "can tell every door in {town} by its squeak. He lends the feather: advantage on the next two tries at sneaking.",
        ),
        Scene(
            "A woman with a bucket of eels says that she is not going round to the front for anybody.",
            "{woman} the eel-wife",
            "is expected at {seat}, and has a bad back. Whoever carries the bucket is let in with her.",
        ),
        Scene(
            "A small crowd of beggars makes room for you, and explains about the queue.",
            "{man} the senior beggar",
            "knows when the scraps come out, and so when everyone is at dinner. Wait ten minutes, and the defenders of {post} are unarmed for a round.",
        ),
    ),
    feats=(
        smash(
            "Take the door off its hinges.",
            "The orcs have a way out that cannot be shut, and a shield for two against arrows.",
            "It booms like a drum, and the defenders of {post} will act first.",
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
        bluff(
            "Demand a signature for a delivery.",
            "The orcs are given a chit that gets them past {post}, once.",
            "They are given the empties to take back, and the door is bolted: a Strong save opens it.",
        ),
        heave(
            "Roll the barrel against the inner door.",
            "Nobody can follow the orcs through here for five rounds.",
            "It bursts. The orc is pickled, and cannot sneak until it has washed.",
        ),
        sneak(
            "Lift the keys from under the table.",
            "One opens {seat}, quietly: advantage on the first attacks there.",
            "They are tied to the table, which follows. That is the alarm.",
        ),
    ),
    loot=(
        "The pot from a long game of cards",
        "A ham on its way out",
        "A dark lantern",
        "A bundle of letters, worth a lot to somebody",
        "Wine that fell off a cart",
        "A jar of tips, for looking the other way",
        "Somebody's best boots, left out to be cleaned",
        "A silver whistle with no pea",
    ),
    gear=("tool", "in the crate"),
)
