"""Ways in, and what is hidden along them, for each type that a plan can have."""

from service.grunt.towngeon.tables.entries import Way

APPROACHES = {
    "road": (
        Way(
            "ego",
            "talk",
            "Up the {side} road to {place}, with one orc in ropes and the rest claiming the bounty.",
            "The prisoner laughs. The defenders act first.",
            "The orcs are inside, armed, and owed twopence.",
        ),
        Way(
            "strong",
            "lift",
            "Down the {side} road to {place}, behind a runaway cart that the orcs are pushing.",
            "The cart goes its own way. {hurt} damage, and the defenders act first.",
            "One defender is knocked flat, and loses a turn.",
        ),
        Way(
            "sharp",
            "sneak",
            "By the {side} road to {place}, at the back of somebody's funeral.",
            "The widow counts the mourners. The defenders act first.",
            "The orcs' first attacks have advantage, and there is ham.",
        ),
        Way(
            "ego",
            "talk",
            "Along the {side} road to {place}, measuring it, with a long string and an air of authority.",
            "Somebody asks about the potholes, and a crowd gathers. That is the alarm.",
            "The orcs are waved through, and brought tea.",
        ),
        Way(
            "ego",
            "talk",
            "Up the road from the {side} to {place}, as if invited.",
            "Somebody has seen an orc before. The defenders act first.",
            "The orcs are close enough to talk before anyone thinks of fighting.",
        ),
        Way(
            "sharp",
            "sneak",
            "Along the ditch of the {side} road to {place}.",
            "The ditch has a duck in it. The defenders act first.",
            "The orcs' first attacks have advantage.",
        ),
        Way(
            "ego",
            "talk",
            "Down the {side} road to {place}, roaring.",
            "It carries further than was meant. That is the alarm.",
            "One defender remembers an errand and leaves.",
        ),
        Way(
            "strong",
            "lift",
            "Up the {side} road to {place}, inside a borrowed haystack.",
            "It comes apart ten yards short. The defenders act first.",
            "The orcs' first attacks have advantage.",
        ),
        Way(
            "ego",
            "talk",
            "By the {side} road to {place}, hooded, as pilgrims with a skin complaint.",
            "They are asked which saint. The defenders act first.",
            "The orcs are waved through.",
        ),
    ),
    "track": (
        Way(
            "sharp",
            "skill",
            "By the footpath from the {side} to {place}, over eleven stiles.",
            "The last one collapses: {hurt} damage, and a farmer wants names.",
        ),
        Way(
            "ego",
            "talk",
            "In from the {side} to {place}, behind a flock of turkeys, as their drovers.",
            "The turkeys panic and arrive first. The defenders of {post} are ready.",
        ),
        Way(
            "strong",
            "skill",
            "Up the sunken lane from the {side} to {place}, thigh-deep in mud.",
            "The lane keeps the orc's boots: half speed for one fight.",
        ),
        Way(
            "sharp",
            "sneak",
            "Along the backs from the {side} to {place}, through everybody's washing.",
            "The orc arrives in a petticoat, with its owner close behind. Roll a complication.",
        ),
        Way(
            "ego",
            "skill",
            "By the short cut from the {side} to {place}, which one orc swears that it remembers.",
            "It takes an hour, and comes out at {start}.",
        ),
        Way(
            "sharp",
            "sneak",
            "By the back lane from the {side}, to {place}.",
            "A dog starts, and sets off all the others. The alarm comes in five minutes.",
        ),
        Way(
            "strong",
            "lift",
            "By the cart track from the {side} to {place}, lifting a mired wagon out of the way.",
            "It settles on the orc for {hurt} damage.",
        ),
        Way(
            "ego",
            "talk",
            "Along the drovers' track from the {side} to {place}, past a bull.",
            "The bull wins the staring match: {hurt} damage, and a noisy arrival.",
        ),
    ),
    "water": (
        Way(
            "strong",
            "lift",
            "Walking along the bottom from the {side} to {place}, under an upturned boat.",
            "The air runs out first: {hurt} damage.",
        ),
        Way(
            "ego",
            "talk",
            "Rowing in from the {side} to {place}, shouting 'Fresh eels!'",
            "Somebody wants some. The alarm comes in three rounds, unless eels are produced.",
        ),
        Way(
            "strong",
            "skill",
            "Swimming in from the {side} to {place}, breathing through reeds.",
            "The orc must drop a weapon or a piece of armor, or take {hurt} damage.",
        ),
        Way(
            "sharp",
            "skill",
            "By stolen boat from the {side}, to {place}.",
            "It sinks in full view, slowly. The defenders of {post} are ready.",
        ),
        Way(
            "sharp",
            "sneak",
            "Floating in from the {side} to {place}, in barrels.",
            "The orc arrives upside down and seasick: disadvantage in its first round of fighting.",
        ),
    ),
    "cover": (
        Way(
            "strong",
            "break",
            "Straight through the brambles on the {side}, into {place}.",
            "The brambles win on points: {hurt} damage.",
        ),
        Way(
            "sharp",
            "sneak",
            "From the {side} into {place}, inside a cow costume made from a cow.",
            "A bull takes an interest. The orcs arrive at a run, and that is the alarm.",
        ),
        Way(
            "ego",
            "talk",
            "From the {side} into {place}, signalling to each other with owl noises.",
            "Somebody in there knows about owls. The defenders of {post} are ready.",
        ),
        Way(
            "strong",
            "skill",
            "Along a drain from the {side}, and up into {place}.",
            "The orc sticks. Pulling it out takes ten minutes, or its armor.",
        ),
        Way(
            "sharp",
            "skill",
            "From the {side} into {place}, moving only when the wind does.",
            "The wind drops, with the orc on one leg in the open. Roll a complication.",
        ),
        Way(
            "sharp",
            "sneak",
            "On your bellies from the {side}, into {place}.",
            "A pheasant goes off underneath. The defenders of {post} come to look.",
        ),
        Way(
            "sharp",
            "sneak",
            "From the {side} into {place}, each orc holding a small bush.",
            "One bush has wasps: {hurt} damage, to be borne in silence or raise the alarm.",
        ),
        Way(
            "ego",
            "skill",
            "Lying up to the {side} of {place} until the dinner hour, without fidgeting.",
            "A fight breaks out over whose elbow that is. Roll a complication.",
        ),
    ),
    "postern": (
        Way(
            "sharp",
            "skill",
            "Round by the {side} to {place}, to try under the mat for a key.",
            "It is under a mousetrap: 1 damage, and a word that is heard inside.",
        ),
        Way(
            "ego",
            "talk",
            "Round by the {side} to {place}, to scratch and mew until somebody opens up.",
            "A boot is thrown, for {hurt} damage.",
        ),
        Way(
            "strong",
            "lift",
            "Round by the {side} to {place}, to lift the door quietly off its pins.",
            "It falls inward, like the crack of doom. That is the alarm.",
        ),
        Way(
            "sharp",
            "sneak",
            "To {place} from the {side}, in the week's delivery of cabbages.",
            "The cabbages are checked, with a fork: {hurt} damage.",
        ),
        Way(
            "strong",
            "break",
            "Round by the {side} to {place}, and through it with a shoulder.",
            "It opens outward. {hurt} damage, and whoever is inside acts first.",
        ),
        Way(
            "ego",
            "talk",
            "Round by the {side} to {place}, to knock and say 'Delivery.'",
            "'Of what?' The door stays shut, and the alarm comes in three rounds.",
        ),
        Way(
            "sharp",
            "sneak",
            "Waiting on the {side} by {place} until the slops come out, and catching the door.",
            "The orc catches the slops. It cannot sneak until it has washed.",
        ),
    ),
    "wall": (
        Way(
            "strong",
            "break",
            "Through a rotten patch in the {side} wall, to {place}.",
            "It was the patch next to it: {hurt} damage.",
        ),
        Way(
            "sharp",
            "skill",
            "Over the {side} wall to {place}, by vaulting pole.",
            "The orc stays on top of the pole, in full view. That is the alarm.",
        ),
        Way(
            "sharp",
            "sneak",
            "Up a ladder that the painters have left on the {side} wall, and across to {place}.",
            "The paint is wet. The orc leaves a trail, and cannot sneak.",
        ),
        Way(
            "strong",
            "skill",
            "Up the privy chute in the {side} wall, to {place}.",
            "It is in use. Disadvantage on Ego until the orc has washed.",
        ),
        Way(
            "strong",
            "skill",
            "Over the {side} wall on each other's shoulders, and down into {place}.",
            "The bottom orc sneezes. {hurt} damage to the top one.",
        ),
        Way(
            "sharp",
            "skill",
            "Over the {side} wall by rope and hook, to {place}.",
            "The hook catches a sentry's lunch. The defenders of {post} are ready.",
        ),
        Way(
            "strong",
            "lift",
            "Over the {side} wall to {place}, by throwing the smallest orc, with a rope.",
            "Nearly. {hurt} damage, and a mark on the wall.",
        ),
    ),
    "cliff": (
        Way(
            "ego",
            "skill",
            "Up the crag from the {side} to {place}, in the basket that brings up the milk.",
            "The orc looks down. It arrives with disadvantage for one fight.",
        ),
        Way(
            "strong",
            "lift",
            "Up the {side} face to {place}, roped together, with the strongest hauling.",
            "Everybody goes back down at once, for {hurt} damage each.",
        ),
        Way(
            "strong",
            "skill",
            "Up the crag from the {side} to {place}, where nobody thinks to look.",
            "A handhold turns out to be a nest: {hurt} damage, and start again.",
        ),
        Way(
            "sharp",
            "skill",
            "Up a goat path on the {side} of the crag, to {place}.",
            "The goat is coming down. {hurt} damage.",
        ),
    ),
    "ivy": (
        Way(
            "sharp",
            "skill",
            "Up the {side} ivy to {place}, treading only on the leaves that are asleep.",
            "It wakes, and holds the orc upside down until tickled. Roll a complication.",
        ),
        Way(
            "ego",
            "magic",
            "Up the {side} ivy to {place}, past a gargoyle who wants a password and will take a good insult.",
            "It has heard that one, and spits: {hurt} damage.",
        ),
        Way(
            "strong",
            "lift",
            "Bending back the ivy on the {side}, and being twanged in at {place}.",
            "The window is shut: {hurt} damage.",
        ),
        Way(
            "strong",
            "skill",
            "Up the ivy on the {side} of the tower, and in at {place}.",
            "The ivy is ticklish, and shrugs: {hurt} damage.",
        ),
        Way(
            "ego",
            "talk",
            "Asking the ivy on the {side} wall for a lift to {place}.",
            "It delivers the orc to {foyer} instead, gift-wrapped, and rings.",
        ),
        Way(
            "sharp",
            "sneak",
            "Up the {side} ivy to {place}, ducking under the windows.",
            "{leader} looks out, and empties a beaker: {hurt} damage, and the alarm.",
        ),
    ),
}

TRAPS = {
    "pit": (
        "A hidden pit. Sharp save, or {hurt} damage and a round to climb out.",
        "A hidden pit, with a badger in it. Sharp save, or {hurt} damage, mostly badger.",
        "A covered cesspit. Sharp save, or the orc cannot sneak until it has washed.",
    ),
    "snare": (
        "A snare. Sharp save, or hang by one foot, shedding loot, until cut down.",
        "A snare, baited with a pie. Ego save to leave it, or hang by one wrist, eating.",
    ),
    "tripwire": (
        "A tripwire hung with little bells. Sharp save, or that is the alarm.",
        "A tripwire tied to some bells and every spare pan. Sharp save, or that is the alarm.",
    ),
    "crossbow": (
        "A crossbow on a string. Sharp save, or {hurt} damage. It can be turned round.",
        "A crossbow on a string, set for a human's head. Sharp save, or {hurt} damage to an orc's chest.",
    ),
    "rune": (
        "A rune. Ego save, or the orc is a goose for three rounds, with its own HP.",
        "A rune that explodes when read. Whoever has the best Sharp makes an Ego save, or takes {hurt} damage.",
        "A rune. Ego save, or the orc is back in {garden}, facing away.",
    ),
}
# What somebody who knows of one calls it.
TRAP_NAMES = {"pit": "pit", "snare": "snare", "tripwire": "tripwire", "crossbow": "rigged crossbow", "rune": "rune"}

CACHES = (
    "Somebody's running-away money",
    "A jar of gold teeth, from several mouths",
    "The real accounts, and the difference",
    "A silver idol of a god who was banned",
    "Love letters to {leader}, in {his} own writing, and a locket",
    "The loot from the last raid, which was blamed on orcs",
    "A pot of old coins, with a king on them that nobody remembers",
    "A miser's hoard, with a note: 'Not yet'",
)
CACHE_SIGNS = (
    "It sounds hollow underfoot.",
    "Somebody has marked the spot NOTHING HERE.",
    "It is the only clean patch.",
    "Everyone who lives here steps over it.",
)
DOOR_SIGNS = (
    "A draught gives it away.",
    "There are fingermarks all round it.",
    "A coat-tail is caught in it.",
    "Muddy footprints walk straight into the wall.",
)
TUNNELS = (
    "It is one orc wide, and heavy armor must be dragged behind.",
    "Smugglers dug it, and left a candle.",
    "It is knee-deep in something. Sneaking out of it has advantage, until the smell arrives.",
    "{leader} means to leave by it.",
)
