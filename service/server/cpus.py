"""How many CPUs this process may use, which in a container is fewer than the machine has."""

import math
import os
import sys
from collections.abc import Iterator
from pathlib import Path


def usable_cpus(root: Path = Path("/")) -> int:
    if sys.platform != "linux":
        return os.cpu_count() or 1
    return min([len(os.sched_getaffinity(0)), *map(math.ceil, _quotas(root))])


def _quotas(root: Path) -> Iterator[float]:
    """The CPU quota of our control group and of each above it, in cgroup v2's files or v1's."""
    for line in _read(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        group = Path(path.lstrip("/"))
        for level in (group, *group.parents):
            folder = root / "sys/fs/cgroup" / controllers / level
            limit = _read(folder / "cpu.max", folder / "cpu.cfs_quota_us", folder / "cpu.cfs_period_us")
            match limit.split():
                case [quota, period] if quota not in ("max", "-1"):
                    yield int(quota) / int(period)


def _read(*paths: Path) -> str:
    return "".join(path.read_text() for path in paths if os.access(path, os.R_OK))
