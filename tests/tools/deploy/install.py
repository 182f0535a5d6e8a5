"""From a wheel and from a git URL, outside the checkout, `warband` serves everything."""

import sys
import zipfile

import pytest

from tests.support.live import ROOT, running
from tests.support.wire import ask, get
from tests.tools.deploy.browsing import assert_pages_work
from tests.tools.deploy.common import assert_serves_everything, install, run


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run("make", "owlbear", cwd=ROOT)
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def installed(requirement, folder):
    return running([install(folder, requirement) / "warband"], cwd=folder, PYTHONPATH="", WEB_CONCURRENCY=1)


def test_the_wheel_holds_every_file_of_the_package(wheel):
    files = run("git", "ls-files", "service", ":!*.d.ts", cwd=ROOT).split()  # Type declarations serve only tsc.
    assert set(files) <= set(zipfile.ZipFile(wheel).namelist())


def test_from_a_wheel(wheel, tmp_path, page, owlbear):
    with installed(wheel, tmp_path) as server:
        assert_serves_everything(server.port)
        assert_pages_work(page, server.url, owlbear)


def test_from_a_git_url(tmp_path):
    """This installs the last commit, so it fails while a change to a reply is uncommitted."""
    with installed(f"git+{ROOT.as_uri()}", tmp_path) as server:
        assert_serves_everything(server.port)
        assert "`make owlbear`" in ask(server.port, get("/owlbear/manifest.json")).json["detail"]
