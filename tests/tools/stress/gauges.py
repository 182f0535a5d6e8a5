import os
import re
import time
from pathlib import Path

from tests.support.live import children
from tests.support.wire import ask, get

MB = 1024 * 1024
CAP_MB = 256


def memory(pid, gauge="VmRSS"):
    """Resident memory in MB: now, or at its peak with VmHWM."""
    return int(re.search(rf"{gauge}:\s+(\d+) kB", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def footprint(worker, gauge="VmRSS"):
    """The memory of a worker and its child. What they share counts twice, so this errs on the high side."""
    return sum(memory(pid, gauge) for pid in (worker, *children(worker)))


def unshared(pid):
    """The MB that a process would free by ending."""
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return sum(map(int, re.findall(r"Private_(?:Clean|Dirty):\s+(\d+) kB", rollup))) / 1024


def peak(server):
    return max((footprint(worker, "VmHWM") for worker in server.workers()), default=0)


def cpu_seconds(server):
    """Used so far by the workers and their children."""
    pids = [pid for worker in server.workers() for pid in (worker, *children(worker))]
    stats = (Path(f"/proc/{pid}/stat").read_text().split() for pid in pids)
    return sum(int(stat[13]) + int(stat[14]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def open_sockets(pid):
    return sum(path.is_socket() for path in Path(f"/proc/{pid}/fd").iterdir())


def busy(server):
    """Whether the workers use more than a trace of CPU in the next half second."""
    before = cpu_seconds(server)
    time.sleep(0.5)
    return cpu_seconds(server) - before > 0.025


def timed(server, request):
    began = time.perf_counter()
    reply = ask(server.port, request)
    return reply, time.perf_counter() - began


def bystander(server):
    """The seconds that an ordinary caller waits for an orc."""
    reply, seconds = timed(server, get("/v1/grunt/orc"))
    assert reply.status == 200, reply
    return seconds
