"""The files of `service/web`: the playground, the docs and the embeddable element."""

from functools import partial
from hashlib import sha256
from pathlib import Path

from flask import Flask, Response, request
from werkzeug.exceptions import NotFound

from service import web
from service.api.http.responses import JSON, Site, encode
from service.api.meta import index

_WEB = Path(web.__file__).parent
_HTML = "text/html; charset=utf-8"
_MEDIA_TYPES = {
    ".html": _HTML,
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_POLICY = (
    "Content-Security-Policy",
    "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'self'; object-src 'none'",
)
_VARY = ("Vary", "Accept")


def add_pages(app: Flask, site: Site) -> None:
    files = _read_files()
    # Pages are never cached, and name their files by a digest of them all, so no browser mixes two releases.
    static = f"/static/{sha256(repr(files).encode()).hexdigest()[:12]}"

    def page(name: str) -> bytes:
        html = files.pop(name).decode()
        return html.replace("{{static}}", site.prefix + static).replace("{{prefix}}", site.prefix).encode()

    def send(body: bytes, media_type: str) -> Response:
        return site.respond(request, body, media_type, cacheable=media_type != _HTML, more=[_POLICY])

    def send_file(name: str) -> Response:
        if name not in files:
            raise NotFound
        return send(files[name], _MEDIA_TYPES[Path(name).suffix])

    def front_door(playground: bytes) -> Response:
        if request.accept_mimetypes.best_match([JSON, "text/html"]) == "text/html":
            return site.respond(request, playground, _HTML, more=[_POLICY, _VARY])
        return site.respond(request, encode(index(site.root)) + b"\n", JSON, cacheable=True, more=[_VARY])

    # A route's name is what the log and the metrics call it.
    app.add_url_rule(f"{site.prefix}/", "/", partial(front_door, page("index.html")))
    app.add_url_rule(f"{site.prefix}/docs", "/docs", partial(send, page("docs.html"), _HTML))
    app.add_url_rule(f"{site.prefix}/embed.js", "/embed.js", partial(send_file, "embed.js"))
    app.add_url_rule(f"{site.prefix}{static}/<path:name>", "/static/{file}", send_file)


def _read_files() -> dict[str, bytes]:
    paths = sorted(path for path in _WEB.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {path.relative_to(_WEB).as_posix(): path.read_bytes() for path in paths}
