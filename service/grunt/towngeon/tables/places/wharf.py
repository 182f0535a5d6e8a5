"""The wharf."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak

TABLE = PlaceTable(
    "the wharf",
    "the crates",
    sights=(
        "Nets hang over slimy planks, and the {water} slaps about underneath.",
        "Barrels and crates wait by the {water}. It all smells like a troll's breakfast.",
        "The planks bend under you. Through the gaps, the {water} looks cold and patient.",
        "Gulls stand along the barrels, waiting to see who loses.",
        "Something has been hauled out of the {water} in the nets, and is being left to think it over.",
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
        Scene(
            "A ferryman holds out his hand, without waking up.",
            "{man} the ferryman",
            "takes anybody anywhere along the {water} for a penny, and has never been known to turn back for shouting. He is a sure way out.",
        ),
        Scene(
            "An old sailor fixes you with a glittering eye, and draws breath.",
            "{man} the mariner",
            "has a story that lasts an hour. Pointed at the defenders of {post}, he holds one of them for the whole raid.",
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
        heave(
            "Cast the nets.",
            "Kept ready, they hold the next two foes for a round.",
            "The orc has caught itself, and takes a round to be landed.",
        ),
        sneak(
            "Go along under the planks.",
            "The orcs come up at the next place, dripping and unseen.",
            "A crab: {hurt} damage, in silence, or that is the alarm.",
        ),
    ),
    loot=(
        "A keg of untaxed brandy",
        "A barrel of eels, lively",
        "A pearl that nobody had noticed",
        "A crate of pepper, addressed to a bishop",
        "A ship in a bottle, with a very small crew",
        "A figurehead who has seen things",
        "An anchor, hardly dropped",
    ),
    gear=("tool", "among the nets"),
    cell="in a crate marked LIVE BAIT",
)
