"""Who is in charge, and how they and their defenders fight."""

from service.grunt.towngeon.plan import Kind
from service.grunt.towngeon.tables.entries import Character

# For a man, and for a woman.
TITLES: dict[Kind, tuple[tuple[str, str], ...]] = {
    "village": (("Reeve", "Reeve"), ("Squire", "Dame"), ("Bailiff", "Bailiff"), ("Elder", "Elder")),
    "settlement": (
        ("Mayor", "Mayor"),
        ("Provost", "Provost"),
        ("Guildmaster", "Guildmistress"),
        ("Sheriff", "Sheriff"),
    ),
    "castle": (("Baron", "Baroness"), ("Lord", "Lady"), ("Count", "Countess"), ("Castellan", "Castellan")),
    "wizard_tower": (
        ("Magister", "Magistra"),
        ("Doctor", "Doctor"),
        ("Archmage", "Archmage"),
        ("Thaumaturge", "Thaumaturge"),
    ),
}

CHARACTERS: dict[Kind, tuple[Character, ...]] = {
    "village": (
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
    ),
    "settlement": (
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
    ),
    "castle": (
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
    ),
    "wizard_tower": (
        Character(
            "A beard, with somebody at the back of it.",
            "To find what is nesting in there.",
            "An orc goes in after it (Strong save).",
        ),
        Character(
            "Casts two shadows, which are not speaking to each other.",
            "Peace at home.",
            "The orcs take one of the shadows away with them.",
        ),
        Character(
            "Immaculate, icy, and marking the orcs out of ten.",
            "To be surprised, just once.",
            "Something that {he} did not see coming. The GM is the judge.",
        ),
        Character(
            "Is mainly a voice, and a pair of slippers.",
            "{his} body back. It went out for milk.",
            "The orcs promise to look for it, and take a description.",
        ),
        Character(
            "Mostly hat.", "To be cited.", "The orcs swear to wreck a rival's tower next, and to say who sent them."
        ),
        Character(
            "Floats an inch off the floor, to save on shoes.",
            "To finish one sum, begun in {his} youth.",
            "Five minutes' complete silence. The players must keep it too.",
        ),
        Character(
            "Four hundred years old, and looks like a nineteen-year-old with a secret.",
            "Never to see a birthday cake again.",
            "Nobody breaks the small hourglass round {his} neck.",
        ),
        Character(
            "Has had no eyebrows since the spring, and a wild, happy look.",
            "A bigger bang.",
            "To be allowed to blow up the tower personally.",
        ),
        Character(
            "Slightly out of step with time, and answers just before being asked.",
            "To catch up.",
            "{he} has already surrendered, and is cross that the orcs are still fighting. They need only say that they accept.",
        ),
        Character(
            "Three owls in a robe. Nobody has liked to say.",
            "To go on getting away with it.",
            "The orcs' silence, and a mouse each.",
        ),
        Character(
            "Grand, silvery, and cannot remember why {he} came into the room.",
            "{his} spectacles, which are on {his} head.",
            "Being told where they are.",
        ),
        Character(
            "Has not spoken to anyone for years, and it is all coming out now.",
            "Somebody to explain the plan to.",
            "An orc asks two intelligent questions (Sharp save).",
        ),
        Character(
            "Half turned to gold, from the left, by a small slip.",
            "To be able to scratch.",
            "Somebody sees to the itch, with a chisel.",
        ),
        Character(
            "Wears a cardigan over the robes, and is not angry, only disappointed.",
            "An apprentice who lasts.",
            "One orc signs on for evening classes.",
        ),
    ),
}

_HUMAN = (
    "Throws the furniture, and then the ornaments, apologising to each.",
    "Hides behind the largest defender, and reaches round.",
    "Calls the orcs' blows out of order, and one that stops to argue loses its turn.",
    "Goes for whoever touched {prize} last, or looks most likely to.",
    "Fights on top of {cover}, for the look of it. A Strong save tips {him} off, for a lost turn.",
    "Bribes as {he} fights: 5 XP in coin to any orc who skips a turn, and {he} pays.",
    "Stays behind {cover} shouting advice, and comes out only to hit somebody who is busy.",
    "Goes for the biggest orc, to set an example.",
    "Goes for the most wounded orc, and calls it strategy.",
    "Offers terms in the first round, and attacks in the middle of the answer.",
    "Stands over {prize} and will not be drawn off. Threaten it, and {he} loses a turn pleading.",
    "Picks one orc, names it {his} nemesis, and ignores the rest.",
    "Plays dead at half HP, then goes for the nearest ankle with advantage.",
    "Fights bravely while anyone is watching. Left alone, makes for the door with {prize}.",
)
TACTICS: dict[Kind, tuple[str, ...]] = {
    "village": _HUMAN,
    "settlement": _HUMAN,
    "castle": _HUMAN,
    "wizard_tower": (
        "Blasts whoever is standing on the good carpet.",
        "Pretends to be the cleaner until the first blow lands, and says that the wizard went that way.",
        "Has to read each spell from a card. An orc who snatches the cards (Sharp save) leaves {him} only blasting.",
        "Keeps {cover} between {him} and the orcs, and blasts whoever is nearest.",
        "Blasts whoever carries an idol first, out of professional feeling.",
        "Announces each attack a round ahead, with its full title. An orc who takes cover gives it disadvantage.",
        "Holds up {prize} as a shield. A natural 1 against {him} halves its worth.",
        "Aims at whoever last insulted the hat.",
        "Backs away, blasting, and at half HP starts a long spell of escape. It takes three rounds.",
    ),
}

# What a place's defenders have been told to do. Each suits one defender or ten.
ORDERS = (
    "Hold the ground by {cover}, and make the orcs come.",
    "Charge at once, before anyone has time to think.",
    "All go for the biggest orc.",
    "Go for whoever is carrying the most loot.",
    "Shout 'Halt' and wait for an answer. A good one (Ego save) buys a round.",
    "When it goes badly, fall back to {seat} and join the fight there.",
    "Take one alive: an orc who goes down is dragged off to {seat}.",
    "Duck behind {cover} between blows. Shots from the way in have disadvantage.",
    "Keep the orcs off {cover}, which has just been paid for.",
    "Look busy, and give up at the first decent excuse.",
    "Pick on the smallest orc, and boast about it afterwards.",
    "Stop anyone leaving. Nothing was said about coming in.",
)
