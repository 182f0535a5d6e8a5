"""What every village has."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak

LOOKOUT = PlaceTable(
    "the lookout",
    "the log pile",
    sights=(
        "The tent has a doormat. The beacon has a bird's nest in it.",
        "A chart by the tent shows the outlines of an orc, a troll and the vicar, so that nobody makes that mistake again.",
        "A beacon stands ready beside a sagging tent.",
        "Here is the whole frontier of {town}: one tent, one beacon, some logs.",
        "A sign by the beacon says NO ORCS. The picture is hurtful.",
        "Someone has dried socks on the weapon rack, and the wind is in your direction.",
        "The beacon reeks of fresh pitch. The tent reeks of old onions.",
    ),
    scenes=(
        Scene(
            "A man is carving a wooden soldier, life size. Two finished ones are propped facing the road.",
            "{man} the whittler",
            "makes the garrison look bigger. For a kind word he carves an orc, which soaks up the first round of attacks wherever it is stood.",
        ),
        Scene(
            "A woman is hanging kippers on the beacon.",
            "{woman} the fish-smoker",
            "lights it a little most days, so nobody takes much notice of it now. She sells kippers that any dog will follow anywhere.",
        ),
        Scene(
            "A sweetheart with a posy is gazing down the road, and tries to see round you.",
            "{woman} the dairymaid",
            "is waiting for a lad from {mill}. Tell her that he is waiting there, and she goes, and nobody from there answers any alarm.",
        ),
        Scene(
            "A scholar is sketching you and checking the result against a book.",
            "{man} the naturalist",
            "has waited years to see orcs in the wild. He begs them to act naturally, and will lie to anyone to keep them undisturbed.",
        ),
        Scene(
            "A man stands up from behind the logs with both hands raised and a white flag, ironed.",
            "{man} the village coward",
            "has been ready for years. He brings a list of who has what, and hopes that they will start with his brother-in-law, in {aside}.",
        ),
        Scene(
            "An old man squints at you from a stool and asks if you are the thatchers.",
            "{man} the watchman",
            "has seen nothing past his knees in ten years. Any orc who talks sensibly about thatch is waved in and told to report to {seat}.",
        ),
        Scene(
            "A woman is chalking a tally on a board: DAYS WITHOUT ORCS, 412.",
            "{woman} the tally-keeper",
            "has a bet on 500. She will swear that the orcs are large cousins of hers, so long as nothing is on fire.",
        ),
        Scene(
            "Two boots stick out of the tent, snoring.",
            "{man} the night watch",
            "answers any question in his sleep, truthfully. He wakes at the third, and screams.",
        ),
        Scene(
            "A woman with a covered basket is telling the tent what she thinks of it.",
            "{woman} the dinner-carrier",
            "takes pies to {post} next. Whoever has her basket and shawl gets within arm's reach there before anyone looks up.",
        ),
        Scene(
            "A thin man sits behind a slotted box marked TOLL, with his hand already out.",
            "{man} the toll-keeper",
            "charges a penny a leg and has no rule against orcs. His receipt puts off one fight for a round, while it is read.",
        ),
        Scene(
            "A young man is rehearsing a speech at the log pile. It begins, 'Halt, foul brutes.'",
            "{man} the volunteer",
            "faints at the second line. Let him finish, and applaud, and he will carry the loot.",
        ),
    ),
    feats=(
        smash(
            "Pull out the tent pegs.",
            "One defender is wrapped up for two rounds, swearing.",
            "The pole springs back, for {hurt} damage.",
        ),
        heave(
            "Tip the beacon over.",
            "It rolls away in pieces, and will warn nobody.",
            "It lands on the orc for {hurt} damage.",
        ),
        sneak(
            "Crawl behind the log pile.",
            "The orcs are past, or have advantage on their first attacks {here}.",
            "The logs go, one after another, for some time. Whoever is {here} acts first.",
        ),
        burn(
            "Fire the tent from behind.",
            "Everyone {here} spends their first turn saving their bedding.",
            "A spark finds the beacon. That is the alarm.",
        ),
        smash(
            "Kick out the weapon rack.",
            "The spare spears snap: whoever answers the alarm has disadvantage on their first attack.",
            "A spear springs up for {hurt} damage.",
        ),
    ),
    loot=(
        "A brass spyglass with a spider in it",
        "The watch's beer money",
        "A ham, meant to last the month",
        "A horn with a silver lip, plugged with cheese",
        "A good wool cloak, still warm",
        "Loaded dice and their winnings",
    ),
    gear=("weapon", "on the weapon rack"),
)

GREEN = PlaceTable(
    "the green",
    "the well",
    sights=(
        "There is a goose in the stocks. The others seem to think that it had it coming.",
        "The whole village fits round this patch of grass, and has been watching itself across the well for centuries.",
        "A maypole, a well and the stocks: all the fun that {town} allows.",
        "Geese patrol the green from well to maypole like creditors.",
        "The green has been swept. Somebody has swept grass.",
        "Old ribbons flap from the maypole, and a goose stands in the trough.",
        "Every shutter round the green closes, one after another. The geese stay.",
    ),
    scenes=(
        Scene(
            "A man in a cart-horse's straw hat is standing very still by the maypole.",
            "{man} the village idiot",
            "is by far the cleverest person here, and holds the post for the hours. He will swap the whole plan of the defences for some intelligent talk.",
        ),
        Scene(
            "A tinker has laid out every pot in the village, and lost track of whose is whose.",
            "{man} the tinker",
            "can make any orc a pot helmet that stops the next blow entirely. The owner, in {aside}, will want a word.",
        ),
        Scene(
            "A woman with a divining rod walks into you. The rod is pointing at your purse.",
            "{woman} the dowser",
            "has never found water, only money. She can point to any cache in the village, for a third.",
        ),
        Scene(
            "Two old men are playing draughts on the rim of the trough. One says, 'Orcs.' The other says, 'Your move.'",
            "{man} the champion",
            "is about to lose for the first time. Upset the board by accident, and he will ask the defenders of {post} to come and judge whose fault it was.",
        ),
        Scene(
            "A drover is asleep against the well, with a rope round his wrist. It goes off round the corner, and twitches.",
            "{man} the drover",
            "has an ox on the other end. It can pull the door, or most of the front, off any one building.",
        ),
        Scene(
            "A man with cabbage in his hair wishes you good day.",
            "{man} the cheat",
            "got out of the stocks an hour ago and wants the whole village to suffer. He will lead the way anywhere, cackling, which gives disadvantage on sneaking.",
        ),
        Scene(
            "Six men with ribbons on their knees are hitting sticks together, out of time.",
            "{man} the dance-master",
            "is one dancer short and past caring. An orc who keeps the step (Sharp save) can be danced right up to {seat}.",
        ),
        Scene(
            "A woman is winding up the bucket, and is not going to stop for the likes of you.",
            "{woman} the gossip",
            "trades one secret for each scandal about the chief. She checks the details.",
        ),
        Scene(
            "A crier unrolls a scroll, sees you, and starts looking for the right paragraph.",
            "{man} the crier",
            "will cry anything that is handed to him in writing. One false notice empties {post} for ten minutes. Can any orc spell?",
        ),
        Scene(
            "A tiny old woman with a switch is counting the geese. She counts you too.",
            "{woman} the goose-wife",
            "can aim the flock. For a promise to spare it, she sets it on one foe, who loses two turns and some dignity.",
        ),
        Scene(
            "A man with a rosette is measuring a marrow while three growers watch him like hawks.",
            "{man} the judge",
            "dares not pick a winner. If an orc does, the losers start a brawl that covers any noise for ten minutes.",
        ),
    ),
    feats=(
        heave(
            "Uproot the maypole.",
            "It is a ram for two orcs, and opens any one door without a save.",
            "The ribbons win. The orc is tied up for a round, festively.",
        ),
        sneak(
            "Get past the geese.",
            "The orcs reach the next place unheard, with advantage on their first attacks.",
            "Honking. A goose follows that orc for the rest of the raid, and it cannot sneak.",
        ),
        smash(
            "Wreck the well's windlass.",
            "With no buckets, every fire that the orcs set takes without a save.",
            "The handle spins back for {hurt} damage.",
        ),
        burn(
            "Make a bonfire of the stocks.",
            "Half the village has sat in them. Nobody on the green will raise the alarm.",
            "The smoke brings the defenders of {post} in three rounds.",
        ),
    ),
    loot=(
        "The gilt cockerel off the maypole",
        "A bucketful of wishing pennies",
        "The fattest goose, furious",
        "The prize cup for Tidiest Village",
        "A purse dropped in the general leaving",
        "Forty yards of silk ribbon",
    ),
    cell="locked in the stocks, under a sack",
)

MANOR = PlaceTable(
    "the manor",
    "the table",
    sights=(
        "The only rug in {town} lies before the hearth. People walk round it.",
        "One room, trying hard to be a palace: a curtained bed, a desk, a chest with three locks.",
        "It smells of beeswax and other people's rent. The bed could sleep a plough team.",
        "Over the hearth hangs a portrait of {leader}, a foot taller than life.",
        "The shelves hold eleven ledgers and one book. The table is laid for one, with food for five.",
    ),
    scenes=(
        Scene(
            "A tutor is teaching a row of empty stools how to bow.",
            "{man} the dancing master",
            "is paid whether anybody comes or not. Five minutes of footwork (Sharp save) gives an orc 1 more Defense for the next fight.",
        ),
        Scene(
            "A tenant stands on the bare boards, turning his hat round and round.",
            "{man} the tenant",
            "is here to explain about the rent, and would be glad to see the desk on fire. He has the key to {barn}.",
        ),
        Scene(
            "A very fat spaniel is being fanned by a maid.",
            "{woman} the maid",
            "would hand the dog to anybody. {leader} loses a turn the first two times that it licks an orc.",
        ),
        Scene(
            "A man in riding boots has his feet on the table, and says that he was here first.",
            "{man} the bailiff's man",
            "has come to seize the furniture. He has a cart and a warrant, and will take any loot out of the village past anybody, for a quarter.",
        ),
        Scene(
            "A housekeeper looks at your feet, then at the floor, then at you.",
            "{woman} the housekeeper",
            "fears nothing but mud. Orcs who wipe their feet get the key to the chest. The rest get the mop, and disadvantage on their next roll.",
        ),
        Scene(
            "A clerk at the desk says that you will need an appointment.",
            "{man} the clerk",
            "keeps two sets of books. Read the true one aloud anywhere, and the defenders there test morale.",
        ),
        Scene(
            "The bed curtains part, and a very old voice asks if that is the soup.",
            "Old {woman}, mother of {leader},",
            "thinks her child a disappointment. Carried into the fight, she says so, and {he} has disadvantage until she is put down.",
        ),
        Scene(
            "A man is halfway through hiding spoons down his hose.",
            "{man} the footman",
            "has been robbing the place for years, and a raid would cover it nicely. He will unbar any door if the orcs take the blame.",
        ),
        Scene(
            "A painter begs you to hold that pose.",
            "{woman} the painter",
            "is sick of flattering {leader}. Ten minutes' sitting buys a likeness so dreadful that showing it makes one foe test morale.",
        ),
    ),
    feats=(
        smash(
            "Burst the chest.",
            "It holds everyone's debts. Any villager will do one favour to see theirs eaten.",
            "A needle in the lock does {hurt} damage.",
        ),
        burn(
            "Rake the hearth onto the bed.",
            "Burning feathers fill the room: defenders {here} have disadvantage for a round.",
            "The orc is tarred with hot goose down for {hurt} damage.",
        ),
        heave(
            "Yank the rug.",
            "One defender, or all the furniture, goes flat and loses a turn.",
            "It is nailed down. The orc goes flat instead.",
        ),
    ),
    loot=(
        "Eleven silver spoons and a painted wooden one",
        "The quarter's rents, in a sock",
        "A chain of office, mostly brass",
        "A feather bolster as big as a pig",
        "The village seal, and wax enough for mischief",
        "A pewter chamber pot with a crest",
    ),
    gear=("armor", "under the bed"),
)

CHAPEL = PlaceTable(
    "the chapel",
    "the altar",
    sights=(
        "Hard pews face a plain altar. The bell rope sways a little.",
        "A painted saint is smiting painted orcs above the altar. One looks like your aunt.",
        "It is colder in here than outside, brazier or no. The bell hums when you breathe.",
        "Candle smoke, damp wool, and pews polished by two centuries of fidgeting.",
        "A notice by the bell says that the roof fund stands at fourpence.",
        "Coloured light falls across the pews and makes you all look briefly nice.",
    ),
    scenes=(
        Scene(
            "A woman is arranging flowers by the altar as if they had wronged her.",
            "{woman} of the flower rota",
            "is at war with the cake rota. She will lock the bell rope in her cupboard if the orcs promise to sit on a certain sponge.",
        ),
        Scene(
            "A penitent is counting on his fingers, and has started on his toes.",
            "{man} the sinner",
            "is short of one really good sin for Sunday. He will do anything that the orcs suggest, once, provided that it is wrong.",
        ),
        Scene(
            "A painter up a ladder is doing the damned, and asks you to turn toward the light.",
            "{man} the painter",
            "gives every devil the face of {leader}, who has not looked up yet. He lends his ladder, which reaches any window in {town}.",
        ),
        Scene(
            "A curate beams at you. He has never had so many in on a weekday.",
            "{man} the curate",
            "wants a convert. An orc who sits through the sermon (Ego save) is blessed, and may reroll one die tonight.",
        ),
        Scene(
            "A broad woman is greasing the bell's wheel, her back to you.",
            "{woman} the bell-ringer",
            "is stone deaf and reads lips, but not round tusks. She goes for the rope a round after she sees an orc, unless it is holding a broom.",
        ),
        Scene(
            "A bride stands at the altar with a wilting posy, tapping her foot.",
            "{woman} the bride",
            "has waited two hours. The groom is hiding in {aside}. Deliver him, and her eight aunts will block any one door.",
        ),
        Scene(
            "A man is gluing a label onto a chicken bone.",
            "{man} the relic-seller",
            "has sold nine of the saint's fingers. To keep that quiet he will proclaim the orcs a judgement, and one band of defenders tests morale.",
        ),
        Scene(
            "The choir sees you, and goes up an octave.",
            "{woman} the choir-mistress",
            "has lacked a bass for years. While an orc sings, the din hides any noise made here or next door.",
        ),
        Scene(
            "A coffin rests before the altar. It has air holes.",
            "{man} the deceased",
            "is dodging his taxes. He will swap places with an orc, and the bearers will set the box down wherever it tells them.",
        ),
        Scene(
            "A voice from a slot in the wall asks what year it is.",
            "{woman} the hermit",
            "was walled up at her own request and has heard every confession since. For a sausage she tells one, and shouting it makes any one defender flee.",
        ),
    ),
    feats=(
        smash(
            "Tear the clapper out of the bell.",
            "The bell is silenced, and the clapper is a fine club.",
            "BONG. That is the alarm.",
        ),
        heave(
            "Topple the pews like dominoes.",
            "Anyone among them takes {hurt} damage, and the door can be blocked.",
            "They topple the other way, for {hurt} damage.",
        ),
        burn(
            "Tip the brazier onto the bell rope.",
            "It burns up out of reach, and nobody can ring.",
            "The orc grabs the rope to steady itself. That is the alarm.",
        ),
        sneak(
            "Shuffle up the aisle on your knees, hooded.",
            "The orc reaches the altar or the bell before anyone looks twice.",
            "It is handed the collection plate, and everyone turns to watch.",
        ),
    ),
    loot=(
        "A pair of silver candlesticks",
        "The saint's kneecap, in a jewelled box",
        "The poor box, surprisingly heavy",
        "An altar cloth that would make a fine cape",
        "The good wine, labelled VINEGAR",
        "A hymn book with gold clasps",
        "A censer, still going",
    ),
    gear=("idol", "under the altar, labelled DO NOT"),
)
