"""Short ways to write the orcs of these tests."""


def armed(damage, *talents, cleave=False, range=5, **sheet):
    weapon = {"name": "Cudgel", "damage": damage, "cleave": cleave, "range": range}
    return {"weapons": [weapon], "talents": list(talents), **sheet}


def gift(kind, **settings):
    """A homebrew talent with one effect."""
    return {"name": f"Gift of {kind}", "effects": [{"kind": kind, **settings}]}
