"""A worker's connections. When sockets or memory run short, whoever has dawdled longest makes room."""

import asyncio
from collections.abc import Callable
from operator import attrgetter
from typing import Protocol

from service.api.http.problems import Problem
from service.server.limits import MAX_HELD
from service.server.problems import OVERLOADED


class Client(Protocol):
    since: float

    @property
    def owed_a_reply(self) -> bool: ...
    def take_turn(self) -> None: ...
    def expire(self, now: float) -> None: ...
    def refuse(self, problem: Problem) -> None: ...
    def abort(self) -> None: ...


class Roster:
    def __init__(self, max_connections: int, on_release: Callable[[], None]) -> None:
        self.max_connections = max_connections
        self.on_release = on_release
        self.stopping = False
        self.connections: set[Client] = set()
        self.held: dict[Client, int] = {}  # In the order that they began to hold memory.
        self.total_held = 0
        self.line: list[Client] = []

    def admit(self, connection: Client) -> None:
        if len(self.connections) >= self.max_connections:
            stalest = min(self.connections, key=attrgetter("owed_a_reply", "since"))
            self.release(stalest)
            stalest.abort()
        self.connections.add(connection)

    def release(self, connection: Client) -> None:
        self.connections.discard(connection)
        self.hold(connection, 0)
        self.on_release()

    def hold(self, connection: Client, size: int) -> None:
        """Note that `connection` now holds `size` bytes of requests."""
        if not size:
            self.total_held -= self.held.pop(connection, 0)
            return
        self.total_held += size - self.held.get(connection, 0)
        self.held[connection] = size
        while self.total_held > MAX_HELD:
            slowest = next(iter(self.held))
            self.hold(slowest, 0)
            slowest.refuse(OVERLOADED)

    def expire(self, now: float) -> None:
        for connection in list(self.connections):
            connection.expire(now)

    def line_up(self, connection: Client) -> None:
        """Give a connection its turn once the event loop has read from all who are ready."""
        if not self.line:
            asyncio.get_running_loop().call_soon(self._serve_line)
        self.line.append(connection)

    def _serve_line(self) -> None:
        """Longest wait first. In the kernel's order, a client who just missed one round is last in the next."""
        line, self.line = self.line, []
        for connection in sorted(line, key=attrgetter("since")):
            connection.take_turn()
