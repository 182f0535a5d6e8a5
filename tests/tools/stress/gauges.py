import re
import time
from pathlib import Path

from tests.support.wire import ask, get

MB = 1024 * 1024
CAP = 256 * MB


def memory(pid, gauge="VmRSS"):
    """Resident memory in MB: now, or at its peak with VmHWM."""
    return int(re.search(rf"{gauge}:\s+(\d+) kB", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def peak(server):
    return max(memory(pid, "VmHWM") for pid in server.workers())


def open_files(server):
    return sum(len(list(Path(f"/proc/{pid}/fd").iterdir())) for pid in server.workers())


def busy(server):
    """Whether the workers use more than a trace of CPU in the next half second."""

    def ticks():
        stats = (Path(f"/proc/{pid}/stat").read_text().split() for pid in server.workers())
        return sum(int(stat[13]) + int(stat[14]) for stat in stats)

    before = ticks()
    time.sleep(0.5)
    return ticks() - before > 2


def timed(server, request):
    began = time.perf_counter()
    reply = ask(server.port, request)
    return reply, time.perf_counter() - began


def bystander(server):
    """The seconds that an ordinary caller waits for an orc."""
    reply, seconds = timed(server, get("/v1/grunt/orc"))
    assert reply.status == 200, reply
    return seconds
