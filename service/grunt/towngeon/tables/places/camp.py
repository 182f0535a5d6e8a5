"""The camp."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, smash, sneak

TABLE = PlaceTable(
    "the camp",
    "the cart",
    sights=(
        "Patched tents huddle round a campfire, just too far from the walls to be protected by them.",
        "A painted cart promises WONDERS. The tents promise fleas.",
        "Washing hangs between the tents, and something small turns on a spit over the campfire.",
        "The tents are mostly patch, and the cart is mostly sign.",
    ),
    scenes=(
        Scene(
            "A pedlar opens his coat. It is lined with charms against orcs.",
            "{man} the pedlar",
            "sold them to everyone at {post}, who now feel perfectly safe. The orcs' first attacks there have advantage, once they know.",
        ),
        Scene(
            "Actors in green paint and wooden tusks stare at you with professional envy.",
            "{woman} the player",
            "is booked to perform The Orc's Downfall at {seat}. With an Ego save, the orcs can go on as the cast.",
        ),
        Scene(
            "A fortune-teller turns over a card, looks at you, and starts packing.",
            "{woman} the fortune-teller",
            "takes in everybody's laundry, which is how she knows things. She answers any question about the place, for a piece of loot each.",
        ),
        Scene(
            "A tooth-puller gazes at your tusks like a man seeing the mountains.",
            "{man} the tooth-puller",
            "is expected by {leader}, and may bring assistants to hold the patient down. His fee is one tusk.",
        ),
        Scene(
            "A strongman is lifting a weight marked 1,000 with one hand, and eating a bun.",
            "{man} the strongman",
            "will lend the weight, which is cork. Any defenders who see an orc toss it about test morale.",
        ),
        Scene(
            "A woman swallows a sword, sees you, and swallows again.",
            "{woman} the sword-swallower",
            "is booked for {post}. For a piece of loot she leaves with their weapons, and they deal half damage.",
        ),
    ),
    feats=(
        smash(
            "Break open the cart's false bottom.",
            "There is a bear costume, good enough to get one orc led past {post}.",
            "There is a bear: {hurt} damage.",
        ),
        burn(
            "Kick the campfire into the tents.",
            "Everyone runs for the gate, and the orcs can go in with the crowd.",
            "One tent held fireworks: {hurt} damage, and the alarm.",
        ),
        sneak(
            "Stow away in the cart.",
            "It is driven in past {start} within the hour.",
            "It is driven a mile the other way. Roll a complication.",
        ),
    ),
    loot=(
        "A gross of lucky rabbits' feet, from unlucky rabbits",
        "A crown, tin, but good from a distance",
        "A case of Doctor Marvel's Elixir",
        "A fiddle with all its strings",
    ),
    gear=("tool", "in the cart"),
    cell="chained to the cart, billed as THE HORRIBLE MAN",
)
