"""The hall of mirrors."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, smash, sneak

TABLE = PlaceTable(
    "the hall of mirrors",
    "the statue",
    sights=(
        "Mirrors on every side. It is the biggest warband that you have ever seen, and the best looking.",
        "In the mirrors you are fat, thin, old, and in one case a bishop.",
        "A thousand orcs come in as you do. In one mirror, they are already leaving, on fire.",
    ),
    scenes=(
        Scene(
            "One of your reflections is waving, and you are not.",
            "The reflection",
            "wants to swap for a while. It fights beside its orc for one round, with the same stats, and then has to be talked into going back.",
        ),
        Scene(
            "A man is feeling his way along the glass, with a long beard and a bucket.",
            "{man} the window cleaner",
            "came in the spring, some spring. Lead him to the stairs (Sharp save) and he lends his cradle, which goes up the outside to any window.",
        ),
        Scene(
            "In one mirror sits {leader}, looking trapped, and holding up a note written backward.",
            "The wizard's reflection",
            "is sick of copying. Break its glass and it stops, which puts {leader} so far off balance that {he} has 2 less Defense.",
        ),
    ),
    feats=(
        smash(
            "Break every mirror with one good roar and a boot.",
            "It comes to some centuries of bad luck, and the owner gets it: {leader} must reroll {his} first hit.",
            "The orc gets it, and must reroll its next hit.",
        ),
        sneak(
            "Pass as somebody's reflection.",
            "The orcs walk through, and any defenders {here} attack the glass.",
            "The orc walks into itself, for {hurt} damage.",
        ),
    ),
    loot=(
        "A hand mirror that shows the back of your head",
        "A silver frame with yesterday in it",
        "A diamond glass-cutter",
        "A vanity case, bottomless",
    ),
    gear=("armor", "on the statue"),
)
