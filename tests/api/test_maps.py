"""The three forms of a Towngeon's map."""

from base64 import b64decode

import pytest

from service.grunt.towngeon.layout import lay_out
from service.render import maps

MAP = "/v1/grunt/towngeon/map"


def test_a_seed_and_kind_draw_that_plan_for_the_gm(client):
    assert client.get(f"{MAP}.svg?seed=grok&kind=castle").data == maps.svg(lay_out("grok", "castle"), "gm", 24)
    assert client.get(f"{MAP}.svg?seed=grok&view=player&square=99").data == maps.svg(lay_out("grok"), "player", 99)


def test_a_png_has_70_pixels_a_square_and_no_margin(client):
    png = client.get(f"{MAP}.png?seed=grok&kind=village").data
    columns, rows = lay_out("grok", "village").size
    assert (png[1:4], int.from_bytes(png[16:20]), int.from_bytes(png[20:24])) == (b"PNG", columns * 70, rows * 70)


def test_the_vtt_file_downloads_with_the_players_png_in_it(client):
    response = client.get(f"{MAP}.dd2vtt?seed=grok&square=10")
    assert response.headers["Content-Disposition"] == 'attachment; filename="towngeon.dd2vtt"'
    assert b64decode(response.json["image"]) == client.get(f"{MAP}.png?seed=grok&square=10&view=player").data


@pytest.mark.parametrize("form", ["svg", "png", "dd2vtt"])
def test_only_a_map_with_a_seed_is_cached(client, form):
    assert "max-age" in client.get(f"{MAP}.{form}?square=10&seed=grok").headers["Cache-Control"]
    assert client.get(f"{MAP}.{form}?square=10&kind=village").headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    ("query", "advice"), [("png?square=71", "70"), ("dd2vtt?square=71", "70"), ("svg?kind=castel", "castle")]
)
def test_a_refusal_says_what_would_do(client, query, advice):
    response = client.get(f"{MAP}.{query}")
    assert response.status_code == 422
    assert advice in response.json["detail"]


def test_a_map_holds_none_of_the_callers_text(client):
    response = client.get(f"{MAP}.svg?seed=<script>alert")
    assert "alert" not in response.text + str(response.headers)
