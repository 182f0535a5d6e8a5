"""Who is in charge of a castle."""

from service.grunt.towngeon.tables.entries import Character

CHARACTERS = (
    Character(
        "Small, neat, and carried everywhere on a shield by a tired man.",
        "To be taller than {his} ancestors.",
        "The orcs kneel to accept the surrender.",
    ),
    Character(
        "Just back from a crusade, very brown, and cannot stop mentioning it.",
        "To be asked about it.",
        "The orcs look at all the sketches.",
    ),
    Character(
        "Has a cold, a hot brick, and armor on over a dressing gown.",
        "To go back to bed.",
        "The orcs shut the doors behind them. There is a draught.",
    ),
    Character(
        "Cheerful, enormous, and thinks that this is the best thing to happen for years.",
        "A return match.",
        "Same time next year, at the orcs' place.",
    ),
    Character(
        "Polished so bright that it hurts to aim at {him}.",
        "To be in a ballad.",
        "To yield to somebody of rank. Any orc with a surname will do.",
    ),
    Character(
        "Seventy, deaf, and bolted into the armor some years ago.",
        "To die in battle, and not of soup.",
        "None while {he} stands. But {he} will gladly make it a duel, with all others stood down.",
    ),
    Character(
        "Has the family chin, or what there is of it.",
        "To do one thing that {his} mother approves of.",
        "The orcs take {his} mother as well.",
    ),
    Character(
        "Smells of horse and dog, and shouts 'View halloo!'",
        "An orc's head, for the gap over the fireplace.",
        "Safe conduct for the horses and dogs. The staff are not mentioned.",
    ),
    Character("All in black, with a rehearsed laugh.", "To be feared, and is hurt that {he} is not.", "Lessons."),
    Character(
        "Mortgaged to the gorget. The sword has a pawn ticket on it.",
        "To be rid of the place without blame.",
        "A tenth of the loot, and the orcs eat the bailiffs when they come.",
    ),
    Character(
        "Scarred, quiet and competent, and wasted here.",
        "To get {his} people out alive.",
        "The garrison marches out with its boots and its banner.",
    ),
    Character(
        "Prays before each blow, and after it.",
        "A sign from heaven.",
        "Any miracle. An idol would do, or a good trick with a coin.",
    ),
    Character(
        "Has a map, a pointer, and a name for this manoeuvre.",
        "To prove {his} theory of war.",
        "The orcs admit that by rights they ought to have lost.",
    ),
    Character(
        "Writes poetry, and has some on {him}.",
        "One honest listener.",
        "An orc hears all forty verses (Ego save) and says something kind.",
    ),
    Character(
        "Has a visor that drops shut in the middle of every threat.",
        "To finish a sentence.",
        "An orc holds it open while {he} says the whole thing.",
    ),
    Character(
        "Is minding the place for a cousin, and does not know where anything is.",
        "Not to be blamed for the carpets.",
        "The orcs leave a note saying that it was like this when they came.",
    ),
    Character(
        "Has sworn so many vows that {he} must fight hopping, with one eye shut.",
        "To be let off.",
        "An orc in any sort of robe absolves {him}.",
    ),
    Character(
        "Paints toy soldiers, and prefers them.",
        "To finish the left wing.",
        "One game, with the orcs as the orcs (Sharp save).",
    ),
    Character("Calls everybody 'Simpkins', and thinks that the orcs are the new staff.", "Tea.", "Tea."),
    Character(
        "Has been a hostage six times, and keeps a bag packed.",
        "A change of air.",
        "To be carried off, with a room facing south.",
    ),
    Character(
        "Wears a great-grandfather's armor, and turns round inside it.",
        "To grow into it.",
        "The orcs swear that they were terrified.",
    ),
    Character(
        "Has named {his} sword, and lets it do the talking, in a squeaky voice.",
        "Whatever Lord Snicker wants.",
        "The sword is given the honours of war.",
    ),
)
