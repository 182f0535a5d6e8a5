"""Who is in charge of a settlement."""

from service.grunt.towngeon.tables.entries import Character

CHARACTERS = (
    Character(
        "Tall, scented, and holding a handkerchief between {him} and events.",
        "Not to be touched.",
        "The orcs stay ten feet off, and take things with tongs.",
    ),
    Character(
        "Counts under {his} breath, and is up to what this is costing.",
        "To come out ahead.",
        "A partnership: {he} names the next town, for a fifth.",
    ),
    Character(
        "A retired wrestler, with ears like dumplings and a tiny pair of spectacles.",
        "To finish the library that {he} is building.",
        "No book is burned, eaten or used for anything else.",
    ),
    Character(
        "Was a foundling, and has a greenish tinge and a strong jaw.",
        "To know where {he} came from.",
        "Some orc claims {him} as a cousin, and means it (Ego save).",
    ),
    Character(
        "Wears so much fur and gold that {he} has to be turned by hand.",
        "A statue.",
        "The orcs leave one wall standing, with {his} name on it.",
    ),
    Character(
        "Shakes hands with everyone, even in a fight.",
        "To be elected again.",
        "The orcs pretend to be driven off by {him}, once they have the loot.",
    ),
    Character(
        "Thin, inky, and never wrong about a rule.",
        "Everything done through the proper channels.",
        "A demand for surrender in writing, in three copies.",
    ),
    Character(
        "An old pirate, gone respectable everywhere but the vocabulary.",
        "One more good night.",
        "A place in the warband for the next raid.",
    ),
    Character(
        "Owns the rope walk, the gallows and the undertaker's.",
        "To buy the rest of the town, cheap.",
        "The orcs burn the east side first, and give {him} a day to make offers.",
    ),
    Character(
        "Sweats, apologises, and is far more dangerous than {he} looks.",
        "That nobody should ever see the accounts.",
        "The accounts go on the fire, unread.",
    ),
    Character(
        "Has a new hat, and is fighting mainly to keep it level.",
        "To be admired by the next town along.",
        "The orcs tell everybody that this was the richest place that they ever sacked.",
    ),
    Character(
        "Came up from the fish stalls, and still has the forearms.",
        "To see {his} people through the winter.",
        "The food stays. The orcs can have anything that shines.",
    ),
    Character(
        "Is eating, and does not stop.", "A flavour that {he} has not had before.", "An orc recipe, demonstrated."
    ),
    Character(
        "Speaks only in mottoes.",
        "Last words that will be remembered.",
        "Time to finish the speech, which takes ten minutes. Roll a complication.",
    ),
    Character(
        "Has a pair of giant scissors, and was on the way to open something.",
        "To cut a ribbon.",
        "To declare the raid open, with a few words.",
    ),
    Character(
        "Is followed by a biographer, and repeats the good bits.",
        "A strong last chapter.",
        "The orcs fight it again, with {him} doing better.",
    ),
    Character(
        "Sells things, and has already guessed your collar size.",
        "To close one more deal.",
        "The orcs haggle for {prize}. Any price will do, if they walk away once.",
    ),
    Character(
        "Is the fourth of the name, and the first three are watching from their frames.",
        "To be a beekeeper.",
        "The orcs announce that they have eaten {him}.",
    ),
    Character(
        "Blames somebody else before the door has finished falling.",
        "A scapegoat.",
        "The orcs put it in writing that the deputy let them in.",
    ),
    Character(
        "Has gout, and a footstool on wheels.",
        "That nobody should go near the foot.",
        "The orcs tiptoe out (Sharp save).",
    ),
    Character(
        "Was a judge, and keeps trying to sentence people.",
        "Order.",
        "One orc pleads guilty, and is let off with a warning.",
    ),
    Character(
        "Has a survey showing that the orcs are less popular than {he} is.",
        "To keep it so.",
        "The orcs say that they were sent by the opposition.",
    ),
)
