"""The handbook, in a browser and on paper."""

import re

from tests.web.player import assert_accessible


def test_it_fetches_nothing_reads_on_a_phone_and_prints_on_four_sheets(page, url):
    asked = []
    page.on("request", lambda sent: asked.append(sent.url))
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(f"{url}/v1/grunt/handbook")
    assert asked == [page.url]
    assert page.evaluate("[...document.links].every((link) => document.querySelector(link.hash))")
    assert_accessible(page)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 4
