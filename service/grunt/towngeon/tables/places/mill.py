"""The mill."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak

TABLE = PlaceTable(
    "the mill",
    "the millstone",
    sights=(
        "The millstone grumbles round, and everything is white, including the air.",
        "Sacks slump against the walls. The floor shivers with the turning stone.",
        "Flour lies so thick that the mice have roads.",
        "Wooden teeth go round overhead, chewing nothing. The sacks look nervous.",
        "The whole place thumps like a heart, and a little flour falls on each beat.",
    ),
    scenes=(
        Scene(
            "A man is leaning one thumb on the scales, out of pure habit.",
            "{man} the miller",
            "cuts the flour with chalk. Threaten to tell, and he will cart the orcs to {seat} in sacks.",
        ),
        Scene(
            "A ghost rises from behind the sacks, and sneezes.",
            "{woman} the miller",
            "is only floury. An orc who rolls in the stuff passes for a ghost too, and the next defenders to see it test morale.",
        ),
        Scene(
            "A man with a cudgel is crouched by a mousehole, whispering threats.",
            "{man} the rat-catcher",
            "has forty live ones in a bag, and parts with it for any cheese. Opened in a fight, it costs every defender a turn.",
        ),
        Scene(
            "A woman is shouting figures over the din, and shouts at you to wait your turn.",
            "{woman} the miller",
            "is owed a year's grinding by {leader}. For a tenth of the take she will send word that empties {post}.",
        ),
        Scene(
            "A young woman sits by a heap of straw and a spinning wheel, looking at it.",
            "{woman} the miller's daughter",
            "has been boasted about, and has until morning. For any gold at all, she walks the orcs into {seat} as her little helpers.",
        ),
        Scene(
            "A cat in boots is going through the accounts.",
            "The cat",
            "is looking for somebody to make a marquis. It runs ahead announcing one orc as such, and the next defenders bow, and lose a turn.",
        ),
    ),
    feats=(
        smash(
            "Jam a beam in the works.",
            "The mill screams and stops. Everyone in {town} looks this way, so sneaking elsewhere has advantage.",
            "The beam comes round again, for {hurt} damage.",
        ),
        burn(
            "Throw a light into the flour dust, and run.",
            "The mill goes up like a sneeze of the gods. The defenders of {post} come out to gawp, for ten minutes.",
            "The orc forgets to run: {hurt} damage, and no eyebrows.",
        ),
        heave(
            "Lever off the millstone.",
            "It can be bowled through one door or one foe, for {hurt} damage.",
            "It rolls over the orc's foot for {hurt} damage.",
        ),
        sneak(
            "Ride the sack hoist.",
            "The orc can see the whole of {town} from the top, and learns who defends each place.",
            "It is weighed, tied at the neck and dropped, for {hurt} damage.",
        ),
    ),
    loot=(
        "A set of false weights, in silver",
        "The miller's savings, in a sack marked BRAN",
        "A bolt of fine sieving silk",
        "A champion mouser, asleep",
        "A sack of the white flour, that only the gentry get",
        "The miller's golden thumb-stall",
    ),
    gear=("tool", "behind the sacks"),
    cell="chained to the millstone, walking in circles",
)
