"""The kitchen."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash

TABLE = PlaceTable(
    "the kitchen",
    "the table",
    sights=(
        "Steam, smoke and swearing. The cauldron is big enough to bathe in, and smells as if somebody has.",
        "On the table, a bird is being put inside a bird inside a bird.",
        "The hearth is a wall of fire, and every knife in the castle lives here.",
        "Things hang from the ceiling that you have only ever seen running.",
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
            "The orc is made to take it back and do the parsley properly. Roll a complication.",
        ),
        heave(
            "Tip the cauldron out of the door.",
            "The next foes to come through fall over, and lose a turn in the soup.",
            "The orc is the soup: {hurt} damage.",
        ),
        burn(
            "Throw the barrel of dripping on the hearth.",
            "The chimney roars. Smoke gives the defenders of {seat} disadvantage in their first round.",
            "So does the orc: {hurt} damage.",
        ),
        smash(
            "Bring down the shelves of pans.",
            "Every orc has a helmet, which stops 1 damage once.",
            "It is heard in the next county. That is the alarm.",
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
