"""Accepting connections from the socket that all workers share, and sharing them out evenly."""

import asyncio
import socket
from collections.abc import Callable, Sized
from contextlib import suppress
from mmap import mmap

_AT_ONCE = 16  # In one turn of the event loop, whose own server would accept only one.
_GIVE_WAY_SECONDS = 0.002
# The kernel would take megabytes of a reply, hiding both the memory and whether the client still reads.
_KERNEL_BYTES = 128 * 1024


def shared_counts(workers: int) -> memoryview:
    """How many connections each worker has, in memory that stays shared across a fork."""
    return memoryview(mmap(-1, 4 * workers)).cast("i")


class Listener:
    def __init__(
        self, sock: socket.socket, connect: Callable[[], asyncio.Protocol], held: Sized, counts: memoryview, seat: int
    ) -> None:
        """`held` is this worker's connections, and `seat` its place in `counts`."""
        self._socket, self._connect, self._held, self._counts, self._seat = sock, connect, held, counts, seat
        self._loop = asyncio.get_running_loop()
        self._opening: set[asyncio.Task[object]] = set()
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _KERNEL_BYTES)
        self.publish_count()
        self._resuming = self._loop.call_later(0, self._listen)

    def publish_count(self) -> None:
        self._counts[self._seat] = len(self._held) + len(self._opening)

    async def close(self) -> None:
        """Stop listening, but take the clients still in the kernel's queue, whom closing would reset."""
        self._resuming.cancel()
        self._loop.remove_reader(self._socket.fileno())
        with self._socket, suppress(OSError):
            while True:
                self._accept()
        await asyncio.gather(*self._opening, return_exceptions=True)

    def _listen(self) -> None:
        self._loop.add_reader(self._socket.fileno(), self._accept_some)

    def _accept_some(self) -> None:
        with suppress(OSError):  # Nobody is left, or another worker was quicker.
            for _ in range(_AT_ONCE):
                self._accept()
                if self._counts[self._seat] > min(self._counts) + 1:
                    self._loop.remove_reader(self._socket.fileno())
                    self._resuming = self._loop.call_later(_GIVE_WAY_SECONDS, self._listen)
                    return

    def _accept(self) -> None:
        client, _ = self._socket.accept()
        task = self._loop.create_task(self._loop.connect_accepted_socket(self._connect, client))
        self._opening.add(task)
        task.add_done_callback(self._opened)
        self.publish_count()

    def _opened(self, task: asyncio.Task[object]) -> None:
        self._opening.remove(task)
        self.publish_count()
