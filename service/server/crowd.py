"""A worker's connections. When sockets or memory run short, whoever has dawdled longest makes room."""

import asyncio
from operator import attrgetter

from service.server.connection import Connection
from service.server.refusals import OVERLOADED


class Crowd:
    def __init__(self, *, max_connections: int, max_held: int) -> None:
        self.max_connections = max_connections
        self.max_held = max_held
        self.connections: set[Connection] = set()
        self.held: dict[Connection, int] = {}  # In the order that they began to hold memory.
        self.total_held = 0
        self.line: list[Connection] = []

    def admit(self, connection: Connection) -> None:
        if len(self.connections) >= self.max_connections:
            stalest = min(self.connections, key=attrgetter("since"))
            self.release(stalest)
            stalest.abort()
        self.connections.add(connection)

    def release(self, connection: Connection) -> None:
        self.connections.discard(connection)
        self.hold(connection, 0)

    def hold(self, connection: Connection, size: int) -> None:
        """Note that `connection` now holds `size` bytes."""
        if not size:
            self.total_held -= self.held.pop(connection, 0)
            return
        self.total_held += size - self.held.get(connection, 0)
        self.held[connection] = size
        while self.total_held > self.max_held:
            slowest = next(iter(self.held))
            self.hold(slowest, 0)
            slowest.drop(OVERLOADED)

    def expire(self, now: float) -> None:
        for connection in list(self.connections):
            connection.expire(now)

    def line_up(self, connection: Connection) -> None:
        """Give a connection its turn once the event loop has read from all who are ready."""
        if not self.line:
            asyncio.get_running_loop().call_soon(self._serve_line)
        self.line.append(connection)

    def _serve_line(self) -> None:
        """Longest wait first. In the kernel's order, a client who just missed one round is last in the next."""
        line, self.line = self.line, []
        for connection in sorted(line, key=attrgetter("since")):
            connection.take_turn()
