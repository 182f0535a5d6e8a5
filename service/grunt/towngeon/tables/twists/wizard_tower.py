"""What the orcs do not know about a wizard tower."""

from service.grunt.towngeon.tables.entries import Twist

TWISTS = (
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
    Twist(
        "Whatever is written on a label here becomes true for a round, and the wizard has left the pen in {cellar}. It has ink for three words. A label must be stuck on by hand (Sharp save), and {leader} can read it and laugh it off on a 1 to 3 in 6.",
        "{foyer}",
        "A brick labelled FEATHER drifts by. A note says: PEN IS IN THE CELLAR, DO NOT LABEL THE CAT AGAIN.",
    ),
    Twist(
        "The defenders are all mice, enchanted, and have not quite got over it. Cheese costs them a turn, and a good miaow (Ego save) makes them test morale. Each trick works twice. {leader} is not a mouse.",
        "{garden}",
        "The guards' wage slips have blown into the pumpkins. They are paid in rind.",
    ),
    Twist(
        "{leader} has one wish left, and has been careful for thirty years. The genie is in the room, and bored. If {he} can be goaded into a sentence that starts 'I wish' (Ego save, once), it is granted in the way that suits the orcs best.",
        "{foyer}",
        "A swear box stands by the mirror, marked I W*SH. It is empty, and polished by worry.",
    ),
    Twist(
        "The tower's magic cannot stand rhyme. A couplet from a player undoes one trap, lock or spell, three times in all. {leader} knows, and speaks very carefully, mostly about oranges.",
        "{garden}",
        "A sign says NO POETS. Under it someone has chalked 'I hate to wait, so go, you gate', and there are two hinges and no gate.",
    ),
    Twist(
        "The tower's real owner is the cat, and {leader} is its familiar. The cat is asleep in {cellar}. Whoever it is sitting on cannot be attacked by anyone here. It stays for three rounds, or for the whole raid if there is fish.",
        "{foyer}",
        "The post on the rug is all addressed to Archmage Tibbles. The portrait has been hung at ankle height.",
    ),
    Twist(
        "All the tower's magic is hired, and the meter is in {cellar}. Take the coins out (Strong save), and they are worth 20 XP. Then in the second round of the fight in {seat} it runs out, and {leader} spends two turns looking for change.",
        "{foyer}",
        "The braziers gutter, something goes 'clunk' below, and they flare up again. A red bill is tucked in the mirror.",
    ),
    Twist(
        "{leader} is also here from next week, singed and sorry, and hiding at {aside}. This one wants the raid over quickly, before the bit with the ceiling, and tells the orcs every move: they have advantage in the first two rounds at {seat}.",
        "{garden}",
        "Scorched footprints start in the middle of the lawn, and tiptoe off toward {aside}.",
    ),
    Twist(
        "The tower's wards are set for heroes, and hurt in proportion to virtue. Traps ignore any orc who has just done something really petty, to a friend. An orc who does a kindness indoors takes {hurt} damage.",
        "{garden}",
        "A pair of shining boots stands smoking by the door. A rat strolls past them, with somebody else's lunch.",
    ),
    Twist(
        "{leader} has hiccups, and each one moves {him} to another floor. At the end of every round in {seat}, on a 1 or 2 in 6, {he} is gone for a round. A good fright (Ego save) cures it, and {he} is grateful enough to talk terms.",
        "{foyer}",
        "Somebody in a robe appears on the rug, says 'Hic', and is gone, leaving a glass of water in the air.",
    ),
    Twist(
        "The tower is a model in a bottle, and the bottle is in {cellar}. Whatever is done to it is done to the tower. One shake costs everyone upstairs {hurt} damage, and the orcs too unless they hold on (Strong save). A second breaks it.",
        "{foyer}",
        "A thumbprint six feet wide is smeared across the outside of the window. A note says: DUST THE BOTTLE IN THE CELLAR GENTLY.",
    ),
)
