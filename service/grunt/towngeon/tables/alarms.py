"""What sounds the alarm, what sets it off, and how help arrives."""

from typing import NamedTuple

from service.grunt.towngeon.plan import Kind


class Signal(NamedTuple):
    place: str
    slot: str  # a line that holds it is rolled only where this is the signal
    name: str
    silenced: str


_BELL = Signal("chapel", "bell", "the bell", "Muffle the clapper first (Sharp save), and there is no alarm.")
_HORN = Signal(
    "gatehouse",
    "horn",
    "the horn",
    "It hangs by the winch. Plug it or pocket it first (Sharp save), and there is no alarm.",
)

SIGNALS: dict[Kind, tuple[Signal, ...]] = {
    "village": (
        _BELL,
        Signal(
            "lookout",
            "beacon",
            "the beacon",
            "Wreck or soak the beacon first (Strong save), and the alarm is only shouting: everyone comes three rounds later.",
        ),
    ),
    "settlement": (_BELL, _HORN),
    "castle": (
        _BELL,
        _HORN,
        Signal(
            "bailey",
            "triangle",
            "the iron triangle",
            "It hangs on the well. Drop it in first (Sharp save), and there is no alarm.",
        ),
    ),
    "wizard_tower": (
        Signal("foyer", "statue", "the screaming statue", "Gag it first (Strong save), and there is no alarm."),
        Signal(
            "garden",
            "fountain",
            "the shouting fountain",
            "Bung it up first (Strong save), and there is no alarm, only a gargle.",
        ),
        Signal(
            "foyer", "mirror", "the tell-tale mirror", "Hang a cloak over it first (Sharp save), and there is no alarm."
        ),
    ),
}
TRIGGERS = (
    "a defender gets away",
    "a fight reaches its fourth round",
    "anything bigger than a hat is set on fire",
    "the orcs leave a body where it can be seen",
    "an orc uses an idol and it gets weird",
    "an orc shouts its own name",
    "a local is hurt",
    "an orc rolls a natural 1 in a fight",
    "a door is broken down",
    "the orcs stop to rest",
    "the players argue for more than a minute",
    "the orcs have taken their fifth piece of loot",
    "an orc sings",
    "a captive is found to be missing",
)
ARRIVALS = (
    "at a run",
    "still chewing",
    "half dressed",
    "in no hurry to be first",
    "puffing",
    "with a bucket, having misheard",
    "in a filthy temper",
    "by way of a hedge",
    "on tiptoe",
    "wearing a napkin",
    "backward, to be ready for leaving",
    "singing, for courage",
    "armed to the teeth, but barefoot",
    "asking if this will take long",
    "covered in soap",
    "with an excuse ready",
)
