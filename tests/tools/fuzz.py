"""schemathesis against real gunicorn, with every check on.

As a command: one run of over 100,000 cases, on a fresh seed or on the one given.
"""

import json
import os
import secrets
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from service.api.openapi import document
from service.api.openapi.links import BODY
from service.api.routes import routes
from tests.support.client import APP
from tests.support.live import running

CASES = 100_000
EXAMPLES = 600  # random ones for each operation, beside the boundary cases that schemathesis lists
EVERY_OPERATION = {(method, route.path) for route in routes(APP) for method in route.methods}
CONFIG = Path(__file__).with_name("schemathesis.toml")
HOOKS = Path(__file__).with_name("fuzz_hooks.py")
SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")


def spec_with_link_bodies():
    """The spec, with each link's body where schemathesis looks for it."""
    spec = document(APP)
    for methods in spec["paths"].values():
        for operation in methods.values():
            for link in operation["responses"]["200"].get("links", {}).values():
                link["requestBody"] = link.pop(BODY)
                link["x-schemathesis"] = {"merge_body": False}  # merging in a fuzzed orc would only spoil this one
    return spec


def fuzz(phases, examples, seed, paths=()):
    """Run those phases, and count the replies by method, route and status, as the server's own log has them."""
    with tempfile.TemporaryDirectory() as folder, Path(folder, "requests.log").open("w+") as log:
        Path(folder, "spec.json").write_text(json.dumps(spec_with_link_bodies()))
        with running(stdout=log, WEB_CONCURRENCY=1, WARBAND_REQUEST_LOG="on") as server:
            command = [SCHEMATHESIS, "--config-file", CONFIG, "run", "spec.json", f"--url={server.url}", "--checks=all"]
            options = [f"--phases={phases}", f"--max-examples={examples}", f"--seed={seed}"]
            options += [f"--include-path={path}" for path in paths]
            env = os.environ | {"SCHEMATHESIS_HOOKS": str(HOOKS)}
            run = subprocess.run([*command, *options], cwd=folder, env=env, capture_output=True, text=True)
        assert run.returncode == 0, "\n".join(line[:600] for line in (run.stdout + run.stderr).splitlines())
        log.seek(0)
        return Counter((entry["method"], entry["route"], entry["status"]) for entry in map(json.loads, log))


def main():
    seed = int(sys.argv[1]) if sys.argv[1:] else secrets.randbits(32)
    print(f"Seed {seed}", flush=True)
    replies = fuzz("examples,coverage,fuzzing,stateful", EXAMPLES, seed)
    print(f"{'':44}{'200':>7}{'409':>7}{'422':>7}")
    for method, path in sorted(EVERY_OPERATION):
        print(f"{method + ' ' + path:44}" + "".join(f"{replies[method, path, each]:7}" for each in (200, 409, 422)))
    print(f"{replies.total():,} cases passed.")
    assert replies.total() >= CASES, "Too few: raise EXAMPLES"
    assert all(replies[*operation, 200] for operation in EVERY_OPERATION), "An operation never answered 200"


if __name__ == "__main__":
    main()
