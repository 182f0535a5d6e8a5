"""The library."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave

TABLE = PlaceTable(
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
