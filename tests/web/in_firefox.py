"""`make check-firefox`. Playwright cannot drive a stock Firefox, so Puppeteer does."""

import subprocess
from pathlib import Path

from tests.support.programs import need


def test_an_evening_with_download_load_and_share(url, tmp_path):
    script = Path(__file__).with_name("firefox.js")
    subprocess.run([need("node"), script, need("firefox-esr", "firefox"), url, tmp_path], check=True, timeout=300)
