"""The cellar."""

from service.grunt.towngeon.tables.entries import PlaceTable, Scene, burn, heave, smash, sneak, unhex

TABLE = PlaceTable(
    "the cellar",
    "the barrels",
    sights=(
        "Barrels, crates and a cage. This is where the mistakes are kept.",
        "Something has leaked from upstairs, and the bones on the floor are slowly sorting themselves.",
        "It is cold down here. One of the barrels is breathing, and the crates are marked LATER.",
        "The barrels are labelled by year, and several of the years have not happened.",
        "The stairs come down further than the tower goes up. Something has been at the sacks, from inside.",
        "A sign over the cage says IT IS NOT REALLY YOUR MOTHER.",
        "Everything down here is under a sheet, and one of the sheets is following you.",
    ),
    scenes=(
        Scene(
            "A mole in a waistcoat is surveying the wall, and tutting.",
            "The mole",
            "has a contract to undermine the tower, from a rival, and is behind. With an orc to dig, it opens a hole to {garden} in ten minutes.",
        ),
        Scene(
            "A skeleton is sitting on a crate, trying on other people's legs.",
            "{man} the spare",
            "was never finished. Find him a matching pair (Sharp save), and he will run up the stairs ahead, setting off the first trap.",
        ),
        Scene(
            "A small red demon is running in a wheel, and does not break step.",
            "The demon",
            "powers the whole tower. If it takes five minutes off, every trap stops. It needs an orc to sign for the break.",
        ),
        Scene(
            "Somebody who looks just like {leader}, but melted, waves shyly.",
            "The first attempt",
            "is a copy that came out kind. Given a hat and some confidence, it can order any defenders away, on the orcs' Ego save.",
        ),
        Scene(
            "A rat in spectacles looks up from a very small book.",
            "Doctor {woman}",
            "was a rival wizard. Set down within 10 ft of {leader}, she can spoil one spell, and has been planning which.",
        ),
        Scene(
            "An old man with a candle asks if it is safe to come up yet.",
            "{man} the builder",
            "came down to see about the damp when the tower was new. He chalks a cross on the bits that are only held up by magic: advantage on breaking anything in the tower.",
        ),
        Scene(
            "A puddle of something green forms a mouth and says, 'Friend?'",
            "Batch Nine",
            "would like to come along in a helmet. It eats one lock, rope or weapon, and then has to sleep.",
        ),
    ),
    feats=(
        heave(
            "Roll the barrels to the top of the stairs, and leave them poised.",
            "The next foes to come that way take {hurt} damage.",
            "They come back down, one at a time, for {hurt} damage.",
        ),
        smash(
            "Crack the stone that the tower stands on.",
            "Everything tilts. Defenders upstairs have disadvantage in each first round, and the tower falls in an hour.",
            "A piece of ceiling does {hurt} damage.",
        ),
        burn(
            "Lay a fuse to the barrels.",
            "When the orcs choose, the ground floor jumps: {hurt} damage to all in {foyer}.",
            "The fuse burns from the wrong end, for {hurt} damage.",
        ),
        unhex(
            "Open the crate marked DO NOT, and look firm.",
            "It is a small thunderstorm, and goes upstairs: {hurt} damage to one defender at {seat}.",
            "It stays with the orc, and rumbles whenever it tries to sneak.",
        ),
        sneak(
            "Ride up in the dumb waiter.",
            "One orc comes out on any floor that it likes, under a dish cover.",
            "It sticks between floors, ringing for service. Roll a complication.",
        ),
        smash(
            "Stave in the barrel that is knocking.",
            "Last year's apprentice rolls out, and will take one blow for the orcs, from habit.",
            "It was knocking to warn you: {hurt} damage.",
        ),
    ),
    loot=(
        "A bottle of next year's wine",
        "A crate of crystal balls, seconds",
        "A jar of pickled lightning",
        "A stuffed crocodile, the spare",
        "A sack of lead, half turned to gold",
        "A square circle, slightly chipped",
        "A tin of spare thumbs",
        "A flying carpet, with moth",
    ),
    gear=("tool", "in a crate"),
    cell="in the cage, labelled SPARES",
)
