"""What the orcs see from a distance: a line for the land, one for the shape of the place, and one for the season."""

LANDS = {
    "river": (
        "{town} sits by its river, which runs along the {side}.",
        "A brown river slides past {town} on the {side}, taking the worst away.",
        "{town} has a river to its {side}, and has never been seen to wash in it.",
    ),
    "coast": (
        "{town} has the sea to its {side}, and gulls on everything.",
        "Beyond {town}, to the {side}, the sea goes on being wet.",
        "The sea is to the {side} of {town}, and keeps trying to get in.",
    ),
    "marsh": (
        "{town} keeps its feet just out of the marsh to the {side}.",
        "The marsh to the {side} of {town} bubbles, and smells like home.",
        "To the {side} of {town} the ground gives up, and frogs take over.",
    ),
    "crag": (
        "{town} has bare rock to its {side}, and thinks that makes it safe.",
        "The crags stand to the {side} of {town}, like bad teeth.",
        "{town} leans on the rocks to its {side}, like a drunk on a friend.",
    ),
    "woods": (
        "The woods come right up to {town} on the {side}. Careless.",
        "{town} has dark woods to its {side}, and has been told stories about them.",
        "The trees to the {side} of {town} are thick, and so, you hear, are the sentries.",
    ),
}

SHAPES = {
    "lane": (
        "It is one muddy lane with ideas above its station.",
        "The houses stand along the lane like cows at a gate.",
        "There is one street, so even you cannot get lost.",
        "It looks as if it fell off the back of a cart, a house at a time.",
        "A dog barks at one end, and is told to shut up from the other.",
    ),
    "green": (
        "Smoke rises from every chimney, and all of it smells of dinner.",
        "The cottages huddle round their green, backs to the world.",
        "Nobody has built a wall. They seem to think that a hedge counts.",
        "It is so pretty that your palms itch.",
        "Thatch, thatch and more thatch, and not a bucket in sight.",
    ),
    "crossroads": (
        "Two roads cross here, and both are glad to leave.",
        "It grew up round a signpost, and has not got much further.",
        "Its roads run off in all directions, as its people soon will.",
        "Everyone has passed through it, and nobody has noticed.",
        "It lies in wait for travellers, with jam.",
    ),
    "palisade": (
        "A ring of sharpened logs keeps the smell in.",
        "Roofs crowd up behind the palisade, like pies in a tin.",
        "It has a wall of good dry timber, which is thoughtful.",
        "You can hear the haggling from here.",
        "Its gate stands open for anyone with money, and you hope to have some soon.",
        "It has towers at the corners, for looking down on farmers.",
        "The palisade has been tarred, and then advertised on.",
    ),
    "moat": (
        "Its moat is the colour of soup, and you hope that is a log.",
        "Somebody has gone to a lot of trouble to put water round it.",
        "The towers admire themselves in the moat.",
        "Swans patrol the moat, and look better trained than you.",
        "It has pulled up its skirts and stands in the middle of a pond.",
    ),
    "crag": (
        "It squats on its rock like a hen on a doorknob.",
        "The walls start where the cliff gets tired.",
        "Whoever built it up there never had to carry the shopping.",
        "There is one path up, and it has been made to feel unwelcome.",
        "Its flags crack in the wind, a long way above your opinion.",
    ),
    "round": (
        "It goes up, and up, and then has a bit more on top.",
        "The top window is lit, in a colour that you have no word for.",
        "Birds go the long way round it.",
        "It has been built with no regard for down.",
        "A cloud has got caught on it, and is being kept.",
    ),
    "cut": (
        "It has more corners than you can count, and the count keeps changing.",
        "Its shadow points the wrong way, at you.",
        "It hums, just low enough to loosen a tooth.",
        "It looks like a pencil that has been chewed by a god.",
        "The windows change places while you watch.",
    ),
}

SEASONS = {
    "spring": (
        "It is spring, and everything is disgustingly hopeful.",
        "It is spring, with mud to the knees.",
        "Spring rain is getting down the back of your armor.",
        "Lambs are bouncing about, the fools.",
        "The birds have been at it since four.",
    ),
    "summer": (
        "It is summer, and has not rained for weeks.",
        "It is a summer evening, and the midges have found you.",
        "It is high summer, and you can be smelled a long way off.",
        "It is so hot that the chief's orders have melted.",
        "Thunder is grumbling somewhere, and so is the rearguard.",
    ),
    "autumn": (
        "It is autumn, and they have kindly gathered everything in.",
        "The autumn mist is lifting, a little sooner than you planned.",
        "It is autumn, and every leaf that you tread on goes off like a bone.",
        "The air smells of bonfires, which gives you an idea.",
        "The geese are leaving. They know something.",
    ),
    "winter": (
        "Snow lies on everything, and you are not a colour that blends.",
        "It is winter, and a good fire would cheer everyone up.",
        "The snow squeaks. Somebody's tusks are chattering.",
        "It is so cold that the war cry has to be thawed first.",
        "Your tracks lead back through the snow, all the way to bed.",
    ),
}
