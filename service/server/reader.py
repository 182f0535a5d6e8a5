"""Bytes in, whole requests out, within the limits. httptools parses, and calls the `on_` methods."""

from collections import deque
from typing import NoReturn
from urllib.parse import quote_from_bytes
from wsgiref.types import WSGIEnvironment

from httptools import HttpParserCallbackError, HttpParserError, HttpParserUpgrade, HttpRequestParser

from service.api.http.problems import Problem
from service.server.limits import MAX_HEADER_BYTES, MAX_HEADERS, MAX_PIPELINED, MAX_URL
from service.server.problems import HEADERS_TOO_LARGE, URL_TOO_LONG, malformed
from service.server.request import HttpRequest
from service.settings import MAX_BODY

_ASCII = bytes(range(128))
_NO_PARSER = HttpRequestParser(None)  # Stands in for a spent one, which may hold a long header.


class _StopParsingError(Exception):
    """Raising is the only way for a callback to stop the parser."""


class Reader:
    request: HttpRequest  # The one that is arriving. It is deleted once whole, so that its memory goes with it.

    def __init__(self, base: WSGIEnvironment) -> None:
        self.base = base
        self.parser = HttpRequestParser(self)
        self.ready: deque[HttpRequest] = deque()
        self.arriving = False  # A request has begun, and is not yet whole.
        self.expects_continue = False
        self.done = False  # The connection's last request has been read.
        self.unparsed = 0  # Bytes since the last request or piece of body.

    def feed(self, data: bytes) -> None:
        if not self.arriving and not data.isascii():
            # curl sends ?name=Grök as it is typed, which the parser would refuse.
            line, newline, rest = data.partition(b"\n")
            data = quote_from_bytes(line, safe=_ASCII).encode() + newline + rest
        self.unparsed += len(data)
        try:
            self.parser.feed_data(data)
        except HttpParserUpgrade as upgrade:
            # curl --http2 and Java offer an upgrade, and the parser then skips the body. Decline it.
            self.parser = HttpRequestParser(self)
            self.feed(self.request.head_without_upgrade() + data[upgrade.args[0] :])
        except HttpParserCallbackError:
            if not self.done:
                raise
        except HttpParserError as error:
            if not self.done:
                self.end(malformed(str(error)))
        # The parser gathers a header without telling us, however long it grows.
        if self.unparsed > MAX_URL + 2 * MAX_HEADER_BYTES and not self.done:
            self.end(HEADERS_TOO_LARGE)
        if self.done:
            self.parser = _NO_PARSER

    def size(self) -> int:
        arriving = self.request.size() + self.unparsed if self.arriving else 0
        return arriving + sum(request.size() for request in self.ready)

    def end(self, problem: Problem | None = None) -> None:
        """Make the request that is arriving the last one, as far as it has come."""
        if not self.arriving:
            self.on_message_begin()
        if problem:
            self.request.refuse(problem)
        self.hand_over()

    def hand_over(self) -> None:
        self.ready.append(self.request)
        self.done = not self.request.keep_alive
        del self.request
        self.arriving = self.expects_continue = False
        self.unparsed = 0

    def discard(self) -> None:
        """Read no more, and free what has been read."""
        if self.arriving:
            self.end()
        self.ready.clear()
        self.done = True
        self.parser = _NO_PARSER

    def refuse_all(self, problem: Problem) -> None:
        """Read no more, and have `problem` answer the first unanswered request in place of them all."""
        if self.arriving:
            self.end()
        first = self.ready[0] if self.ready else None
        self.discard()
        if first:
            first.refuse(problem)
            self.ready.append(first)

    def stop(self, problem: Problem | None = None) -> NoReturn:
        self.end(problem)
        raise _StopParsingError

    def on_message_begin(self) -> None:
        if self.done:
            raise _StopParsingError
        self.request = HttpRequest(self.base)
        self.arriving = True

    def on_url(self, piece: bytes) -> None:
        self.request.environ["REQUEST_METHOD"] = self.parser.get_method().decode()  # A refused HEAD gets no body.
        self.request.url += piece
        if len(self.request.url) > MAX_URL:
            self.stop(URL_TOO_LONG)

    def on_header(self, name: bytes, value: bytes) -> None:
        request = self.request
        request.headers.append((name, value))
        request.header_bytes += len(name) + len(value)
        if request.header_bytes > MAX_HEADER_BYTES or len(request.headers) > MAX_HEADERS:
            self.stop(HEADERS_TOO_LARGE)

    def on_headers_complete(self) -> None:
        version = self.parser.get_http_version()
        try:
            self.request.describe(version)
        except HttpParserError:
            self.stop(malformed("Invalid URL"))
        if fault := self.request.fault():
            self.stop(malformed(fault))
        environ = self.request.environ
        environ.pop("HTTP_TRANSFER_ENCODING", None)  # The app gets the body whole.
        if declared := environ.get("CONTENT_LENGTH"):
            # `int` refuses thousands of digits, zeros included. The parser has bounded the rest.
            self.measure_body(int(declared.lstrip("0") or 0))
        if "HTTP_EXPECT" in environ:
            self.expects_continue = environ["HTTP_EXPECT"].lower() == "100-continue" and version == "1.1"

    def on_body(self, piece: bytes) -> None:
        self.unparsed = 0
        self.request.body.write(piece)
        self.measure_body(self.request.body.tell())

    def measure_body(self, length: int) -> None:
        self.request.environ["CONTENT_LENGTH"] = str(length)
        if length > MAX_BODY:
            self.stop()  # The app answers 413 from the length alone.

    def on_message_complete(self) -> None:
        if self.parser.should_upgrade():
            return  # `feed` reads it again.
        self.request.body.seek(0)
        self.request.keep_alive = self.parser.should_keep_alive() and len(self.ready) + 1 < MAX_PIPELINED
        self.hand_over()
