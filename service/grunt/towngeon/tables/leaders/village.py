"""Who is in charge of a village."""

from service.grunt.towngeon.tables.entries import Character

CHARACTERS = (
    Character(
        "Has a ferret in each sleeve, and consults them.",
        "A son-in-law who can be trusted with ferrets.",
        "The ferrets are formally spared, by name.",
    ),
    Character(
        "Deeply gloomy, and a little pleased to be proved right.",
        "To say 'I told you so' to the whole parish.",
        "Five minutes to go round and say it.",
    ),
    Character(
        "Brisk, weathered, and halfway through delivering a calf.",
        "To get back to the calf.",
        "An orc with small hands comes and helps (Sharp save).",
    ),
    Character(
        "Wears a medal for Services to Drainage.",
        "Somebody to ask about the drains.",
        "The orcs admire the culvert, and leave it standing.",
    ),
    Character(
        "Round, pink, and wearing a saucepan with real authority.",
        "To win Tidiest Village, just once.",
        "A promise to wreck the next village worse.",
    ),
    Character(
        "Long and grey, like a heron with a grievance.",
        "Every penny that {he} is owed, and {he} has a list.",
        "A receipt for everything taken, signed.",
    ),
    Character(
        "Was a soldier for one afternoon, and has talked of it for thirty years.",
        "A battle that somebody else saw.",
        "A wound that shows, and the orcs' word that there were fifty of them.",
    ),
    Character(
        "Tiny, ancient, and has buried everyone who ever argued.",
        "To outlive {his} sister.",
        "The orcs go and visit {his} sister.",
    ),
    Character(
        "Got the job by missing a meeting.", "To be let alone with {his} marrows.", "Nobody touches the marrows."
    ),
    Character(
        "Smiles all the time, and calls everybody 'friend'.",
        "A post in the city, far from all this mud.",
        "An hour's start, and the second-best piece of loot.",
    ),
    Character(
        "Built like a haystack, with a voice for calling cows across a valley.",
        "A decent opponent. Nobody here will wrestle {him} any more.",
        "Two falls out of three (Strong saves), with no weapons.",
    ),
    Character(
        "Has read a book about orcs, and keeps correcting them.",
        "To write a better one.",
        "Honest answers to twenty questions, and a tusk to measure.",
    ),
    Character(
        "In a nightshirt, boots and the chain of office.",
        "One unbroken night's sleep.",
        "The orcs do the rest of it quietly, and take the cockerel.",
    ),
    Character(
        "Dressed for a much better village.",
        "To be taken for gentry.",
        "To be held to ransom, for a flattering sum.",
    ),
    Character("Knits throughout, and does not drop a stitch.", "To finish the sleeve.", "An orc holds the wool."),
    Character(
        "Has a proverb for everything, and has made them all up.",
        "To hear one of them quoted.",
        "The orcs take one as their war cry.",
    ),
    Character(
        "Was elected this morning, and has not found the hat yet.",
        "To last a week.",
        "The orcs say that they came last month, under the old one.",
    ),
    Character(
        "Smells strongly of cider, and is fighting the orc in the middle.",
        "A bit of a sit down.",
        "Somebody sees {him} home.",
    ),
    Character(
        "Carries a hen under one arm, and defers to it.",
        "Whatever is best for Margery.",
        "The orcs convince the hen (Ego save).",
    ),
    Character(
        "Has been crying wolf for years, and is furious that it is orcs.",
        "A wolf.",
        "One orc howls, on all fours, before witnesses.",
    ),
    Character(
        "Lends tools, and remembers.", "{his} good spade back from the next village.", "The orcs swear to fetch it."
    ),
    Character(
        "Whispers, so that everybody has to stop and lean in.",
        "Some peace and quiet.",
        "The orcs take the bell-ringers, the dogs or the choir. Any one.",
    ),
)
