"""Traps and secrets, for each type that a plan can have."""

TRAPS = {
    "pit": (
        "A hidden pit. Sharp save, or {hurt} damage and a round to climb out.",
        "A hidden pit, with a badger in it. Sharp save, or {hurt} damage, mostly badger.",
        "A covered cesspit. Sharp save, or the orc cannot sneak until it has washed.",
        "A hidden pit, with the last victim still in it. Sharp save, or {hurt} damage and a long story.",
        "A pit, under a mat that says WELCOME. Sharp save, or {hurt} damage.",
        "A pit, only knee deep, but full of glue. Sharp save, or leave the boots: half speed for one fight.",
    ),
    "snare": (
        "A snare. Sharp save, or hang by one foot, shedding loot, until cut down.",
        "A snare, baited with a pie. Ego save to leave it, or hang by one wrist, eating.",
        "A snare on a bent sapling. Sharp save, or land in the next place, alone, for {hurt} damage.",
        "A snare, meant for rabbits. Sharp save, or drag a stake and a cowbell about until there is time to sit down.",
    ),
    "tripwire": (
        "A tripwire hung with little bells. Sharp save, or that is the alarm.",
        "A tripwire tied to some bells and every spare pan. Sharp save, or that is the alarm.",
        "A tripwire tied to a sleeping cat. Sharp save, or that is the alarm.",
        "A tripwire that tips a bucket of jingling harness. Sharp save, or that is the alarm.",
    ),
    "crossbow": (
        "A crossbow on a string. Sharp save, or {hurt} damage. It can be turned round.",
        "A crossbow on a string, set for a human's head. Sharp save, or {hurt} damage to an orc's chest.",
        "A crossbow on a string, with a label: DO NOT PULL. Ego save, or {hurt} damage.",
        "A crossbow on a string, rusted. Sharp save, or it goes off a round late, at whoever is there by then, for {hurt} damage.",
    ),
    "rune": (
        "A rune. Ego save, or the orc is a goose for three rounds, with its own HP.",
        "A rune that explodes when read. Whoever has the best Sharp makes an Ego save, or takes {hurt} damage.",
        "A rune. Ego save, or the orc is back in {garden}, facing away.",
        "A rune. Ego save, or the orc says everything that it thinks, loudly, for ten minutes.",
        "A rune. Ego save, or the orc's weapon is a haddock for the first round of the next fight.",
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
    "A sock full of sovereigns, and the other sock",
    "The fund for the roof, which was said to be fourpence",
    "A set of false beards, and six purses with different initials",
    "A wedding ring, a second wedding ring, and a timetable",
    "Candlesticks, wrapped in a confession",
    "A small gold pig, with no explanation",
)
CACHE_SIGNS = (
    "It sounds hollow underfoot.",
    "Somebody has marked the spot NOTHING HERE.",
    "It is the only clean patch.",
    "Everyone who lives here steps over it.",
    "A dog has been digging at it.",
    "One corner has been put back upside down.",
    "A local keeps not looking at it.",
)
DOOR_SIGNS = (
    "A draught gives it away.",
    "There are fingermarks all round it.",
    "A coat-tail is caught in it.",
    "Muddy footprints walk straight into the wall.",
    "It is marked WALL.",
    "The cat is waiting to be let through it.",
    "The hinges have been painted to look like moss.",
)
TUNNELS = (
    "It is one orc wide, and heavy armor must be dragged behind.",
    "Smugglers dug it, and left a candle.",
    "It is knee-deep in something. Sneaking out of it has advantage, until the smell arrives.",
    "{leader} means to leave by it.",
    "A badger has moved in, and takes a toll in food.",
    "It is low: an orc who hurries takes {hurt} damage from a beam.",
    "Two sweethearts dug it, from each end, and it has a kink where they missed.",
)
