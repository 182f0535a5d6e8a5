"""What happens in a raid, and after it."""

from typing import NamedTuple

from service.grunt.towngeon.plan import Kind


class Signal(NamedTuple):
    place: str
    name: str
    silenced: str


_BELL = Signal("chapel", "the bell", "Silence the bell first, and there is no alarm.")
_HORN = Signal("gatehouse", "the horn", "It hangs by the winch. Plug it or pocket it first, and there is no alarm.")

SIGNALS: dict[Kind, tuple[Signal, ...]] = {
    "village": (
        _BELL,
        Signal(
            "lookout",
            "the beacon",
            "Wreck or soak the beacon first, and the alarm is only shouting: everyone comes three rounds later.",
        ),
    ),
    "settlement": (_BELL, _HORN),
    "castle": (
        _BELL,
        _HORN,
        Signal("bailey", "the iron triangle", "It hangs on the well. Drop it in first, and there is no alarm."),
    ),
    "wizard_tower": (
        Signal("foyer", "the screaming statue", "Gag it first, with anything, and there is no alarm."),
        Signal("garden", "the shouting fountain", "Bung it up first, and the alarm is only a gargle."),
        Signal("foyer", "the tell-tale mirror", "Hang a cloak over it first, and there is no alarm."),
    ),
}
TRIGGERS = (
    "a defender gets away",
    "a fight reaches its fourth round",
    "anything bigger than a hat is set on fire",
    "the orcs leave a body where it can be seen",
    "an orc uses an idol and it gets weird",
    "an orc shouts its own name",
)
ARRIVALS = (
    "at a run",
    "still chewing",
    "half dressed",
    "in no hurry to be first",
    "puffing",
    "with a bucket, having misheard",
    "in a filthy temper",
)

_ANYWHERE = (
    "Three goblins have been following the warband, and start looting behind it. One piece of loot goes every ten minutes until they are dealt with.",
    "The chief's nephew turns up to help, with a drum.",
    "A cloudburst. For ten minutes nothing out of doors will burn, and sneaking has advantage.",
    "A wandering hero arrives at {start}, asks the way to the dungeon, and will fight for whoever explains things first.",
    "The loot sack splits. Everything taken so far is rolling toward {post}.",
    "One defender from {post} wanders in alone, doing up a belt, and is as surprised as anyone.",
    "A small dog attaches itself to the ugliest orc, adoringly. It barks when it is happy.",
    "A runner comes from the chief, who now also wants a nice chair.",
)
COMPLICATIONS: dict[Kind, tuple[str, ...]] = {
    "village": (
        *_ANYWHERE,
        "The cows come home, all of them, through wherever the orcs are. Strong save, or be carried to {green}.",
        "Somebody's grandmother takes an orc for her son, back from the wars, and wants to show him to everyone.",
        "The tax collector arrives at {lookout}, and the villagers beg the orcs to take everything quickly and give it back after.",
        "A fire that the orcs did not start breaks out in {aside}. They are getting the credit, and it is shoddy work.",
        "A villager surrenders, and keeps following the orcs about, surrendering.",
        "Choir practice lets out of {chapel}: twelve witnesses, with trained lungs.",
        "A prize bull gets loose on {green}, and charges whatever is loudest for {hurt} damage.",
        "The next village sends over a man with a cart, to ask if the orcs will be wanting the doors.",
    ),
    "settlement": (
        *_ANYWHERE,
        "A procession with a plaster saint fills {market} for ten minutes. There is room under the saint.",
        "The fire brigade turns out, and wants paying before it will either put a fire out or leave it alone.",
        "A man from the thieves' guild asks to see the orcs' licence. It costs two pieces of loot, or he raises the alarm.",
        "Curfew rings. From now on anyone out of doors is challenged, and everyone indoors is at supper.",
        "The townsfolk start looting too, and are better at it. The next place has been stripped, and the loot is going down the street.",
        "A pamphlet about the raid is already on sale. It says where the orcs go next, and the defenders there have read it.",
        "A bucket is emptied from an upstairs window. Sharp save, or no sneaking.",
        "A sedan chair is set down beside the orcs, and the bearers go off for a drink. It has curtains.",
    ),
    "castle": (
        *_ANYWHERE,
        "The guard changes: the defenders of {post} march to {gatehouse} and back, by numbers, looking straight ahead.",
        "A knight outside {gatehouse} starts bellowing a challenge to {leader}. Everyone goes to the walls to watch, for five minutes.",
        "The hunt comes home, and fills {bailey} with wet dogs who all know that smell.",
        "It is a drill. The alarm sounds, everyone strolls to {bailey} to be counted, and the next real alarm is ignored.",
        "Somebody on the roof has finally got the oil to boil, and cannot wait. The next orc out of doors makes a Sharp save, or takes {hurt} damage.",
        "A minstrel is singing under each window in turn, looking for a king. He would settle for any prisoner.",
        "The family ghost appears, and points, urgently, at the nearest secret.",
        "A bishop arrives to stay, with forty pieces of luggage, and hands one to an orc.",
    ),
    "wizard_tower": (
        *_ANYWHERE,
        "Down changes to a different direction for a round. Strong save, or {hurt} damage from the furniture.",
        "The stairs sulk, and lead only to {cellar} until somebody apologises.",
        "The orcs meet themselves coming down, singed, who say 'Don't touch the—' and vanish.",
        "The voice of {leader} booms out, asking whoever that is to bring up a sandwich.",
        "A spell goes off upstairs. Two orcs swap bodies for ten minutes: pass the sheets over.",
        "One orc's weapon wakes up, and has opinions. It must be talked into each fight (Ego save).",
        "A mob with torches arrives at {garden}, sees that the orcs were first, and forms a queue.",
        "Everything that the orcs say appears over their heads in glowing letters. So does what they think.",
    ),
}

# Each goes on from "An orc,".
CAPTIVES = (
    "who came to scout, and asked for directions",
    "who came to raid last year, alone, a day early",
    "the last of the Skullchewers' second-best warband, and open to offers",
    "who was won at cards, and is insulted by the stake",
    "who has been taught to say grace, and badly needs to hit something",
    "who claims to have the place just where it wants it",
    "somebody's cousin, to whom everybody owes money",
    "who was found asleep in a turnip cart, and has not been told where this is",
    "who came to complain about the noise",
    "who has been studied for a month, and has told them nothing but lies",
    "the chief's old nurse, who remembers all of you",
    "who was given a lovely funeral by the tribe, and whose things you shared out",
)

# How the raid leads on to `{next}`, which is of the kind given.
LEADS: dict[Kind, tuple[str, ...]] = {
    "village": (
        "The survivors go to stay with cousins in {next}, a village, and take the good spoons.",
        "A letter among the loot, from the village of {next}, says that it could never happen there.",
        "Half of {prize} turns out to be missing. It was lent to the village of {next}, for a fête.",
        "The village of {next} sends a thank-you cake. The chief feels used.",
    ),
    "settlement": (
        "A receipt shows that everything really valuable went to the bank at {next} last week.",
        "The market town of {next} puts a price on the warband's heads, and has spelled the names wrong.",
        "A dealer in the town of {next} offers a fortune for {prize}, and pays in painted lead.",
        "The town of {next} puts on a play about the raid. It is a comedy.",
    ),
    "castle": (
        "{leader} had a godparent with a castle, {next}, who swears revenge and starts ordering horseshoes.",
        "A herald brings a bill for the damage, payable in person at the castle of {next}.",
        "The knights of {next} announce that they drove the orcs off, and are having a feast about it in their castle.",
        "A key among the loot is labelled '{next}, castle, back door'. It seems rude not to.",
    ),
    "wizard_tower": (
        "At night {prize} glows, and points toward {next}, where a wizard wants it back.",
        "Everyone who was on the raid has started to hiccup bubbles. The curse is signed, with an address: {next}.",
        "An eye with wings follows the warband home, takes notes, and flaps off toward the wizard's tower called {next}.",
        "A wizard writes from {next} to order six more raids like that one, and encloses no payment.",
    ),
}
FEASTS = (
    "The chief is delighted with {prize} for nearly a day.",
    "There is a feast, and the orc who did least tells the story.",
    "The smoke of {town} can be seen from the cave, and the old orcs say that it was thicker in their day.",
    "The shaman says that it was all foretold, and takes a tenth.",
    "The Skullchewers say that they could have done it, if they had wanted.",
    "Somebody makes up a song about {town}. It has one word, and is very popular.",
)
