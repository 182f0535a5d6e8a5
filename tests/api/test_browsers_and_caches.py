"""CORS, caching and links."""

import pytest

from service import create_app
from service.settings import Settings
from tests.support.client import get

PREFLIGHT = {"Origin": "https://vtt.example", "Access-Control-Request-Method": "POST"}


@pytest.mark.parametrize("path", ["/v1/grunt/attack", "/v1/grunt/atack"])
def test_a_preflight_lets_a_browser_post_json(client, path):
    response = client.options(path, headers=PREFLIGHT)
    assert response.status_code == 204
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert response.headers["Access-Control-Allow-Headers"] == "*"
    assert "POST" in response.headers["Access-Control-Allow-Methods"]


@pytest.mark.parametrize(
    ("origin", "allowed"), [("https://vtt.example", "https://vtt.example"), ("https://x.example", None)]
)
def test_cors_can_be_kept_to_some_origins(origin, allowed):
    client = create_app(Settings(cors_origins=("https://vtt.example",))).test_client()
    headers = client.get("/v1/grunt/orc?seed=1", headers={"Origin": origin}).headers
    assert (headers.get("Access-Control-Allow-Origin"), headers["Vary"]) == (allowed, "Origin")


@pytest.mark.parametrize("path", ["grunt/orc", "grunt/warband", "grunt/portrait.svg", "olog/orc", "olog/warband"])
def test_a_get_that_rolls_is_cached_only_with_a_seed(client, path):
    unseeded, seeded = client.get(f"/v1/{path}"), client.get(f"/v1/{path}?seed=0")
    assert (unseeded.headers["Cache-Control"], unseeded.headers.get("ETag")) == ("no-store", None)
    assert seeded.headers["Cache-Control"] == "public, max-age=86400"
    for tag in (seeded.headers["ETag"], "W/" + seeded.headers["ETag"]):  # nginx weakens a tag when it compresses
        again = client.get(f"/v1/{path}?seed=0", headers={"If-None-Match": tag})
        assert (again.status_code, again.data) == (304, b"")
        assert client.get(f"/v1/{path}?seed=1", headers={"If-None-Match": tag}).status_code == 200


def test_posts_and_health_are_never_cached(client):
    assert client.post("/v1/grunt/orc", json={"seed": 1}).headers["Cache-Control"] == "no-store"
    assert client.get("/healthz").headers["Cache-Control"] == "no-store"


def test_head_gives_the_headers_of_get(client):
    head, whole = client.head("/v1/grunt/orc?seed=1"), client.get("/v1/grunt/orc?seed=1")
    assert (head.data, head.headers["Content-Length"]) == (b"", str(len(whole.data)))


@pytest.mark.parametrize("path", ["/", "/docs", "/nowhere", "/v1/rulings", "/v1/grunt/portrait.png", "/openapi.yaml"])
def test_nothing_is_sniffed(client, path):
    assert client.get(path).headers["X-Content-Type-Options"] == "nosniff"


def test_links_never_come_from_the_host_header(client):
    links = client.get("/v1/grunt/orc?seed=1", headers={"Host": "elsewhere.example"}).json["links"]
    assert links["self"] == "/v1/grunt/orc?seed=1"


def test_links_and_routes_follow_the_public_url_and_prefix():
    client = create_app(Settings(public_url="https://orcs.example", path_prefix="/api")).test_client()
    assert client.get("/api/v1/olog/orc?seed=1").json["links"]["self"] == "https://orcs.example/api/v1/olog/orc?seed=1"
    assert client.get("/api/openapi.json").json["servers"] == [{"url": "https://orcs.example/api"}]
    assert client.get("/v1/olog/orc").status_code == 404


def test_the_root_lists_the_calls_for_anything_but_a_browser(client):
    assert {"methods": ["POST"], "path": "/v1/grunt/attack", "summary": "Attack a foe"} in get("/")["calls"]
    assert client.get("/", headers={"Accept": "*/*"}).is_json
    assert client.get("/", headers={"Accept": "text/html,*/*;q=0.8"}).mimetype == "text/html"
