"""A gunicorn worker that waits for clients on an event loop, and calls the WSGI app once a request is whole.

The app only computes, so a cheap call is answered on the loop itself. A costly one goes to a child process.
"""

import asyncio
import multiprocessing
import os
import resource
from functools import partial
from time import monotonic

import uvloop
from gunicorn.workers.base import Worker

from service.api.costs import is_costly
from service.server.connection import Connection
from service.server.dispatcher import Dispatcher
from service.server.limits import MAX_CONNECTIONS
from service.server.listener import Listener
from service.server.roster import Roster

_TICK_SECONDS = 0.2
_SPARE_FILES = 128


class LoopWorker(Worker):  # type: ignore[misc]
    alive: bool  # gunicorn clears it on SIGTERM.
    seat: int  # The master gives each worker its own.

    def run(self) -> None:
        self.dispatcher = Dispatcher(self.wsgi, partial(is_costly, self.wsgi), self.app.settings)
        try:
            uvloop.run(self.serve())
        finally:
            self.dispatcher.child.close()

    def handle_quit(self, sig: int, frame: object) -> None:
        """Stop at once, on Ctrl-C. gunicorn raises SystemExit, which the event loop would log as a crash."""
        for child in multiprocessing.active_children():
            child.kill()
        os._exit(0)

    async def serve(self) -> None:
        open_files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        roster = Roster(min(MAX_CONNECTIONS, open_files - _SPARE_FILES), on_release=lambda: listener.publish_count())
        connect = partial(Connection, roster, self.dispatcher)
        listener: Listener = Listener(self.sockets[0].sock, connect, roster.connections, self.app.counts, self.seat)
        # If the backlog's task fails, so does the worker, and the master replaces it.
        async with asyncio.TaskGroup() as tasks:
            working = tasks.create_task(self.dispatcher.work_through_backlog())
            while self.alive and os.getppid() == self.ppid:
                await self.tick(roster)
            roster.stopping = True
            await listener.close()
            while roster.connections:
                await self.tick(roster)
            working.cancel()

    async def tick(self, roster: Roster) -> None:
        self.notify()  # Tells the master that we are not stuck.
        # Clients are judged as of before the sleep, by the end of which all they had sent has been read.
        now = monotonic()
        await asyncio.sleep(_TICK_SECONDS)
        roster.expire(now)
        self.dispatcher.expire(now)
