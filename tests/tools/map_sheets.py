"""Renders a dozen maps of each kind for a person to look over, in colour and as a printer's grey.

python -m tests.tools.map_sheets FOLDER    contact sheets, and town.png: the README's map
"""

import argparse
from io import BytesIO
from pathlib import Path

from PIL import Image

from service.grunt.towngeon.layout import lay_out
from service.grunt.towngeon.plan import KINDS
from service.render import maps

COLUMNS, ROWS, SQUARE = 4, 3, 12
CELL = (65 * SQUARE, 49 * SQUARE)


def picture(seed, kind, square):
    return Image.open(BytesIO(maps.png(lay_out(seed, kind), "gm", square))).convert("RGB")


def sheet(kind, prefix):
    page = Image.new("RGB", (COLUMNS * CELL[0], ROWS * CELL[1]), "white")
    for number in range(COLUMNS * ROWS):
        corner = (number % COLUMNS * CELL[0], number // COLUMNS * CELL[1])
        page.paste(picture(f"{prefix}{number + 1}", kind, SQUARE), corner)
    return page


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--prefix", default="", help="what comes before 1 to 12 in the seeds")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for kind in KINDS:
        page = sheet(kind, options.prefix)
        page.save(options.folder / f"{kind}.png")
        page.convert("L").save(options.folder / f"{kind}-grey.png")
    town = picture("pike", "village", 20).quantize(256, Image.Quantize.FASTOCTREE)
    town.save(options.folder / "town.png", optimize=True)
