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
ENCOUNTER = {
    "fighters": [
        {"id": "o1", "at": [0, 0], "orc": GROK},
        {"id": "f1", "name": "Guard 1", "at": [6, 0], "foe": "guard"},
        {"id": "f2", "name": "Guard 2", "at": [6, 1], "foe": "guard"},
    ]
}
ACT = {
    "encounter": ENCOUNTER,
    "actions": [{"do": "attack", "actor": "o1", "target": "f1"}, {"do": "auto", "until": "side"}],
}
