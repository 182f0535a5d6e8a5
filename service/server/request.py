"""One request as it arrives, and the WSGI environ that it becomes."""

import re
import sys
from io import BytesIO
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIEnvironment

from httptools import parse_url

from service.api.http.problems import Problem

_HOST = re.compile(r"[\w.~%!$&'()*+;=:\[\]-]*", re.ASCII)  # No comma, which is how two of them are joined.


def connection_environ(server: tuple[str, int], client: tuple[str, int]) -> WSGIEnvironment:
    """What every request on a connection starts from. The first two stand in for an unreadable request."""
    return {
        "REQUEST_METHOD": "",
        "PATH_INFO": "",
        "SCRIPT_NAME": "",
        "SERVER_NAME": server[0],
        "SERVER_PORT": str(server[1]),
        "REMOTE_ADDR": client[0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": False,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }


class HttpRequest:
    __slots__ = ("base", "body", "environ", "header_bytes", "headers", "keep_alive", "problem", "url")

    def __init__(self, base: WSGIEnvironment) -> None:
        self.url = b""
        self.headers: list[tuple[bytes, bytes]] = []
        self.header_bytes = 0
        self.body = BytesIO()
        self.base = base
        self.environ = base.copy()
        self.keep_alive = False
        self.problem: Problem | None = None

    @property
    def path(self) -> str:
        path: str = self.environ["PATH_INFO"]
        return path

    def size(self) -> int:
        """Roughly the memory that it holds: the head twice over, and Python's objects."""
        if self.problem:
            return 0
        head = len(self.url) + self.header_bytes
        return 1024 + 256 * len(self.headers) + 2 * head + self.body.getbuffer().nbytes

    def refuse(self, problem: Problem) -> None:
        """Make this the connection's last request, and keep only what its answer and its log line need."""
        self.problem, self.keep_alive = problem, False
        self.url, self.headers, self.body = b"", [], BytesIO()
        self.environ = self.base | {key: self.environ[key] for key in _KEPT_WHEN_REFUSED if key in self.environ}

    def describe(self, version: str) -> None:
        """Put the request line and the headers in the environ."""
        if self.url.startswith(b"/"):
            path, _, query = self.url.partition(b"?")
        else:
            absolute = parse_url(self.url)
            path, query = absolute.path or b"/", absolute.query or b""
        environ = self.environ
        environ["PATH_INFO"] = (unquote_to_bytes(path) if b"%" in path else path).decode("latin-1")
        environ["QUERY_STRING"] = query.decode("latin-1")
        environ["SERVER_PROTOCOL"] = "HTTP/" + version
        environ["wsgi.input"] = self.body
        for raw_name, raw_value in self.headers:
            name = raw_name.decode("latin-1").upper()
            # X_Request_ID would pass for X-Request-ID, behind the back of a proxy that sets it.
            if "_" not in name:
                key = _UNPREFIXED.get(name) or "HTTP_" + name.replace("-", "_")
                value = raw_value.strip().decode("latin-1")
                environ[key] = f"{environ[key]},{value}" if key in environ else value

    def fault(self) -> str | None:
        """What RFC 9112 forbids in a described request, or we do not serve, that the parser lets through."""
        environ = self.environ
        protocol, encoding = environ["SERVER_PROTOCOL"], environ.get("HTTP_TRANSFER_ENCODING")
        if protocol not in ("HTTP/1.0", "HTTP/1.1"):
            return f"{protocol} is not served"
        if environ["REQUEST_METHOD"] == "CONNECT":
            return "This is not a proxy"
        if (protocol == "HTTP/1.1" and "HTTP_HOST" not in environ) or not _HOST.fullmatch(environ.get("HTTP_HOST", "")):
            return "Send one Host header, with a host in it"
        if encoding is not None and (protocol == "HTTP/1.0" or encoding.lower() != "chunked"):
            return "The only Transfer-Encoding is chunked, in HTTP/1.1"
        return None

    def head_without_upgrade(self) -> bytes:
        method, protocol = self.environ["REQUEST_METHOD"], self.environ["SERVER_PROTOCOL"]
        line = b" ".join([method.encode(), self.url, protocol.encode()])
        headers = [name + b": " + value for name, value in self.headers if name.lower() != b"upgrade"]
        return b"\r\n".join([line, *headers, b"", b""])


_KEPT_WHEN_REFUSED = ("REQUEST_METHOD", "PATH_INFO", "HTTP_ORIGIN", "HTTP_X_REQUEST_ID")
_UNPREFIXED = {"CONTENT-TYPE": "CONTENT_TYPE", "CONTENT-LENGTH": "CONTENT_LENGTH"}
