"""openapi.yaml says what the code does."""

import json
from pathlib import Path

import pytest
import yaml

from service.api.openapi import as_yaml, document
from tests.support.client import APP

SPEC = document(APP)
OPERATIONS = [(method, path, each) for path, methods in SPEC["paths"].items() for method, each in methods.items()]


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
