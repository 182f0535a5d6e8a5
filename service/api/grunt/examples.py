"""The cast of the spec's examples."""

GROK = {
    "name": "Grok",
    "level": 1,
    "strong": 3,
    "ego": 2,
    "weapons": ["battleaxe"],
    "armor": ["light"],
    "idols": ["dillo_jerky"],
}

ATTACK = {"orc": GROK, "target": "guard", "nearby": ["peasant"]}
GROUP_ATTACK = {"orc": GROK, "group": [{"id": "peasant", "count": 8}]}
DEFEND = {"orc": GROK, "attacker": "guard"}
SAVE = {"orc": GROK, "ability": "strong", "task": "lift"}
IDOL = {"orc": GROK}
FIGHT = {"orcs": [GROK, {"name": "Snag", "sharp": 3, "weapons": ["orcbow"]}], "foes": [{"id": "guard", "count": 3}]}
