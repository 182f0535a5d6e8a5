"""The green."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash, sneak

TABLE = PlaceTable(
    "the green",
    "the well",
    sights=(
        "There is a goose in the stocks. The others seem to think that it had it coming.",
        "The whole village fits round this patch of grass, and has been watching itself across the well for centuries.",
        "A maypole, a well and the stocks: all the fun that {town} allows.",
        "Geese patrol the green from well to maypole like creditors.",
        "The green has been swept. Somebody has swept grass.",
        "Old ribbons flap from the maypole, and a goose stands in the trough.",
        "Every shutter round the green closes, one after another. The geese stay.",
    ),
    scenes=(
        Scene(
            "A man in a cart-horse's straw hat is standing very still by the maypole.",
            "{man} the village idiot",
            "is by far the cleverest person here, and holds the post for the hours. He will swap the whole plan of the defences for some intelligent talk.",
        ),
        Scene(
            "A tinker has laid out every pot in the village, and lost track of whose is whose.",
            "{man} the tinker",
            "can make any orc a pot helmet that stops the next blow entirely. The owner, in {aside}, will want a word.",
        ),
        Scene(
            "A woman with a divining rod walks into you. The rod is pointing at your purse.",
            "{woman} the dowser",
            "has never found water, only money. She can point to any cache in the village, for a third.",
        ),
        Scene(
            "Two old men are playing draughts on the rim of the trough. One says, 'Orcs.' The other says, 'Your move.'",
            "{man} the champion",
            "is about to lose for the first time. Upset the board by accident, and he will ask the defenders of {post} to come and judge whose fault it was.",
        ),
        Scene(
            "A drover is asleep against the well, with a rope round his wrist. It goes off round the corner, and twitches.",
            "{man} the drover",
            "has an ox on the other end. It can pull the door, or most of the front, off any one building.",
        ),
        Scene(
            "A man with cabbage in his hair wishes you good day.",
            "{man} the cheat",
            "got out of the stocks an hour ago and wants the whole village to suffer. He will lead the way anywhere, cackling, which gives disadvantage on sneaking.",
        ),
        Scene(
            "Six men with ribbons on their knees are hitting sticks together, out of time.",
            "{man} the dance-master",
            "is one dancer short and past caring. An orc who keeps the step (Sharp save) can be danced right up to {seat}.",
        ),
        Scene(
            "A woman is winding up the bucket, and is not going to stop for the likes of you.",
            "{woman} the gossip",
            "trades one secret for each scandal about the chief. She checks the details.",
        ),
        Scene(
            "A crier unrolls a scroll, sees you, and starts looking for the right paragraph.",
            "{man} the crier",
            "will cry anything that is handed to him in writing. One false notice empties {post} for ten minutes. Can any orc spell?",
        ),
        Scene(
            "A tiny old woman with a switch is counting the geese. She counts you too.",
            "{woman} the goose-wife",
            "can aim the flock. For a promise to spare it, she sets it on one foe, who loses two turns and some dignity.",
        ),
        Scene(
            "A man with a rosette is measuring a marrow while three growers watch him like hawks.",
            "{man} the judge",
            "dares not pick a winner. If an orc does, the losers start a brawl that covers any noise for ten minutes.",
        ),
    ),
    feats=(
        heave(
            "Uproot the maypole.",
            "It is a ram for two orcs, and opens any one door without a save.",
            "The ribbons win. The orc is tied up for a round, festively.",
        ),
        sneak(
            "Get past the geese.",
            "The orcs reach the next place unheard, with advantage on their first attacks.",
            "Honking. A goose follows that orc for the rest of the raid, and it cannot sneak.",
        ),
        smash(
            "Wreck the well's windlass.",
            "With no buckets, every fire that the orcs set takes without a save.",
            "The handle spins back for {hurt} damage.",
        ),
        burn(
            "Make a bonfire of the stocks.",
            "Half the village has sat in them. Nobody on the green will raise the alarm.",
            "The smoke brings the defenders of {post} in three rounds.",
        ),
        bluff(
            "Call a village meeting from the rim of the well.",
            "The defenders of {post} attend, and are stuck on the minutes for ten minutes.",
            "The orc is elected to something. Roll a complication.",
        ),
        heave(
            "Tip the trough across the path.",
            "It is all mud. Whoever answers the alarm comes two rounds late, and brown.",
            "There was a goose in it: {hurt} damage.",
        ),
    ),
    loot=(
        "The gilt cockerel off the maypole",
        "A bucketful of wishing pennies",
        "The fattest goose, furious",
        "The prize cup for Tidiest Village",
        "A purse dropped in the general leaving",
        "Forty yards of silk ribbon",
        "The brass weight from Guess the Pig",
        "A set of morris bells, muffled",
        "First prize for jam, and the jam",
    ),
    cell="tied to the maypole, under so many ribbons that only the feet show",
)
