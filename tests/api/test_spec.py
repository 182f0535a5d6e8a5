"""openapi.yaml says what the code does."""

import json
from pathlib import Path
from typing import Annotated

import pytest
import yaml
from msgspec import defstruct

from service.api.openapi import as_yaml, document
from service.api.openapi.names import check_names
from service.api.openapi.replies import schema_of
from service.api.routes import routes
from service.api.schema.shapes import Shape
from tests.support.client import APP

SPEC = document(APP)
OPERATIONS = [(method, path, each) for path, methods in SPEC["paths"].items() for method, each in methods.items()]
OTHER_RULES = {
    "grunt": {"xp_curve": "rising", "war_path_limit": "once", "natural_20_hits": True, "group_hd": "total"},
    "olog": {"check_ties": False},
}


def test_the_committed_spec_has_not_drifted(client):
    committed = (Path(__file__).parents[2] / "openapi.yaml").read_text(encoding="utf-8")
    assert (committed == as_yaml(APP)) is True, "run: make spec"
    assert client.get("/openapi.yaml").text == committed
    assert client.get("/openapi.json").json == yaml.load(committed, yaml.CSafeLoader)


def test_everything_is_described():
    schemas = SPEC["components"]["schemas"]
    described = {
        **schemas,
        **{f"{name}.{field}": each for name in schemas for field, each in schemas[name].get("properties", {}).items()},
        **{f"{method} {path}": operation for method, path, operation in OPERATIONS},
        **{f"{path}?{each['name']}": each for _, path, operation in OPERATIONS for each in operation["parameters"]},
    }
    assert [name for name, each in described.items() if not each.get("description")] == []


@pytest.mark.parametrize(
    ("method", "path", "operation"), OPERATIONS, ids=[each["operationId"] for *_, each in OPERATIONS]
)
def test_every_example_gives_the_same_200_every_time(client, method, path, operation):
    examples = {each["name"]: each["example"] for each in operation["parameters"] if "example" in each}
    assert examples or "requestBody" in operation
    body = operation["requestBody"]["content"]["application/json"]["example"] if method == "post" else None
    if method == "post":
        response = client.post(path, json=body)
    else:
        response = client.get(path.format(**examples), query_string={} if "{" in path else examples)
    assert response.status_code == 200, response.text
    assert client.open(response.request.full_path, method=method, json=body).data == response.data


@pytest.mark.parametrize("game", ["grunt", "olog"])
def test_every_link_takes_a_rolled_orc(client, game):
    orc = client.get(f"/v1/{game}/orc?seed=1" + "&misc=dillo_jerky" * (game == "grunt")).json["orc"]
    earned = {"kills": 1, "talents": ["terror"]} if game == "grunt" else {}
    paths = {operation["operationId"]: path for _, path, operation in OPERATIONS}
    links = SPEC["paths"][f"/v1/{game}/orc"]["get"]["responses"]["200"]["links"]
    assert {"grunt": "GruntAttack", "olog": "OlogCheck"}[game] in links
    for link in links.values():
        body = json.dumps(link["x-requestBody"]).replace('"$response.body#/orc"', json.dumps(orc | earned))
        response = client.post(paths[link["operationId"]], data=body)
        assert response.status_code == 200, response.text


def taken_by(method, path):
    operation = SPEC["paths"][path][method]
    if method == "get":
        return {each["name"] for each in operation["parameters"]}
    name = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
    return SPEC["components"]["schemas"][name]["properties"].keys()


@pytest.mark.parametrize(
    ("path", "listed"),
    [
        ("/v1/grunt/orc", {"seed", "xp_curve"}),
        ("/v1/grunt/portrait.png", {"seed"}),
        ("/v1/grunt/tables", set()),
        ("/v1/olog/tables", set()),
    ],
)
def test_idle_parameters_are_not_advertised(path, listed):
    assert taken_by("get", path) & {"seed", "xp_curve", "check_ties", "_"} == listed


@pytest.mark.parametrize("route", [each for each in routes(APP) if each.endpoint.game], ids=lambda each: each.path)
def test_what_is_not_advertised_is_accepted_and_changes_nothing(client, route):
    example, method = route.endpoint.example, route.methods[0]
    rules = OTHER_RULES[route.endpoint.game.id]
    shared = {"seed": "other", **({"rules": rules} if method == "POST" else rules)}
    idle = {name: value for name, value in shared.items() if name not in taken_by(method.lower(), route.path)}

    def reply(fields):
        if method == "POST":
            return client.post(route.path, json=fields)
        query = {name: value for name, value in fields.items() if name not in route.in_path}
        return client.get(route.path.format(**fields), query_string=query)

    plain, padded = reply(example), reply({**example, **idle})
    assert padded.status_code == 200
    # A link to the same call repeats its house rules.
    assert padded.data.replace(b"&check_ties=false", b"") == plain.data


@pytest.mark.parametrize(
    ("method", "path", "published"),
    [("get", "/v1/grunt/portrait.png", True), ("post", "/v1/grunt/attack", True), ("get", "/healthz", False)],
)
def test_a_503_is_published_where_work_can_be_costly(method, path, published):
    assert ("503" in SPEC["paths"][path][method]["responses"]) is published
    assert "Retry-After" in SPEC["components"]["responses"]["Overloaded"]["headers"]


def struct(name, field):
    return defstruct(name, [(field, Annotated[int, "A number."])])


def test_two_things_cannot_share_a_schema_name():
    components = {}
    schema_of(struct("Pit", "depth"), components)
    with pytest.raises(TypeError, match="called Pit"):
        schema_of(struct("Pit", "width"), components)
    with pytest.raises(TypeError, match="called Pit"):
        Shape("Pit", "", {}).schema(components)


@pytest.mark.parametrize("name", ["GruntOrcRequest", "GruntOrcWeapon", "FoeSource", "RollOrcsApi", "Map", "ORC"])
def test_no_schema_takes_a_name_that_a_generator_needs(name):
    with pytest.raises(TypeError, match=f"Rename .*{name}"):
        check_names(SPEC["components"]["schemas"] | {name: {"properties": {}}}, [each for *_, each in OPERATIONS])


def test_no_description_says_a_sentence_twice(client):
    for name, schema in client.get("/openapi.json").json["components"]["schemas"].items():
        for field, each in schema.get("properties", {}).items():
            sentences = each.get("description", "").removesuffix(".").split(". ")
            assert len(set(sentences)) == len(sentences), f"{name}.{field}"
