"""The Towngeon's page in a browser."""

import re

from tests.web.player import assert_accessible


def test_the_longest_key_fetches_nothing_and_prints_on_four_sheets(page, url):
    asked = []
    page.on("request", lambda sent: asked.append(sent.url))
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(f"{url}/v1/grunt/towngeon?seed=b5&kind=castle&count=12&level=30&threat=1400&trials=1&format=html")
    assert asked == [page.url]
    assert_accessible(page)
    for paper in ("A4", "Letter"):
        assert 2 <= len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) <= 4
