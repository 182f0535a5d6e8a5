import argparse
import resource
import sys
import tempfile
import traceback
from functools import partial

from service.server.cpus import usable_cpus
from tests.support.live import running, wait_until
from tests.tools.stress import bad_input, costly, crowds, lifecycle, soak
from tests.tools.stress.gauges import CAP, busy

CHECKS = {
    "slow-clients": crowds.slow_clients,
    "many-bodies": crowds.many_bodies,
    "many-headers": crowds.many_headers,
    "many-pipelines": crowds.many_pipelines,
    "deaf-clients": crowds.deaf_clients,
    "oversized": bad_input.oversized,
    "bad-input": bad_input.bad_input,
    "costliest": costly.costliest,
    "killed-worker": lifecycle.killed_worker,
    "sigterm": lifecycle.sigterm,
    "soak": soak.soak,
}


def run(check):
    """Each check gets a fresh server, whose workers cannot map more than the cap."""
    with tempfile.TemporaryFile("a+") as log, running(stderr=log) as server:
        wait_until(lambda: len(server.workers()) == usable_cpus() and not busy(server), "the workers")
        for pid in (server.process.pid, *server.workers()):
            resource.prlimit(pid, resource.RLIMIT_AS, (CAP, CAP))
        try:
            return check(server)
        finally:
            log.seek(0)
            said = log.read()
            assert "Traceback" not in said, said[:4000]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tools.stress", description="Stress a local warband.")
    parser.add_argument("checks", nargs="*", metavar="check", help=f"{', '.join(CHECKS)} (default: all)")
    parser.add_argument("--requests", type=int, default=500_000, help="for the soak (default: %(default)s)")
    arguments = parser.parse_args()
    if unknown := set(arguments.checks) - CHECKS.keys():
        parser.error(f"no such check: {', '.join(unknown)}")
    checks = CHECKS | {"soak": partial(soak.soak, requests=arguments.requests)}
    failed = False
    for name in arguments.checks or checks:
        try:
            print(f"ok    {name}: {run(checks[name])}", flush=True)
        except (AssertionError, OSError):
            failed = True
            print(f"FAIL  {name}\n{traceback.format_exc()}", flush=True)
    sys.exit(int(failed))


main()
