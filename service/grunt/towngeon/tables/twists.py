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
        "{prize} is on show over a trapdoor with a bell on it, and is a copy. The real one is in the same room, under the hat, cloak or bottom of {leader}. Grabbing the copy is the alarm, and earns no XP.",
        "{aside}",
        "A craftsman's bill has been dropped here: 'To one copy, good enough for orcs, 4d.'",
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
            "The castle has been under siege for a year, by an army that went home without saying. The garrison is living on boot soup. Any defenders who are shown real food, and told the news, test morale.",
            "{gatehouse}",
            "A tally here says DAY 371. There is a belt on a plate, with a knife and fork.",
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
