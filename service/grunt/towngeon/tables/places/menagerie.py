"""The menagerie."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, smash, sneak

TABLE = PlaceTable(
    "the menagerie",
    "the trough",
    sights=(
        "Cages line the wall. Everything in them is at least two animals.",
        "Hay, bones and a dreadful smell. One cage looks empty, and is being rattled.",
        "Eyes open in the cages, in odd numbers. The trough has been bitten through.",
    ),
    scenes=(
        Scene(
            "A keeper with seven fingers is holding a bucket and counting to three.",
            "{man} the keeper",
            "loves them all, and {leader} wants them for parts. Promise them a good home, and he lets them loose on any one band of defenders, who each lose a turn.",
        ),
        Scene(
            "A sphinx the size of a spaniel demands that you answer its riddle.",
            "The sphinx",
            "has only one, and the answer is 'a sphinx'. If the orcs get it wrong on purpose, it is so pleased that it comes along, and stops one defender for a round with the same riddle.",
        ),
        Scene(
            "A goat with three heads is arguing about whose turn it is to eat.",
            "The goat",
            "has one head that lies, one that tells the truth and one that is a goat. It will butt one foe down the stairs, for {hurt} damage.",
        ),
        Scene(
            "A hen in a blindfold asks who is there.",
            "The cockatrice",
            "has one good stare left today. It turns a defender to stone for two rounds, if the orc who aims it makes a Sharp save. If not, the orc.",
        ),
    ),
    feats=(
        smash(
            "Break open the cages, and stand aside.",
            "It all goes upstairs. Each defender at {seat} starts 1 HP down, but never at 0, and with something on their leg.",
            "The orc does not stand aside: {hurt} damage.",
        ),
        sneak(
            "Get by at feeding time.",
            "The orcs are past, and something small and loyal has come with them.",
            "Hoots, brays and a sort of yodel. That is the alarm.",
        ),
    ),
    loot=(
        "A speckled egg, warm, knocking",
        "A sack of moulted griffin feathers",
        "A jewelled collar with three neck holes",
        "A goose that lays brass",
    ),
    gear=("tool", "hung on a cage"),
    cell="in a cage, labelled COMMON ORC",
)
