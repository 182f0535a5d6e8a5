"""The files of `service/web`: the playground, the docs, the client and the embeddable element."""

from hashlib import sha256
from importlib import resources
from pathlib import Path

from flask import Blueprint, Response, current_app, request
from werkzeug.exceptions import NotFound

from service import web
from service.api.http.responses import JSON, encode, respond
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
_SWAGGER_FILES = ("swagger-ui.css", "swagger-ui-bundle.js")
POLICY = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'self'; object-src 'none'"
    )
}


def blueprint(prefix: str) -> Blueprint:
    pages = Blueprint("pages", __name__)
    files = _read_files()
    # Pages are never cached, and name their files by a digest of them all, so no browser mixes two releases.
    our_digest = sha256(repr(files).encode()).hexdigest()[:12]
    static = f"/static/{our_digest}"

    def page(name: str) -> bytes:
        html = files.pop(name).decode()
        return html.replace("{{static}}", prefix + static).replace("{{prefix}}", prefix).encode()

    playground, api_docs = page("index.html"), page("docs.html")
    files["embed.js"] = files["embed.js"].replace(b"{{digest}}", our_digest.encode())

    @pages.get("/")
    def front_door() -> Response:
        if request.accept_mimetypes.best_match([JSON, "text/html"]) == "text/html":
            response = respond(playground, _HTML, headers=POLICY)
        else:
            response = respond(encode(index(current_app)) + b"\n", JSON, cacheable=True)
        response.vary.add("Accept")
        return response

    @pages.get("/docs")
    def docs() -> Response:
        return respond(api_docs, _HTML, headers=POLICY)

    @pages.get("/embed.js")
    def embed() -> Response:
        return static_file(our_digest, "embed.js")

    @pages.get("/client.js")
    def client() -> Response:
        return static_file(our_digest, "shared/client.js")

    @pages.get("/static/<digest>/<path:file>")
    def static_file(digest: str, file: str) -> Response:
        """While two releases run side by side, the other's pages get our files, which no cache may keep as theirs."""
        if file not in files:
            raise NotFound
        return respond(files[file], _MEDIA_TYPES[Path(file).suffix], cacheable=digest == our_digest, headers=POLICY)

    return pages


def _read_files() -> dict[str, bytes]:
    paths = sorted(path for path in _WEB.rglob("*") if path.suffix in _MEDIA_TYPES)
    ours = {path.relative_to(_WEB).as_posix(): path.read_bytes() for path in paths}
    # The package's own page has an inline script, which our policy forbids, so we take only its files.
    swagger = resources.files("flask_swagger_ui") / "dist"
    return ours | {f"swagger/{name}": (swagger / name).read_bytes() for name in _SWAGGER_FILES}
