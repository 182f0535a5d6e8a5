"""One client's connection: whose turn it is, and how long the client may take."""

import asyncio
from time import monotonic
from typing import TYPE_CHECKING, cast

from service.server.limits import (
    IDLE_SECONDS,
    LINGER_SECONDS,
    MAX_LINE,
    MAX_LINED_UP,
    STOPPING_SECONDS,
    TRANSFER_SECONDS,
)
from service.server.reader import Reader
from service.server.refusals import TOO_SLOW, Refusal
from service.server.request import Request, connection_environ

if TYPE_CHECKING:
    from service.server.worker import InlineWorker


class Connection(asyncio.Protocol):
    def __init__(self, worker: "InlineWorker") -> None:
        self.worker = worker
        self.since = monotonic()  # When it became the client's turn.
        self.unsent = 0  # The size of a reply that the client has yet to take.
        self.backlogged = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        # Send each reply at once, and hear when the last byte of a slow one has gone.
        self.transport.set_write_buffer_limits(0)
        # A client that has already left has no address.
        client = transport.get_extra_info("peername") or ("", 0)
        self.reader = Reader(connection_environ(transport.get_extra_info("sockname"), client))
        self.worker.crowd.admit(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self.reader.discard()
        self.worker.crowd.release(self)

    def data_received(self, data: bytes) -> None:
        if not self.reader.done:
            self.reader.feed(data)
            if len(data) <= MAX_LINED_UP and len(self.worker.crowd.line) < MAX_LINE:
                self.worker.crowd.line_up(self)
            else:
                self.take_turn()

    def resume_writing(self) -> None:
        self.unsent = 0
        self.since = monotonic()
        asyncio.get_running_loop().call_soon(self.take_turn)

    def take_turn(self) -> None:
        """Answer one request at most, so that a client who pipelines cannot starve the others."""
        reader = self.reader
        if self.transport.is_closing():
            return
        if reader.ready and not self.unsent:
            self.answer(reader.ready.popleft())
        if reader.ready or reader.arriving or self.unsent or self.backlogged:
            self.tend_backlog()

    def tend_backlog(self) -> None:
        """Read only while nothing waits to be answered or sent, and account for what is held."""
        reader = self.reader
        if self.transport.is_closing():
            return
        if reader.expects_continue and not (reader.ready or self.unsent):
            reader.expects_continue = False
            self.send(b"HTTP/1.1 100 Continue\r\n\r\n")
        if self.unsent:
            self.transport.pause_reading()
        elif reader.ready:
            self.transport.pause_reading()
            asyncio.get_running_loop().call_soon(self.take_turn)
        else:
            self.transport.resume_reading()
        held = reader.size() + self.unsent
        self.backlogged = held > 0
        self.worker.crowd.hold(self, held)

    def answer(self, request: Request) -> None:
        keep_alive = request.keep_alive and (self.worker.alive or bool(self.reader.ready))
        self.send(self.worker.respond(request.environ, keep_alive=keep_alive))
        self.since = monotonic()
        if not keep_alive and not self.transport.is_closing():
            # Closing on a client that is still sending would reset it, and could destroy the reply.
            self.reader.discard()
            self.transport.write_eof()

    def send(self, data: bytes) -> None:
        self.transport.write(data)
        if self.transport.get_write_buffer_size():
            self.unsent = len(data)

    def expire(self, now: float) -> None:
        """Drop the client if it has used up its time."""
        if self.unsent or self.reader.arriving or self.reader.ready:
            allowed: float = TRANSFER_SECONDS
        elif self.reader.done:
            allowed = LINGER_SECONDS
        else:
            allowed = IDLE_SECONDS if self.worker.alive else STOPPING_SECONDS
        if now - self.since > allowed:
            self.drop(TOO_SLOW)

    def drop(self, refusal: Refusal) -> None:
        """Hang up, saying why if the client is in the middle of a request and can be told."""
        if self.reader.arriving and not (self.unsent or self.reader.ready or self.transport.is_closing()):
            self.reader.end(refusal)
            self.take_turn()
        else:
            self.abort()

    def abort(self) -> None:
        self.reader.discard()  # At once: `connection_lost` comes only after every other ready client is read.
        self.transport.abort()
