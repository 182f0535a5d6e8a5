"""schemathesis against real gunicorn: every operation, every check, and proof that it gets past the refusals."""

import json
import subprocess
import sys
from pathlib import Path

from service.api.meta import ENDPOINTS
from tests.live import running

CONFIG = Path(__file__).with_name("schemathesis.toml")
EVERY_OPERATION = {(method, endpoint.path) for endpoint in ENDPOINTS for method in endpoint.methods}


def fuzz(folder, phases, examples):
    """Run those phases, and return the operations that answered 200, as the server's own log has them."""
    log = folder / "requests.log"
    with log.open("w") as stdout, running(stdout=stdout, WEB_CONCURRENCY=1, WARBAND_REQUEST_LOG="on") as server:
        command = [Path(sys.executable).with_name("schemathesis"), "--config-file", CONFIG, "run"]
        options = ["--checks=all", f"--phases={phases}", f"--max-examples={examples}", "--seed=1"]
        run = subprocess.run(
            [*command, f"{server.url}/openapi.json", *options], cwd=folder, capture_output=True, text=True
        )
    assert run.returncode == 0, "\n".join(line[:400] for line in (run.stdout + run.stderr).splitlines())
    entries = map(json.loads, log.read_text().splitlines())
    return {(entry["method"], entry["route"]) for entry in entries if entry["status"] == 200}


def test_examples_and_every_boundary(tmp_path):
    assert EVERY_OPERATION - fuzz(tmp_path, "examples,coverage", 1) == set()


def test_random_requests_reach_a_200_on_every_operation(tmp_path):
    assert EVERY_OPERATION - fuzz(tmp_path, "fuzzing", 50) == set()


def test_links_carry_a_rolled_orc_into_other_calls(tmp_path):
    answered = fuzz(tmp_path, "stateful", 100)
    assert {("POST", "/v1/grunt/attack"), ("POST", "/v1/grunt/sheet"), ("POST", "/v1/olog/check")} <= answered
