import subprocess
import sys

from service import create_app
from service.settings import Settings
from tests.support.wire import ask, get

ORC = "/v1/grunt/orc?seed=grok&level=3"
TOWN = "seed=grok&kind=village"
PATHS = [
    ORC,
    "/v1/olog/orc?seed=izec",
    "/v1/grunt/portrait.svg?seed=grok",
    "/v1/grunt/portrait.png?seed=grok",
    "/v1/grunt/token.png?foe=knight",
    f"/v1/grunt/towngeon?{TOWN}&threat=400&trials=5",
    *(f"/v1/grunt/towngeon/map.{kind}?{TOWN}" for kind in ("svg", "png", "dd2vtt")),
    "/v1/grunt/handbook",
    "/openapi.json",
    "/openapi.yaml",
    "/docs",
    "/embed.js",
    "/",
]


def run(*command, **options):
    """The output of a command that must succeed."""
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True, **options)
    assert result.returncode == 0, result.stdout
    return result.stdout.strip()


def install(folder, *requirements, python=sys.executable):
    """The `bin` of a new virtual environment. Only wheels will do, so no compiler can be needed."""
    run(python, "-m", "venv", folder)
    run(folder / "bin/pip", "install", "--quiet", "--only-binary", ":all:", *requirements, cwd=folder)
    return folder / "bin"


def assert_serves_everything(port):
    """What is on `port` gives the same bytes as this checkout. A page names a digest of all the pages' files."""
    app = create_app(Settings())
    plain = [rule.rule for rule in app.url_map.iter_rules() if "GET" in rule.methods and "/v1/" not in rule.rule]
    plain = [path for path in plain if "/owlbear" not in path]  # It may be built on one side only.
    for path in {*PATHS, *(path for path in plain if "<" not in path)}:
        reply = ask(port, get(path, "Accept: text/html"))
        assert reply.status == 200, path
        assert reply.body == app.test_client().get(path, headers={"Accept": "text/html"}).data, path
    assert ask(port, get(ORC)).json["orc"]["level"] == 3
