"""The chapel."""

from service.grunt.towngeon.tables.entries import (
    PlaceTable,
    Scene,
    bluff,
    burn,
    heave,
    smash,
    sneak,
)

TABLE = PlaceTable(
    "the chapel",
    "the altar",
    sights=(
        "Hard pews face a plain altar. The bell rope sways a little.",
        "A painted saint is smiting painted orcs above the altar. One looks like your aunt.",
        "It is colder in here than outside, brazier or no. The bell hums when you breathe.",
        "Candle smoke, damp wool, and pews polished by two centuries of fidgeting.",
        "A notice by the bell says that the roof fund stands at fourpence.",
        "Coloured light falls across the pews and makes you all look briefly nice.",
        "The statue by the altar has a bucket on one arm, for the drip.",
        "Somebody has carved a whole life's opinion of the sermons into the back pew.",
        "It is very quiet, and makes you want to find out how loud it could be.",
    ),
    scenes=(
        Scene(
            "A woman is arranging flowers by the altar as if they had wronged her.",
            "{woman} of the flower rota",
            "is at war with the cake rota. She will lock the rope of {bell} in her cupboard if the orcs promise to sit on a certain sponge.",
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
            "is stone deaf and reads lips, but not round tusks. She rings {bell} a round after she sees an orc, unless it is holding a broom.",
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
        Scene(
            "A verger is following you with a long pole, putting out candles in a marked manner.",
            "{man} the verger",
            "wants to lock up. He will show the orcs the quickest way to anywhere else, and it passes {post} unseen.",
        ),
        Scene(
            "A baby is being held over a basin. Everyone turns round, and the baby smiles at you.",
            "{woman} the mother",
            "is a godparent short. An orc who stands (Ego save) is family, and one defender, an uncle, will not fight it.",
        ),
        Scene(
            "A monk is copying a book, and has just made a blot.",
            "Brother {man}",
            "has nothing left to lose. He will forge any one document, beautifully, with a snail in the margin. It gets the orcs past {post}.",
        ),
    ),
    feats=(
        smash(
            "Tear the clapper out of {bell}.",
            "There will be no alarm, and the clapper is a fine club.",
            "BONG. That is the alarm.",
        ),
        heave(
            "Topple the pews like dominoes.",
            "Anyone among them takes {hurt} damage, and the door can be blocked.",
            "They topple the other way, for {hurt} damage.",
        ),
        burn(
            "Tip the brazier onto the rope of {bell}.",
            "It burns up out of reach, and there will be no alarm.",
            "The orc grabs the rope to steady itself. That is the alarm.",
        ),
        sneak(
            "Shuffle up the aisle on your knees, hooded.",
            "The orc can take one piece of loot from here, and nobody looks twice.",
            "It is handed the collection plate, and must put in a piece of loot or raise the alarm.",
        ),
        bluff(
            "Get behind the statue and be the voice of the saint.",
            "One commandment is carried to {post}, and obeyed for ten minutes.",
            "The saint is asked a hard question. That is the alarm.",
        ),
        heave(
            "Tip the altar, and see what is under it.",
            "The last priest's savings, worth 10 XP.",
            "The last priest. The orc has disadvantage on Ego for one fight.",
        ),
        burn(
            "Put all the incense on the brazier at once.",
            "Holy fog fills the place: the orcs can leave unseen, or have advantage on their first attacks in it.",
            "The orc smells of sanctity, and cannot sneak until it has rolled in something.",
        ),
        smash(
            "Pull down {bell}.",
            "There will be no alarm, and one orc has a very large helmet.",
            "It comes down over the orc, ringing. That is the alarm.",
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
        "A halo, brass, adjustable",
        "A year's candles, hardly nibbled",
        "The bishop's spare hat",
    ),
    gear=("idol", "under the altar, labelled DO NOT"),
)
