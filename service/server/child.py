"""The process that computes a worker's costly calls. A thread would hold the GIL against the event loop.

It is a process and a pipe, because a ProcessPoolExecutor hangs if its child dies while writing a result,
and leaves the child running if its parent is killed.
"""

import asyncio
import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from wsgiref.types import WSGIEnvironment

from service.server.limits import WORK_SECONDS
from service.server.reply import HttpReply

_NICENESS = 5  # On a core that it shares with a busy worker, it gets a quarter.


class Child:
    def __init__(self, answer: Callable[[WSGIEnvironment], HttpReply]) -> None:
        self._answer = answer
        self._waiter = ThreadPoolExecutor(1)
        self._fork()

    async def answer(self, environ: WSGIEnvironment) -> HttpReply:
        """One call at a time. Raises ChildProcessError if the child dies of it."""
        if not self._process.is_alive():
            self._fork()
        try:
            return await asyncio.wrap_future(self._waiter.submit(self._exchange, environ))
        except Exception as error:  # Whatever it was, the pipe may now hold half a message.
            self._process.kill()
            self._process.join()
            raise ChildProcessError(f"{error!r}, exit status {self._process.exitcode}") from error

    def close(self) -> None:
        self._waiter.shutdown()
        self._pipe.close()
        self._process.join()

    def _exchange(self, environ: WSGIEnvironment) -> HttpReply:
        self._pipe.send(environ | {"wsgi.errors": None})  # A stream cannot be pickled.
        reply: HttpReply = self._pipe.recv()
        return reply

    def _fork(self) -> None:
        self._pipe, far_end = multiprocessing.Pipe()
        with far_end:
            self._process = multiprocessing.get_context("fork").Process(target=self._serve, args=[far_end])
            self._process.start()

    def _serve(self, pipe: Connection) -> None:
        """The child's life, which ends when the worker's end of the pipe closes."""
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # Sent to the whole group, it must not lose what is in flight.
        _close_sockets(keep={0, 1, 2, pipe.fileno()})
        os.nice(_NICENESS)
        with suppress(EOFError, ConnectionError):
            while True:
                environ = pipe.recv() | {"wsgi.errors": sys.stderr}
                signal.alarm(WORK_SECONDS)  # Unhandled, so it ends a child that is stuck.
                pipe.send(self._answer(environ))
                signal.alarm(0)


def _close_sockets(keep: set[int]) -> None:
    """A copy of the worker's sockets would hold them open after the worker had closed them."""
    gc.freeze()  # So that their objects never close the same numbers again.
    for path in list(Path("/dev/fd").iterdir()):
        if int(path.name) not in keep and path.is_socket():
            os.close(int(path.name))
