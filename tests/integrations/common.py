import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import urlopen

from tests.support.live import ROOT

HERE = Path(__file__).parent
EXAMPLES = ROOT / "integrations"

GROK = {"name": "Grok", "strong": 2, "weapon": "battleaxe", "armor": "none"}
# With his +2 and 2d6, Grok hits a guard (Defense 12, 4 HP) or a knight (Defense 16, 16 HP) for 3.
WOUND = {"dice": {"attack": [15], "damage": [1, 2]}}


def recipe(name, address, edits=None):
    """A recipe's text, with its address and any other settings changed as its user would."""
    text = (EXAMPLES / name).read_text("utf-8")
    for old, new in {"http://localhost:8000": address, **(edits or {})}.items():
        assert old in text
        text = text.replace(old, new)
    return text


def fetch(address, body=None):
    """The status, media type and bytes of any reply."""
    try:
        response = urlopen(address, body)
    except HTTPError as error:
        response = error
    with response:
        return response.status, response.headers["Content-Type"], response.read()


@contextmanager
def loopback(answer):
    """Yield the URL of a server that replies with `answer(path, headers, body)`, in the form that `fetch` gives.

    Any more headers follow the bytes, as pairs.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self, body=None):
            status, media_type, reply, *more_headers = answer(self.path, self.headers, body)
            self.send_response(status)
            self.send_header("Content-Type", media_type)
            self.send_header("Content-Length", str(len(reply)))
            for name, value in more_headers:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(reply)

        def do_POST(self):
            self.do_GET(self.rfile.read(int(self.headers["Content-Length"])))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Table:
    """Stands between a recipe and the real service, to load the dice and to watch."""

    def __init__(self, service):
        self.service, self.script, self.calls = service, [], []

    def load(self, *additions):
        """Fields, such as `dice`, to add to each of the next POSTs."""
        self.script += additions

    def answer(self, path, headers, body):
        if body is None:
            return fetch(self.service + path)
        sent = json.loads(body)
        loaded = {"seed": "table"} | sent | (self.script.pop(0) if self.script else {})
        status, media_type, reply = fetch(self.service + path, json.dumps(loaded).encode())
        self.calls.append(SimpleNamespace(path=path, sent=sent, reply=json.loads(reply)))
        return status, media_type, reply
