"""Why the warband is going. Each hook is read aloud, and names the prize."""

from service.grunt.towngeon.plan import Kind
from service.grunt.towngeon.tables.entries import Hook

HOOKS: dict[Kind, tuple[Hook, ...]] = {
    "village": (
        Hook(
            "the Great Cheese",
            "{town} has spent eleven years ripening the Great Cheese for the king. The wind has changed, and the chief can smell it from bed.",
        ),
        Hook(
            "Grandmother's skull",
            "{town} has been using Grandmother's skull as a skittles trophy. Grandmother has started turning up in dreams about it.",
        ),
        Hook(
            "the Orc-Free Shield",
            "{town} has won the county's Orc-Free Shield ten years running. The judges come again tomorrow.",
        ),
        Hook(
            "the chief's drinking horn",
            "The chief dropped a drinking horn while running away from nothing in particular. {leader} keeps flowers in it.",
        ),
        Hook(
            "the tax chest",
            "The taxes of six parishes are in {town} for one night. The people have already been robbed, so this is only tidying up.",
        ),
        Hook(
            "the Everlasting Sausage",
            "They say that {town} has a sausage that grows back. The warband has eaten nothing since Tuesday but a saddle.",
        ),
        Hook(
            "the golden ploughshare",
            "{town} has ploughed up the field where your ancestors lost so gloriously, and been given a golden ploughshare for it.",
        ),
        Hook(
            "the silver handbell",
            "Every dawn, {leader} walks round {town} ringing a silver handbell. Your cave is downwind. Nobody has slept since spring.",
        ),
        Hook(
            "the wedding ale",
            "The chief's daughter marries in three days, and somebody has drunk the ale. {town} has brewed forty gallons. Nobody need ever know.",
        ),
        Hook(
            "the bounty purse",
            "{leader} is offering twopence a head for orcs. Goblins are threepence. Go and fetch the purse, and explain.",
        ),
        Hook(
            "the stolen war banner",
            "Your war banner blew away in a gale. A scout has seen it in {town}, on a table, with a teapot on it.",
        ),
        Hook(
            "the crock of gold",
            "A goblin, held upside down, says that {town} dug up a crock of gold and is keeping quiet about it. They have all got new hats.",
        ),
    ),
    "settlement": (
        Hook(
            "the town charter",
            "{town} has a charter that gives it all the land as far as the hills, and you live in the hills. They have started putting in little pegs.",
        ),
        Hook(
            "the war chest",
            "{town} is collecting for a crusade against you, with a painted thermometer. It has nearly reached the top.",
        ),
        Hook(
            "the chief's portrait",
            "{leader} has bought a portrait of the chief, and hung it under the title Still Life with Turnip.",
        ),
        Hook(
            "the Fair's cash box",
            "The Great Fair at {town} ends tonight. Three counties have brought their money to one place and got drunk.",
        ),
        Hook(
            "the secret mustard recipe",
            "{town} makes the only mustard that an orc can feel. They have put the price up. You never paid it, but there is a principle.",
        ),
        Hook(
            "the clockwork orc",
            "{town} has a clockwork orc that is hit by a clockwork knight, every hour, on the hour. Go and free it.",
        ),
        Hook(
            "the mint's great stamp",
            "{town} strikes its own coins. The shaman says that if you steal the thing that makes money, you need never steal again, but could for fun.",
        ),
        Hook(
            "the goblins' tribute",
            "The goblins have been paying their tribute to {leader}, who sent them a stiffer letter than you did.",
        ),
        Hook(
            "the Key to the Town",
            "The Skullchewers tried {town} last month and were seen off by a market. Bring back the Key to the Town, and wear it at them.",
        ),
        Hook(
            "the ancestral cookpot",
            "Your tribe's cookpot, never washed in nine generations, is on show in {town}. There is talk of restoring it.",
        ),
        Hook(
            "the master map",
            "A surveyor from {town} has mapped every cave in the hills, and marked yours 'suitable for mushrooms'. There is one copy, until the printer comes.",
        ),
        Hook(
            "the jewelled chain of office",
            "The chief has seen the chain that {leader} wears, and has gone very quiet, and keeps touching their own neck.",
        ),
    ),
    "castle": (
        Hook(
            "the axe Widowmaker",
            "Your first chief's axe, Widowmaker, hangs in {town} with a card under it. The card says 'Farm tool, crude'.",
        ),
        Hook(
            "the king's ransom",
            "A king's ransom is resting at {town} on its way to buy back a king. Nobody much wants the king.",
        ),
        Hook(
            "the tourney cup",
            "{town} is holding a tourney, open to all comers. Your entry was sent back with a note. Go and win it anyway.",
        ),
        Hook(
            "the dragon's egg",
            "{leader} has a dragon's egg. The dragon has been asking round the hills, one cave at a time, and yours is Thursday.",
        ),
        Hook(
            "the campaign plan",
            "In spring {leader} marches on the hills with two thousand men. {he} has the only plan, and a dreadful memory.",
        ),
        Hook(
            "the Unbroken Banner",
            "The banner of {town} has never been taken, as it says on the banner. The chief needs a new blanket.",
        ),
        Hook(
            "the spare crown",
            "The king's spare crown has been sent to {town} for safety, because of all the orcs about.",
        ),
        Hook(
            "the old chief's tusk",
            "{leader} drinks out of the old chief's tusk. That is fair enough. But it is barley water.",
        ),
        Hook(
            "the peace treaty",
            "Somebody got the chief drunk, and there is now a peace treaty, with a thumbprint on it. Get it back before the other tribes hear.",
        ),
        Hook(
            "the Holy Gravy Boat",
            "A hundred knights spent their lives seeking the Holy Gravy Boat, and it is now at {town}. Think how upset they would be.",
        ),
        Hook(
            "the toll silver", "{town} has put a toll on the pass that you use for raiding. Last year you made a loss."
        ),
        Hook(
            "the black war saddle",
            "The chief has a new boar, and only one saddle in the world is grand enough. {leader} is keeping it warm.",
        ),
    ),
    "wizard_tower": (
        Hook(
            "the bottled summer",
            "{leader} has bottled the tribe's summer, to use later. It has been sleeting in the cave for a year.",
        ),
        Hook(
            "the chief's shadow", "The chief sold a shadow to {leader} for six pies, and now cannot loom. Get it back."
        ),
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
            "A lodestone in {town} is pulling in all the iron for miles. Your axes went on Monday, and you had to walk behind them.",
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
            "the toad who was the chief",
            "The chief went to complain to {leader} and is now a toad. The toad has been a better chief, but it is the look of the thing, and the wizard has kept it.",
        ),
        Hook(
            "the Orb of Next Week",
            "{leader} has an orb that shows next week, and has been seen looking at your cave and laughing.",
        ),
    ),
}

# What the orcs see from a distance: a line for the land, then one for the season.
LANDS = {
    "river": (
        "{town} sits by its river, which runs along the {side}.",
        "A brown river slides past {town} on the {side}, taking the worst away.",
    ),
    "coast": (
        "{town} has the sea to its {side}, and gulls on everything.",
        "Beyond {town}, to the {side}, the sea goes on being wet.",
    ),
    "marsh": (
        "{town} keeps its feet just out of the marsh to the {side}.",
        "The marsh to the {side} of {town} bubbles, and smells like home.",
    ),
    "crag": (
        "{town} has bare rock to its {side}, and thinks that makes it safe.",
        "The crags stand to the {side} of {town}, like bad teeth.",
    ),
    "woods": (
        "The woods come right up to {town} on the {side}. Careless.",
        "{town} has dark woods to its {side}, and has been told stories about them.",
    ),
}
SEASONS = {
    "spring": (
        "It is spring, and everything is disgustingly hopeful.",
        "It is spring, with mud to the knees.",
        "Spring rain is getting down the back of your armor.",
    ),
    "summer": (
        "It is summer, and has not rained for weeks.",
        "It is a summer evening, and the midges have found you.",
        "It is high summer, and you can be smelled a long way off.",
    ),
    "autumn": (
        "It is autumn, and they have kindly gathered everything in.",
        "The autumn mist is lifting, a little sooner than you planned.",
        "It is autumn, and every leaf that you tread on goes off like a bone.",
    ),
    "winter": (
        "Snow lies on everything, and you are not a colour that blends.",
        "It is winter, and a good fire would cheer everyone up.",
        "The snow squeaks. Somebody's tusks are chattering.",
    ),
}
