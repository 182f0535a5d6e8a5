"""Reasons to raid a castle."""

from service.grunt.towngeon.tables.entries import Hook

HOOKS = (
    Hook(
        "the champion's helmet",
        "The champion of {town} says that he once killed the chief. The chief does not remember it, and wants the man's helmet to jog the memory.",
    ),
    Hook(
        "the roll of arms",
        "The heralds at {town} have granted the tribe a coat of arms, as a joke. It is a pig, regardant, in a bucket. Get the roll before it is copied.",
    ),
    Hook(
        "the silver bathtub",
        "{leader} has a silver bath, and is said to get into it on purpose. The chief wants it for stew.",
    ),
    Hook(
        "the deed to the hills",
        "The king has given your hills to {leader}, as a birthday present. Whoever holds the deed owns them, so that is easily fixed.",
    ),
    Hook(
        "the sword in the anvil",
        "There is a sword in an anvil at {town}, and whoever pulls it out is king. Nothing says that you cannot just take the anvil.",
    ),
    Hook(
        "the orc-skin rug",
        "{leader} shows guests an orc-skin rug. It is Uncle Grub, and Auntie wants him back for her own floor.",
    ),
    Hook(
        "the axe Widowmaker",
        "Your first chief's axe, Widowmaker, hangs in {town} with a card under it. The card says 'Farm tool, crude'.",
    ),
    Hook(
        "the king's ransom",
        "A king's ransom is resting at {town} on its way to buy back a king. Nobody much wants the king.",
    ),
    Hook(
        "the tourney cup",
        "{town} is holding a tourney, open to all comers. Your entry was sent back with a note. Go and win it anyway.",
    ),
    Hook(
        "the dragon's egg",
        "{leader} has a dragon's egg. The dragon has been asking round the hills, one cave at a time, and yours is Thursday.",
    ),
    Hook(
        "the campaign plan",
        "Next month {leader} marches on the hills with two thousand men. {he} has the only plan, and a dreadful memory.",
    ),
    Hook(
        "the Unbroken Banner",
        "The banner of {town} has never been taken, as it says on the banner. The chief needs a new blanket.",
    ),
    Hook(
        "the spare crown",
        "The king's spare crown has been sent to {town} for safety, because of all the orcs about.",
    ),
    Hook(
        "the old chief's tusk",
        "{leader} drinks out of the old chief's tusk. That is fair enough. But it is barley water.",
    ),
    Hook(
        "the peace treaty",
        "Somebody got the chief drunk, and there is now a peace treaty, with a thumbprint on it. Get it back before the other tribes hear.",
    ),
    Hook(
        "the Holy Gravy Boat",
        "A hundred knights spent their lives seeking the Holy Gravy Boat, and it is now at {town}. Think how upset they would be.",
    ),
    Hook("the toll silver", "{town} has put a toll on the pass that you use for raiding. Last year you made a loss."),
    Hook(
        "the black war saddle",
        "The chief has a new boar, and only one saddle in the world is grand enough. {leader} is keeping it warm.",
    ),
    Hook(
        "the tapestry of the Battle of the Ditch",
        "{town} has a tapestry of the Battle of the Ditch, in which you lose. You did lose, but not with those legs.",
    ),
    Hook(
        "the round table",
        "{leader} has a round table, so that nobody sits at the head. The chief wants to prove that it can be done.",
    ),
    Hook(
        "the velvet gauntlet",
        "{leader} threw down a gauntlet, and the chief has worn it all winter. Go and get the other one.",
    ),
    Hook(
        "the Black Knight's whitewash",
        "The dreaded Black Knight of {town} and the noble White Knight are never seen together. Fetch the bucket, and the tribe can live on the blackmail.",
    ),
    Hook(
        "the royal falcon",
        "A falcon from {town} has made off with the chief's wig. Nobody knew that it was a wig. Nobody knows now. Just get the bird.",
    ),
    Hook(
        "the model catapult",
        "{town} has built a catapult that can reach your cave, and has been ranging it with cabbages. Without the model they cannot mend it.",
    ),
    Hook(
        "the glass slipper",
        "{leader} is trying a glass slipper on everyone in the county, and it fits the chief's aunt. This must go no further.",
    ),
    Hook(
        "the book of etiquette",
        "{leader} has sent the chief a declaration of war that begins 'Dear Sir or Monster'. It came out of a book, and the book must suffer.",
    ),
    Hook(
        "the pair of silver spurs",
        "A knight from {town} won his spurs for slaying forty orcs. You have counted, twice, and nobody is missing.",
    ),
    Hook(
        "the feather bed",
        "They say that a princess at {town} felt a pea through twenty mattresses. The chief will settle for the top one, and the pea.",
    ),
    Hook(
        "the siege cheese",
        "{town} has a cheese laid by that would last a ten-year siege. You do not have ten years, so you are going in tonight.",
    ),
    Hook(
        "the family tree",
        "{leader} has a family tree with one branch cut off, and the chief has the same chin. There may be money in it.",
    ),
    Hook("the unicorn's bridle", "{leader} has a bridle that will tame anything. The chief's twins are three now."),
    Hook(
        "the invitation list",
        "Every monster in the county has been asked to the christening at {town}, to be on the safe side. Except you.",
    ),
    Hook(
        "the ghost's best chain",
        "Your great-grandfather haunts {town}, and they have confiscated his chain. He has to say 'clank'.",
    ),
    Hook(
        "the giant's left boot",
        "{town} has a giant's boot as a trophy. The giant is staying with you until he gets it back, and he snores.",
    ),
    Hook(
        "the portcullis key",
        "{leader} has told the whole county that no orc could even find the key of {town}. The chief has bet the cave.",
    ),
)
