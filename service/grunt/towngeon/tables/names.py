"""Names. A seed's town and places keep theirs for as long as `/v1` lives, so `TOWNS` and `PLACES` never change."""

from service.grunt.towngeon.plan import Kind

# A name is one from each column, run together.
TOWNS: dict[Kind, tuple[str, ...]] = {
    "village": (
        "Little |Nether |Much |Upper |Great |Long |Old |Lesser |Far |Soggy ||||",
        "Dither|Mump|Turnip|Snod|Wallow|Puddle|Gander|Thistle|Muddle|Fret|Dozing|Bumble|Mutton|Cackle|Drizzle|Nettle|Hob|Tuffet|Pottle|Wether|Clod|Dimple|Grumble|Slurry|Mangel|Pudding|Ferret|Goose|Whey|Stubble|Burdock|Dawdle|Midden|Parsnip|Wheezing|Crumble",
        "ton|ham|by|wick|thorpe|stead|cote|combe|den|worth|ley|field",
    ),
    "settlement": (
        "Market |Chipping |King's |Bishop's |Royal |New |Queen's |Abbot's |||",
        "Haggle|Tally|Farthing|Groat|Tallow|Pewter|Barter|Swindle|Gammon|Firkin|Mustard|Bushel|Thrift|Cobble|Tanner|Ledger|Guilder|Dicker|Tuppence|Pepper|Candle|Herring|Mercer|Bodkin|Cheapen|Saffron|Lucre|Pickle|Tariff|Muffin",
        "bury|borough|minster|chester|gate|stow|cross|wall|ton|stoke",
    ),
    "castle": (
        "Castle |Castle |Fort |High |",
        "Grim|Proud|Stark|Glower|Vaunt|Scowl|Gaunt|Bluster|Frown|Iron|Dour|Lofty|Gallant|Draught|Stout|Swagger|Bleak|Brag|Haughty|Rue|Wrath|Pomp|Gloat|Flint|Sulk|Rook|Gripe|Thunder",
        "hold|guard|mont|stone|helm|ward|garth|march|fast|court",
    ),
    "wizard_tower": (
        "The ",
        "Leaning |Unwise |Whispering |Improbable |Ninth |Sleepless |Borrowed |Humming |Unfinished |Peevish |Singed |Forbidding |Backward |Lonely |Insufferable |Twitching |Penultimate |Overdue |Reluctant |Crooked |Muttering |Inadvisable |Second-Best |Weeping |Sudden |Smouldering ",
        "Spire|Needle|Folly|Steeple|Candle|Finger|Turret|Pinnacle|Chimney|Spindle|Thimble|Perch",
    ),
}

PLACES = {
    "lookout": "The Lookout|Beacon Corner|The Watch Post|The First Line of Defence|Shiverer's Post",
    "green": "The Green|Goose Green|Maypole Green|The Common|Gossips' Green",
    "manor": "The Manor|The Big House|The Old Hall|Rent Hall|The Grange",
    "chapel": "The Chapel|St Odo's Chapel|Chapel of St Bride the Cross|Chapel of the Holy Kneecap|St Wulfric-the-Less|Chapel of Our Lady of Drains|Chapel of All Saints But One",
    "mill": "The Mill|Short Measure Mill|The Old Mill|Grumble Mill",
    "smithy": "The Smithy|The Forge|Blackthumb's Smithy|The Hammer and Tongs",
    "bakehouse": "The Bakehouse|The Pie Shop|Crust's Bakehouse|The Common Oven",
    "tavern": "The Orc's Head|The Drowned Rat|The Bishop and Ferret|The Three Left Feet|The Startled Ox|The Last Resort|The Pig in Armor|The Honest Lawyer|The Slug and Trumpet|The King's Elbow",
    "hut": "The Hut|The Crooked Hut|The Hovel|Dunstirring",
    "barn": "The Tithe Barn|The Great Barn|The Pig's Barn|The Long Barn",
    "field": "The Long Field|Backache Acre|Scarecrow Field|Stony Piece",
    "orchard": "The Orchard|Bellyache Orchard|The Bee Garden|Scrumpers' Orchard",
    "pasture": "The Pasture|Mutton Meadow|The Sheepfold|Ram's Acre",
    "woodyard": "The Woodyard|Splinter Yard|The Timber Yard|Ninefingers' Yard",
    "graveyard": "The Graveyard|The Bone Orchard|The Long Lie-In|Sexton's Acre",
    "wharf": "The Wharf|Eel Wharf|The Landing|Stinking Stairs",
    "camp": "The Pedlars' Camp|Hangers-On|The Players' Camp|Flea Fair",
    "stables": "The Stables|The Mews|Kicker's Stables|The Livery",
    "market": "The Market|Cheapside|Haggle Square|The Butter Market|The Shambles",
    "guildhall": "The Guildhall|Cheesemongers' Hall|The Worshipful Hall|Candlemakers' Hall",
    "counting_house": "The Counting House|Grasp and Daughters|The Exchange|The Old Reliable Bank",
    "warehouse": "The Warehouse|The Bonded Store|The Pepper House|The Wool Store",
    "gaol": "The Gaol|The Lock-Up|The Clink|The House of Correction",
    "gatehouse": "The Gatehouse|The Great Gate|The King's Gate|Toll Gate|The Impassable Gate",
    "postern": "The Postern|The Back Gate|Slop Gate|The Tradesmen's Entrance|Skivers' Gate",
    "barracks": "The Barracks|The Guardroom|The Watch House|Snorers' Hall",
    "bailey": "The Bailey|The Drill Yard|The Inner Ward|The Tilt Yard",
    "great_hall": "The Great Hall|The Hall of Ancestors|The Feasting Hall|The Hall of Draughts",
    "kitchen": "The Kitchen|The Great Kitchen|Cook's Kingdom",
    "armory": "The Armory|The Arsenal|The Sharp Room",
    "solar": "The Solar|The Best Bedroom|The Privy Chamber|The Warm Room",
    "treasury": "The Treasury|The Strongroom|The Vault|The Rainy Day Room",
    "dungeon": "The Dungeon|The Guest Wing|The Hole|Little Ease",
    "garden": "The Garden|The Physic Garden|The Watchful Garden|The Front Lawn",
    "foyer": "The Foyer|The Hall of Unwelcome|The Vestibule|The Waiting Room",
    "cellar": "The Cellar|The Undercroft|The Room of Mistakes|The Lower Depths",
    "sanctum": "The Sanctum|The Inner Sanctum|The Top Room|The Chamber of the Orb",
    "library": "The Library|The Stacks|The Chained Library|The Quiet Floor",
    "laboratory": "The Laboratory|The Stink Room|The Still Room|The New Laboratory",
    "summoning_room": "The Summoning Room|Arrivals|The Chalk Room|The Lower Embassy",
    "observatory": "The Observatory|The Star Chamber|The Orrery Room",
    "menagerie": "The Menagerie|The Bestiary|The Petting Floor",
    "bedchamber": "The Bedchamber|The Dreaming Room|The Wizard's Bedroom",
    "mirror_hall": "The Hall of Mirrors|The Vanity|The Looking Room",
    "hothouse": "The Hothouse|The Indoor Swamp|The Conservatory",
    "stone_circle": "The Stone Circle|The Old Gossips|The Giant's Teeth|The Dancers",
}

MEN = "Alwin Bertram Cuthbert Dunstan Egbert Fulk Godwin Hob Ivo Jasper Kenelm Lambert Mungo Ned Osbert Piers Quentin Rollo Simkin Tancred Ulric Wat Wilkin Barnaby Crispin Giles Humphrey Odo Perkin Rafe"
WOMEN = "Agnes Bettris Cecily Dorcas Edith Frideswide Gunnild Hawise Ibbot Joan Kat Lettice Maud Nesta Olive Parnel Rohese Sibyl Tibby Ursula Winifred Avice Bertha Clemence Emmot Griselda Hilda Mabel Petronel Thomasin"

SURNAMES: dict[Kind, str] = {
    "village": "Pell Mudge Tupp Noakes Dibble Oddy Furrow Bunce Spratt Gudgeon Hobday Pruitt Clodd Wimble Thrupp Fogg Catchpole Dumbrell Gosling Hayward Maggs Nettleship Pannage Rudge Stoat Twitchett Wagstaff Yapp",
    "settlement": "Pinchbeck Goodbargain Pomfret Tunnicliffe Scrope Merriman Quill Lardner Overcharge Fairweather Grice Dimmock Suet Brassey Bagshot Chandler Doublet Gammage Hogsflesh Larkspur Makepeace Oddbody Plumtree Skimmer Tapster Vellacott",
    "castle": "Fitzwallop Montfroid Bellicose Dampierre Grosvenom Harbottle Maltravers Beaugarde Strongbox Pauncefoot Tallboys Mauleverer Vainglory Bassingthwack Chaumfrey Debonair Fortinbrass Gauntlett Hautbois Malfeasance Portcullen Quatremain Rampant Saltire Tourniquet",
    "wizard_tower": "Zandrabax Ormolu Quillifex Vex Mordaunt Ixworth Nimbus Thrale Umbrage Calomel Widdershin Azimuth Orpiment Fenugreek Asphodel Bezoar Cinnabar Dwimmer Ephemeris Gallimaufry Hellebore Obelus Parallax Quincunx Syzygy Verdigris",
}

# For a man, and for a woman.
TITLES: dict[Kind, tuple[tuple[str, str], ...]] = {
    "village": (("Reeve", "Reeve"), ("Squire", "Dame"), ("Bailiff", "Bailiff"), ("Elder", "Elder")),
    "settlement": (
        ("Mayor", "Mayor"),
        ("Provost", "Provost"),
        ("Guildmaster", "Guildmistress"),
        ("Sheriff", "Sheriff"),
    ),
    "castle": (("Baron", "Baroness"), ("Lord", "Lady"), ("Count", "Countess"), ("Castellan", "Castellan")),
    "wizard_tower": (
        ("Magister", "Magistra"),
        ("Doctor", "Doctor"),
        ("Archmage", "Archmage"),
        ("Thaumaturge", "Thaumaturge"),
    ),
}
