"""The observatory."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave

TABLE = PlaceTable(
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
