"""The foyer."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash, sneak, unhex

TABLE = PlaceTable(
    "the foyer",
    "a statue",
    sights=(
        "Statues of {leader} flank a rug that says GO AWAY in nine languages.",
        "The braziers light themselves, in green. Your reflection comes into the mirror a moment late.",
        "It is larger in here than it was outside, and smug about it. The rug ripples in no wind.",
        "Cold tiles, tall statues, and a mirror that shows you with your hair combed.",
        "A row of boots stands by the rug, some still smoking. The statues are looking anywhere but at you.",
        "A sign on the bookcase says YOU ARE HERE. As you watch, it adds FOR NOW.",
        "The echo in here gets in first, and is ruder than you were going to be.",
    ),
    scenes=(
        Scene(
            "A painting of a stern old woman tells you to wipe your feet.",
            "The portrait",
            "is the mother of {leader}, and can go to any frame in the tower. She will look upstairs and report, with remarks.",
        ),
        Scene(
            "A delivery man is holding a crate that keeps changing shape, and looking for somewhere to sign.",
            "{man} the carrier",
            "will leave it with anybody. It turns into whatever is said next, for one round, up to the size of a cow.",
        ),
        Scene(
            "A suit of livery with nobody in it bows, and holds out a little tray.",
            "The footman",
            "speaks by card. It announces upstairs whatever name it is given, and the defenders prepare for that instead.",
        ),
        Scene(
            "A brass face on the wall says, 'Answer me this,' and then, 'No, wait.'",
            "The door knocker",
            "has forgotten its riddle and remembers only the answer, 'a herring'. Give it a riddle that fits, and it will mislead all pursuers.",
        ),
        Scene(
            "A skeleton in a tailcoat holds out its arm for your cloaks.",
            "{man} the butler",
            "died in service and was not given the afternoon off. Tell him that he is dismissed, and he leaves his keys and falls into a grateful heap.",
        ),
        Scene(
            "An imp at a tiny lectern tells you to take a number.",
            "The imp",
            "is bound to make visitors wait, and to nothing else. The orcs are number 4,012. It sells number 1 for a secret, and number 1 is shown straight past {post}.",
        ),
        Scene(
            "A hatstand sidles toward you, hopefully.",
            "The hatstand",
            "was an apprentice, and can still creak out words. Given a hat, it follows the orcs and takes one blow for them.",
        ),
        Scene(
            "A knight is sitting on the floor with his helmet off, getting his breath.",
            "Sir {man}",
            "came to slay the wizard, and has been up the stairs and teleported down eleven times. His notes show every trap, and cost a promise to say that he helped.",
        ),
        Scene(
            "A woman with a mop says that she has just done that floor.",
            "{woman} the cleaner",
            "goes everywhere and is noticed by nobody. Her bucket, thrown over {leader}, stops all {his} spells for a round.",
        ),
    ),
    feats=(
        sneak(
            "Cross without touching the rug.",
            "Nobody upstairs knows that there are callers: advantage on the first attacks there.",
            "It rolls the orc up and announces it. That is the alarm.",
        ),
        smash(
            "Break the mirror before it has a good look.",
            "{leader} cannot see the orcs coming, and their first attacks on {him} have advantage.",
            "The reflection punches first, for {hurt} damage.",
        ),
        unhex(
            "Order the braziers to go out.",
            "The whole tower goes dark, which suits orcs: advantage on sneaking.",
            "They take offence, for {hurt} damage.",
        ),
        heave(
            "Turn the statues to face the wall.",
            "The tower loses sight of the orcs: advantage on their next two saves to sneak.",
            "One turns back, with its elbow out, for {hurt} damage.",
        ),
        burn(
            "Light the rug at one corner.",
            "It flies off up the stairs, blazing, and sets off the next trap.",
            "It takes the orc along as far as the ceiling: {hurt} damage.",
        ),
        bluff(
            "Tell the mirror that you are expected.",
            "It announces the orcs as the plumbers. The next defenders lose their first turn.",
            "It checks. That is the alarm.",
        ),
    ),
    loot=(
        "An umbrella that rains",
        "A visitors' book, with some valuable last words",
        "One seven-league boot",
        "A doorstop of solid gold, a failed experiment in lead",
        "A cloak that is invisible, found by tripping",
        "A coat that is still warm, and purring",
        "A doorbell that rings yesterday",
        "A bowl of other people's keys",
    ),
    gear=("weapon", "left by an earlier caller"),
)
