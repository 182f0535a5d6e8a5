"""Reasons to raid a wizard tower."""

from service.grunt.towngeon.tables.entries import Hook

HOOKS = (
    Hook(
        "the missing Thursday",
        "{leader} has taken Thursday, for an experiment. Thursday was when you had the good soup.",
    ),
    Hook(
        "the tribe's echo",
        "The cave has lost its echo, and war cries now sound like somebody asking for the salt. It has been heard coming from {town}.",
    ),
    Hook(
        "the perfect bacon slicer",
        "{leader} has made a blade that can cut a moment in half, and uses it for bacon.",
    ),
    Hook(
        "the chief's luck",
        "{leader} won the chief's luck at cards, with five queens. Since then the chief has been struck by lightning twice, indoors.",
    ),
    Hook(
        "the egg of the last roc",
        "{leader} has the last roc's egg, and means to save the species. It would feed the tribe for a month.",
    ),
    Hook(
        "the map that is always right",
        "{leader} has a map that is always right, and has spilled ink on your valley. It is getting very dark and sticky at home.",
    ),
    Hook(
        "the bottled summer",
        "{leader} has bottled the tribe's summer, to use later. It has been sleeting in the cave for a year.",
    ),
    Hook("the chief's shadow", "The chief sold a shadow to {leader} for six pies, and now cannot loom. Get it back."),
    Hook(
        "the Wand of Politeness",
        "{leader} has a wand that makes orcs polite. It has been tried on the Skullchewers, who have sent a card to warn you.",
    ),
    Hook(
        "the shaman's voice",
        "{leader} has the shaman's voice in a jar. It has been a lovely month, but somebody has to talk to the gods.",
    ),
    Hook(
        "the Book of True Names",
        "{leader} has a book with everybody's true name in it. The chief's is Petal. Nobody is to read it on the way home.",
    ),
    Hook(
        "the lodestone",
        "A lodestone in {town} is pulling in all the iron for miles. The cookpot went on Monday, with dinner in it.",
    ),
    Hook(
        "the fallen star",
        "A star fell on your midden, so it is yours. {leader} took it away in a wheelbarrow and left a receipt.",
    ),
    Hook(
        "the Purse of Plenty",
        "{leader} has a purse that is never empty. Yours is never full. The shaman thinks that it is the same purse.",
    ),
    Hook(
        "the lamp that never goes out",
        "A lamp in {town} shines straight into the cave all night. You have sent three notes, tied to rocks.",
    ),
    Hook(
        "the recipe for orcs",
        "{leader} claims to have a recipe for making orcs out of mud, cheaper. This is a matter of jobs.",
    ),
    Hook(
        "the toad who was the shaman",
        "The shaman went to complain to {leader}, and is now a toad, in a jar. The prophecies have improved, but it is the look of the thing.",
    ),
    Hook(
        "the Orb of Next Week",
        "{leader} has an orb that shows next week, and has been seen looking at your cave and laughing.",
    ),
    Hook(
        "the letter G",
        "{leader} has borrowed the letter G, and not given it back. Your chief, Rok the Rim, is not lauhin.",
    ),
    Hook(
        "the sack of left socks",
        "Every left sock in the hills ends up at {town}. Nobody knows what is being built, but it has a lot of feet.",
    ),
    Hook("the jar of Mondays", "{leader} has been tipping used Mondays behind your cave. You have had five this week."),
    Hook(
        "the shaman's nap",
        "{leader} has taken the shaman's afternoon nap, to study. The shaman is now awake all day, and having ideas.",
    ),
    Hook(
        "the spare moon",
        "{leader} has put up a second moon, to read by. Your wolves are exhausted. It is taken in on cloudy nights.",
    ),
    Hook(
        "the talking cookpot",
        "{leader} taught your cookpot to talk, and it has run off to {town} with everything that it knows.",
    ),
    Hook(
        "the wax chief",
        "{leader} has a little wax model of the chief, and is using it as a pincushion. Not out of malice. It was just handy.",
    ),
    Hook(
        "the cave's back wall",
        "{leader} needed some more room, and has taken it from the back of your cave. It is rolled up in a tube. You are all sleeping upright.",
    ),
    Hook(
        "the bag of north wind",
        "{leader} keeps the north wind in a bag. Without it, the smell of the tribe has nowhere to go.",
    ),
    Hook(
        "the chief's temper",
        "The chief's temper has been lost, and {leader} has found it. Yesterday the chief asked how you all were.",
    ),
    Hook(
        "the goose that lays lead",
        "{leader} has nearly perfected a goose. The eggs are only lead so far, but you should see them come out of a sling.",
    ),
    Hook("the hat of rabbits", "{leader} has a hat that rabbits come out of, and has never once thought of stew."),
    Hook(
        "the end of the story",
        "{leader} has cut the end off the tribe's only saga, to use in a spell. It now just goes round. The bard has not eaten for six days.",
    ),
    Hook(
        "the portable hole",
        "Your best pit has been stolen. There is only ground where it was, and a wheelbarrow track that leads to {town}.",
    ),
    Hook(
        "the prophecy",
        "{leader} has a prophecy that some orcs will come tonight and take it. It seems a pity to disappoint.",
    ),
    Hook("the colour green", "{leader} is hoarding green. The whole warband has faded to beige, and a sheep laughed."),
    Hook(
        "the self-swinging axe",
        "{leader} has invented an axe that needs no orc. The chief has been asking what it eats.",
    ),
)
