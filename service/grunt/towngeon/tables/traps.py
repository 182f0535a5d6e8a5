"""Traps and secrets, for each type that a plan can have."""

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
