"""A gunicorn worker that waits for clients on an event loop, and calls the WSGI app inline.

The app only computes, so threads or greenlets would add cost and no concurrency. It is called once a
request is whole, and never waits for a client.
"""

import asyncio
import os
import resource
import socket
from contextlib import suppress
from functools import partial
from time import monotonic
from wsgiref.types import WSGIEnvironment

import uvloop
from gunicorn.workers.base import Worker

from service.server.connection import Connection
from service.server.crowd import Crowd
from service.server.limits import MAX_CONNECTIONS, MAX_HELD
from service.server.refusals import CRASHED, REFUSAL, refuser
from service.server.reply import reply

_TICK_SECONDS = 0.2
_SPARE_FILES = 64


class InlineWorker(Worker):  # type: ignore[misc]
    alive: bool  # gunicorn clears it on SIGTERM.

    def run(self) -> None:
        open_files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        self.crowd = Crowd(max_connections=min(MAX_CONNECTIONS, open_files - _SPARE_FILES), max_held=MAX_HELD)
        self.refuse = refuser(self.app.settings)
        self.next_beat = 0.0
        uvloop.run(self.serve())

    def handle_quit(self, sig: int, frame: object) -> None:
        """Stop at once, on Ctrl-C. gunicorn raises SystemExit, which the event loop would log as a crash."""
        os._exit(0)

    async def serve(self) -> None:
        loop = asyncio.get_running_loop()
        connect = partial(Connection, self)
        (listener,) = self.sockets
        server = await loop.create_server(connect, sock=listener.dup(), backlog=self.cfg.backlog)
        while self.alive and os.getppid() == self.ppid:
            await self.tick()

        self.alive = False
        server.close()
        for client in _close_listener(listener.sock):
            await loop.connect_accepted_socket(connect, client)
        await asyncio.sleep(0)  # For a client that the server accepted as it closed.
        while self.crowd.connections:
            await self.tick()

    async def tick(self) -> None:
        # Clients are judged as of before the sleep, by the end of which all they had sent has been read.
        now = monotonic()
        self.beat()
        await asyncio.sleep(_TICK_SECONDS)
        self.crowd.expire(now)

    def beat(self) -> None:
        """Tell the master that we are not stuck, once a second."""
        if monotonic() > self.next_beat:
            self.next_beat = monotonic() + 1
            self.notify()

    def respond(self, environ: WSGIEnvironment, *, keep_alive: bool) -> bytes:
        self.beat()  # A long queue of requests holds up the tick.
        try:
            return reply(self.refuse if REFUSAL in environ else self.wsgi, environ, keep_alive=keep_alive)
        except Exception:
            self.log.exception("The app failed to answer")
            return reply(self.refuse, environ | {REFUSAL: CRASHED}, keep_alive=keep_alive)


def _close_listener(listener: socket.socket) -> list[socket.socket]:
    """Stop listening, and return the clients still in the kernel's queue, whom closing would reset."""
    clients = []
    with listener, suppress(OSError):
        while True:
            clients.append(listener.accept()[0])
    return clients
