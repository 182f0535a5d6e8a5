"""The foes' tokens, judged by their markup and their pixels."""

from itertools import combinations
from xml.etree import ElementTree

import pytest

from service.grunt.content.bestiary import FOES
from service.render import portrait, tokens
from service.render.raster import to_png
from tests.render.pixels import pixels
from tests.tools.contact_sheets import STRIP

EVERYONE = [*FOES, None]


def greys(png, nearest, furthest):
    """The grey of each pixel of a 48 px token that lies in a ring about its centre."""
    return [
        0.3 * red + 0.59 * green + 0.11 * blue
        for y, row in enumerate(pixels(png))
        for x, (red, green, blue, _) in enumerate(row)
        if nearest <= abs(complex(x - 23.5, y - 23.5)) <= furthest
    ]


def test_any_two_differ_plainly_at_48_px_in_grey():
    faces = {foe: greys(to_png(tokens.svg(foe, 48)), 0, 21) for foe in EVERYONE}
    for one, other in combinations(EVERYONE, 2):
        changed = sum(abs(a - b) > 48 for a, b in zip(faces[one], faces[other], strict=True))
        assert changed > len(faces[one]) / 3, (one, other)


def test_a_foes_rim_is_far_lighter_than_an_orcs():
    foe = greys(to_png(tokens.svg("guard", 48)), 22.5, 23.2)
    orc = greys(portrait.png(STRIP[0], 48, "round"), 22.5, 23.2)
    assert sum(foe) > 1.5 * sum(orc)


@pytest.mark.parametrize("foe", EVERYONE)
def test_a_token_is_solid_inside_its_rim_and_clear_outside(foe):
    for y, row in enumerate(pixels(to_png(tokens.svg(foe, 128)))):
        for x, (*_, alpha) in enumerate(row):
            past_edge = abs(complex(x - 63.5, y - 63.5)) - 64
            if abs(past_edge) > 1:
                assert alpha == (0 if past_edge > 0 else 255), (x, y)


@pytest.mark.parametrize("foe", EVERYONE)
def test_a_token_is_only_shapes_and_has_no_id(foe):
    for node in ElementTree.fromstring(tokens.svg(foe, 64)).iter():
        assert node.tag.removeprefix("{http://www.w3.org/2000/svg}") in {"svg", "g", "path", "circle"}
        assert not {"id", "style", "clip-path"} & set(node.attrib)


def test_every_house_foe_is_served_and_cached(client):
    replies = [client.get(f"/v1/grunt/token.svg?foe={foe}") for foe in FOES] + [client.get("/v1/grunt/token.svg")]
    assert len({reply.data for reply in replies}) == len(EVERYONE)
    assert all(reply.mimetype == "image/svg+xml" and "max-age" in reply.headers["Cache-Control"] for reply in replies)


def test_a_png_has_the_size_asked_for(client):
    assert len(pixels(client.get("/v1/grunt/token.png?foe=Knight&size=70").data)) == 70


def test_a_misspelt_foe_is_refused_and_not_drawn_as_a_stranger(client):
    reply = client.get("/v1/grunt/token.png?foe=knigt")
    assert reply.status_code == 422
    assert "knight" in reply.json["detail"]
