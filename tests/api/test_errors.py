"""Errors are problems that say what to change."""

import gzip
import re
from pathlib import Path
from typing import get_args

import pytest

from service.core.refusal import Reason
from service.settings import MAX_BODY
from tests.support.client import send

SHEET = "/v1/grunt/sheet"


def problem(response, status, code):
    assert (response.status_code, response.mimetype) == (status, "application/problem+json")
    assert (response.json["status"], response.json["code"]) == (status, code)
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert response.headers["Cache-Control"] == "no-store"
    return response.json


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"orc": {},}', "comma comes just before"),
        (b'\n {"orc": {"weapons": ["axe",\n]}}', "comma comes just before"),
        (b'{"orc": {}\n "seed": 1}', "line 2 column 2, a comma"),
        (b"{seed:grok}", "PowerShell"),
        (b'{"seed": grok}', "no quotes"),
        (b'{"orc": {} // mine\n}', "comments"),
        (b'/* mine */ {"orc": {}}', "comments"),
        (b"{'orc': {}}", "single quotes"),
        (b'{"orc": None}', "true, false and null"),
        (rb"{\"orc\": {}}", "backslashes"),
        (b"```json\n{}\n```", "code fence"),
        (b"@orc.json", "name of a file"),
        (b'{"orc": {', "stops early"),
        (b'{"orc": {}} {"orc": {}}', "one object"),
        (b'{"orc": {"notes": "a\nb"}}', "line break"),
        (gzip.compress(b'{"orc": {}}', mtime=0), "gzip"),
        (b'{"orc": {"hp": NaN}}', "NaN"),
        (b'{"orc": {"hp": 1, "hp": 2}}', "'hp' is given twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"orc": {"name": "Gr\xf6k"}}', "as UTF-8"),
        (b"'{orc:{}}'", "cmd.exe"),
        (b"seed=grok", "form"),
        (b"\x0b", "line 1 column 1"),
        ("{“orc”: {}}".encode(), "curly"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_body_that_is_not_json(client, body, cause):
    assert cause in problem(client.post(SHEET, data=body), 400, "invalid_json")["detail"]


@pytest.mark.parametrize(
    "body", ["null", "[]", "3", '{"orc": {"hp": 1e999}}', '{"orc": {"hp": 1e300}}', '{"\\ud800": 1}']
)
def test_json_that_is_no_request(client, body):
    assert problem(client.post(SHEET, data=body), 422, "invalid_request")["errors"]


def test_a_body_may_be_one_mebibyte_and_no_more(client):
    assert client.post(SHEET, data=b'{"orc":{}}'.ljust(MAX_BODY)).status_code == 200
    problem(client.post(SHEET, data=b'{"orc":{}}'.ljust(MAX_BODY + 1)), 413, "body_too_large")


def test_a_wrong_path_gets_the_nearest(client):
    assert "'/v1/grunt/attack'" in problem(client.get("/v1/grunt/atack"), 404, "not_found")["detail"]
    assert "'brute'" in problem(client.get("/v1/grunt/tables/brut"), 404, "not_found")["detail"]


def test_a_wrong_method_gets_the_right_ones(client):
    response = client.get(SHEET)
    problem(response, 405, "method_not_allowed")
    assert response.headers["Allow"] == "OPTIONS, POST"


def test_at_most_twenty_errors_are_reported_in_order():
    errors = problem(send(SHEET, {f"x{n:04}": n for n in range(5000)}), 422, "invalid_request")["errors"]
    assert [error["pointer"] for error in errors] == [f"/x{n:04}" for n in range(20)]


def test_a_sheet_that_contradicts_itself_is_a_409_that_says_which():
    body = {"orcs": [{}, {"hp": 9, "max_hp": 5}], "deeds": []}
    assert problem(send("/v1/grunt/xp", body), 409, "hp_above_max")["detail"].startswith("/orcs/1: ")


def test_breaking_the_schema_outranks_a_refusal():
    body = {"orcs": [{"hp": 9, "max_hp": 5}] * 30 + [{"hp": "9"}], "deeds": []}
    assert problem(send("/v1/grunt/xp", body), 422, "invalid_request")["errors"][0]["pointer"] == "/orcs/30/hp"


def test_an_error_repeats_a_callers_text_short_and_harmless():
    response = send(SHEET, {"<b>\x1b" + "x" * 10_000: 1})
    assert len(response.data) < 1000
    assert not re.search(r"<|\\u001b", response.text)


def test_the_manual_lists_every_code():
    manual = (Path(__file__).parents[2] / "docs/requests.md").read_text(encoding="utf-8")
    assert [code for code in get_args(Reason) if f"`{code}`" not in manual] == []


def test_a_bug_is_a_problem_too_and_tells_nothing(client, monkeypatch):
    monkeypatch.setattr("service.render.grunt.summaries.orc", lambda orc: 1 / 0)
    response = client.get("/v1/grunt/orc")
    problem(response, 500, "internal_error")
    assert "division" not in response.text
