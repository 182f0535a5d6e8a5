"""The garden."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash, sneak, unhex

TABLE = PlaceTable(
    "the garden",
    "the fountain",
    sights=(
        "It is raining on one pumpkin. The rest of the garden is pretending not to notice.",
        "The fountain runs upward. The pumpkins turn, slowly, to keep you in view.",
        "Toadstools as high as your belt grow round a statue of a very surprised salesman.",
        "A sign among the pumpkins says TRESPASSERS WILL BE. The rest has turned into moths.",
        "It is a different time of day in this garden. The toadstools are humming, and the statue has its fingers in its ears.",
        "The fountain is full of frogs, and several of them have little helmets on.",
        "The path goes twice round the fountain before it will let you off.",
        "The flowers have all been planted head down, and seem to be doing well.",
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
        heave(
            "Pick the biggest pumpkin.",
            "It turns into a coach, briefly, wherever it is thrown: {hurt} damage to two foes.",
            "It picks back, for {hurt} damage.",
        ),
        unhex(
            "Tell the statue that it can go now.",
            "It was a burglar. It points out the first trap, and runs.",
            "It would like somebody to take over. The orc is stone for two rounds.",
        ),
        bluff(
            "Ask the flowers the way, nicely.",
            "They tell where one secret is, all at once.",
            "They scream 'Picker!' That is the alarm.",
        ),
    ),
    loot=(
        "A sundial that tells tomorrow's time",
        "Wishes from the fountain, unused",
        "A pumpkin with small gold wheels coming",
        "A watering can that is never quite empty",
        "Three beans, in a packet covered in warnings",
        "A gnome's fishing rod, in silver",
        "A rose that smells of bacon",
        "A golden ball, out of the fountain",
    ),
    gear=("tool", "leaning on the statue"),
)
