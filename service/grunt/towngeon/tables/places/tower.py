"""What every wizard's tower has."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak, unhex

GARDEN = PlaceTable(
    "the garden",
    "the fountain",
    sights=(
        "It is raining on one pumpkin. The rest of the garden is pretending not to notice.",
        "The fountain runs upward. The pumpkins turn, slowly, to keep you in view.",
        "Toadstools as high as your belt grow round a statue of a very surprised salesman.",
        "A sign among the pumpkins says TRESPASSERS WILL BE. The rest has turned into moths.",
        "It is a different time of day in this garden. The toadstools are humming, and the statue has its fingers in its ears.",
        "The fountain is full of frogs, and several of them have little helmets on.",
    ),
    scenes=(
        Scene(
            "A man is clipping a hedge into the shape of a smaller man clipping a hedge.",
            "{man} the topiarist",
            "has never dared to ask which one he is. Reassure him (Ego save) and he lends the shears, which cut any one rope, rune or spell.",
        ),
        Scene(
            "A snail the size of a pig is crossing the path with a letter stuck to its shell.",
            "The snail",
            "is the reply to a call for help, sent in the spring. The letter promises an expert on orcs, and gets its bearer past {post}.",
        ),
        Scene(
            "A woman is sitting in the fountain with her boots on, looking about twenty and furious.",
            "{woman} the pensioner",
            "came for a sip, slipped, and has lost her pension. What is left in her cup heals {hurt2} HP, and takes off a beard.",
        ),
        Scene(
            "A salesman is practising his smile on the statue.",
            "{man} the brush salesman",
            "has never once had a door shut on his foot. He can hold any door in the tower open, or keep one defender talking for a whole fight.",
        ),
        Scene(
            "A gardener with a whip and a chair is backing away from a seedling.",
            "{man} the gardener",
            "will swap a ripe one for any spare meat. Thrown, it bites for {hurt} damage and hangs on.",
        ),
        Scene(
            "A frog on the rim of the fountain clears its throat.",
            "Prince {man}",
            "does not want a kiss, he wants revenge. Carried along, he croaks just before the first trap.",
        ),
        Scene(
            "A postman stands at the edge of the grass with a parcel, working up his nerve.",
            "{man} the postman",
            "will gladly let the orcs deliver it. It must be signed for by {leader} in person, and it is ticking: {hurt} damage to whoever opens it.",
        ),
        Scene(
            "A garden gnome is fishing, and very plainly pretending to be plaster.",
            "{man} the gnome",
            "is paid to watch for intruders, in worms. For any better offer he reports all clear, and the first alarm is put down to a fox.",
        ),
        Scene(
            "A woman with a rolled-up petition is shouting at the top window.",
            "{woman} the neighbour",
            "has had it rain soup on her washing once too often. She will keep the defenders {here} arguing for two rounds.",
        ),
        Scene(
            "A young man sits on his luggage. Ivy has grown over one foot.",
            "{man} the applicant",
            "was told to wait, as a test, last year. He has watched everyone go in and out, and is ready to turn bitter.",
        ),
    ),
    feats=(
        sneak(
            "Tiptoe between the pumpkins.",
            "The orcs reach the door, or have advantage on their first attacks {here}.",
            "A pumpkin screams, and whoever is {here} acts first.",
        ),
        smash(
            "Knock the spout off the fountain.",
            "The tower's plumbing backs up. {leader} is wet, and has disadvantage in the first round of any fight.",
            "The orc falls upward ten feet, then downward, for {hurt} damage.",
        ),
        burn(
            "Set light to the toadstools.",
            "The defenders {here} see wonderful things, and lose a turn.",
            "The orc can hear colours: disadvantage on Sharp for one fight.",
        ),
    ),
    loot=(
        "A sundial that tells tomorrow's time",
        "Wishes from the fountain, unused",
        "A pumpkin with small gold wheels coming",
        "A watering can that is never quite empty",
        "Three beans, in a packet covered in warnings",
    ),
    gear=("tool", "leaning on the statue"),
)

FOYER = PlaceTable(
    "the foyer",
    "a statue",
    sights=(
        "Statues of {leader} flank a rug that says GO AWAY in nine languages.",
        "The braziers light themselves, in green. Your reflection comes into the mirror a moment late.",
        "It is larger in here than it was outside, and smug about it. The rug ripples in no wind.",
        "Cold tiles, tall statues, and a mirror that shows you with your hair combed.",
        "A row of boots stands by the rug, some still smoking. The statues are looking anywhere but at you.",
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
            "is bound to make visitors wait, and to nothing else. The orcs are 4,012. It sells 1 for a secret, and 1 is shown past {post}.",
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
            "Nobody upstairs knows that there are callers.",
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
    ),
    loot=(
        "An umbrella that rains",
        "A visitors' book, with some valuable last words",
        "One seven-league boot",
        "A doorstop of solid gold, a failed experiment in lead",
        "A cloak that is invisible, found by tripping",
    ),
    gear=("weapon", "left by an earlier caller"),
)

CELLAR = PlaceTable(
    "the cellar",
    "the barrels",
    sights=(
        "Barrels, crates and a cage. This is where the mistakes are kept.",
        "Something has leaked from upstairs, and the bones on the floor are slowly sorting themselves.",
        "It is cold down here. One of the barrels is breathing, and the crates are marked LATER.",
        "The barrels are labelled by year, and several of the years have not happened.",
    ),
    scenes=(
        Scene(
            "A mole in a waistcoat is surveying the wall, and tutting.",
            "The mole",
            "has a contract to undermine the tower, from a rival, and is behind. With an orc to dig, it opens a hole to {garden} in ten minutes.",
        ),
        Scene(
            "A skeleton is sitting on a crate, trying on other people's legs.",
            "{man} the spare",
            "was never finished. Find him a matching pair (Sharp save), and he will run up the stairs ahead, setting off the first trap.",
        ),
        Scene(
            "A small red demon is running in a wheel, and does not break step.",
            "The demon",
            "powers the whole tower. If it takes five minutes off, every trap stops. It needs an orc to sign for the break.",
        ),
        Scene(
            "Somebody who looks just like {leader}, but melted, waves shyly.",
            "The first attempt",
            "is a copy that came out kind. Given a hat and some confidence, it can order any defenders away, on the orcs' Ego save.",
        ),
        Scene(
            "A rat in spectacles looks up from a very small book.",
            "Doctor {woman}",
            "was a rival wizard. Set down within 10 ft of {leader}, she can spoil one spell, and has been planning which.",
        ),
        Scene(
            "An old man with a candle asks if it is safe to come up yet.",
            "{man} the builder",
            "came down to see about the damp when the tower was new. He chalks a cross on the bits that are only held up by magic: advantage on breaking anything in the tower.",
        ),
        Scene(
            "A puddle of something green forms a mouth and says, 'Friend?'",
            "Batch Nine",
            "would like to come along in a helmet. It eats one lock, rope or weapon, and then has to sleep.",
        ),
    ),
    feats=(
        heave(
            "Roll the barrels to the top of the stairs, and leave them poised.",
            "The next foes to come that way take {hurt} damage.",
            "They come back down, one at a time, for {hurt} damage.",
        ),
        smash(
            "Crack the stone that the tower stands on.",
            "Everything tilts. Defenders upstairs have disadvantage in each first round, and the tower falls in an hour.",
            "A piece of ceiling does {hurt} damage.",
        ),
        burn(
            "Lay a fuse to the barrels.",
            "When the orcs choose, the ground floor jumps: {hurt} damage to all in {foyer}.",
            "The fuse burns from the wrong end, for {hurt} damage.",
        ),
    ),
    loot=(
        "A bottle of next year's wine",
        "A crate of crystal balls, seconds",
        "A jar of pickled lightning",
        "A stuffed crocodile, the spare",
        "A sack of lead, half turned to gold",
    ),
    gear=("tool", "in a crate"),
    cell="in the cage, labelled SPARES",
)

SANCTUM = PlaceTable(
    "the sanctum",
    "the throne",
    sights=(
        "An orb glows before a spiky throne. In it, very small, some orcs are looking at an orb.",
        "Crystals sing one thin note. Your hair stands up, and the gold on the floor crawls a little.",
        "All those stairs, for this: a throne, an orb, and a great many dirty cups.",
        "The wind howls round the top of the tower. The books in the bookcase rattle their chains.",
        "The light comes from the crystals, and the shadows point toward them. There are slippers under the throne.",
    ),
    scenes=(
        Scene(
            "A small cloud is hanging about by the ceiling, drizzling on a bucket.",
            "The cloud",
            "was grown from a kit, and has never seen the sky. Break a window for it, and it strikes {leader} once on the way out, for {hurt} damage.",
        ),
        Scene(
            "A pair of gloves is making tea. They pause, and get out more cups.",
            "The left glove",
            "writes on a slate that it has never liked the right one. Shaken warmly, it holds the wizard's mouth shut for a round.",
        ),
        Scene(
            "A toad on a velvet cushion gives you a long, official look.",
            "The toad",
            "is from the College, and is inspecting. It notes each spell that would be unsafe indoors, and after the second, {leader} is suspended: no more spells.",
        ),
        Scene(
            "A black cat looks you over from the top of the bookcase, and says, 'Finally.'",
            "The cat",
            "does most of the actual magic. For fish, now, it will sit this one out, and {leader} has disadvantage for two rounds.",
        ),
        Scene(
            "A skull on the arm of the throne shouts, 'I told you so!'",
            "{man}, the last owner,",
            "heckles. He calls out each spell just before it comes, so the first one aimed at the orcs does half damage.",
        ),
        Scene(
            "A quill hangs in the air, taking all this down.",
            "The quill",
            "writes the memoirs, in a squeaky voice, and what it writes tends to stick. An orc who grabs it (Sharp save) may reroll one die.",
        ),
        Scene(
            "A tired woman is holding two wires apart, and asks you not to jog her.",
            "{woman} the assistant",
            "has been here since breakfast. If she lets go, everyone in the room takes {hurt} damage. She is open to suggestions about when.",
        ),
        Scene(
            "A face in the orb is saying, 'You're breaking up. Who are those people?'",
            "Archmage {woman}",
            "is chairing a meeting that {leader} dares not leave. Until somebody covers the orb, {he} fights in whispers, at disadvantage on a 1 to 3 in 6.",
        ),
        Scene(
            "A raven on the chest says, 'Doom,' and then, 'Not yours, necessarily.'",
            "The raven",
            "backs winners. Once any defender falls it changes sides, and pecks {leader} for 1 damage a round.",
        ),
    ),
    feats=(
        smash(
            "Smash the orb.",
            "{leader} loses a turn, and every made or summoned thing in the tower tests morale.",
            "The orc is inside the orb until the end of its next turn.",
        ),
        unhex(
            "Shout down the crystals.",
            "They crack, and the next spell cast here hits its caster.",
            "They shout back, for {hurt} damage.",
        ),
        burn(
            "Set light to the bookcase.",
            "{leader} spends a turn saving the first editions.",
            "The books fly at the orc, burning, for {hurt} damage.",
        ),
    ),
    loot=(
        "The formal hat, with real stars",
        "A wand, chewed",
        "An hourglass with somebody's name on it",
        "A small moon, in a jar",
        "A philosopher's pebble",
    ),
    gear=("idol", "in the chest"),
)
