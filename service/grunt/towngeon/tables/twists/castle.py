"""What the orcs do not know about a castle."""

from service.grunt.towngeon.tables.entries import Twist
from service.grunt.towngeon.tables.twists.human import HUMAN_TWISTS

TWISTS = (
    *HUMAN_TWISTS,
    Twist(
        "Two people claim to be {leader}, and the garrison obeys whichever spoke last. The other is sulking in {aside}, and is just as convincing. Brought along, the spare cancels one order in each fight: the defenders lose a turn.",
        "{gatehouse}",
        "The day's orders are pinned here twice, in the same writing. Each says to ignore the other.",
    ),
    Twist(
        "The king is staying here in disguise, as an odd-job man at {aside}, and everybody knows. No defender dares strike an orc who is standing next to him. He is having a wonderful time, and thinks that the orcs are part of it.",
        "{bailey}",
        "A notice says: THE NEW MAN AT {ASIDE} IS NOBODY SPECIAL. DO NOT BOW. LET HIM WIN AT THINGS.",
    ),
    Twist(
        "The garrison fights strictly by the Rules of Chivalry, which stop for meals. Whenever a dinner gong sounds, all defenders sheathe their weapons for two rounds. It works twice, since there is also tea. The gong is in {great_hall}, and is portable.",
        "{gatehouse}",
        "The hours of battle are posted here, with the breaks.",
    ),
    Twist(
        "All the castle's armor was bought cheap from one smith, and is held together by a single pin, at the back. An orc who knows can pull it in place of attacking (Sharp save): that defender has Defense 10 and is very embarrassed.",
        "{barracks}",
        "A circular over the beds says: THERE IS NOTHING WRONG WITH THE PINS. DO NOT TURN YOUR BACK ON ANYONE.",
    ),
    Twist(
        "A dragon sleeps under {seat}, and is why the castle is so warm. Each round of fighting there, it stirs on a 1 or 2 in 6, and breathes up through the floor for {hurt} damage to all. The defenders know, and can be lured out to fight anywhere else.",
        "{bailey}",
        "The well steams. A sign by the keep says QUIET PLEASE, and has been scorched.",
    ),
    Twist(
        "The castle is expecting a band of hired orcs, to be used against the neighbours. Raiders who say 'We're the orcs' are shown in as far as {great_hall}. The real ones arrive in half an hour of play, and want their money.",
        "{gatehouse}",
        "The day's list says: 'Fish, candles, orcs (use side door, do not tip).'",
    ),
    Twist(
        "{leader} has vowed never to refuse single combat, nor to strike a guest. An orc who eats anything in {great_hall} is a guest until it attacks, and can walk up to {him} and name the terms.",
        "{bailey}",
        "The vows of {leader} are painted up here, all fourteen. A groan has been scratched beside the two about duels and guests.",
    ),
    Twist(
        "The heir is tired of waiting. If the orcs hang a red rag from the well in {bailey}, half of the defenders of {seat} are called away. The heir then means to avenge {leader} at once, with everyone from {barracks}, so leave by another way.",
        "{postern}",
        "A note under the brazier, addressed To Any Orcs, offers terms and encloses a red rag.",
    ),
    Twist(
        "The garrison is on boot soup, to pay for the feasts of {leader}, and has been told that everybody is. Any defenders who are shown real food from the keep, or from anywhere, test morale.",
        "{gatehouse}",
        "There is a belt on a plate here, with a knife and fork, under a notice: WE ARE ALL IN THIS TOGETHER.",
    ),
    Twist(
        "A ghost walks from {great_hall} to {seat} every night, and the garrison has orders to face the wall until it has gone by. It has taken tonight off. Any orcs under a sheet, clanking, get the same courtesy on one Ego save.",
        "{barracks}",
        "Standing order six, over the beds: WHEN YOU HEAR THE CHAINS, DO NOT LOOK. REMEMBER PERKINS.",
    ),
    Twist(
        "The keep is held up by one prop, in {great_hall}, behind a tapestry. Knock it out (Strong save), and in five rounds everyone in the keep takes {hurt3} damage. {leader} knows, and will give up {prize} to an orc with a hand on it.",
        "{bailey}",
        "A builder's estimate is nailed up here, marked URGENT, then VERY URGENT, then I HAVE MOVED AWAY.",
    ),
    Twist(
        "The castle has been under siege for eleven years, by one old knight in a ditch, and is sick of it. He has a ladder and a right to the surrender. Orcs who enlist under him may demand it at each place: the defenders test morale.",
        "{gatehouse}",
        "A tally here is headed DAYS OF SIEGE, and runs round three walls. 'Take Sir Bors his soup' is on the rota.",
    ),
    Twist(
        "The garrison salutes by reflex. Whenever the anthem is sung, all defenders stand to attention and lose a turn. It takes an orc's action and an Ego save, and works once for each verse that the players make up, to a limit of three.",
        "{barracks}",
        "The anthem is pinned over the beds, with a note: ANYONE MOVING DURING THIS WILL BE FLOGGED, FIRE OR NO FIRE.",
    ),
    Twist(
        "{leader} walks in {his} sleep, and turns in half an hour from now. After that {he} drifts out to {bailey} alone, with {prize}, and can be steered (Sharp save). Any alarm before then keeps {him} up.",
        "{bailey}",
        "Slipper prints go round and round the well. A notice says: IF YOU MEET {LEADER} AT NIGHT, YOU DID NOT.",
    ),
    Twist(
        "A fairy's curse will put the whole castle to sleep if {leader} is ever pricked by a spindle. One hit with it, at disadvantage, and every defender drops off for ten minutes. The last spindle in the county is at {aside}.",
        "{gatehouse}",
        "Visitors are asked to declare any spindles. The book shows one seized, and sent to {aside} to be burned, some time.",
    ),
    Twist(
        "Half of the garrison are empty suits of armor, worked by strings from {barracks}, so that {leader} can draw their pay. Cut the strings there, and one defender in each later fight falls to bits.",
        "{bailey}",
        "A great many strings run across the yard, overhead, from {barracks}. One twitches, and somebody on the wall waves.",
    ),
    Twist(
        "The castle surrendered to the Skullchewers last week, who then forgot and went home. It has been waiting ever since. Orcs who claim to be them (Ego save at each place) are obeyed sulkily, but must be seen to chew a skull.",
        "{gatehouse}",
        "A white flag is drying here, beside a note: 'They said they would be back for the keys.'",
    ),
    Twist(
        "A wedding at {great_hall} is to end a long feud, and both families have come armed. One shout of 'She can do better!' (Ego save) starts a battle that draws off everyone who would have answered the alarm.",
        "{bailey}",
        "Two heaps of wedding presents stand well apart. Each has a few crossbows under it.",
    ),
)
