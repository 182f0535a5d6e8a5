"""What the orcs do not know, and where they can find it out. Each should change what a clever warband does."""

from service.grunt.towngeon.plan import Kind
from service.grunt.towngeon.tables.entries import Twist

_HUMAN = (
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
)

TWISTS: dict[Kind, tuple[Twist, ...]] = {
    "village": (
        *_HUMAN,
        Twist(
            "{leader} died on Sunday, and the one in {seat} is a passing actor, hired to keep the king from appointing somebody worse. The actor fights only for the look of it, and takes any chance of a big death scene. Applaud, and the defenders there think that it is over, and test morale.",
            "{aside}",
            "A script lies here, headed THINGS THAT {LEADER} WOULD SAY.",
        ),
        Twist(
            "A famous hero has retired here, and is asleep in {aside}. Woken by the alarm, she joins the first wave with the stats of {leader}. She is as deaf as a post on her left side. Turn her over, or steal her teeth, and she stays put.",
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
            "The geese are the real defence. While they live on {green}, any noise there is the alarm. They can be bought with bread, and will then turn on the defenders of {seat}, who each lose their first turn.",
            "{lookout}",
            "The standing orders here read, in full: 1. TELL THE GEESE.",
        ),
        Twist(
            "The village wants to be razed: it is insured for twice its worth, if {chapel} burns last. Orcs who burn things in the right order meet no alarm, and find a tip worth 20 XP. Only {leader} and the hired help have not been told.",
            "{aside}",
            "Everything here has a price on it, twice what it is worth. A jar of tinder has been left out, with a bow on it.",
        ),
    ),
    "settlement": (
        *_HUMAN,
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
            "The watch at {gatehouse} and the company in {barracks} hate each other. Neither comes to help the other, and an insult carried from one to the other (Ego save) starts a brawl that takes half of each out of the raid.",
            "{gatehouse}",
            "A rude drawing here shows the company from {barracks}, with labels. It asks for a reply.",
        ),
    ),
    "castle": (
        *_HUMAN,
        Twist(
            "Two people claim to be {leader}, and the garrison obeys whichever spoke last. The other is sulking in {aside}, and is just as convincing. Brought along, the spare cancels one order in each fight: the defenders lose a turn.",
            "{gatehouse}",
            "The day's orders are pinned here twice, in the same writing. Each says to ignore the other.",
        ),
        Twist(
            "The king is staying here in disguise, as a kitchen hand, in {aside}, and everybody knows. No defender dares strike an orc who is standing next to him. He is having a wonderful time, and thinks that the orcs are part of it.",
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
    ),
    "wizard_tower": (
        Twist(
            "{leader} is only the apprentice. The real wizard is a newt in {cellar}, and wants changing back, which takes a sincere apology from anybody at all. Restored, the old wizard removes two defenders of the orcs' choice, and goes to lie down.",
            "{garden}",
            "The brass plate by the path has a new name stuck over the old. Small wet footprints spell CELLAR.",
        ),
        Twist(
            "Every spell in the tower is tied to the word 'begone'. Whoever is pointed at when it is said lands in {garden}, unhurt. {leader} uses it once on an orc, in the first round. It works just as well for orcs, once each, on an Ego save.",
            "{foyer}",
            "A notice says: STAFF ARE REMINDED NOT TO SAY THE B-WORD WHILE POINTING. There is a dent in the lawn outside.",
        ),
        Twist(
            "The tower is alive, and hates its tenant, who puts nails in it. Orcs who pat a wall and speak kindly (Ego save) have doors opened and traps sprung for them. Breaking anything ends that, and then the stairs go flat: {hurt} damage.",
            "{foyer}",
            "The wall flinches from a picture hook, and the damp beneath it is salty.",
        ),
        Twist(
            "{leader} can only be hurt properly by somebody who is not trying: all aimed blows do half damage. Accidents do double. Dropped furniture, strays, cleaves and anything thrown with the eyes shut (disadvantage) all count.",
            "{cellar}",
            "A prophecy is filed here: 'No foe shall mean thee harm and do it.' A later hand has added: 'Get the stair carpet fixed.'",
        ),
        Twist(
            "{leader} keeps {his} life in a pickled egg, in {cellar}. While it is whole {he} gets up again, once, at half HP. An orc who holds it up and opens wide can name any terms.",
            "{foyer}",
            "A note on the mirror says: WHOEVER DOES THE SHOPPING, THE EGG IN THE CELLAR IS NOT FOR EATING.",
        ),
        Twist(
            "{leader} sent the rumour, and wants orcs: the great spell needs one, freely entering {seat} on its own feet. The first to walk in takes {hurt2} damage. One who is carried, thrown or pushed in spoils it, and the wizard takes that instead.",
            "{cellar}",
            "A recipe is pinned here, with everything ticked but the last line: '1 orc (must walk in by itself).'",
        ),
        Twist(
            "The tower leaves at moonrise, in one hour of play, for a desert a long way off. It shudders at the half hour and at ten minutes. Pulling the big plug in {cellar} strands it, and the defenders of {seat} come down to see why.",
            "{garden}",
            "A note for the milkman says NONE TOMORROW, OR EVER. The pumpkins have been roped down.",
        ),
        Twist(
            "Nothing that serves {leader} can attack anyone in a pointed hat: it was simpler than teaching them faces. Each hat works until its wearer attacks. One can be made of anything stiff, with a Sharp save. The wizard is not fooled.",
            "{garden}",
            "The statue has snails all over it, except on its pointed hat. A sign says HATS MUST BE WORN.",
        ),
        Twist(
            "{leader} is being examined today for a higher grade, and takes the orcs for the practical. {he} must not be seen to get help. Orcs who carry a clipboard, or a slate, can send away the other defenders of {seat} on an Ego save.",
            "{foyer}",
            "A card on the mirror says: EXAMINERS, PLEASE GO STRAIGHT UP. THE MONSTERS LOOK VERY REAL THIS YEAR.",
        ),
        Twist(
            "{prize} is all that holds the tower up. Five rounds after it leaves {seat}, the whole thing comes down: {hurt3} damage to anyone inside, and the razing is done. Put something of the same weight in its place, or plan a quick way down.",
            "{cellar}",
            "The tower does not quite touch its foundations. A hand can be passed through the gap.",
        ),
        Twist(
            "It has been the same day here for sixty years, and the defenders do just the same things each time round. Orcs who watch any place for five minutes have advantage on everything there. Whatever is still inside at midnight is put back, orcs too.",
            "{garden}",
            "A bird flies into the statue, and shakes its head. A minute later, it does it again, in the same dent.",
        ),
        Twist(
            "{leader} has a streaming cold. Any dust, pepper, smoke or feathers in the air, and each of {his} attacks and spells hits one of {his} own side on a 1 to 3 in 6.",
            "{foyer}",
            "A sneeze comes from far above, and the rug turns briefly into ducks. A notice says NO DUSTING.",
        ),
        Twist(
            "The staff are bound to serve for as long as {leader} never says 'please'. If {he} can be tricked, bargained or squeezed into it, every other defender in the tower walks out.",
            "{cellar}",
            "The staff's contract is nailed up here, with one clause underlined by many different hands.",
        ),
        Twist(
            "All the magic comes up a pipe from {cellar}. Turning off the tap (Strong save) leaves {leader} with no spells and half damage for ten minutes, until somebody is sent down to look. That is just time to climb the stairs, without stopping to loot.",
            "{foyer}",
            "A warm pipe runs up the wall, humming. A label says: IF MAGIC FAILS, CHECK TAP IN CELLAR.",
        ),
    ),
}
