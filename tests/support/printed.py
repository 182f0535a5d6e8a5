"""The tables as the games print them, in the order of their faces."""

LOOKS = {
    "body": [
        "Mountainous",
        "Chiseled from Granite",
        "Short and Pudgy",
        "Wider than you are Tall",
        "Skin's falling off",
        "Skin's too tight",
    ],
    "face": ["Intimidating", "Horrifying", "Disgusting", "Forgettable", "Lopsided", "Cartoonish"],
    "tusks": ["Like two daggers", "Juts forward then up", "Oversized", "Undersized", "Tattoo'd", "Capped"],
    "hair": ["Bald", "Buzzed", "Rows", "Braids", "Mohawk", "Top Knot"],
    "markings": ["None", "Tribe Tattoos", "Burns", "Tribe Scarring", "Branded", "Pockmarked"],
    "attitude": ["Heated", "Angry", "Bloodthirsty", "Irritable", "Opportunistic", "Bitter"],
}
WEAPONS = ["sword", "battleaxe", "maul", "dagger", "orcbow", "crooked_staff"]
# Damage reduction and quality.
ARMOR = {"improvised": (1, 1), "light": (2, 3), "heavy": (3, 5), "shield": (1, 1), "helmet": (1, 1)}
TOOLS = ["chain", "net", "shovel", "bear_trap", "dragons_dirt"]
IDOLS = ["dillo_jerky", "shrunken_goblin_head"]
BRUTE = ["breaker", "terror", "exploding_damage", "arsenal", "retaliation", "unkillable", "knockback", "reroll_ones"]
DEEDS = {"low": 50, "village": 50, "moderate": 100, "settlement": 100, "high": 200, "castle": 200, "wizard_tower": 200}

VIRTUES = {
    "ACU": "Acumen",
    "DIL": "Diligence",
    "FOR": "Fortitude",
    "GRA": "Grace",
    "MIG": "Might",
    "PAS": "Passion",
    "PRE": "Presence",
    "RES": "Resolve",
    "SAG": "Sagacity",
    "WIT": "Wit",
}
MODIFIERS = {-3: [3, 4, 5], -2: [6, 7], -1: [8, 9, 10], 1: [11, 12, 13], 2: [14, 15, 16], 3: [17, 18]}
