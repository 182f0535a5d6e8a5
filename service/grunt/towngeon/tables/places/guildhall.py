"""The guildhall."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, bluff, burn, heave, smash

TABLE = PlaceTable(
    "the guildhall",
    "the long table",
    sights=(
        "A long table runs up to a chair that is not a throne, legally. The founder's statue has its hand out.",
        "Gilt names cover the walls, and they are all the same four names. The chests have more lock than chest.",
        "A hearth roars at one end. The long table is still greasy from a meeting about the poor.",
        "The statue holds a cheese, a candle and a writ. The long table has a groove worn by passing the blame.",
        "It is all oak in here, including the portraits' expressions.",
    ),
    scenes=(
        Scene(
            "A secretary asks you to spell that, for the minutes.",
            "{man} the secretary",
            "notes that pillage is a trade with no guild. Orcs who found one, with a motto, may demand a hearing: one round in which nobody attacks.",
        ),
        Scene(
            "Three aldermen are under the table, and still arguing.",
            "{woman} the alderman",
            "is one vote short of unseating {leader}, and any householder may vote. She will sell an orc a shed. The count takes three rounds, and then the defenders test morale.",
        ),
        Scene(
            "A blindfolded man with one trouser leg rolled up asks if you are the Ordeal.",
            "{man} the candidate",
            "will do whatever he is told. He has just learned the secret handshake, which stops any one defender for a round.",
        ),
        Scene(
            "A cook is putting the feathers back on a roast swan.",
            "{woman} the caterer",
            "has been told that her fee is the honour. An orc carrying the swan can get right beside {leader}.",
        ),
        Scene(
            "A man in a sash is rehearsing a toast to an empty chair.",
            "{man} the toastmaster",
            "cannot be ignored. When he cries 'Pray silence', any fight stops for a round. He will do it once, for an orc with a good long title.",
        ),
        Scene(
            "An apprentice is holding up a tiny, perfect barrel, and trembling.",
            "{woman} the apprentice",
            "has had her masterpiece failed nine times by {leader}. Pass it, and she shows which leg of the big chair is sawn through: {he} loses {his} first turn.",
        ),
    ),
    feats=(
        heave(
            "Tip the long table.",
            "It is a wall: defenders {here} lose a turn getting round it.",
            "The orc gets forty place settings and {hurt} damage.",
        ),
        burn(
            "Feed the charter on the shelves to the hearth.",
            "Legally there is now no town, and no wages. The defenders {here} test morale.",
            "It is vellum, and only stinks. {leader} has advantage for a round, from rage.",
        ),
        smash(
            "Behead the statue.",
            "It is hollow, and full of bribes worth 10 XP.",
            "It is not the head that breaks: {hurt} damage.",
        ),
        bluff(
            "Bang the table and call for a vote.",
            "The defenders {here} put their hands up, from habit, and lose a turn.",
            "The motion is that the orc be hit first. It is carried.",
        ),
    ),
    loot=(
        "A loving cup with three handles",
        "The Widows' Fund, never touched by a widow",
        "Six fur-trimmed gowns",
        "A ceremonial mace, useless",
        "The standard yard, in silver, an inch short",
    ),
    gear=("armor", "on the statue"),
)
