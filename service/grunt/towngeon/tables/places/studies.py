"""The floors where a wizard works."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak, unhex

LIBRARY = PlaceTable(
    "the library",
    "the desk",
    sights=(
        "Bookcases lean in on every side. The whispering stops as you enter.",
        "So much kindling, and all in alphabetical order.",
        "The books are chained to the bookcases, and one look at the desk shows why: it has bite marks.",
    ),
    scenes=(
        Scene(
            "A librarian raises one finger to her lips.",
            "{woman} the librarian",
            "turns anyone who shouts into a bookmark for a round, on either side. {leader} has a book forty years overdue, and she would like it fetched.",
        ),
        Scene(
            "A fat book flops off the desk and begs to be read.",
            "Volume Two",
            "has never been opened. An orc who pretends to read it (Ego save) has advantage on its next save against magic.",
        ),
        Scene(
            "A student lifts his face from a page, with some of the page on it.",
            "{man} the student",
            "has an examination tomorrow, and would like the tower to fall down first. His crib sheet gives one orc advantage on saves against runes and spells.",
        ),
        Scene(
            "A worm as long as your arm is eating a dictionary, and says, 'Salutations.'",
            "The bookworm",
            "knows all that it has eaten, up to the letter S. Posted into a pocket of {leader}, it eats one spell.",
        ),
    ),
    feats=(
        heave(
            "Push over the first bookcase.",
            "The rest follow: {hurt} damage to two defenders, and the stairs behind are blocked.",
            "They go round the room and come back, for {hurt} damage.",
        ),
        burn(
            "Burn the index.",
            "{leader} cannot look anything up, and has disadvantage on {his} first attack.",
            "It screams in alphabetical order. That is the alarm.",
        ),
    ),
    loot=(
        "An atlas of places that have sunk",
        "A bestiary, with a libel under O",
        "Spectacles that read for you",
        "A cookbook bound in dragon",
    ),
    gear=("idol", "in a hollow book"),
)

LABORATORY = PlaceTable(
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

SUMMONING_ROOM = PlaceTable(
    "the summoning room",
    "the desk",
    sights=(
        "A chalk circle fills the floor between the braziers. It has been corrected in several places.",
        "It stinks of brimstone. The bones by the circle are still holding a list of wishes.",
        "The braziers burn downward. The middle of the circle is a long way further off than its edge.",
    ),
    scenes=(
        Scene(
            "A demon stands in the circle, in a towel, dripping.",
            "The demon",
            "was in the bath. Scuff the chalk and it goes home, by way of {leader}, who takes {hurt} damage.",
        ),
        Scene(
            "A neat little devil looks up from a contract and asks who is in charge.",
            "The devil",
            "has come to collect {leader} at midnight, and is early. It pays 40 XP in gold for {him} alive, and the small print is honest.",
        ),
        Scene(
            "A bewildered man stands in the circle with a cheese under each arm.",
            "{man} the grocer",
            "has a name very like a demon's. He is summoned weekly, and the wizard has never noticed. If he is walked in looking stern, {leader} spends a turn bargaining with him.",
        ),
        Scene(
            "Something with too many elbows is trying to get a crayon to work.",
            "The Unspeakable",
            "is lonely, since nobody will speak to it. After a chat (Ego save), it reaches through a wall and removes one defender, not the wizard.",
        ),
    ),
    feats=(
        unhex(
            "Redraw the circle round the stairs.",
            "No defender can follow the orcs past this floor.",
            "The orc is summoned, six feet, upside down: {hurt} damage.",
        ),
        burn(
            "Burn the contracts on the desk.",
            "Whatever was hired from below is free to go. The defenders of {post} test morale.",
            "They are fireproof, naturally, and the orc has now signed one.",
        ),
    ),
    loot=(
        "Black candles, by the dozen",
        "A silver knife with a wavy edge",
        "An address book, warm to the touch",
        "Somebody's soul, in a snuffbox",
    ),
    gear=("idol", "on the desk"),
)

OBSERVATORY = PlaceTable(
    "the observatory",
    "the orrery",
    sights=(
        "Brass planets swing round the orrery at just the height of your head.",
        "The ceiling is full of stars, whatever the hour. The telescope is pointed at a neighbour's larder.",
        "The orrery ticks. A chart on the desk has today's date ringed, and a drawing of a tusk.",
    ),
    scenes=(
        Scene(
            "An astrologer says, without turning round, that you are four minutes late.",
            "{woman} the astrologer",
            "reads one orc's stars. That player rolls a d20 now, and may use it in place of any later one.",
        ),
        Scene(
            "A small star sits in a birdcage, sulking.",
            "The star",
            "fell, and was pocketed. Let go in a fight, it leaves through the roof, and every defender is dazzled: disadvantage for a round.",
        ),
        Scene(
            "A grey person with large eyes is pointing at the sky, and then at a broken saucer.",
            "The visitor",
            "talks straight into the head. For any piece of metal loot, it floats one orc up the outside to {seat}.",
        ),
    ),
    feats=(
        heave(
            "Spin the orrery as fast as it will go.",
            "Planets fly off, for {hurt} damage to two defenders. Outside, it is suddenly night.",
            "The orc is hit by a ringed one, for {hurt} damage.",
        ),
        burn(
            "Swing the telescope round to catch the light.",
            "A white-hot spot can be aimed at anything in the grounds, or at one foe for {hurt} damage.",
            "The orc looks in to see if it is working: disadvantage on Sharp for one fight.",
        ),
    ),
    loot=(
        "The orrery's sun, gold",
        "A lens as big as a plate",
        "A lump of sky-iron",
        "Next year's almanac, with the race results",
    ),
    gear=("idol", "on the desk, holding down a chart"),
)
