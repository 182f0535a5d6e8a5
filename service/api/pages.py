"""The files of `service/web`: the playground, the docs and the embeddable element."""

from functools import partial
from importlib.resources import files
from pathlib import PurePosixPath

from flask import Flask, Response, request

from service.api.meta import index
from service.api.responses import JSON, Site, encode

_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}
_ROUTES = {"index.html": "/", "docs.html": "/docs", "embed.js": "/embed.js"}


def add_pages(app: Flask, site: Site) -> None:
    policy = (
        "Content-Security-Policy",
        "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'self'; object-src 'none'",
    )

    def send(body: bytes, media_type: str) -> Response:
        return site.respond(request, body, media_type, cacheable=True, more=[policy])

    def front_door(playground: bytes) -> Response:
        vary = ("Vary", "Accept")
        if request.accept_mimetypes.best_match([JSON, "text/html"]) == "text/html":
            return site.respond(request, playground, _MEDIA_TYPES[".html"], cacheable=True, more=[policy, vary])
        return site.respond(request, encode(index(site.root)) + b"\n", JSON, cacheable=True, more=[vary])

    for file in files("service.web").iterdir():
        if media_type := _MEDIA_TYPES.get(PurePosixPath(file.name).suffix):
            body = file.read_bytes().replace(b"{{prefix}}", site.prefix.encode())
            route = _ROUTES.get(file.name, f"/static/{file.name}")
            view = partial(front_door, body) if route == "/" else partial(send, body, media_type)
            app.add_url_rule(site.prefix + route, file.name, view)
