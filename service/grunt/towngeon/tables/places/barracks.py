"""The barracks."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash, sneak

TABLE = PlaceTable(
    "the barracks",
    "the table",
    sights=(
        "Beds in a row, boots in a row, and a smell that you could lean on. It is quite homely.",
        "A chart over the weapon rack shows WHERE TO STAB AN ORC. It is mostly wrong.",
        "The blankets on the beds are folded so square that they look sharp. The table is carved with complaints.",
        "Wet socks hang over every bed. The pay chest has been kicked a great deal.",
        "The duty roster is nailed above the table, with the same name down for every latrine.",
        "Somebody has been practising on the table with an axe, and is not getting better.",
        "Each bed has a picture of somebody's mother over it. It seems to be the same mother.",
        "It smells of polish, feet and yesterday's beans. A boot is holding the window open.",
    ),
    scenes=(
        Scene(
            "A man is writing a letter home, and asks how you spell 'uneventful'.",
            "{man} the corporal",
            "writes everyone's letters, and the orders too. For a really good ending to this one, he will post the defenders of {post} to the latrines.",
        ),
        Scene(
            "A tailor with a mouthful of pins is letting out a breastplate.",
            "{woman} the tailor",
            "has uniforms in one size, which is orc. In them, the warband is saluted until it speaks.",
        ),
        Scene(
            "A chaplain is losing his sandals at dice.",
            "Brother {man}",
            "owes everybody here a month's pay, and would not be sorry to see them go first. He will bless an orc's weapon: advantage on its next attack.",
        ),
        Scene(
            "A man in bed with a bandaged head asks you to keep it down.",
            "{man} the malingerer",
            "is perfectly well, and wants a real wound to show, a small one. He pays with his armband, which excuses its wearer from being attacked for one round.",
        ),
        Scene(
            "A recruit is peeling a hill of turnips, and does not look up.",
            "{man} the recruit",
            "is being punished for reporting orcs last week. He is certainly not going to report any more, and will unbolt the nearest door if somebody does a few turnips.",
        ),
        Scene(
            "A paymaster is dividing a very small heap of coins into smaller ones.",
            "{woman} the paymaster",
            "has paid nobody since spring. Any piece of loot, thrown, buys off one defender from {here}.",
        ),
        Scene(
            "A barber strops his razor and calls, 'Next.'",
            "{man} the barber-surgeon",
            "treats whoever sits down. He heals {hurt} HP, once each, and the haircut is not optional.",
        ),
        Scene(
            "A drummer is asleep with his head on the drum.",
            "{man} the drummer",
            "knows the beat for Retreat, and can be made to play it once. All defenders in earshot test morale.",
        ),
        Scene(
            "A goat in a braided coat stands on the table, with a man brushing it.",
            "{man} the mascot-keeper",
            "is outranked by the goat. Nobody from {here} will attack an orc who is holding it.",
        ),
        Scene(
            "A sergeant with no voice left is shouting at you on a slate.",
            "{man} the drill sergeant",
            "would give his pension for a roar like an orc's. Shout three orders for him, and the defenders of {post} will obey a fourth.",
        ),
        Scene(
            "A man is fitting a row of stuffed sacks with helmets, and tucking them in.",
            "{man} the orderly",
            "covers for everyone who is out. He lends a sack, which draws the first attack in the next fight.",
        ),
        Scene(
            "A cook is stirring a pot with a spear. The spear is getting shorter.",
            "{woman} the army cook",
            "has never had anyone ask for more. An orc who does (Strong save) gets the pot, which eats through one lock or door.",
        ),
    ),
    feats=(
        heave(
            "Wedge the door with a bed, from outside.",
            "Whoever is in {here} answers the alarm five rounds late.",
            "The bed had somebody in it. Those {here} act first.",
        ),
        sneak(
            "Steal all the boots.",
            "Whoever comes from {here} moves at half speed, saying 'ow'.",
            "The smell fells the orc for a round, with a crash.",
        ),
        burn(
            "Light the straw in the beds.",
            "Anyone {here} comes out with no armor on: 2 less Defense.",
            "The fleas leave all at once, for the orc. It cannot sneak until it has bathed.",
        ),
        bluff(
            "Bellow 'Kit inspection!'",
            "Everyone {here} stands by a bed, and loses a turn.",
            "They inspect the orc. Those {here} act first.",
        ),
        smash(
            "Saw halfway through everything on the weapon rack.",
            "Weapons from {here} snap on a natural 1 to 5.",
            "The rack comes off the wall, for {hurt} damage.",
        ),
        sneak(
            "Change the names on the duty roster.",
            "The defenders of {post} go off to peel turnips for ten minutes.",
            "The orc has put itself down for sentry duty, and is sent for. Roll a complication.",
        ),
        heave(
            "Shake the pay chest out of the window.",
            "Half of those {here} go out after it.",
            "It is all in farthings, and weighs it: {hurt} damage.",
        ),
    ),
    loot=(
        "The pay chest's last bag",
        "A sergeant's medals, bought",
        "The regimental spoon",
        "Everybody's dice money",
        "A still, disguised as a helmet stand",
        "A sergeant's false moustache, on a silver stand",
        "The regimental colours, mostly gravy",
        "A bugle that somebody has tried to bury",
        "A pack of cards with nine aces",
    ),
    gear=("armor", "at the foot of a bed"),
    cell="chained to the table, polishing boots",
)
