"""The gaol."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, smash, sneak

TABLE = PlaceTable(
    "the gaol",
    "the desk",
    sights=(
        "Iron cages face a desk, just too far from the brazier to be warm.",
        "The walls are scratched with tallies and bad verse. A ring of keys lies on the desk.",
        "WANTED bills hang over the desk. None is of you, which stings.",
        "A sign over the desk gives the rates for bed, board and being let out.",
        "The cages have been slept in by everyone who is anyone. Several have left reviews.",
    ),
    scenes=(
        Scene(
            "A drunk is explaining to the bars that he could leave whenever he liked.",
            "{man} the regular",
            "could: he has a key to everything with a lock in {town}, and lends it for a drink.",
        ),
        Scene(
            "A turnkey has locked himself in a cage, and says that you can't get him.",
            "{man} the turnkey",
            "has left the keys outside. He talks as soon as somebody picks them up.",
        ),
        Scene(
            "A sweet old lady is knitting behind the bars.",
            "{woman} the poisoner",
            "would like to see the kitchen of {leader} just once more. Let out, she sees to it that {he} starts the fight at half HP, in an hour.",
        ),
        Scene(
            "A lawyer is on his feet at once, offering you his card.",
            "{man} the lawyer",
            "has a blank writ. Served on any one defender (Ego save), it obliges them to go home.",
        ),
    ),
    feats=(
        burn(
            "Put the charge sheets in the brazier.",
            "Half of the town is suddenly innocent, and owes the orcs one door left unlocked.",
            "The desk goes up too, with the keys on it: {hurt} damage to get them.",
        ),
        smash(
            "Wrench the cages open.",
            "The town's drunks and debtors riot, and keep the defenders of {post} busy for ten minutes.",
            "The bars ring like a gong. That is the alarm.",
        ),
        bluff(
            "March in as prisoners and escort.",
            "The orcs are signed for, and issued a pass to take the worst of them to {seat}.",
            "One orc is locked up for real, until the bars are bent (Strong save).",
        ),
        sneak(
            "Lift the handcuffs from the desk.",
            "Snapped on in place of an attack, they fix one foe to anything.",
            "The orc is fixed to the desk, and must bring it along or make a Strong save.",
        ),
    ),
    loot=(
        "The box of confiscated goods",
        "This month's fines",
        "A reward, made up and waiting",
        "A cake with a very good file in it",
    ),
    gear=("tool", "in the desk, tagged as evidence"),
    cell="in a cage, awaiting trial for being an orc",
)
