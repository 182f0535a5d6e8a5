"""From a wheel and from a git URL, outside the checkout, `warband` serves everything."""

import sys
import zipfile

import pytest

from tests.support.live import ROOT, running
from tests.tools.deploy.common import assert_serves_everything, install, run


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def assert_installs(requirement, folder):
    with running([install(folder, requirement) / "warband"], cwd=folder, PYTHONPATH="") as server:
        assert_serves_everything(server.port)


def test_the_wheel_holds_every_file_of_the_package(wheel):
    assert set(run("git", "ls-files", "service", cwd=ROOT).split()) <= set(zipfile.ZipFile(wheel).namelist())


def test_from_a_wheel(wheel, tmp_path):
    assert_installs(wheel, tmp_path)


def test_from_a_git_url(tmp_path):
    """This installs the last commit, so it fails while a change to a reply is uncommitted."""
    assert_installs(f"git+{ROOT.as_uri()}", tmp_path)
