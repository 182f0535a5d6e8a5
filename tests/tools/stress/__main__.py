import argparse
import subprocess
import sys
import tempfile
import traceback
from functools import partial

from tests.support.live import running, wait_until
from tests.tools.stress import backlog, bad_input, costly, crowds, lifecycle, soak
from tests.tools.stress.gauges import CAP_MB, busy, peak

CHECKS = {
    "slow-clients": crowds.slow_clients,
    "many-bodies": crowds.many_bodies,
    "many-headers": crowds.many_headers,
    "many-pipelines": crowds.many_pipelines,
    "deaf-clients": crowds.deaf_clients,
    "oversized": bad_input.oversized,
    "bad-input": bad_input.bad_input,
    "costliest": costly.costliest,
    "cheap-beside-costly": backlog.cheap_beside_costly,
    "full-backlog": backlog.full_backlog,
    "gone-callers": backlog.gone_callers,
    "portrait-page": backlog.portrait_page,
    "large-replies": backlog.large_replies,
    "killed-child": backlog.killed_child,
    "shared-connections": crowds.shared_connections,
    "stalled-log": lifecycle.stalled_log,
    "killed-worker": lifecycle.killed_worker,
    "sigterm": lifecycle.sigterm,
    "soak": soak.soak,
}
# How a check's server differs from one worker with the default settings.
SETUPS = {
    **{name: {"WEB_CONCURRENCY": 2} for name in ("shared-connections", "killed-worker", "sigterm", "soak")},
    "stalled-log": {"WARBAND_REQUEST_LOG": "on", "stdout": subprocess.PIPE},
}


def run(check, setup):
    """Each check gets a fresh server, where no worker and its child may pass the cap together."""
    setup = {"WEB_CONCURRENCY": 1} | setup
    with tempfile.TemporaryFile("a+") as log, running(stderr=log, **setup) as server:
        wait_until(lambda: len(server.workers()) == setup["WEB_CONCURRENCY"] and not busy(server), "the workers")
        try:
            report = check(server)
            assert peak(server) < CAP_MB, f"peaked at {peak(server):.0f} MB"
            return report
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
            print(f"ok    {name}: {run(checks[name], SETUPS.get(name, {}))}", flush=True)
        except (AssertionError, OSError):
            failed = True
            print(f"FAIL  {name}\n{traceback.format_exc()}", flush=True)
    sys.exit(int(failed))


main()
