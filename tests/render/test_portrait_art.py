"""The portraits, judged by their markup and their pixels."""

import re
import struct
from itertools import combinations
from xml.etree import ElementTree

import pytest

from service.grunt.model.looks import LOOKS
from service.render.portrait import compose, png, svg
from service.render.portrait.paths import both, compact, whole
from tests.render.pixels import pixels
from tests.tools.contact_sheets import ARMORS, every_entry, random_orcs, rolled

SHAPES = ["square", "round"]
BARE = rolled("241112")
# Oversized tusks and all the gear: as much as can cover the other layers.
COVERED = rolled("213116", "heavy", shield=True, helmet=True)


def assert_told_apart(likenesses):
    """On a 64 px token, any two of the orcs differ plainly in a patch of pixels."""
    tokens = {likeness: [p for row in pixels(png(likeness, 64, "round")) for p in row] for likeness in likenesses}
    for one, other in combinations(likenesses, 2):
        changed = sum(
            p != q and max(abs(a - b) for a, b in zip(p, q, strict=True)) > 32
            for p, q in zip(tokens[one], tokens[other], strict=True)
        )
        assert changed >= 20, (one, other)


def skin(likeness):
    return ElementTree.fromstring(svg(likeness, 64, "square")).find(".//*[@color]").get("fill")


@pytest.fixture
def one_palette(monkeypatch):
    """Colours follow the looks, so without this even an entry that drew nothing would change the pixels."""
    monkeypatch.setattr(compose, "PALETTES", compose.PALETTES[:1])


@pytest.mark.usefixtures("one_palette")
@pytest.mark.parametrize("base", [BARE, COVERED], ids=["bare", "covered"])
@pytest.mark.parametrize("table", LOOKS)
def test_every_entry_differs_from_its_table_mates(table, base):
    assert_told_apart([base._replace(**{table: entry}) for entry in LOOKS[table]])


@pytest.mark.parametrize("body", LOOKS["body"])
def test_every_piece_of_gear_shows_on_every_body(body):
    orc = BARE._replace(body=body)
    suits = [orc._replace(armor=armor) for armor in ARMORS]
    assert_told_apart([*suits, orc._replace(shield=True), orc._replace(helmet=True)])


@pytest.mark.parametrize("shape", SHAPES)
def test_svg_is_small_well_formed_and_only_shapes(shape):
    allowed = {"svg", "g", "path", "circle", "ellipse", "clipPath"}
    for likeness in every_entry(COVERED) + random_orcs(200):
        text = svg(likeness, 300, shape).decode()
        root = ElementTree.fromstring(text)
        assert (root.get("width"), root.get("height")) == ("300", "300")
        assert {node.tag.removeprefix("{http://www.w3.org/2000/svg}") for node in root.iter()} <= allowed
        assert not re.search(r"style|href| on\w+=", text)
        assert set(re.findall(r"url\((.*?)\)", text)) <= {f"#{node.get('id')}" for node in root.iter()}
        assert len(text) < 12_000


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("size", [16, 65, 1024])
def test_png_has_the_size_asked_for(size, shape):
    assert struct.unpack(">II", png(COVERED, size, shape)[16:24]) == (size, size)


def test_a_round_token_is_solid_inside_its_rim_and_clear_outside():
    for y, row in enumerate(pixels(png(COVERED, 64, "round"))):
        for x, (*_, alpha) in enumerate(row):
            past_edge = abs(complex(x - 31.5, y - 31.5)) - 32
            if abs(past_edge) > 1:
                assert alpha == (0 if past_edge > 0 else 255), (x, y)


def test_different_pictures_share_no_id():
    pictures = {svg(orc, size, shape) for orc in random_orcs(100) for size in (64, 256) for shape in SHAPES}
    ids = [id for picture in pictures for id in re.findall(rb' id="(.*?)"', picture)]
    assert len(set(ids)) == len(ids) == len(pictures) // 2


def test_a_square_portrait_is_solid():
    assert {alpha for row in pixels(png(BARE, 64, "square")) for *_, alpha in row} == {255}


def test_skin_varies_with_the_looks_and_never_with_gear():
    orcs = random_orcs(50)
    assert len({skin(orc) for orc in orcs}) >= 6
    for orc in orcs:
        regeared = [orc._replace(armor=a, shield=not orc.shield, helmet=not orc.helmet) for a in ARMORS]
        assert {skin(other) for other in regeared} == {skin(orc)}


def test_mirrored_paths_land_on_the_other_side():
    assert compact(both("M1 2 L4 6")) == "m1 2 3 4m-5-4-3 4"
    assert compact(whole("M0 0 C1 2 3 4 0 9")) == "m0 0c1 2 3 4 0 9-3-5-1-7 0-9z"
