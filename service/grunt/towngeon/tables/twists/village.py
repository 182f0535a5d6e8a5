"""What the orcs do not know about a village."""

from service.grunt.towngeon.tables.entries import Twist
from service.grunt.towngeon.tables.twists.human import HUMAN_TWISTS

TWISTS = (
    *HUMAN_TWISTS,
    Twist(
        "{leader} died on Sunday, and the one in {seat} is a passing actor, hired to keep the king from appointing somebody worse. The actor fights only for the look of it, and takes any chance of a big death scene. Applaud, and the defenders there think that it is over, and test morale.",
        "{aside}",
        "A script lies here, headed THINGS THAT {LEADER} WOULD SAY.",
    ),
    Twist(
        "A famous hero has retired here, and is napping out of sight at {aside}. Woken by the alarm, she joins the first wave with the stats of {leader}. She is as deaf as a post on her left side. Turn her over, or steal her teeth, and she stays put.",
        "{lookout}",
        "A notice says: IF ORCS, WAKE GRANNY. It gives directions to {aside}.",
    ),
    Twist(
        "The village is at feud, north side against south, over a hedge. Tell any defenders that the other side sent the orcs (Ego save), and they march off to have it out. It works twice. The third time, the feud is made up, and everyone comes at once.",
        "{green}",
        "A chalk line runs across the grass, through the well. Each half has its own bucket.",
    ),
    Twist(
        "{prize} is cursed: whoever carries it is followed by every animal in the parish, adoringly, and cannot sneak. The village has been trying to get it stolen for years. It can be carried safely in a sack from {chapel}, or be planted on an enemy.",
        "{chapel}",
        "A sack behind the altar is marked BLESSED, FOR MOVING IT. The prayer list asks, every week, for burglars.",
    ),
    Twist(
        "The defenders are all one family, and their mother is in {aside}. They do whatever she says. She says whatever is wanted by anybody who carries her shopping and agrees about her daughter-in-law (Ego save).",
        "{lookout}",
        "All the kit here has name tapes, in the same stitching. A note says HOME BY DARK, OR ELSE. MOTHER, AT {ASIDE}.",
    ),
    Twist(
        "{leader} is an orc, who came to raid twenty years ago, filed {his} tusks, and was elected. Greeted in Orcish in front of the defenders, {he} hands over {prize} to shut the raiders up. Exposed, {he} fights alone.",
        "{manor}",
        "Behind the shelves are a tusk file, a pot of pink face paint and a gnawed thighbone.",
    ),
    Twist(
        "The village pays a troll for protection, and it comes ten minutes after any building burns, to do {hurt} damage a round to whoever is nearest the fire. So loot first and burn last, or light something and make sure that the defenders are nearest.",
        "{green}",
        "A very large bowl by the well is marked OUR TROLL. A notice says: IN CASE OF FIRE, STAND WELL AWAY.",
    ),
    Twist(
        "At sunset, half an hour in, the whole village drinks the health of the founder until it falls over. After that, all defenders have disadvantage, and the alarm brings only half of them. Any earlier trouble cancels the party.",
        "{lookout}",
        "A rota here says FOUNDER'S NIGHT, SUNSET, WHO STAYS SOBER? Every name is crossed out.",
    ),
    Twist(
        "The villagers loathe {leader}. So long as the orcs harm no one who is unarmed and burn nothing but {manor}, nobody will raise the alarm, and doors are left helpfully ajar.",
        "{green}",
        "A straw figure of {leader} sits by the stocks, much used. An arrow chalked on the well says THAT WAY, ORCS.",
    ),
    Twist(
        "The village has sold its soul to something in the well, which wants {prize} and will trade a night's luck for it: one reroll for each orc. If the orcs take it elsewhere, the thing pulls one of them in as they cross {green} (Strong save, or {hurt} damage).",
        "{green}",
        "The bucket comes up with a note in it: WHO IS THAT? ARE YOU BUYING OR SELLING?",
    ),
    Twist(
        "The flour from {mill} has gone strange, and everyone has been seeing monsters for a week. They have agreed to ignore them. Orcs can walk about freely until they touch someone or take something while watched.",
        "{lookout}",
        "A notice here says: THE GREEN MEN ARE NOT REAL. DO NOT RING THE BELL AGAIN.",
    ),
    Twist(
        "The geese are the real defence. While they hold {green}, any fight or failed save there is the alarm. They can be bought with bread, and will then turn on the defenders of {seat}, who each lose their first turn.",
        "{lookout}",
        "The standing orders here read, in full: 1. TELL THE GEESE.",
    ),
    Twist(
        "The village wants to be razed: it is insured for twice its worth, if {chapel} burns last. Orcs who burn things in the right order meet no alarm, and find a tip worth 20 XP. Only {leader} and the hired help have not been told.",
        "{aside}",
        "Everything here has a price on it, twice what it is worth. A jar of tinder has been left out, with a bow on it.",
    ),
    Twist(
        "It is the night of the full moon, and everyone here is a were-sheep. Half an hour in, the moon rises: all defenders deal half damage, and must follow whichever of them moves first. Any alarm before then, and they keep indoors and stay human.",
        "{green}",
        "There is wool on the well rope, at head height. A notice says FULL MOON TONIGHT, LEAVE GATES OPEN, FOLD YOUR CLOTHES.",
    ),
    Twist(
        "The village has only one set of valuables, which is run round the back from house to house to impress callers. Orcs who catch the barrow behind {green} (Sharp save) get the loot of any two undefended places at once.",
        "{lookout}",
        "A deep wheel rut runs behind every house. A note says: VISITORS! START THE BARROW.",
    ),
    Twist(
        "By custom, nobody may be refused who comes to {seat} singing and carrying a horse's skull. The defenders must answer verse for verse: on two Ego saves out of three, they hand over {prize} and a drink.",
        "{chapel}",
        "A horse's skull with ribbons on is kept under a pew, with the rules of the custom tied to its jaw.",
    ),
    Twist(
        "The whole village are retired bandits, and know every trick: sneaking has disadvantage. They are also all wanted. Read out any defender's real name from the old posters, and that one leaves at a run, once in each fight.",
        "{chapel}",
        "The hymn books are padded with WANTED posters. Take off the beards, and it is the congregation.",
    ),
    Twist(
        "A brook has been dammed in the hills above the village, by beavers whom {leader} has not paid. Promise them the furniture, and they let go when an orc whistles: everyone out of doors loses a turn and takes {hurt} damage, unless holding on to something.",
        "{green}",
        "A final demand has been gnawed into the maypole. A beaver is waiting by it for an answer.",
    ),
    Twist(
        "The village is being judged for Best Kept today. No defender will set foot on a flower bed, or shed blood where the judge can see. She is at {green}, and will stroll along with any orc who offers an arm (Ego save), as far as the door of {seat}.",
        "{lookout}",
        "A notice says: JUDGE HERE TODAY. WHATEVER HAPPENS, SMILE. A lady's glove and a score card lie under it.",
    ),
)
