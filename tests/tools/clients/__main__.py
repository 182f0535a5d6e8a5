"""Arguments go to pytest: `python -m tests.tools.clients -k python`."""

import sys
from pathlib import Path

import pytest

files = [str(Path(__file__).with_name(name)) for name in ("generated.py", "checked.py")]
sys.exit(pytest.main([*files, *sys.argv[1:]]))
