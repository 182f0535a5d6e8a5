"""Twists that suit a village, a settlement or a castle."""

from service.grunt.towngeon.tables.entries import Twist

HUMAN_TWISTS = (
    Twist(
        "{leader} has sold {prize} twice over, and means to blame its loss on orcs. If the raiders offer to be seen running off with an empty box, {he} pays its full worth and calls off the defenders of {seat}. They can then come back for the real one.",
        "{start}",
        "A notice here, dated tomorrow, deplores the orc raid and the loss of {prize}.",
    ),
    Twist(
        "The Skullchewers, a rival warband, attack {start} half an hour after the orcs arrive. Left to it, they lose, but take half of its defenders with them and raise the alarm. Orcs can wait, race them, or sell them out.",
        "{aside}",
        "A Skullchewer scout is hiding here, badly, with the plan drawn on his arm.",
    ),
    Twist(
        "{prize} is on show, tied to a little bell, and is a copy. The real one is in the same room, under the hat, cloak or bottom of {leader}. Grabbing the copy is the alarm, and earns no XP.",
        "{aside}",
        "A craftsman's bill has been dropped here: 'To one copy, good enough for orcs, fourpence.'",
    ),
    Twist(
        "The defenders of {post} have not been paid since the harvest before last. For any three pieces of loot they stay put when the alarm goes. For five they come, and fight for the orcs.",
        "{start}",
        "Chalked up here: NO PAY NO FIGHT, SIGNED, ALL AT {POST}.",
    ),
    Twist(
        "{leader} leaves with {prize} in one hour of play, by way of {start}, with just one defender. Orcs who know can skip {seat} and lay an ambush. Orcs who dawdle find a note.",
        "{aside}",
        "Luggage is piled here, labelled for {leader}: TO GO OUT TONIGHT, FRAGILE.",
    ),
    Twist(
        "Everyone here is more afraid of an inspector from the capital, who is due today and is said to be a master of disguise. An orc who carries something to write on and says 'Hm' is obeyed, on an Ego save at each place, until it hits somebody.",
        "{start}",
        "Everything here is freshly painted, and a notice says: HE COULD LOOK LIKE ANYONE. BE POLITE.",
    ),
    Twist(
        "{leader} has been told by a fortune-teller that {he} will fall to an orc with a fish. Any orc who brandishes one makes {him} test morale, once, and has advantage against {him} until it drops the fish.",
        "{start}",
        "A notice bans all fish, by order of {leader}. The confiscated ones are in a bucket under it.",
    ),
    Twist(
        "The defenders have only one good helmet, and pass it from place to place by runner. Whoever wears it has 3 more Defense. Catch the runner between fights (Sharp save), and all later defenders test morale when they hear.",
        "{start}",
        "A rota is headed WHOSE TURN FOR THE HELMET. Every place is down for it, one after another.",
    ),
    Twist(
        "A hero has been hired, cash on results, and is waiting at {aside} for the damage to look worth it. Once {prize} is taken, he bars the way out at {start}, with the stats of {leader}. For two pieces of loot he will report a dragon.",
        "{start}",
        "A fine horse is tied up here, with a price list on its saddle. Orcs are sixpence, or eightpence if it is dramatic. 'Enquire at {aside}.'",
    ),
    Twist(
        "Today is the yearly orc drill. Until somebody bleeds, everyone takes the raiders for volunteers: an orc who says 'You're dead' (Ego save) makes one defender lie down. The first real wound is the alarm.",
        "{start}",
        "A notice says: ORC DRILL TODAY. PLEASE DO NOT HURT THE ORCS, WHO HAVE GIVEN UP THEIR AFTERNOON.",
    ),
    Twist(
        "It is the birthday of {leader}, and the defenders of {seat} are hiding in the dark to shout 'Surprise!' They do it to whoever comes in first, and lose a turn. Orcs who come in singing, with a cake, get two.",
        "{aside}",
        "A cake has been hidden here, with a card for {leader}: 'At {seat}, lights out, NOT A WORD.'",
    ),
    Twist(
        "The chief has sent a second warband, in case this one fails, and it is better dressed. It lets the raiders do the fighting, and waits at {start} to take {prize} and the credit. Leave by another way, or hand over something that looks like it.",
        "{aside}",
        "Somebody has been sitting here, eating the chief's own biscuits. Scratched in the dirt is WAIT AT {START}, LET THEM DO IT.",
    ),
)
