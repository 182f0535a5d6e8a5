"""Which requests the server is told to keep off its event loop."""

from io import BytesIO

import pytest
from werkzeug import Response
from werkzeug.test import EnvironBuilder

from service import create_app
from service.api.costs import is_costly
from service.settings import MAX_BODY, Settings


def armed(damage="1d6", talents=()):
    return {"orc": {"weapons": [{"name": "Pick", "damage": damage}], "talents": list(talents)}, "target": "guard"}


def acting(actions, **encounter):
    return {"encounter": {"fighters": [{}] * 10, **encounter}, "actions": actions}


@pytest.fixture(scope="module")
def app():
    return create_app(Settings(path_prefix="/orcs"))


@pytest.mark.parametrize(
    ("url", "body", "costly"),
    [
        ("/v1/grunt/orc", None, False),
        ("/v1/grunt/fight/odds/", {}, True),
        ("/v1/grunt/warband", None, False),
        ("/v1/grunt/warband?count=1000", None, True),
        ("/v1/grunt/warband", {"count": 50, "level": 30}, True),
        ("/v1/grunt/warband?count=many", None, False),
        ("/v1/grunt/warband", [], False),
        ("/v1/grunt/attack/odds", armed("2d6+1"), False),
        ("/v1/grunt/attack/odds", armed("20d20"), True),
        ("/v1/grunt/attack/odds", armed(talents=["Exploding Damage"]), True),
        ("/v1/grunt/group-attack/odds", armed(talents=[{"name": "Boom", "effects": [{"kind": "explode"}]}]), True),
        ("/v1/grunt/defend/odds", {"orc": {}, "attacker": {"damage": "4d100"}}, True),
        ("/v1/grunt/idol/odds", {"orc": {"ego": 3}}, False),
        ("/v1/grunt/idol/odds", {"orc": {"ego": 30}}, True),
        ("/v1/grunt/sheet", {"orc": {"weapons": [{}] * 1000}}, True),
        ("/v1/grunt/sheet", {"orc": {"notes": "a" * 100_000}}, True),
        ("/v1/grunt/sheet", {"orc": {"notes": "a" * MAX_BODY}}, False),
        pytest.param("/v1/grunt/orc?" + "a=&" * 2000, None, True, id="a long query"),
        ("/openapi.yaml", None, True),
        ("/v1/grunt/encounter", {"orcs": [{}] * 4, "foes": [{"id": "guard", "count": 6}]}, False),
        ("/v1/grunt/encounter", {"orcs": [{}] * 20, "foes": [{"foe": {"id": "guard", "count": 100}}]}, True),
        ("/v1/grunt/encounter/act", acting([{"do": "attack"}] * 4 + [{"do": "auto", "until": "side"}]), False),
        ("/v1/grunt/encounter/act", acting([{"do": "auto", "until": "end"}]), True),
        ("/v1/grunt/encounter/act", acting([{"do": "harm", "targets": ["f1"] * 10}] * 10), True),
        ("/v1/grunt/encounter/act", acting([], fighters=[{}] * 24), True),
        ("/v1/grunt/encounter/act", acting([], ground=[{}] * 50), True),
    ],
)
def test_a_request_is_costly_if_it_is_large_or_its_declaration_says_so(app, url, body, costly):
    environ = EnvironBuilder("/orcs" + url, method="GET" if body is None else "POST", json=body).get_environ()
    assert is_costly(app, environ) is costly
    assert environ["wsgi.input"].tell() == 0


def test_a_preflight_is_never_costly(app):
    assert not is_costly(app, EnvironBuilder("/orcs/v1/grunt/fight/odds", method="OPTIONS").get_environ())


def test_the_oldest_veteran_attacks_cheaply(app):
    orc = app.test_client().get("/orcs/v1/grunt/orc?seed=grok&level=30").json["orc"]
    request = EnvironBuilder("/orcs/v1/grunt/attack", method="POST", json={"orc": orc, "target": "guard"})
    assert not is_costly(app, request.get_environ())


@pytest.mark.parametrize("swapped", [False, True])
def test_the_app_reads_the_body_that_reaches_it_though_the_server_has_parsed_one(app, swapped):
    environ = EnvironBuilder("/orcs/v1/grunt/warband", method="POST", data=b'{"count": 2}').get_environ()
    assert not is_costly(app, environ)
    if swapped:
        environ["wsgi.input"] = BytesIO(b'{"count": 3}')
    assert len(Response.from_app(app, environ).json["members"]) == (3 if swapped else 2)
