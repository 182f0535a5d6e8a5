"""schemathesis on every operation, with proof that it gets past the refusals."""

import pytest

from service.api.openapi import document
from service.api.routes import routes
from tests.support.client import APP
from tests.tools.fuzz import EVERY_OPERATION, fuzz
from tests.tools.fuzz_hooks import fits

# A random document is hardly ever an encounter, so these are reached by their examples and by links.
IN_AN_ENCOUNTER = {("POST", "/v1/grunt/encounter/act"), ("POST", "/v1/grunt/encounter/odds")}


def succeeding(phases, examples, paths=()):
    return {(method, route) for method, route, status in fuzz(phases, examples, 1, paths) if status == 200}


def test_examples():
    """The coverage phase sends over 80,000 requests, so it is left to the stock run of `make clients`."""
    assert EVERY_OPERATION - succeeding("examples", 1) == set()


def test_random_requests_reach_a_200_on_every_operation():
    refused = EVERY_OPERATION - IN_AN_ENCOUNTER - succeeding("fuzzing", 30)
    if refused:  # few random orcs hold an idol or have earned a level, so those calls get a longer turn
        refused -= succeeding("fuzzing", 400, {path for _, path in refused})
    assert refused == set()


def test_links_carry_a_rolled_orc_into_other_calls():
    # A call that needs an orc is no starting point for a scenario, so only a link can have reached it.
    linked = {("POST", route.path) for route in routes(APP) if route.endpoint.fields.keys() & {"orc", "orcs"}}
    assert len(linked & succeeding("stateful", 200)) >= 5


def test_links_carry_an_encounter_into_its_actions():
    paths = {"/v1/grunt/encounter", "/v1/grunt/encounter/act"}
    assert ("POST", "/v1/grunt/encounter/act") in succeeding("stateful", 10, paths)


@pytest.mark.parametrize(
    ("query", "valid"),
    [
        ('name=&level=2&dice={"gear": [1.0]}', True),
        ('dice={"gear": [1.5]}', False),
        ('dice={"luck": [1]}', False),
        ("dice={", False),
        ("level=31&dice={}", False),
        ("level=1&level=2&dice={}", False),
        ("luck=1&dice={}", False),
    ],
)
def test_the_fuzzer_forgives_only_a_query_that_fits_the_spec(query, valid):
    assert fits(document(APP), "/v1/grunt/orc", query) is valid
