"""openapi.yaml says what the code does."""

from pathlib import Path

import pytest
import yaml

from service.api.openapi import as_yaml, document

SPEC = document()
OPERATIONS = [(method, path, each) for path, methods in SPEC["paths"].items() for method, each in methods.items()]


def test_the_committed_spec_has_not_drifted(client):
    committed = (Path(__file__).parents[2] / "openapi.yaml").read_text(encoding="utf-8")
    assert (committed == as_yaml()) is True, "run: make spec"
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
def test_every_example_gives_a_200(client, method, path, operation):
    examples = {each["name"]: each["example"] for each in operation["parameters"] if "example" in each}
    assert examples or "requestBody" in operation
    if method == "post":
        response = client.post(path, json=operation["requestBody"]["content"]["application/json"]["example"])
    else:
        response = client.get(path.format(**examples), query_string={} if "{" in path else examples)
    assert response.status_code == 200, response.text
