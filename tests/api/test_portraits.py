"""A portrait depends only on what is drawn."""

import pytest

from service.grunt.model.looks import LOOKS
from tests.support.client import APP, get, grunt


def picture(url):
    response = APP.test_client().get(url)
    assert response.status_code == 200
    return response.data


def link(orc):
    return grunt("sheet", orc=orc)["links"]["portrait"]


@pytest.mark.parametrize("seed", range(30))
def test_a_seed_draws_the_orc_that_it_rolls_at_any_level(seed):
    rolled = get("/v1/grunt/orc", seed=seed, level=3)
    assert picture(rolled["links"]["portrait"]) == picture(f"/v1/grunt/portrait.svg?seed={seed}")


def test_every_look_is_drawn_differently():
    for part, table in LOOKS.items():
        assert len({picture(link({"looks": {part: entry}})) for entry in table}) == 6


def test_every_piece_worn_is_drawn():
    outfits = [[], ["light"], ["heavy"], ["light", "shield"], ["light", "helmet"], ["light", "shield", "helmet"]]
    assert len({picture(link({"armor": armor})) for armor in outfits}) == len(outfits)
    assert link({"armor": [{"name": "Dragon Scale", "reduction": 9}]}) == link({"armor": ["heavy"]})


def test_a_portrait_link_rolls_nothing_and_so_is_cached(client):
    assert "max-age" in client.get(link({"name": "Grok"})).headers["Cache-Control"]


def test_an_svg_holds_no_callers_text_and_runs_nothing(client):
    response = client.get("/v1/grunt/portrait.svg?seed=zzseed&name=zzname&staff_effect=zzeffect")
    assert "zz" not in response.text + str(response.headers)
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]


def test_a_png_has_the_size_asked_for():
    png = picture("/v1/grunt/portrait.png?size=48")
    assert (png[1:4], int.from_bytes(png[16:20]), int.from_bytes(png[20:24])) == (b"PNG", 48, 48)
