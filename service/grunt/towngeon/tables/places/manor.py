"""The manor."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash, sneak

TABLE = PlaceTable(
    "the manor",
    "the table",
    sights=(
        "The only rug in {town} lies before the hearth. People walk round it.",
        "It is trying hard to be a palace: a curtained bed, a desk, a chest with three locks.",
        "It smells of beeswax and other people's rent. The bed could sleep a plough team.",
        "Over the hearth hangs a portrait of {leader}, a foot taller than life.",
        "The shelves hold eleven ledgers and one book. The table is laid for one, with food for five.",
        "Everything that can have a tassel has one. The chest has two.",
        "The table has been laid with three kinds of fork, out of spite.",
        "A stuffed pike glares from over the hearth. It has the family look.",
    ),
    scenes=(
        Scene(
            "A tutor is teaching a broom how to bow.",
            "{man} the dancing master",
            "is paid whether anybody comes or not. Five minutes of footwork (Sharp save) gives an orc 1 more Defense for the next fight.",
        ),
        Scene(
            "A tenant stands on the bare boards, turning his hat round and round.",
            "{man} the tenant",
            "is here to explain about the rent, and would be glad to see the desk on fire. He works at {barn}, and can get anybody in there unseen.",
        ),
        Scene(
            "A very fat spaniel is being fanned by a maid.",
            "{woman} the maid",
            "would hand the dog to anybody. {leader} loses a turn the first two times that it licks an orc.",
        ),
        Scene(
            "A man in riding boots has his feet on the table, and says that he was here first.",
            "{man} the bailiff's man",
            "has come to seize the furniture. He has a cart and a warrant, and will take any loot out of the village past anybody, for a quarter.",
        ),
        Scene(
            "A housekeeper looks at your feet, then at the floor, then at you.",
            "{woman} the housekeeper",
            "fears nothing but mud. Orcs who wipe their feet get the key to the chest. The rest get the mop, and disadvantage on their next roll.",
        ),
        Scene(
            "A clerk at the desk says that you will need an appointment.",
            "{man} the clerk",
            "keeps two sets of books. Read the true one aloud anywhere, and the defenders there test morale.",
        ),
        Scene(
            "The bed curtains part, and a very old voice asks if that is the soup.",
            "Old {woman}, mother of {leader},",
            "thinks her child a disappointment. Carried into the fight, she says so, and {he} has disadvantage until she is put down.",
        ),
        Scene(
            "A man is halfway through hiding spoons down his hose.",
            "{man} the footman",
            "has been robbing the place for years, and a raid would cover it nicely. He will unbar any door if the orcs take the blame.",
        ),
        Scene(
            "A painter begs you to hold that pose.",
            "{woman} the painter",
            "is sick of flattering {leader}. Ten minutes' sitting buys a likeness so dreadful that showing it makes one foe test morale.",
        ),
    ),
    feats=(
        smash(
            "Burst the chest.",
            "It holds everyone's debts. Any villager will do one favour to see theirs eaten.",
            "A needle in the lock does {hurt} damage.",
        ),
        burn(
            "Rake the hearth onto the bed.",
            "Burning feathers fill the room: defenders {here} have disadvantage for a round.",
            "The orc is tarred with hot goose down for {hurt} damage.",
        ),
        heave(
            "Yank the rug.",
            "One defender, or all the furniture, goes flat and loses a turn.",
            "It is nailed down. The orc goes flat instead.",
        ),
        sneak(
            "Go through the desk.",
            "There is a letter that {leader} would hate to have read out. Doing so costs {him} a turn.",
            "The drawer squeals like a pig. That is the alarm.",
        ),
        bluff(
            "Sit at the table and ring for dinner.",
            "It comes, from habit, and heals {hurt} HP.",
            "The bill comes. Roll a complication.",
        ),
        burn(
            "Put the rent books from the shelves on the hearth.",
            "Word gets round. Half of those who should answer the alarm stay home and dance.",
            "The chimney catches, and drops a nest on the orc for {hurt} damage.",
        ),
    ),
    loot=(
        "Eleven silver spoons and a painted wooden one",
        "The quarter's rents, in a sock",
        "A chain of office, mostly brass",
        "A feather bolster as big as a pig",
        "The village seal, and wax enough for mischief",
        "A pewter chamber pot with a crest",
        "A silver toast rack, for a village with no toast",
        "A wig, and its travelling cage",
        "A clock that has been right since the wedding",
    ),
    gear=("armor", "under the bed"),
)
