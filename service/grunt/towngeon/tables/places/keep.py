"""The rooms of a keep."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash, sneak

GREAT_HALL = PlaceTable(
    "the great hall",
    "a long table",
    sights=(
        "Long tables run up to a throne with a cushion on it. You could roast a horse in the hearth, and somebody has.",
        "Antlers, banners, more antlers. The statue by the wall has its foot on a stone orc.",
        "The hall is built to make visitors feel small. You have to duck for the banners.",
        "Last night's feast is still on the long tables, and some of it is still good.",
        "Braziers light a tapestry of the family's victories. It is mostly border.",
    ),
    scenes=(
        Scene(
            "A herald is painting a new quarter onto a shield that has no room left.",
            "{man} the herald",
            "can prove that anybody is related to anybody. For a fee of one piece of loot, an orc is the long-lost cousin of {leader}, who must hear its claim before fighting.",
        ),
        Scene(
            "A woman is counting the spoons, and starts again when she sees you.",
            "{woman} the butler",
            "holds every key in the keep. She will trade the lot for the orcs' oath to leave the spoons.",
        ),
        Scene(
            "A wolfhound as long as a bench is stretched on the tiles. A small man is underneath.",
            "{man} the page",
            "is fifty, and has never been promoted. He carries all messages, and does not mind if they change on the way.",
        ),
        Scene(
            "A jester looks at you with the eyes of a man who has told one joke for twenty years.",
            "{man} the fool",
            "knows exactly what {leader} cannot bear to hear. An orc who repeats it draws all {his} attacks, at disadvantage.",
        ),
        Scene(
            "A steward hurries up to ask if you are above or below the salt.",
            "{man} the steward",
            "is expecting an embassy from somewhere foreign. While the orcs keep up the accent (Ego save), nobody may draw steel.",
        ),
        Scene(
            "A bard has reached verse ninety of the family history.",
            "{woman} the bard",
            "is not allowed to stop. Everyone who hears ten more verses must save or sleep, defenders on a 1 to 3 in 6.",
        ),
        Scene(
            "A queue of peasants waits before the throne. The one in front has a beard down to his belt.",
            "{man} the petitioner",
            "came about a ditch. Any orc who sits on the throne and grants things gains a mob, good for one door.",
        ),
        Scene(
            "A pale man takes a bite from each dish, and waits, and takes another.",
            "{man} the taster",
            "has nothing left to fear. He will pass as wholesome anything that the orcs care to send up, and {leader} then loses {hurt} HP.",
        ),
        Scene(
            "An old lady by the hearth raps her stick and tells you to stand up straight.",
            "{woman} the dowager",
            "ran off with a warband at forty and sacked two abbeys. She asks after everyone, and will trip one foe with her stick.",
        ),
    ),
    feats=(
        heave(
            "Charge with a long table held crosswise.",
            "Up to three defenders are pinned to the wall, and lose a turn.",
            "It jams between the walls, and the orc folds over it for {hurt} damage.",
        ),
        burn(
            "Put a brazier to the banners.",
            "Burning heraldry rains down: {hurt} damage to whoever is by the throne.",
            "One drops over the orc, who is blind for a round.",
        ),
        smash(
            "Break the throne.",
            "Nobody is sure who is in charge. The next defenders to be shown a piece test morale.",
            "It is oak all through: {hurt} damage.",
        ),
        sneak(
            "Crawl the length of the hall under a long table.",
            "The orcs reach the far exit, and have eaten well.",
            "An orc is stepped on, and says so. Anyone {here} acts first.",
        ),
    ),
    loot=(
        "A salt cellar shaped like a ship",
        "A drinking horn that holds a gallon",
        "A tapestry of a unicorn looking guilty",
        "The throne's cushion, cloth of gold",
        "Two dozen silver plates, licked clean",
    ),
    gear=("weapon", "over the hearth"),
)

KITCHEN = PlaceTable(
    "the kitchen",
    "the table",
    sights=(
        "Steam, smoke and swearing. The cauldron is big enough to bathe in, and smells as if somebody has.",
        "On the table, a bird is being put inside a bird inside a bird.",
        "The hearth is a wall of fire, and every knife in the castle lives here.",
    ),
    scenes=(
        Scene(
            "A scullion is asleep in the biggest pot, with the lid for a blanket.",
            "{woman} the scullion",
            "takes the supper tray to {seat}, by a service hatch that nobody guards. It fits one orc, buttered.",
        ),
        Scene(
            "The cook points a ladle at you and says, 'Out.'",
            "{woman} the cook",
            "is the one person whom {leader} fears. Praise her gravy (Ego save) and she will call dinner early, which empties {post}.",
        ),
        Scene(
            "A man is turning the spit, and is done on one side.",
            "{man} the turnspit",
            "will tell all to anybody who takes the handle for a minute, and will not take it back.",
        ),
        Scene(
            "A chef is putting the last touch to a castle made of sugar.",
            "{man} the confectioner",
            "has made it exact in every detail. Studying it shows one secret on the map. Eating it heals {hurt} HP.",
        ),
    ),
    feats=(
        bluff(
            "Pick up a dish and shout 'Hot! Hot!'",
            "Everyone gets out of the way, as far as the next place.",
            "The orc is made to take it back and do the parsley properly.",
        ),
        heave(
            "Tip the cauldron out of the door.",
            "The next foes to come through fall over, and lose a turn in the soup.",
            "The orc is the soup: {hurt} damage.",
        ),
        burn(
            "Throw the barrel of dripping on the hearth.",
            "The chimney roars, and smoke drives everyone at {seat} to fight at disadvantage for a round.",
            "So does the orc: {hurt} damage.",
        ),
    ),
    loot=(
        "The spice box, and its key",
        "A boar's head with an orange in it",
        "A copper jelly mould, helmet size",
        "A peacock pie",
    ),
    gear=("weapon", "stuck in the table"),
)

ARMORY = PlaceTable(
    "the armory",
    "the anvil",
    sights=(
        "Rack upon rack of weapons, oiled and labelled. Somebody behind you sniffs back a tear.",
        "Everything in here has a point or an edge, except the anvil.",
        "The weapon racks hold forty kinds of polearm, and a chart for telling them apart.",
    ),
    scenes=(
        Scene(
            "An old man is oiling a sword and calling it Margaret.",
            "{man} the armorer",
            "cannot bear to think of them being used by the garrison, who drop them. He gives one orc's weapon an edge: 1 more damage tonight.",
        ),
        Scene(
            "A storeman says that you can't have anything without a chit.",
            "{man} the storeman",
            "honours any chit at all. With one that says so, he will also call in every weapon at {post} for counting.",
        ),
        Scene(
            "A suit of armor says, in a small voice, that it has been stuck since the fitting.",
            "Sir {man}",
            "swears a year's truce to whoever gets him out (Strong save), and will say loudly that these orcs are with him.",
        ),
        Scene(
            "A woman with no eyebrows is tamping something into an iron pot.",
            "{woman} the inventor",
            "longs to see it tried. It does {hurt2} damage to all within 10 ft, in 1d4 rounds. The GM rolls that in secret.",
        ),
    ),
    feats=(
        smash(
            "Bend everything on the weapon racks.",
            "Those who answer the alarm deal half damage.",
            "The racks go over like a cutlery drawer. That is the alarm.",
        ),
        sneak(
            "Stand among the spare armor, very still.",
            "A search goes by, and the orcs have advantage on their next attacks.",
            "Somebody tries to polish one.",
        ),
    ),
    loot=(
        "A parade shield, too pretty to hit",
        "A jewelled hilt, awaiting a blade",
        "Gilded armor for a lapdog",
        "A gross of best arrowheads",
    ),
    gear=("weapon", "on a weapon rack"),
)

SOLAR = PlaceTable(
    "the solar",
    "the bed",
    sights=(
        "A bed with its own roof, a rug with its own head, and a mirror that has never seen anything like you.",
        "So this is where the warmth is kept. The hearth crackles, and the rug comes up to your ankles.",
        "It smells of lavender and liniment. There are little steps for getting into the bed.",
    ),
    scenes=(
        Scene(
            "A valet regards what you are wearing, and closes his eyes.",
            "{man} the valet",
            "knows where the armor of {leader} pinches. For a good reference he points, and the next attack on {him} has advantage.",
        ),
        Scene(
            "A lady is knotting sheets together, and tells you to hold this end.",
            "Lady {woman}",
            "is a guest who has not been let go home for three years. She will crown one defender with the warming pan, for {hurt} damage.",
        ),
        Scene(
            "A physician is laying out leeches in order of size.",
            "{man} the physician",
            "is always obeyed. For a look down an orc's throat he will prescribe a bleeding, and {leader} loses {hurt} HP.",
        ),
        Scene(
            "A woman at an embroidery frame is already stitching you in.",
            "{woman} the needlewoman",
            "is making the official record. Everyone poses when she says 'Hold it', which stops a fight for one round. She will say it for whoever gives her the best snarl.",
        ),
    ),
    feats=(
        sneak(
            "Hide in the bed, with the curtains drawn.",
            "A search goes by, and the orc can take one foe by surprise, with advantage.",
            "It is so soft. The orc sleeps until somebody screams.",
        ),
        smash(
            "Kick out a post of the bed.",
            "The canopy comes down on one defender, who loses two turns.",
            "It comes down on the orc, who loses one.",
        ),
        burn(
            "Sweep the hearth onto the rug.",
            "A line of fire cuts the room in two: {hurt} damage to cross.",
            "It is a bear, and stinks. Everyone {here} has disadvantage for a round.",
        ),
    ),
    loot=(
        "A jewel box that plays a tune",
        "An ermine dressing gown",
        "A wig for every day of the week",
        "A silver warming pan",
        "A diary, with a lock, and no wonder",
    ),
    gear=("armor", "in the chest"),
)

TREASURY = PlaceTable(
    "the treasury",
    "the chests",
    sights=(
        "Chests, and gold that would not go in the chests. For a moment nobody can speak.",
        "Gold lies in drifts on the tiles. It has a dent in it, the shape of somebody lying down.",
        "A statue of Thrift frowns over more gold than you have numbers for. Most of it turns out to be the top layer.",
    ),
    scenes=(
        Scene(
            "A treasurer asks you to sign for anything that you take.",
            "{man} the treasurer",
            "has had most of it already, and will put the whole loss down to orcs. He holds the sacks open, and points out 20 XP more, under a tile.",
        ),
        Scene(
            "A woman in black hangs from the ceiling on a rope, and glares at you.",
            "{woman} the burglar",
            "planned this for two years. For first pick of the loot, she drops on one defender, who is out for two rounds.",
        ),
        Scene(
            "A man is clipping the edges off coins, with the door shut.",
            "{man} the moneyer",
            "does it on the orders of {leader}, and the garrison is paid in the result. Tell them, and they test morale.",
        ),
    ),
    feats=(
        sneak(
            "Cross the gold without a chink.",
            "The orc can fill its boots, for 10 XP more, and nobody hears.",
            "An avalanche of small change. That is the alarm.",
        ),
        smash(
            "Burst a chest with one blow.",
            "Coins spray everywhere. Each defender {here} but {leader} loses a turn filling a boot.",
            "The lid bites, for {hurt} damage.",
        ),
        heave(
            "Topple the statue across the door.",
            "Nobody who answers the alarm gets in for three rounds.",
            "It topples across the orc, for {hurt} damage.",
        ),
    ),
    loot=(
        "The second-best coronet",
        "A ransom, still in its wrapping",
        "Three years' taxes, owed to the king",
        "A ruby like a boiled sweet",
        "A dowry, returned",
    ),
    gear=("idol", "in a lead-lined chest"),
)

DUNGEON = PlaceTable(
    "the dungeon",
    "the cage",
    sights=(
        "A cage, the stocks, a brazier and some bones. At last, a room with some taste.",
        "Water drips. The bones in the corner have been arranged to spell HELP, with one L too many.",
        "The brazier lights a row of nasty tools, all of them dusty.",
    ),
    scenes=(
        Scene(
            "A big man in a hood is toasting a muffin on a branding iron.",
            "{man} the torturer",
            "has never had the heart. He lends his hood, and nobody in the castle looks twice at whoever wears it.",
        ),
        Scene(
            "A heap of beard in the corner announces that it is the rightful lord.",
            "{man} the prisoner",
            "really is. Shaved and shown to any defenders but those at {seat}, he makes them test morale.",
        ),
        Scene(
            "A woman quickly sits on something, and hides a worn-down spoon.",
            "{woman} the prisoner",
            "has dug for nine years, and come up in every room but the right one. For a new spoon, she leads the orcs up through the floor of any room in the keep.",
        ),
    ),
    feats=(
        smash(
            "Rip the door off the cage.",
            "It makes a ladder, a grill, or a way to pin one foe for a round.",
            "It shrieks. The defenders of {post} come down in three rounds.",
        ),
        bluff(
            "Scream convincingly, to cover the noise.",
            "Whatever the orcs do in here, the castle thinks it normal.",
            "It sounds too happy, and somebody comes to look. Roll a complication.",
        ),
    ),
    loot=(
        "A signet ring, with finger",
        "Thumbscrews, in a presentation case",
        "Somebody's memoirs, on a very long rag",
        "Silver manacles, for the better class of guest",
    ),
    gear=("tool", "by the brazier"),
    cell="in the cage",
)
