"""What the orcs do not know about a settlement."""

from service.grunt.towngeon.tables.entries import Twist
from service.grunt.towngeon.tables.twists.human import HUMAN_TWISTS

TWISTS = (
    *HUMAN_TWISTS,
    Twist(
        "It is Fools' Day, when everyone wears masks and the lowest rules the highest. The orcs are taken for costumes, and good ones. The ugliest can be crowned in {market} (Ego save) and give one order that all must obey. Masks come off in one hour of play.",
        "{gatehouse}",
        "Bills announce FOOLS' DAY, PRIZE FOR MOST HORRIBLE. The winch is wearing a false nose.",
    ),
    Twist(
        "The watch is paid by the arrest, not the fight. Orcs who surrender are marched, with their weapons tagged but in reach, straight to {leader} in {seat}, by just one defender, who does not want to share.",
        "{barracks}",
        "A chart of the month's arrests has a bonus marked on it: ORCS, LIVE, DELIVERED TO {LEADER}, A CROWN EACH.",
    ),
    Twist(
        "The whole town is a fraud on its investors. Half of the buildings are painted boards, and fall to any shove: breaking has advantage everywhere. {leader} will pay 50 XP in gold to have it all burned before the shareholders come, in one hour of play.",
        "{market}",
        "One stall's cheeses are wood, and so is its dog. A banner lies ready: WELCOME SHAREHOLDERS.",
    ),
    Twist(
        "The real ruler is the cook of {leader}, who is in {aside} and writes all the orders. Any note in her handwriting is obeyed at once. She will write two, for a promise that {prize} goes and the kitchens stay.",
        "{gatehouse}",
        "The day's orders have gravy on them, and end '...and leave to stand for ten minutes.' They came from {aside}.",
    ),
    Twist(
        "The town has bought a monster to eat orcs, and keeps it in a crate in {aside}. The alarm lets it out. It has never seen an orc, and goes for whoever is most frightened: each round, {hurt} damage to a defender, unless an orc has run or failed a save.",
        "{gatehouse}",
        "A delivery note: '1 orc-eater, to {aside}. Smells fear. Do not be afraid of it.'",
    ),
    Twist(
        "There is an election tonight, and {leader} is losing. The challenger will open {postern} and keep {barracks} at home, if the orcs make {him} look a fool in public and leave {him} alive. Killing {him} makes a martyr, and nobody tests morale again.",
        "{market}",
        "Bills everywhere say {LEADER} KEEPS YOU SAFE. A woman with a rival rosette is trying to catch an orc's eye.",
    ),
    Twist(
        "The thieves' guild is tunnelling to {prize}, and breaks through in one hour of play. Their hole starts under a stall in {market}. Orcs who find it come up in {seat} with advantage on their first attacks, behind three annoyed thieves.",
        "{market}",
        "One stall sells nothing but fresh earth, and is doing no trade, and has more every minute.",
    ),
    Twist(
        "The town dreads the green pox, which swells the teeth and sours the temper. Orcs who ring a little bell and groan are given a wide berth: any defenders must test morale before they will come within reach.",
        "{gatehouse}",
        "A notice lists the signs of the green pox. It is a fair likeness of the warband.",
    ),
    Twist(
        "By an old law, anyone who lays a hand on the well in {market} and shouts 'Market peace!' cannot be struck until they strike, and may challenge {leader} to single combat for any one thing. The town is very proud of this law.",
        "{gatehouse}",
        "The by-laws are posted here. Number nine, on the Market Peace, says 'any person or creature'.",
    ),
    Twist(
        "{seat} has forty kegs of festival fireworks under the floor. Any fire there does {hurt3} damage to everyone inside, and ruins {prize}. The defenders know, and test morale at the sight of an orc with a torch.",
        "{market}",
        "Bills promise GRAND FIREWORKS, and a trail of black powder leads off toward {seat}.",
    ),
    Twist(
        "The watch at {gatehouse} and the company in {barracks} hate each other. Each dawdles for five rounds before helping the other, and an insult carried from one to the other (Ego save) starts a brawl that takes half of each out of the raid.",
        "{gatehouse}",
        "A rude drawing here shows the company from {barracks}, with labels. It asks for a reply.",
    ),
    Twist(
        "The defenders are in a guild, and stop work on the stroke of the hour for a five-minute break. Any bell struck twelve times will do, or a pan. It works once, and costs them two turns. After that they claim overtime, and never test morale.",
        "{barracks}",
        "The terms of work are framed over the beds. 'In mid-swing if need be' is underlined.",
    ),
    Twist(
        "The town is mortgaged, and the paper is for sale at {market} for three pieces of loot. Whoever holds it is the landlord, and can give any defenders but those of {seat} notice to quit, on an Ego save.",
        "{gatehouse}",
        "A bill says BY ORDER OF THE CREDITORS: ONE TOWN, SOME WEAR. APPLY AT {MARKET}.",
    ),
    Twist(
        "The new drains run under everything, and nobody has been allowed to use them yet. From a grating at {market}, orcs can come up in any building, clean. The grand opening is in half an hour of play. After that, it is a Strong save or {hurt} damage.",
        "{gatehouse}",
        "A proud plan of the drains is on show, with the time of the First Flush.",
    ),
    Twist(
        "An orc ambassador has lived here for years, at {aside}, on the town's money, and was never sent by anybody. To keep that quiet he lends his sash. The wearer cannot be attacked until it has been complained about in writing, which takes two rounds.",
        "{gatehouse}",
        "A notice says that all orcs are the business of His Excellency, at {aside}. The tribe has never heard of him.",
    ),
    Twist(
        "The streets are one-way, and the watch would die before it went up one the wrong way. Turn the arrow at {market} round (Sharp save), and those who answer the alarm go by way of the next county.",
        "{gatehouse}",
        "A map of the one-way streets is posted here, with a list of those hanged. Everything goes through {market}.",
    ),
    Twist(
        "The town has gone mad for tulips, and one bulb will buy a house. Nobody can tell a bulb from an onion. An onion, rolled across the floor, takes two defenders out of any fight. It works twice, and then the market crashes.",
        "{market}",
        "A man is swapping a horse for a small brown bulb. The onion stall next to him has no customers.",
    ),
    Twist(
        "Everyone here informs on everyone else, by a box at {market} that is emptied every ten minutes. Any one defender who is named in it is arrested by the rest. Name {leader}, and the defenders of {seat} lose their first turn looking at each other.",
        "{gatehouse}",
        "A notice says: SEEN SOMETHING? KNOW SOMEONE? THE BOX IS AT {MARKET}. NO PROOF NEEDED.",
    ),
)
