"""Reasons to raid a village."""

from service.grunt.towngeon.tables.entries import Hook

HOOKS = (
    Hook(
        "the lucky horseshoe",
        "{town} has had no bad luck for forty years, and the shaman has worked out where it has all been going. They keep a horseshoe. You keep getting boils.",
    ),
    Hook(
        "the prize marrow",
        "The chief entered a marrow in the show at {town}, under a false name, and came second. Fetch the one that won.",
    ),
    Hook(
        "the feather pillow",
        "The chief has heard of a thing called a pillow. {leader} has the only one for thirty miles.",
    ),
    Hook(
        "the tribe's best boar",
        "Your best boar has run away to {town}, where it is called Mister Truffles and gets its ears scratched. It must be made to see sense.",
    ),
    Hook(
        "the boundary stone",
        "{town} has been moving the boundary stone a yard every night. This morning it was in your cave. They have taken it home to have the numbers changed.",
    ),
    Hook(
        "the mummers' mask",
        "Every year {town} puts on a play with a comic orc in it. The mask is a very good likeness of the chief's mother.",
    ),
    Hook(
        "the silver dish",
        "A pedlar says that {town} is too poor to be worth raiding. He said it three times, and he had a silver dish down his trousers.",
    ),
    Hook(
        "the big ladle",
        "Your grandfathers raided {town} every autumn, and were given soup. Last year the soup stopped. This is about standards.",
    ),
    Hook(
        "the Great Cheese",
        "{town} has spent eleven years ripening the Great Cheese for the king. The wind has changed, and the chief can smell it from bed.",
    ),
    Hook(
        "Grandmother's skull",
        "{town} has been using Grandmother's skull as a skittles trophy. Grandmother has started turning up in dreams about it.",
    ),
    Hook(
        "the Orc-Free Shield",
        "{town} has won the county's Orc-Free Shield ten years running. The judges come again tomorrow.",
    ),
    Hook(
        "the chief's drinking horn",
        "The chief dropped a drinking horn while running away from nothing in particular. {leader} keeps flowers in it.",
    ),
    Hook(
        "the tax chest",
        "The taxes of six parishes are in {town} for one night. The people have already been robbed, so this is only tidying up.",
    ),
    Hook(
        "the Everlasting Sausage",
        "They say that {town} has a sausage that grows back. The warband has eaten nothing since Tuesday but a saddle.",
    ),
    Hook(
        "the golden ploughshare",
        "{town} has ploughed up the field where your ancestors lost so gloriously, and been given a golden ploughshare for it.",
    ),
    Hook(
        "the silver handbell",
        "Every dawn, {leader} walks round {town} ringing a silver handbell. Your cave is downwind. Nobody has slept since spring.",
    ),
    Hook(
        "the wedding ale",
        "The chief's daughter marries in three days, and somebody has drunk the ale. {town} has brewed forty gallons. Nobody need ever know.",
    ),
    Hook(
        "the bounty purse",
        "{leader} is offering twopence a head for orcs. Goblins are threepence. Go and fetch the purse, and explain.",
    ),
    Hook(
        "the stolen war banner",
        "Your war banner blew away in a gale. A scout has seen it in {town}, on a table, with a teapot on it.",
    ),
    Hook(
        "the crock of gold",
        "A goblin, held upside down, says that {town} dug up a crock of gold and is keeping quiet about it. They have all got new hats.",
    ),
    Hook(
        "the weathercock",
        "The weathercock at {town} always points at your cave when the wind smells bad. It has been taken down for gilding, so now is the time.",
    ),
    Hook(
        "the tug-of-war rope",
        "{town} beat the tribe at tug-of-war by tying their end to an oak. You pulled for two days. There will be no rematch without a rope.",
    ),
    Hook(
        "the champion ram",
        "A ram from {town} butted the chief off a bridge, in front of everyone. It is to be brought back alive and offered a command.",
    ),
    Hook("the borrowed mallet", "Nine years ago {leader} borrowed the tribe's mallet, just until Friday."),
    Hook(
        "the bucket of wishes",
        "The chief dropped a penny in the well at {town} and wished to be taller. It has been a month. They have just dredged it, and you are going for a refund.",
    ),
    Hook(
        "the book of bedtime stories",
        "Your cubs have got hold of half a story from {town}, and will not sleep until they know what happened to the third pig.",
    ),
    Hook(
        "the jar of pickled onions",
        "The shaman is dying again, and says that only the pickled onions of {town} can help. Last time it was their plum cake.",
    ),
    Hook(
        "the scarecrow's coat",
        "The best scarecrow in {town} is wearing the chief's old coat, and is said to be more frightening in it. They take it indoors at night.",
    ),
    Hook(
        "the saint's umbrella",
        "It has not rained on {town} on a washing day for a century. It has to fall somewhere, and you have seen where.",
    ),
    Hook(
        "the gold-painted turnip",
        "The goblins worship a turnip, and {town} has harvested it. They will pay anything, and they will not stop wailing.",
    ),
    Hook(
        "the parish register",
        "According to the register at {town}, the chief got married there, one fair day, to a Mrs Gudgeon. There must be no evidence.",
    ),
    Hook(
        "the queen bee",
        "The tribe's only bee has moved to {town}, and been made queen. It has been a bitter year for porridge.",
    ),
    Hook(
        "the set of bagpipes",
        "Somebody in {town} is learning the bagpipes. The wolves have already left, and the bears have asked if you are going to do anything.",
    ),
    Hook(
        "the bag of baby tusks",
        "Your cubs leave their milk tusks under a rock, and get nothing. A fairy has been seen selling them in {town}, as buttons.",
    ),
    Hook(
        "the Great Spoon", "The Skullchewers have a spoon now, and will not shut up about it. {town} has a bigger one."
    ),
    Hook(
        "the orc costume",
        "Somebody from {town} has been stealing sheep in an orc costume, and running away when shouted at. It is ruining your name.",
    ),
    Hook("the signpost", "{town} has a new signpost that says ORCS, 4 MILES, TEAS. People have started turning up."),
    Hook(
        "the cheese press",
        "You raided {town} last year and took all the cheese, and now they have more. The shaman suspects a machine.",
    ),
)
