"""Renders the portraits and tokens for a person to look over.

python -m tests.tools.contact_sheets FOLDER    contact sheets, and the strips in docs/: portraits.png and tokens.png
"""

import argparse
import random
from pathlib import Path

from service.grunt.content.bestiary import FOES
from service.grunt.model.looks import LOOKS
from service.render import tokens
from service.render.portrait import Likeness, svg
from service.render.raster import to_png

ARMORS = ["none", "improvised", "light", "heavy"]


def rolled(dice, armor="none", shield=False, helmet=False):
    """The orc that six dice such as "113521" give, read from left to right."""
    looks = (entries[int(die) - 1] for entries, die in zip(LOOKS.values(), dice, strict=True))
    return Likeness(*looks, armor, shield, helmet)


def random_orcs(count):
    rng = random.Random(1)
    return [
        rolled(rng.choices("123456", k=6), rng.choice(ARMORS), rng.random() < 0.25, rng.random() < 0.25)
        for _ in range(count)
    ]


def every_entry(base):
    return [base._replace(**{table: entry}) for table, entries in LOOKS.items() for entry in entries]


def sheet(likenesses, columns, size, shape):
    return grid([svg(each, size, shape) for each in likenesses], columns, size)


def foe_tokens(size):
    return [tokens.svg(foe, size) for foe in [*FOES, None]]


def grid(pictures, columns, size):
    step = size + size // 32
    cells = "".join(
        f'<g transform="translate({n % columns * step} {n // columns * step})">{each.decode()}</g>'
        for n, each in enumerate(pictures)
    )
    width, height = columns * step, -(-len(pictures) // columns) * step
    page = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{cells}</svg>'
    return to_png(page.encode())


STRIP = [
    rolled("113562", "heavy"),
    rolled("226613", "light"),
    rolled("364415", "improvised"),
    rolled("412361", "none", shield=True),
    rolled("535166"),
    rolled("216454", "heavy", helmet=True),
    rolled("651532"),
    rolled("144323", "light", helmet=True),
]


def sheets():
    bare = every_entry(rolled("241112"))
    armored = every_entry(rolled("213116", "heavy", shield=True, helmet=True))
    outfits = [rolled(f"{n}11{n}1{n}", armor) for armor in ARMORS for n in range(1, 7)]
    expressions = [rolled(f"2{face}{face}11{mood}") for face in range(1, 7) for mood in range(1, 7)]
    return {
        "entries": sheet(bare, 6, 256, "square"),
        "entries-armored": sheet(armored, 6, 256, "round"),
        "entries-64": sheet(bare + armored, 12, 64, "round"),
        "outfits": sheet(outfits, 6, 256, "round"),
        "expressions": sheet(expressions, 6, 256, "square"),
        "random": sheet(random_orcs(50), 10, 192, "round"),
        "random-64": sheet(random_orcs(50), 10, 64, "square"),
        "large": sheet(STRIP[:6], 3, 512, "square"),
        "portraits": sheet(STRIP, 8, 160, "round"),
        "tokens": grid(foe_tokens(142), 9, 142),
        "tokens-large": grid(foe_tokens(400), 3, 400),
        "tokens-48": grid(foe_tokens(48) + [svg(orc, 48, "round") for orc in STRIP], 9, 48),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in sheets().items():
        (folder / f"{name}.png").write_bytes(picture)
