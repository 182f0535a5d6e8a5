"""The herbwife's hut."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, sneak, unhex

TABLE = PlaceTable(
    "the herbwife's hut",
    "the cauldron",
    sights=(
        "Bundles of weeds brush your head. The cauldron says 'glup'.",
        "The shelves are all jars, and some of the jars are looking at you.",
        "It smells of mint, smoke and feet. A toad has the best part of the bed.",
        "The door is held shut by a spell, and a brick. The cauldron has a sock in it.",
        "Everything on the shelves is labelled, and all the labels say PROBABLY.",
        "Toadstools are coming up through the floor, in rows, with little name sticks.",
    ),
    scenes=(
        Scene(
            "A woman is bandaging a hedgehog, and has been for some time.",
            "{woman} the healer",
            "treats anything that is not human free of charge. She gets one downed orc back on its feet, with 1 HP.",
        ),
        Scene(
            "An old woman has already set out one cup for each of you.",
            "{woman} the herbwife",
            "saw this coming, and has packed. Her tea heals {hurt} HP. She asks that {leader}, who once had her ducked, be ducked.",
        ),
        Scene(
            "A woman in a pointed hat is hastily gluing on a wart.",
            "{woman} the witch",
            "has no magic whatever, but everybody believes. For a share, she will curse {post} aloud, and all there test morale.",
        ),
        Scene(
            "A woman tells you to stick out your tongue, and does not like what she sees.",
            "{woman} the herbwife",
            "wants to try a tonic on something large. Strong save: advantage on attacks for one fight, or else hiccups and no sneaking.",
        ),
        Scene(
            "A woman is reading tea leaves, and turns the cup round to see if it gets any better.",
            "{woman} the wise woman",
            "has seen how this ends, and wants to be on the right side. She names one trap or secret on the map for each cup that an orc can keep down (Strong save).",
        ),
        Scene(
            "A man with a boil is sitting very still, under a sign that says BACK IN FIVE MINUTES.",
            "{man} the patient",
            "has been here since Tuesday. Lance it (Sharp save), and he will go and describe it to the defenders of {post}, who lose their first turn.",
        ),
        Scene(
            "A woman is pouring something pink into a row of very small bottles.",
            "{woman} the matchmaker",
            "sells a love potion that works for two rounds, on whoever it is thrown at. They will not hurt the thrower, and want to talk about the future.",
        ),
    ),
    feats=(
        burn(
            "Throw the dried herbs on the fire.",
            "Sweet smoke drifts to {post}, where everyone giggles and has disadvantage for ten minutes.",
            "The wind turns, and the orcs giggle instead: disadvantage in their next round of fighting.",
        ),
        heave(
            "Carry off the cauldron, full.",
            "Poured out, it glues everyone within 5 ft to the floor for a round.",
            "It slops: {hurt} damage, and the orc is now blue.",
        ),
        sneak(
            "Pocket the right jar from the shelves.",
            "It heals {hurt} HP, and tastes of pond.",
            "It was the jar next to it. The orc croaks instead of talking, for one fight.",
        ),
        unhex(
            "Outstare the toad under the bed.",
            "It comes along, and swallows the first spell or arrow aimed at that orc.",
            "The orc blinks, and has warts: disadvantage on Ego until it rests.",
        ),
    ),
    loot=(
        "A mandrake, gagged",
        "A jar of leeches with pedigrees",
        "A silver sickle",
        "A book of everybody's ailments",
        "A broom with very low mileage",
        "A string of dried newts, graded",
        "A cure for something that nobody has had yet",
    ),
    gear=("idol", "at the back of the shelves"),
)
