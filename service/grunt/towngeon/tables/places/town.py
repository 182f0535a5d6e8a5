"""What a settlement has, and a village has not."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash, sneak

MARKET = PlaceTable(
    "the market",
    "a stall",
    sights=(
        "It is closing time, and the stalls are giving up on the fish.",
        "Pigeons rise off the well. A hundred people stop haggling, and then, seeing a chance, start again lower.",
        "Stalls crowd round the well, heaped with things that you were going to take anyway.",
        "Cobbles, cabbage leaves, and every stall shouting at once.",
        "Humans come here to rob each other slowly. The stocks are for those who hurry.",
        "Striped stalls, a jammed cart, and a smell of hot sausage that goes straight to the knees.",
        "A banner over the well says EVERYTHING MUST GO. It is good to be expected.",
    ),
    scenes=(
        Scene(
            "A puppet orc is being hit with a puppet sausage. The puppeteer's voice dies away.",
            "{man} the puppeteer",
            "can throw his voice, and does a perfect {leader}. He will shout one order from cover, and the defenders will obey it for a round.",
        ),
        Scene(
            "A man offers you three cups and a pea.",
            "{man} the sharper",
            "lets a stranger win the first game, worth 5 XP. He is a lookout for every thief in town, and whistles if anyone is coming.",
        ),
        Scene(
            "A woman presses a free sample on you, on a stick.",
            "{woman} the pickle-seller",
            "makes them too strong for humans. An orc who eats the jar can breathe on one foe, who loses a turn.",
        ),
        Scene(
            "A man with a handcart of buckets is already selling them at double.",
            "{man} the speculator",
            "pays 10 XP in silver for five minutes' notice of each fire, up to three.",
        ),
        Scene(
            "A woman holds a shirt up against you and says that it is just your colour.",
            "{woman} the draper",
            "can dress the whole warband as foreign merchants, for one piece of loot. It works until somebody eats in public.",
        ),
        Scene(
            "A man on a barrel is shouting that the end is nigh. He sees you, and looks thrilled.",
            "{man} the prophet",
            "has been wrong for thirty years. He will run ahead announcing the orcs, and since it is him, nobody will believe it.",
        ),
        Scene(
            "An official is testing a loaf with a pair of calipers.",
            "{man} the inspector",
            "fines the orcs for unlicensed weapons. His sash lets its wearer confiscate one thing from any defender, on an Ego save.",
        ),
        Scene(
            "Somebody bumps into you, apologises, and walks off with a slight clank.",
            "{woman} the pickpocket",
            "now has one orc's smallest possession. If caught (Sharp save), she offers to lift the weapon of {leader} instead.",
        ),
        Scene(
            "An auctioneer points his hammer at you. It seems that you have bid.",
            "{man} the auctioneer",
            "has sold the orcs a bull. It is in a temper, it goes where it is pointed, and it does {hurt} damage, once.",
        ),
        Scene(
            "Two cheesemongers are having the same quarrel that their fathers had.",
            "{woman} the cheesemonger",
            "will hide the orcs under her stall, and swear to anything, if they wreck the other one's first.",
        ),
    ),
    feats=(
        heave(
            "Overturn the cart.",
            "Cabbages everywhere. Those who answer the alarm come two rounds late.",
            "It rocks back, for {hurt} damage.",
        ),
        burn(
            "Light the end stall.",
            "The awnings carry it round, and the defenders of {post} leave it to save the sausages.",
            "The traders put it out, and pelt the orc for {hurt} damage.",
        ),
        sneak(
            "Cross under the stalls.",
            "The orcs come out at any exit, unseen, each with a hat.",
            "An orc stands up too soon, wearing a stall. That is the alarm.",
        ),
        smash(
            "Smash the stocks.",
            "The crowd cheers, and will not tell which way the orcs went.",
            "The orc's wrists go in, and it takes a friend's action to get them out.",
        ),
    ),
    loot=(
        "A bolt of scarlet cloth",
        "A moneychanger's tray",
        "Nine yards of sausage",
        "A box of nutmegs, some of them wood",
        "A parrot that does the town crier",
        "The week's stall rents",
    ),
    gear=("tool", "on a stall, priced to sell"),
    cell="locked in the stocks, at a penny a throw",
)

GUILDHALL = PlaceTable(
    "the guildhall",
    "the long table",
    sights=(
        "A long table runs up to a chair that is not a throne, legally. The founder's statue has its hand out.",
        "Gilt names cover the walls, and they are all the same four names. The chests have more lock than chest.",
        "A hearth roars at one end. The long table is still greasy from a meeting about the poor.",
    ),
    scenes=(
        Scene(
            "A secretary asks you to spell that, for the minutes.",
            "{man} the secretary",
            "notes that pillage is a trade with no guild. Orcs who found one, with a motto, may demand a hearing: one round in which nobody attacks.",
        ),
        Scene(
            "Three aldermen are under the table, and still arguing.",
            "{woman} the alderman",
            "is one vote short of unseating {leader}, and any householder may vote. She will sell an orc a shed. The count takes three rounds, and then the defenders test morale.",
        ),
        Scene(
            "A blindfolded man with one trouser leg rolled up asks if you are the Ordeal.",
            "{man} the candidate",
            "will do whatever he is told. He has just learned the secret handshake, which stops any one defender for a round.",
        ),
        Scene(
            "A cook is putting the feathers back on a roast swan.",
            "{woman} the caterer",
            "has been told that her fee is the honour. An orc carrying the swan can get right beside {leader}.",
        ),
    ),
    feats=(
        heave(
            "Tip the long table.",
            "It is a wall: defenders {here} lose a turn getting round it.",
            "The orc gets forty place settings and {hurt} damage.",
        ),
        burn(
            "Feed the charter on the shelves to the hearth.",
            "Legally there is now no town, and no wages. The defenders {here} test morale.",
            "It is vellum, and only stinks. {leader} has advantage for a round, from rage.",
        ),
        smash(
            "Behead the statue.",
            "It is hollow, and full of bribes worth 10 XP.",
            "It is not the head that breaks: {hurt} damage.",
        ),
    ),
    loot=(
        "A loving cup with three handles",
        "The Widows' Fund, never touched by a widow",
        "Six fur-trimmed gowns",
        "A ceremonial mace, useless",
        "The standard yard, in silver, an inch short",
    ),
    gear=("armor", "on the statue"),
)

COUNTING_HOUSE = PlaceTable(
    "the counting house",
    "a desk",
    sights=(
        "Gold lies heaped between the desks, being counted instead of enjoyed.",
        "The bookcase is all ledgers, the chests are all iron, and the pens are on chains.",
        "It is hushed here, as in a chapel, but they mean it. The gold shines on the floor tiles.",
    ),
    scenes=(
        Scene(
            "A clerk holds up one finger until he has finished the column.",
            "{man} the clerk",
            "has not had a day off in nineteen years. Hand him a torch, and stand back: in three rounds the building is alight, with no save.",
        ),
        Scene(
            "A smiling woman asks if you have thought about your future.",
            "{woman} the banker",
            "insured the town against everything but orcs, so she is calm. She pays 20 XP in gold if nothing is burned, since that would count as fire.",
        ),
        Scene(
            "A man is biting coins, one at a time, and has few teeth left.",
            "{man} the assayer",
            "has found that the guards are paid in gilded lead. Show one such coin to any defenders, and they test morale.",
        ),
        Scene(
            "A stranger in grey is going through the books, and everyone is more afraid of her than of you.",
            "{woman} the king's auditor",
            "wants {leader} alive, and pays 20 XP in gold for delivery.",
        ),
    ),
    feats=(
        bluff(
            "Ask to open an account.",
            "The orcs are shown the strongest chest, and how it unlocks.",
            "They are asked for references. That is the alarm.",
        ),
        burn(
            "Fire the ledgers in the bookcase.",
            "Nobody owes anything. Cheering spreads, and half of those who should answer the alarm stay home.",
            "The red ink goes up like oil, for {hurt} damage.",
        ),
        heave(
            "Fling a chest so that it bursts.",
            "Every defender {here} but {leader} spends a turn on hands and knees.",
            "It is bolted down. The orc's back says so: {hurt} damage.",
        ),
    ),
    loot=(
        "A tray of pawned wedding rings",
        "An abacus with amber beads",
        "A bag marked PETTY, full of gold",
        "The king's note of hand, for a great deal",
        "Jeweller's scales",
    ),
    gear=("idol", "in a chest, pawned"),
)

WAREHOUSE = PlaceTable(
    "the warehouse",
    "the crates",
    sights=(
        "Crates and barrels go up into the dark. Somebody has done your packing for you.",
        "It smells of pepper, tar and rat. The crates all say THIS WAY UP, in different directions.",
        "Narrow lanes wind between sacks and crates, and every one is a good place for an ambush.",
    ),
    scenes=(
        Scene(
            "A woman with a list has been looking for one crate since the spring.",
            "{woman} the stock clerk",
            "will let the orcs open anything, so long as they call out the number. The third that they try holds bees, which cost everyone near a turn, and can be shut in again for later.",
        ),
        Scene(
            "A foreman says that you are late, and to lift with your legs.",
            "{man} the foreman",
            "takes the orcs for the new porters. Anyone with a crate on one shoulder can walk as far as {seat}.",
        ),
        Scene(
            "A merchant is splashing lamp oil about, and hides the can behind her.",
            "{woman} the merchant",
            "is ruined, and insured. She pays 10 XP in silver if they will be seen leaving, and lights it herself.",
        ),
        Scene(
            "Some porters sit on the floor under a sign: NO PAY, NO HEAVE.",
            "{woman} the ringleader",
            "asks if the orcs are here to break the strike. If not, she will picket {post}, and nobody there will cross the line for ten minutes.",
        ),
    ),
    feats=(
        heave(
            "Push over the tallest stack of crates.",
            "It blocks the door, or does {hurt} damage to all who chase the orcs in.",
            "The top one was anvils: {hurt} damage.",
        ),
        burn(
            "Fire the sacks of pepper.",
            "The smoke reaches {post}, where all have disadvantage for ten minutes, sneezing.",
            "The orc sneezes until it rests, and cannot sneak.",
        ),
    ),
    loot=(
        "A sack of pepper",
        "A crate of left boots",
        "A roll of carpet from somewhere hot",
        "A case of glass eyes, assorted",
    ),
    gear=("tool", "in a crate marked TURNIPS"),
    cell="nailed into a crate, addressed to a collector",
)

GAOL = PlaceTable(
    "the gaol",
    "the desk",
    sights=(
        "Iron cages face a desk, just too far from the brazier to be warm.",
        "The walls are scratched with tallies and bad verse. A ring of keys lies on the desk.",
        "WANTED bills hang over the desk. None is of you, which stings.",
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
            "One orc is locked up for real.",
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
