"""Programs that some tests need and that pip does not install."""

import os
import shutil

import pytest


def need(tool, *other_names):
    """The path of a program on PATH. Without it the test is skipped, or fails if REQUIRE_TOOLS=1."""
    if path := next(filter(None, map(shutil.which, (tool, *other_names))), None):
        return path
    if os.environ.get("REQUIRE_TOOLS") == "1":
        pytest.fail(f"{tool} is not on PATH, and REQUIRE_TOOLS=1", pytrace=False)
    pytest.skip(f"{tool} is not on PATH")
