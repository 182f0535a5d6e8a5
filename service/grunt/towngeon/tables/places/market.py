"""The market."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash, sneak

TABLE = PlaceTable(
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
            "The awnings carry it round, and the defenders of {post} run out to save the sausages.",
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
        bluff(
            "Set up a stall, and sell the loot back.",
            "One piece fetches double its XP.",
            "Its owner is the first customer. That is the alarm.",
        ),
        smash(
            "Let the geese out of their crate.",
            "They hold the square. Whoever crosses it next, but the orcs, loses a turn.",
            "They know who to blame: {hurt} damage.",
        ),
    ),
    loot=(
        "A bolt of scarlet cloth",
        "A moneychanger's tray",
        "Nine yards of sausage",
        "A box of nutmegs, some of them wood",
        "A parrot that does the town crier",
        "The week's stall rents",
        "A cheese as big as a shield, and as hard",
        "A tray of rings, some not brass",
        "A barrow of oranges, the good ones on top",
    ),
    gear=("tool", "on a stall, priced to sell"),
    cell="locked in the stocks, at a penny a throw",
)
