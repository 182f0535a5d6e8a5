"""The lookout."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash, sneak

TABLE = PlaceTable(
    "the lookout",
    "the log pile",
    sights=(
        "The tent has a doormat. The beacon has a bird's nest in it.",
        "A chart by the tent shows the outlines of an orc, a troll and the vicar, so that nobody makes that mistake again.",
        "A beacon stands ready beside a sagging tent.",
        "Here is the whole frontier of {town}: one tent, one beacon, some logs.",
        "A sign by the beacon says NO ORCS. The picture is hurtful.",
        "Someone has dried socks on the weapon rack, and the wind is in your direction.",
        "The beacon reeks of fresh pitch. The tent reeks of old onions.",
    ),
    scenes=(
        Scene(
            "A man is carving a wooden soldier, life size. Two finished ones are propped facing the road.",
            "{man} the whittler",
            "makes the garrison look bigger. For a kind word he carves an orc, which soaks up the first round of attacks wherever it is stood.",
        ),
        Scene(
            "A woman is hanging kippers on the beacon.",
            "{woman} the fish-smoker",
            "minds her own business, for a sale. Any dog will follow one of her kippers anywhere.",
        ),
        Scene(
            "A sweetheart with a posy is gazing down the road, and tries to see round you.",
            "{woman} the dairymaid",
            "is waiting for a lad from {mill}. Tell her that he is waiting there, and she goes, and nobody from there answers any alarm.",
        ),
        Scene(
            "A scholar is sketching you and checking the result against a book.",
            "{man} the naturalist",
            "has waited years to see orcs in the wild. He begs them to act naturally, and will lie to anyone to keep them undisturbed.",
        ),
        Scene(
            "A man stands up from behind the logs with both hands raised and a white flag, ironed.",
            "{man} the village coward",
            "has been ready for years. He brings a list of who has what, and hopes that they will start with his brother-in-law, in {aside}.",
        ),
        Scene(
            "An old man squints at you from a stool and asks if you are the thatchers.",
            "{man} the watchman",
            "has seen nothing past his knees in ten years. Any orc who talks sensibly about thatch is waved in and told to report to {seat}.",
        ),
        Scene(
            "A woman is chalking a tally on a board: DAYS WITHOUT ORCS, 412.",
            "{woman} the tally-keeper",
            "has a bet on 500. She will swear that the orcs are large cousins of hers, so long as nothing is on fire.",
        ),
        Scene(
            "Two boots stick out of the tent, snoring.",
            "{man} the night watch",
            "answers any question in his sleep, truthfully. He wakes at the third, and screams.",
        ),
        Scene(
            "A woman with a covered basket is telling the tent what she thinks of it.",
            "{woman} the dinner-carrier",
            "takes pies to {post} next. Whoever has her basket and shawl gets within arm's reach there before anyone looks up.",
        ),
        Scene(
            "A thin man sits behind a slotted box marked TOLL, with his hand already out.",
            "{man} the toll-keeper",
            "charges a penny a leg and has no rule against orcs. His receipt puts off one fight for a round, while it is read.",
        ),
        Scene(
            "A young man is rehearsing a speech at the log pile. It begins, 'Halt, foul brutes.'",
            "{man} the volunteer",
            "faints at the second line. Let him finish, and applaud, and he will carry the loot.",
        ),
    ),
    feats=(
        smash(
            "Pull out the tent pegs.",
            "One defender is wrapped up for two rounds, swearing.",
            "The pole springs back, for {hurt} damage.",
        ),
        heave(
            "Tip {beacon} over.",
            "It rolls away in pieces, and any alarm is only shouting.",
            "It lands on the orc for {hurt} damage.",
        ),
        sneak(
            "Crawl behind the log pile.",
            "The orcs are past, or have advantage on their first attacks {here}.",
            "The logs go, one after another, for some time. Whoever is {here} acts first.",
        ),
        burn(
            "Fire the tent from behind.",
            "Everyone {here} spends their first turn saving their bedding.",
            "A spark finds the beacon. That is the alarm.",
        ),
        smash(
            "Kick out the weapon rack.",
            "The spare spears snap: whoever answers the alarm has disadvantage on their first attack.",
            "A spear springs up for {hurt} damage.",
        ),
        bluff(
            "Announce that you are the relief.",
            "One defender hands over a spear and goes home to bed.",
            "The real relief is just behind. Whoever is {here} acts first.",
        ),
        heave(
            "Kick the bottom log out of the pile.",
            "They bowl through the post, for {hurt} damage to two defenders.",
            "They bowl through the orc, for {hurt} damage.",
        ),
    ),
    loot=(
        "A brass spyglass with a spider in it",
        "The watch's beer money",
        "A ham, meant to last the month",
        "A horn with a silver lip, plugged with cheese",
        "A good wool cloak, still warm",
        "Loaded dice and their winnings",
        "A spotter's book of monsters, with ticks",
        "A flask marked FOR EMERGENCIES, nearly empty",
        "A very long scarf, with love from Mother",
    ),
    gear=("weapon", "on the weapon rack"),
)
