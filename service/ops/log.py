"""One line of JSON on standard output for each request. A reader that stalls or exits loses lines, and no more."""

import atexit
import json
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from queue import Full, Queue
from threading import Thread

from service.ops.exchange import Exchange, Observer

_WHOLE_WRITE = 4096  # A pipe keeps this many bytes together, so workers' lines never mix.
_MAX_PATH = 256  # A character takes 12 bytes at most.
_MAX_WAITING = 2000
_STDOUT = 1


def request_log(count_dropped: Callable[[int], None] | None) -> Observer:
    # A fork leaves threads behind, so each process starts its own.
    return lambda exchange: _writer(os.getpid(), count_dropped).add(_entry(exchange))


def _entry(exchange: Exchange) -> dict[str, object]:
    path = exchange.path
    return {
        "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
        "request_id": exchange.request_id,
        "method": exchange.method,
        "path": path if len(path) <= _MAX_PATH else path[:_MAX_PATH] + "...",
        "route": exchange.route,
        "status": exchange.status,
        "bytes": exchange.size,
        "ms": round(exchange.seconds * 1000, 3),
    }


class _Writer:
    """Only its thread ever waits for the reader."""

    def __init__(self, count_dropped: Callable[[int], None] | None) -> None:
        self._count_dropped = count_dropped
        self._lines: Queue[bytes] = Queue(_MAX_WAITING)
        self._dropped = 0  # Since the last line that said so.
        self._thread = Thread(target=self._write_all, daemon=True)
        self._thread.start()
        atexit.register(self._finish)

    def add(self, entry: dict[str, object]) -> None:
        if dropped := self._dropped:
            entry["dropped"] = dropped
        try:
            # ASCII only: nothing that a caller puts in a path can end the line or steer a terminal.
            self._lines.put_nowait(json.dumps(entry, separators=(",", ":")).encode() + b"\n")
            self._dropped -= dropped
        except Full:
            self._drop(1)

    def _drop(self, lines: int) -> None:
        self._dropped += lines
        if self._count_dropped:
            self._count_dropped(lines)

    def _write_all(self) -> None:
        """Many lines to a write, because after each the thread must win the GIL back from a busy worker."""
        batch = b""
        while line := self._lines.get():
            if len(batch) + len(line) > _WHOLE_WRITE:
                self._write(batch)
                batch = b""
            batch += line
            if self._lines.empty():
                self._write(batch)
                batch = b""
        self._write(batch)

    def _write(self, batch: bytes) -> None:
        try:
            while batch:
                batch = batch[os.write(_STDOUT, batch) :]
        except OSError:
            self._drop(batch.count(b"\n"))

    def _finish(self) -> None:
        with suppress(Full):
            self._lines.put(b"", timeout=1)
            self._thread.join(timeout=1)


@cache
def _writer(pid: int, count_dropped: Callable[[int], None] | None) -> _Writer:
    return _Writer(count_dropped)
