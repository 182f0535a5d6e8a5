"""Why the warband is going. Each hook is read aloud, and names the prize."""

from service.grunt.towngeon.plan import Kind
from service.grunt.towngeon.tables.entries import Hook

HOOKS: dict[Kind, tuple[Hook, ...]] = {
    "village": (
        Hook(
            "the lucky horseshoe",
            "{town} has had no bad luck for forty years, and the shaman has worked out where it has all been going. They keep a horseshoe. You keep getting boils.",
        ),
        Hook(
            "the prize marrow",
            "The chief entered a marrow in the show at {town}, under a false name, and came second. Fetch the one that won.",
        ),
        Hook(
            "the feather pillow",
            "The chief has heard of a thing called a pillow. {leader} has the only one for thirty miles.",
        ),
        Hook(
            "the tribe's best boar",
            "Your best boar has run away to {town}, where it is called Mister Truffles and gets its ears scratched. It must be made to see sense.",
        ),
        Hook(
            "the boundary stone",
            "{town} has been moving the boundary stone a yard every night. This morning it was in your cave. They have taken it home to have the numbers changed.",
        ),
        Hook(
            "the mummers' mask",
            "Every year {town} puts on a play with a comic orc in it. The mask is a very good likeness of the chief's mother.",
        ),
        Hook(
            "the silver dish",
            "A pedlar says that {town} is too poor to be worth raiding. He said it three times, and he had a silver dish down his trousers.",
        ),
        Hook(
            "the big ladle",
            "Your grandfathers raided {town} every autumn, and were given soup. Last year the soup stopped. This is about standards.",
        ),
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
            "the printer's block",
            "A printer in {town} is selling a picture of the warband running from a goose. It was two geese.",
        ),
        Hook(
            "the great seal",
            "{town} has passed a law against orcs. The shaman says that it does not count if you get the seal before the wax is cold.",
        ),
        Hook(
            "the lottery prize",
            "The chief found a ticket on a dead pedlar, and it has won the lottery at {town}. They say that it must be claimed in person.",
        ),
        Hook(
            "the golden cheese knife",
            "{town} has twinned itself with the Skullchewers, and exchanged gifts. Nobody asked you.",
        ),
        Hook(
            "the pawned war drum",
            "Somebody pawned the war drum in {town}, and the ticket runs out tonight. You have not got ninepence, but you have got axes.",
        ),
        Hook(
            "the guidebook",
            "A guidebook from {town} gives your cave one star, and calls the welcome 'brisk'. The only copy goes to the binder tomorrow.",
        ),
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
            "the champion's helmet",
            "The champion of {town} says that he once killed the chief. The chief does not remember it, and wants his helmet to jog the memory.",
        ),
        Hook(
            "the roll of arms",
            "The heralds at {town} have granted the tribe a coat of arms, as a joke. It is a pig, regardant, in a bucket. Get the roll before it is copied.",
        ),
        Hook(
            "the silver bathtub",
            "{leader} has a silver bath, and is said to get into it on purpose. The chief wants it for stew.",
        ),
        Hook(
            "the deed to the hills",
            "The king has given your hills to {leader}, as a birthday present. Whoever holds the deed owns them, so that is easily fixed.",
        ),
        Hook(
            "the sword in the anvil",
            "There is a sword in an anvil at {town}, and whoever pulls it out is king. Nothing says that you cannot just take the anvil.",
        ),
        Hook(
            "the orc-skin rug",
            "{leader} shows guests an orc-skin rug. It is Uncle Grub, and Auntie wants him back for her own floor.",
        ),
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
