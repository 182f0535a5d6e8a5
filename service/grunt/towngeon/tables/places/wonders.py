"""The floors where a wizard keeps things."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak, unhex

MENAGERIE = PlaceTable(
    "the menagerie",
    "the trough",
    sights=(
        "Cages line the wall. Everything in them is at least two animals.",
        "Hay, bones and a dreadful smell. One cage looks empty, and is being rattled.",
        "Eyes open in the cages, in odd numbers. The trough has been bitten through.",
    ),
    scenes=(
        Scene(
            "A keeper with seven fingers is holding a bucket and counting to three.",
            "{man} the keeper",
            "loves them all, and {leader} wants them for parts. Promise them a good home, and he lets them loose on any one band of defenders, who each lose a turn.",
        ),
        Scene(
            "A sphinx the size of a spaniel demands that you answer its riddle.",
            "The sphinx",
            "has only one, and the answer is 'a sphinx'. If the orcs get it wrong on purpose, it is so pleased that it comes along, and stops one defender for a round with the same riddle.",
        ),
        Scene(
            "A goat with three heads is arguing about whose turn it is to eat.",
            "The goat",
            "has one head that lies, one that tells the truth and one that is a goat. It will butt one foe down the stairs, for {hurt} damage.",
        ),
        Scene(
            "A hen in a blindfold asks who is there.",
            "The cockatrice",
            "has one good stare left today. It turns a defender to stone for two rounds, if the orc who aims it makes a Sharp save. If not, the orc.",
        ),
    ),
    feats=(
        smash(
            "Break open the cages, and stand aside.",
            "It all goes upstairs. Each defender at {seat} starts 1 HP down, but never at 0, and with something on their leg.",
            "The orc does not stand aside: {hurt} damage.",
        ),
        sneak(
            "Get by at feeding time.",
            "The orcs are past, and something small and loyal has come with them.",
            "Hoots, brays and a sort of yodel. That is the alarm.",
        ),
    ),
    loot=(
        "A speckled egg, warm, knocking",
        "A sack of moulted griffin feathers",
        "A jewelled collar with three neck holes",
        "A goose that lays brass",
    ),
    gear=("tool", "hung on a cage"),
    cell="in a cage, labelled COMMON ORC",
)

BEDCHAMBER = PlaceTable(
    "the bedchamber",
    "the bed",
    sights=(
        "The great bed floats an inch off the rug. Nobody has made it in ninety years.",
        "Robes lie where they were stepped out of. The fire in the hearth is snoring.",
        "A nightcap with stars on it hangs from the mirror. There are crumbs in the bed, and runes in the crumbs.",
    ),
    scenes=(
        Scene(
            "The mirror takes one look at you and says, 'Well, not you.'",
            "The mirror",
            "has had to call {leader} the fairest for decades. Carried to {him}, it tells the truth, and {he} loses a turn.",
        ),
        Scene(
            "A voice under the bed asks if the wizard has gone.",
            "The monster",
            "is scared of what is on top. Coaxed out (Ego save), it will grab one defender by the ankles for two rounds.",
        ),
        Scene(
            "A one-eyed stuffed bear on the pillow says, 'Halt.'",
            "General Buttons",
            "has been told everything, every night, for eighty years. {leader} will not cast anything at an orc who is holding him.",
        ),
    ),
    feats=(
        sneak(
            "Cross the rug without waking the slippers.",
            "The orcs are past, and may take the slippers, which give advantage on one sneak.",
            "They run upstairs, yapping. That is the alarm.",
        ),
        burn(
            "Burn the bed, and the dreams in it.",
            "{leader} suddenly feels ninety years of lost sleep, and moves at half speed.",
            "A nightmare gets out, and kicks for {hurt} damage.",
        ),
    ),
    loot=(
        "A quilt of phoenix down, self-warming",
        "A set of ivory teeth, muttering",
        "A false beard, the famous one",
        "A candle that burns dark, for lying in",
    ),
    gear=("armor", "in the chest"),
)

MIRROR_HALL = PlaceTable(
    "the hall of mirrors",
    "the statue",
    sights=(
        "Mirrors on every side. It is the biggest warband that you have ever seen, and the best looking.",
        "In the mirrors you are fat, thin, old, and in one case a bishop.",
        "A thousand orcs come in as you do. In one mirror, they are already leaving, on fire.",
    ),
    scenes=(
        Scene(
            "One of your reflections is waving, and you are not.",
            "The reflection",
            "wants to swap for a while. It fights beside its orc for one round, with the same stats, and then has to be talked into going back.",
        ),
        Scene(
            "A man is feeling his way along the glass, with a long beard and a bucket.",
            "{man} the window cleaner",
            "came in the spring, some spring. Lead him to the stairs (Sharp save) and he lends his cradle, which goes up the outside to any window.",
        ),
        Scene(
            "In one mirror sits {leader}, looking trapped, and holding up a note written backward.",
            "The wizard's reflection",
            "is sick of copying. Break its glass and it stops, which puts {leader} so far off balance that {he} has 2 less Defense.",
        ),
    ),
    feats=(
        smash(
            "Break every mirror with one good roar and a boot.",
            "It comes to some centuries of bad luck, and the owner gets it: {leader} must reroll {his} first hit.",
            "The orc gets it, and must reroll its next hit.",
        ),
        sneak(
            "Pass as somebody's reflection.",
            "The orcs walk through, and any defenders {here} attack the glass.",
            "The orc walks into itself, for {hurt} damage.",
        ),
    ),
    loot=(
        "A hand mirror that shows the back of your head",
        "A silver frame with yesterday in it",
        "A diamond glass-cutter",
        "A vanity case, bottomless",
    ),
    gear=("armor", "on the statue"),
)

HOTHOUSE = PlaceTable(
    "the hothouse",
    "the fountain",
    sights=(
        "It is hot, wet and green, like home. The bush by the fountain burps.",
        "Moss squelches underfoot. Toadstools drip, and the pumpkins have veins.",
        "A jungle, up a flight of stairs. Everything with a stalk leans toward you.",
    ),
    scenes=(
        Scene(
            "A flower as big as a cartwheel opens, and asks if you are lunch.",
            "The flower",
            "is fed on porridge and dreams of meat. It swallows any one foe who is shoved at it (Strong save).",
        ),
        Scene(
            "A man is standing in a pot, with leaves coming out of his ears.",
            "{man} the under-gardener",
            "stood still too long. Water him, and he will grow a vine up the outside to {seat} in ten minutes.",
        ),
        Scene(
            "A row of small, cross faces glares up from the moss.",
            "The eldest mandrake",
            "speaks for the bed, and they want repotting. Pulled up in a fight, it screams: everyone without blocked ears loses a turn.",
        ),
    ),
    feats=(
        smash(
            "Break the fountain's hot pipe.",
            "Steam fills the stairs: advantage on sneaking to the next floor, and on the first attacks there.",
            "The orc is lightly poached, for {hurt} damage.",
        ),
        sneak(
            "Get by the bush while it is digesting.",
            "The orcs are past, and it gets the next pursuer instead.",
            "It has the orc's weapon, and a Strong save gets it back.",
        ),
    ),
    loot=("A black tulip", "A golden apple with one bite gone", "A money tree, seedling", "Truffles that squeak"),
    gear=("idol", "growing among the toadstools"),
)

STONE_CIRCLE = PlaceTable(
    "the stone circle",
    "the slab",
    sights=(
        "Old grey stone stands round a slab with a gutter in it. Your gods have been here, and left a ring.",
        "The grass will not grow near the slab. Your tusks ache.",
        "Somebody raised this place to terrible powers, and somebody else has been having picnics on the slab.",
    ),
    scenes=(
        Scene(
            "A druid with a placard is walking round and round.",
            "{woman} the druid",
            "objects to the tower, which blocks the solstice. She will call down one bolt of lightning, for {hurt} damage, on anyone out of doors.",
        ),
        Scene(
            "A standing stone says, very slowly, 'Oi.'",
            "The stone",
            "is a troll who stayed out late. Kept in the shade of a cloak for ten minutes, it can throw one orc in at any window.",
        ),
        Scene(
            "A voice from under the slab asks if you have brought anything.",
            "A small dark god",
            "has had nothing since the wizard came. For a piece of loot and some grovelling, the next idol used works without a roll.",
        ),
    ),
    feats=(
        heave(
            "Push over a standing stone.",
            "The tower's lights dip. It was drawing on this, and {leader} deals half damage for two rounds.",
            "It leans back, for {hurt} damage.",
        ),
        unhex(
            "Spit on the slab and tell it who is boss.",
            "Every rune in the place goes out.",
            "The orc speaks only in prophecies until it rests.",
        ),
    ),
    loot=(
        "A golden sickle",
        "Offerings, going back some way",
        "An antler crown",
        "A picnic basket with silver fittings",
    ),
    gear=("idol", "under the slab"),
    cell="tied to the slab, waiting for a full moon",
)

SERVANTS_HUT = PlaceTable(
    "the servant's hut",
    "the cauldron",
    sights=(
        "One bed, one cauldron, some shelves. Nothing in here glows, and somebody has worked hard to keep it so.",
        "Starry robes are boiling in the cauldron. A calendar on the shelves has one day off marked, years ahead.",
        "The bed has been dragged as far from the tower as the walls allow.",
    ),
    scenes=(
        Scene(
            "A stooped man says, 'Yes, master,' then looks up, and stands perfectly straight.",
            "{man} the servant",
            "only does the stoop for work. He carries supper to {seat} in half an hour, and would not notice what was in it.",
        ),
        Scene(
            "A woman is writing a letter. The floor is deep in earlier drafts.",
            "{woman} the housekeeper",
            "is giving notice, and dares not deliver it. {leader} cannot boil an egg, and tests morale on reading it.",
        ),
        Scene(
            "A large clay man is darning a sock, with great care.",
            "The golem",
            "does whatever the note in its mouth says. The note says SOCKS. There is room for one more word, and it hits for {hurt2} damage.",
        ),
    ),
    feats=(
        sneak(
            "Lift some robes from the cauldron.",
            "Damp, but wizardly: advantage on bluffing anyone in the tower.",
            "The robes struggle, and shout for help.",
        ),
        smash(
            "Rip out the speaking tube by the bed.",
            "Nobody in the grounds will hear the alarm.",
            "A voice from it says, 'Who is that?' That is the alarm.",
        ),
    ),
    loot=(
        "Thirty years' wages, with nowhere to spend them",
        "The wizard's second-best hat, in for mending",
        "A tin of biscuits, entirely ordinary",
        "Things found in the wizard's pockets",
    ),
    gear=("tool", "under the bed"),
)
