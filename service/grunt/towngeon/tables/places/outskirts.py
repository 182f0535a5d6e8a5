"""What lies at the edge of a town."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash, sneak

GRAVEYARD = PlaceTable(
    "the graveyard",
    "the tomb",
    sights=(
        "Gravestones lean round one smug tomb. Several say KILLED BY ORCS, which is nice to see.",
        "Humans plant their dead in rows, and nothing ever comes up. The big tomb has a padlock.",
        "Moss, crows, and a tomb with a better roof than most of the living get.",
    ),
    scenes=(
        Scene(
            "A gravedigger counts you, sighs, and spits on his hands.",
            "{man} the gravedigger",
            "is paid by the hole and does not mind whose. He will dig one wherever the orcs like, and cover it: {hurt} damage to the first pursuer.",
        ),
        Scene(
            "A widow in deep black is dancing a small jig on one of the graves.",
            "{woman} the widow",
            "has buried four husbands and is engaged to {leader}. The will is signed, so she is glad to say where the bad knee is: the first attack on {him} has advantage.",
        ),
        Scene(
            "A man with a sack and a spade says that he is only visiting.",
            "{man} the body-snatcher",
            "has a barrow that nobody ever looks in. It takes one orc anywhere, for the promise of first pick afterwards.",
        ),
        Scene(
            "A pale gentleman is reading a headstone. You can read it too, through him.",
            "The late {man}",
            "is spelled wrong. Fix the stone (Sharp save) and he will walk through {post}, where all test morale.",
        ),
    ),
    feats=(
        heave(
            "Shift the lid of the tomb.",
            "There is room to hide the whole warband until an alarm dies down.",
            "It drops on the orc's fingers for {hurt} damage.",
        ),
        bluff(
            "Rise from behind a grave, moaning.",
            "Word spreads, and no defender will follow the orcs in here.",
            "Somebody goes for holy water, and tells {post} on the way.",
        ),
    ),
    loot=(
        "Pennies off a good many eyes",
        "The founder's gold teeth",
        "A small marble angel, sulking",
        "A lead coffin plate, blank and ready",
    ),
    gear=("idol", "buried at a careful distance from the tomb"),
)

WHARF = PlaceTable(
    "the wharf",
    "the crates",
    sights=(
        "Nets hang over slimy planks, and the {water} slaps about underneath.",
        "Barrels and crates wait by the {water}. It all smells like a troll's breakfast.",
        "The planks bend under you. Through the gaps, the {water} looks cold and patient.",
    ),
    scenes=(
        Scene(
            "A woman is gutting eels without looking. She is looking at you.",
            "{woman} the fishwife",
            "has a voice that is as good as the alarm. Buy an eel and she keeps quiet. Buy the lot and she insults any one foe into a morale test.",
        ),
        Scene(
            "A man is painting TURNIPS on a crate that clinks.",
            "{man} the smuggler",
            "has a delivery for {seat}, and nobody there dares to search it. He has room for two orcs, folded.",
        ),
        Scene(
            "An angler puts a finger to his lips without turning round.",
            "{man} the angler",
            "has been after one pike for nineteen years. Land it for him (Strong save) and he will ferry the loot away, however much there is.",
        ),
        Scene(
            "An officer with a ledger asks if you have anything to declare.",
            "{woman} the customs officer",
            "writes down 'war' and stamps it. The stamped form gets the orcs past one band of defenders, on an Ego save.",
        ),
    ),
    feats=(
        smash(
            "Stamp through the planks behind you.",
            "The next pursuers go into the {water}, and are out of it for three rounds.",
            "The orc goes in, and comes out with an eel in its armor and no weapon in its hand.",
        ),
        burn(
            "Light the barrels of fish oil.",
            "The stink empties {post} for ten minutes.",
            "The orc skids into the blaze for {hurt} damage.",
        ),
    ),
    loot=(
        "A keg of untaxed brandy",
        "A barrel of eels, lively",
        "A pearl that nobody had noticed",
        "A crate of pepper, addressed to a bishop",
    ),
    gear=("tool", "among the nets"),
    cell="in a crate marked LIVE BAIT",
)

CAMP = PlaceTable(
    "the camp",
    "the cart",
    sights=(
        "Patched tents huddle round a campfire, just too far from the walls to be protected by them.",
        "A painted cart promises WONDERS. The tents promise fleas.",
        "Washing hangs between the tents, and something small turns on a spit over the campfire.",
    ),
    scenes=(
        Scene(
            "A pedlar opens his coat. It is lined with charms against orcs.",
            "{man} the pedlar",
            "sold them to everyone at {post}, who now feel perfectly safe. The orcs' first attacks there have advantage, once they know.",
        ),
        Scene(
            "Actors in green paint and wooden tusks stare at you with professional envy.",
            "{woman} the player",
            "is booked to perform The Orc's Downfall at {seat}. With an Ego save, the orcs can go on as the cast.",
        ),
        Scene(
            "A fortune-teller turns over a card, looks at you, and starts packing.",
            "{woman} the fortune-teller",
            "does laundry inside the walls, which is how she knows things. She answers any question about the place, for a piece of loot each.",
        ),
        Scene(
            "A tooth-puller gazes at your tusks like a man seeing the mountains.",
            "{man} the tooth-puller",
            "is expected by {leader}, and may bring assistants to hold the patient down. His fee is one tusk.",
        ),
    ),
    feats=(
        smash(
            "Break open the cart's false bottom.",
            "There is a bear costume, good enough to get one orc led past {post}.",
            "There is a bear: {hurt} damage.",
        ),
        burn(
            "Kick the campfire into the tents.",
            "Everyone runs for the gate, and the orcs can go in with the crowd.",
            "One tent held fireworks: {hurt} damage, and the alarm.",
        ),
        sneak(
            "Stow away in the cart.",
            "It is driven in past {start} within the hour.",
            "It is driven a mile the other way. Roll a complication.",
        ),
    ),
    loot=(
        "A gross of lucky rabbits' feet, from unlucky rabbits",
        "A crown, tin, but good from a distance",
        "A case of Doctor Marvel's Elixir",
        "A fiddle with all its strings",
    ),
    gear=("tool", "in the cart"),
    cell="chained to the cart, billed as THE HORRIBLE MAN",
)

STABLES = PlaceTable(
    "the stables",
    "the trough",
    sights=(
        "The horses smell you, and every ear goes flat.",
        "Long faces turn toward you over the hay. They are better housed than the people.",
        "Warm, dim and ankle-deep. A horse is chewing the edge of the trough, thoughtfully.",
    ),
    scenes=(
        Scene(
            "A farrier is holding up a hoof, and the horse is leaning on him.",
            "{man} the farrier",
            "cannot move until somebody takes the weight (Strong save). In thanks he nails irons to an orc's boots: advantage on kicking things in.",
        ),
        Scene(
            "A groom is plaiting a tail, from a safe distance.",
            "{man} the groom",
            "is afraid of horses, and orcs come as a relief. He will cut every girth, so that nobody rides for help or gets away.",
        ),
        Scene(
            "A messenger is trying to get one boot off, with a letter in her teeth.",
            "{woman} the messenger",
            "has sealed orders for {leader}, unread. Whatever the orcs put in their place will be obeyed for ten minutes.",
        ),
        Scene(
            "A dealer is painting a grey horse black.",
            "{man} the horse-dealer",
            "will sell the orcs anything here, and owns none of it. Each mount bolts toward {post} at the first loud noise.",
        ),
    ),
    feats=(
        smash(
            "Break the tethers and roar.",
            "The horses go through {post}, and the defenders there spend ten minutes catching them.",
            "Both hind hooves, for {hurt} damage.",
        ),
        sneak(
            "Edge past the horses.",
            "The orcs can lie up in the hay, unfound, for as long as they like.",
            "They scream the place down. That is the alarm.",
        ),
    ),
    loot=(
        "A saddle with silver studs",
        "A horse blanket finer than any orc's",
        "A pair of gilt spurs",
        "A sack of sugar lumps",
    ),
    gear=("tool", "under the hay"),
)
