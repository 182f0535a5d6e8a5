"""The gatehouse."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash, sneak

TABLE = PlaceTable(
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
        "Three hundred years of sentries have worn a dent in the wall by the brazier.",
        "A board by the winch says TODAY'S THREAT: LOW. Somebody is going to have to change that.",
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
        Scene(
            "A signwriter on a plank has got as far as NO OR.",
            "{man} the signwriter",
            "is paid by the letter, and open to suggestions. Whatever he finishes is the law for ten minutes, to any defender who can read: a 1 to 3 in 6.",
        ),
        Scene(
            "A shepherd is counting his flock through, and has just counted you.",
            "{man} the drover",
            "has paid the toll on that number, and will not have it wasted. On all fours, the orcs are his as far as {post}.",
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
        bluff(
            "Pick up a spear and challenge the defenders for the password.",
            "They give it, and it gets the orcs past {post}, once.",
            "They ask for the other half of it, and act first.",
        ),
        sneak(
            "Stuff a sock down {horn}.",
            "There will be no alarm, only a man going purple.",
            "The orc tests it. That is the alarm.",
        ),
        heave(
            "Throw the weapon rack into the works of the winch.",
            "The gate sticks at knee height. Whoever answers the alarm crawls in, and loses a turn.",
            "The works throw it back, for {hurt} damage.",
        ),
    ),
    loot=(
        "The toll chest",
        "A key as long as your arm, purely ceremonial",
        "A heap of confiscated lutes",
        "The gate's bribes, sorted by size",
        "A banner, hardly flown",
        "An hourglass, filed to shorten the watch",
        "The door knocker, a lion with toothache",
        "The visitors' book, with a gold pencil on a string",
        "A boiling-oil ladle, never used",
    ),
    gear=("weapon", "on the weapon rack"),
)
