"""Reasons to raid a settlement."""

from service.grunt.towngeon.tables.entries import Hook

HOOKS = (
    Hook(
        "the printer's block",
        "A printer in {town} is selling a picture of the warband running from a goose. It was two geese.",
    ),
    Hook(
        "the great seal",
        "{town} has passed a law against orcs. The shaman says that it does not count if you get the seal before the wax is cold.",
    ),
    Hook(
        "the jackpot",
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
        "The chief has seen the chain that {leader} wears, and has gone very quiet, and has started washing that part of the neck.",
    ),
    Hook(
        "the dictionary", "A scholar in {town} is writing a dictionary, and has got as far as O. You have seen a draft."
    ),
    Hook(
        "the unpaid bill",
        "A tailor in {town} has sent the chief the same bill eleven times, and the last was in red. The shaman says that red ones can kill.",
    ),
    Hook(
        "the golden pie dish",
        "The pie contest at {town} is open to 'all residents of the county'. Your pie was disqualified for leaving.",
    ),
    Hook(
        "the town clock's key",
        "Since {town} got a clock, the tribe has been late for everything. Nobody was ever late before.",
    ),
    Hook(
        "the wanted poster's woodcut",
        "{town} has put up the chief's face on every wall, with the wrong nose. The chief is proud of that nose, and won it fairly.",
    ),
    Hook(
        "the strongbox of the Orc Insurance Company",
        "{town} has been selling insurance against you for twenty years, and you have not had a penny of it.",
    ),
    Hook(
        "the waxwork chief",
        "There is a waxwork of the chief in {town}. The chief wants it, for sitting through meetings.",
    ),
    Hook(
        "the perfume called Raider",
        "A shop in {town} is selling a scent called Raider, for gentlemen. One of your scouts remembers being wrung out.",
    ),
    Hook("the plan of the canal", "{town} means to dig a canal, and the line on the plan goes through your larder."),
    Hook(
        "the ceremonial mace",
        "{leader} has a mace of solid silver, and has never hit anybody with it. It is cruel to keep one like that.",
    ),
    Hook(
        "the lost property box",
        "Everything that the tribe has ever thrown at {town} has been handed in. After tonight it goes to auction.",
    ),
    Hook(
        "the barrel of coffee",
        "{town} has a black drink that makes people angry before breakfast. Think what it would do for professionals.",
    ),
    Hook(
        "the pair of spectacles",
        "The shaman has been reading the omens at arm's length, and it turns out that last year's said 'do not'. {leader} has spectacles.",
    ),
    Hook(
        "the stuffed warg",
        "Old Biter, who carried three chiefs, is standing in {town} with glass eyes and a slot for coins.",
    ),
    Hook(
        "the patent on the war cry",
        "{town} has patented your war cry and is using it to sell soap. You now owe a penny a charge.",
    ),
    Hook(
        "the alderman's ransom",
        "You sent {town} back its alderman, and they kept the ransom. Now they are offering half if you will take him again.",
    ),
    Hook(
        "the standard pound",
        "Everything that you steal from {town} is lighter than it says on the sack. It is time that somebody took the weight itself.",
    ),
)
