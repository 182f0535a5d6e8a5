"""A map shows its plan, and the VTT file agrees with the map."""

import json
import re
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PIL import Image

from service.grunt.towngeon.layout.things import THINGS
from service.grunt.towngeon.plan import KINDS
from service.render import maps
from service.render.maps.colours import SEASONS
from service.render.maps.stamps import drawings
from service.render.maps.vtt import scene
from tests.support.plans import plans, segments, squares, walk, walls

INK, DOOR = (0x1A, 0x12, 0x16), (0xF0, 0xA0, 0x4C)


@pytest.fixture(params=KINDS)
def towns(request):
    return plans(request.param)


def ids(svg):
    return [element.get("id") for element in ElementTree.fromstring(svg).iter() if element.get("id")]


def test_every_type_of_thing_has_a_drawing():
    assert set(THINGS) <= set(drawings(SEASONS["spring"]))


def test_a_map_is_its_grid_and_needs_nothing_from_outside(towns):
    for plan in towns:
        svg = maps.svg(plan, "gm", 50)
        root = ElementTree.fromstring(svg)
        assert (int(root.get("width")), int(root.get("height"))) == (plan.size[0] * 50, plan.size[1] * 50)
        assert sorted(ids(svg)) == sorted(set(re.findall(r'(?:href="|url\()#?([^")]+)', svg.decode())))
        assert not re.search(rb"<(text|style|script|image)", svg)


def test_different_maps_share_no_id():
    towns = [plan for kind in KINDS for plan in plans(kind)[:3]]
    every = [id for plan in towns for view in ("gm", "player") for id in ids(maps.svg(plan, view, 20))]
    assert len(every) == len(set(every))


def test_the_players_map_and_file_are_the_same_with_no_key_traps_or_secrets(towns):
    for plan in towns:
        doors = tuple(door for door in plan.doors if door.type != "secret")
        bare = replace(plan, places=(), approaches=(), route=(), traps=(), secrets=(), doors=doors)
        assert maps.svg(plan, "player", 20) == maps.svg(bare, "player", 20)
        assert scene(plan, 70) == scene(bare, 70)


def test_the_gms_map_marks_each_place_way_in_trap_and_secret(towns):
    for plan in towns[:10]:
        gm, player = (len(ElementTree.fromstring(maps.svg(plan, view, 20))[0]) for view in ("gm", "player"))
        assert gm - player == len(plan.places + plan.approaches + plan.traps + plan.secrets)


def test_with_its_doors_shut_no_room_can_be_left(towns):
    for plan in towns:
        stopped = walls(plan, doors_shut=True)
        for room in plan.rooms:
            assert walk(plan, [room.area.middle], stopped) <= squares(room.area), plan.seed


@pytest.mark.parametrize(("kind", "heart"), [("settlement", "market"), ("castle", "bailey")])
def test_with_its_gates_shut_a_walled_town_cannot_be_left(kind, heart):
    for plan in plans(kind):
        assert (0, 0) not in walk(plan, plan.place(heart).free, walls(plan, doors_shut=True)), plan.seed
        assert (0, 0) in walk(plan, plan.place(heart).free, walls(plan)), plan.seed


@pytest.mark.parametrize("kind", KINDS)
def test_the_files_walls_and_doors_lie_on_those_of_its_own_picture(kind):
    plan, size = plans(kind)[0], 16
    file = json.loads(maps.dd2vtt(plan, size))
    picture = Image.open(BytesIO(b64decode(file["image"], validate=True))).convert("RGB")
    assert picture.size == (plan.size[0] * size, plan.size[1] * size)

    def under(segment):
        (x0, y0), (x1, y1) = segment
        return picture.getpixel((int((x0 + x1) / 2 * size), int((y0 + y1) / 2 * size)))

    on_the_grid = [wall for wall in file["line_of_sight"] if wall[0]["x"] % 1 == 0]  # not the ramparts
    inked = [under(segment) == INK for segment in segments(on_the_grid)]
    assert sum(inked) > 0.9 * len(inked)  # a turret's roof or a tree may hang over a few
    assert {under(segment) for segment in segments(portal["bounds"] for portal in file["portals"])} == {DOOR}


def test_the_file_has_all_that_maptools_importer_reads():
    plan = plans("castle")[0]
    file = json.loads(maps.dd2vtt(plan, 10))
    assert file["format"] == 0.3
    size = dict(zip("xy", plan.size, strict=True))
    assert file["resolution"] == {"map_origin": {"x": 0, "y": 0}, "map_size": size, "pixels_per_grid": 10}
    assert all(len(wall) >= 2 for wall in file["line_of_sight"])
    assert {shape[0] == shape[-1] for shape in file["objects_line_of_sight"]} == {True}  # it fills them
    assert {(portal["closed"], len(portal["bounds"])) for portal in file["portals"]} == {(True, 2)}
    assert {tuple(light) for light in file["lights"]} == {("position", "range", "intensity", "color", "shadows")}
