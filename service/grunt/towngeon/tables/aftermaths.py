"""What follows a raid."""

from service.grunt.towngeon.plan import Kind

# How the raid leads on to `{next}`, which is of the kind given.
LEADS: dict[Kind, tuple[str, ...]] = {
    "village": (
        "The survivors go to stay with cousins in {next}, a village, and take the good spoons.",
        "A letter among the loot, from the village of {next}, says that it could never happen there.",
        "The chief wants something to go with {prize}, and has heard of just the thing in the village of {next}.",
        "The village of {next} sends a thank-you cake. The chief feels used.",
        "A child from the village of {next} writes to say that its reeve could beat your chief.",
        "The village of {next} has put up a sign: NOT RAIDED SINCE RECORDS BEGAN.",
        "One of the stolen hens is homesick, and keeps setting off toward {next}. It must know something.",
    ),
    "settlement": (
        "A receipt shows that everything really valuable went to the bank at {next} last week.",
        "The market town of {next} puts a price on the warband's heads, and has spelled the names wrong.",
        "A dealer in the town of {next} offers a fortune for {prize}, and pays in painted lead.",
        "The town of {next} puts on a play about the raid. It is a comedy.",
        "The town of {next} has started selling bits of the ruins, and has not offered you a share.",
        "A lawyer writes from the town of {next}. Nobody can read it, but it has a tone.",
        "Half of the coins turn out to be tin, and stamped 'A Present from {next}'.",
    ),
    "castle": (
        "{leader} has a godparent at {next}, who has a moustache, a garrison and a long memory.",
        "A herald brings a bill for the damage, payable in person at {next}. The crest on it is a castle, looking cross.",
        "The knights of {next} announce that they drove the orcs off, and are having a feast about it.",
        "A key among the loot is labelled '{next}, back door'. It seems rude not to.",
        "The garrison of {next} is heard to say that it would like to see you try that on a real castle.",
        "A knight from {next} nails a challenge to the cave, and bends the chief's good nail.",
        "The chief has been looking at a picture of {next}, and holding curtains up against it.",
    ),
    "wizard_tower": (
        "At night {prize} glows, and points toward {next}, where a wizard wants it back.",
        "Everyone who was on the raid has started to hiccup bubbles. The curse is signed, with an address: {next}.",
        "An eye with wings follows the warband home, takes notes, and flaps off toward {next}, where a wizard is waiting to read them.",
        "A wizard writes from {next} to order six more raids like that one, and encloses no payment.",
        "The smoke drifts over {next}, and comes back with a note from the wizard, and teeth.",
        "Next morning the cave is a foot to the left. There is a surveyor's peg, from {next}.",
        "The shaman loses an argument by post with the wizard of {next}, and wants the last word delivered.",
    ),
}
FEASTS = (
    "The chief is delighted with {prize} for nearly a day.",
    "There is a feast, and the orc who did least tells the story.",
    "The smoke of {town} can be seen from the cave, and the old orcs say that it was thicker in their day.",
    "The shaman says that it was all foretold, and takes a tenth.",
    "The Skullchewers say that they could have done it, if they had wanted.",
    "Somebody makes up a song about {town}. It has one word, and is very popular.",
    "The loot is shared out fairly, and the wounded from that are expected to live.",
    "The cubs play at {town} for weeks. Nobody wants to be {leader}.",
    "The chief makes a speech, and is thanked for planning it all.",
    "By the third telling there were two hundred defenders, and a dragon.",
    "Somebody asks who was meant to be carrying {prize}. It is found in the end, under the cook.",
    "There is a minute's silence for the fallen, which lasts nearly four seconds.",
    "A sign goes up at {town}: UNDER NEW MANAGEMENT. It is the only thing standing.",
    "Everyone sleeps for two days, in a heap, smelling of smoke.",
)
