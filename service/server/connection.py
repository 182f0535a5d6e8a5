"""One client's connection: whose turn it is, and how long the client may take."""

import asyncio
import socket
from time import monotonic
from typing import cast

from service.api.http.problems import Problem
from service.server.dispatcher import Dispatcher
from service.server.limits import (
    IDLE_SECONDS,
    LINGER_SECONDS,
    MAX_LINE,
    MAX_LINED_UP,
    STOPPING_SECONDS,
    TRANSFER_SECONDS,
)
from service.server.problems import TOO_SLOW
from service.server.reader import Reader
from service.server.reply import OPENING, HttpReply
from service.server.request import HttpRequest, connection_environ
from service.server.roster import Roster


class Connection(asyncio.Protocol):
    def __init__(self, roster: Roster, dispatcher: Dispatcher) -> None:
        self.roster = roster
        self.dispatcher = dispatcher
        self.since = monotonic()  # When it became the client's turn.
        self.waiting = False  # The dispatcher has one of its requests.
        self.path = ""  # Of the request that was answered last.
        self.unread = 0  # The size of a reply that the client has yet to take,
        self.left = 0  # and how much of it was left when we last looked.
        self.sent_eof = False  # The client did, while waiting.

    @property
    def owed_a_reply(self) -> bool:
        return self.waiting or self.unread > 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        # Send each reply at once, and hear when the last byte of a slow one has gone.
        self.transport.set_write_buffer_limits(0)
        # A client that has already left has no address.
        client = transport.get_extra_info("peername") or ("", 0)
        self.reader = Reader(connection_environ(transport.get_extra_info("sockname"), client))
        self.roster.admit(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self.reader.discard()
        self.set_unread(0)
        self.roster.release(self)

    def data_received(self, data: bytes) -> None:
        if not self.reader.done:
            self.reader.feed(data)
            if len(data) <= MAX_LINED_UP and len(self.roster.line) < MAX_LINE:
                self.roster.line_up(self)
            else:
                self.take_turn()

    def eof_received(self) -> bool:
        """The client has gone, or only finished sending. Begin its reply: one that has gone answers with a reset."""
        if self.waiting:
            self.sent_eof = True
            self.transport.write(OPENING)
        return self.waiting

    def has_gone(self) -> bool:
        if self.sent_eof and not self.transport.is_closing():
            reset = self.transport.get_extra_info("socket").getsockopt(socket.SOL_SOCKET, socket.SO_ERROR)
            if reset:
                self.abort()
        return self.transport.is_closing()

    def resume_writing(self) -> None:
        self.set_unread(0)
        self.since = monotonic()
        asyncio.get_running_loop().call_soon(self.take_turn)

    def take_turn(self) -> None:
        """Answer one request at most, so that a client who pipelines cannot starve the others."""
        if self.reader.ready and not (self.owed_a_reply or self.transport.is_closing()):
            self.waiting = True
            self.dispatcher.submit(self.reader.ready.popleft(), self.deliver, self.has_gone)
            if not self.waiting:
                return  # `deliver` has done the rest.
        self.pace()

    def deliver(self, request: HttpRequest, reply: HttpReply) -> None:
        self.waiting, self.path = False, request.path
        if self.transport.is_closing():
            return
        last = self.sent_eof or (self.roster.stopping and not self.reader.ready)
        keep_alive = request.keep_alive and not last
        data = reply.to_bytes(request.environ, keep_alive=keep_alive)
        self.send(data.removeprefix(OPENING) if self.sent_eof else data)
        self.since = monotonic()
        if self.sent_eof:
            self.transport.close()
        elif not (keep_alive or self.transport.is_closing()):
            # Closing on a client that is still sending would reset it, and could destroy the reply.
            self.reader.discard()
            self.transport.write_eof()
        self.pace()

    def pace(self) -> None:
        """Read only while nothing waits to be answered or sent, and account for what is held."""
        reader = self.reader
        if self.transport.is_closing() or self.sent_eof:
            return
        if reader.expects_continue and not (reader.ready or self.owed_a_reply):
            reader.expects_continue = False
            self.send(OPENING + b"100 Continue\r\n\r\n")
        if reader.ready or self.unread:
            self.transport.pause_reading()
            if not self.owed_a_reply:
                asyncio.get_running_loop().call_soon(self.take_turn)
        else:
            self.transport.resume_reading()
        self.roster.hold(self, reader.size())

    def send(self, data: bytes) -> None:
        self.transport.write(data)
        self.left = self.transport.get_write_buffer_size()
        if self.left:
            self.set_unread(len(data))

    def set_unread(self, size: int) -> None:
        if size != self.unread:
            self.dispatcher.count_unread(self.path, size - self.unread)
            self.unread = size

    def expire(self, now: float) -> None:
        """Drop the client if it has used up its time. One that reads, however long it takes, has not."""
        if self.unread and self.transport.get_write_buffer_size() < self.left:
            self.left, self.since = self.transport.get_write_buffer_size(), now
        if self.waiting or now - self.since <= self.seconds_allowed():
            return
        if self.reader.arriving and not self.unread:
            self.refuse(TOO_SLOW)
        else:
            self.abort()

    def seconds_allowed(self) -> float:
        if self.unread or self.reader.arriving or self.reader.ready:
            return TRANSFER_SECONDS
        if self.reader.done:
            return LINGER_SECONDS
        return STOPPING_SECONDS if self.roster.stopping else IDLE_SECONDS

    def refuse(self, problem: Problem) -> None:
        """Free the requests that are held. After any reply that is owed, say why and hang up."""
        self.reader.refuse_all(problem)
        asyncio.get_running_loop().call_soon(self.take_turn)

    def abort(self) -> None:
        self.reader.discard()  # At once: `connection_lost` comes only after every other ready client is read.
        self.transport.abort()
