"""The laboratory."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, smash, sneak

TABLE = PlaceTable(
    "the laboratory",
    "the cauldron",
    sights=(
        "Alembics drip, the cauldron mutters, and there is a person-shaped clean patch on the wall.",
        "Everything on the shelves is bubbling, and nothing is labelled but a sandwich.",
        "The air tastes of pennies. Coloured smoke goes round the alembics, looking for a way out.",
    ),
    scenes=(
        Scene(
            "An apprentice with antlers says that it is nearly right this time.",
            "{man} the apprentice",
            "offers a sip. Roll a d6: on 1 or 2, antlers; on 3 or 4, heal {hurt} HP; on 5 or 6, advantage on Strong for one fight.",
        ),
        Scene(
            "A tiny man in a bottle is hammering on the glass.",
            "The homunculus",
            "has the same mind as {leader}, and resents the bottle. Let out, it shouts what {he} will do next, and {his} first attack has disadvantage.",
        ),
        Scene(
            "A woman in goggles says, 'Hold this,' and gets behind something.",
            "{woman} the alchemist",
            "has handed over a flask. It does {hurt} damage within 5 ft when it is next put down, dropped or thrown.",
        ),
        Scene(
            "A brain in a jar turns to face you, so far as you can tell.",
            "Professor {man}",
            "did all the work that {leader} is known for. Carried up to say so, he starts a quarrel that costs the wizard a turn.",
        ),
    ),
    feats=(
        smash(
            "Sweep all the alembics into the cauldron.",
            "Pink foam fills the stairs behind the orcs. Those who answer the alarm come three rounds late.",
            "The orc is a foot tall for a round, and then very sore: {hurt} damage.",
        ),
        sneak(
            "Get through without nudging any glass.",
            "The orcs are past, with a flask of acid that opens one lock.",
            "Tinkle, hiss, bang. That is the alarm.",
        ),
    ),
    loot=(
        "A flask of quicksilver",
        "Gold, still slightly lead at one end",
        "A unicorn's horn, half grated",
        "A cure for baldness, in a hairy bottle",
    ),
    gear=("tool", "on the shelves"),
    cell="in the barrel up to the neck, steeping",
)
