"""Swagger UI, at /docs."""

import json

from playwright.sync_api import expect

from tests.support.client import get


def try_out(page, operation_id, body=None, status=200):
    """Open a call and send its example, or this body. Gives what the page shows of the exchange."""
    call = page.locator(f".opblock[id$='-{operation_id}']")
    call.locator(".opblock-summary-control").click()
    call.get_by_role("button", name="Try it out").click()
    if body:
        call.locator("textarea").fill(json.dumps(body))
    call.get_by_role("button", name="Execute").click()
    expect(call.locator(".live-responses-table tbody .response-col_status")).to_have_text(str(status))
    return call.locator(".responses-inner > div").first


def test_every_call_is_listed_and_can_be_tried_within_the_policy(page, url):
    page.add_init_script(
        "breaches = []; addEventListener('securitypolicyviolation', (e) => breaches.push(e.blockedURI))"
    )
    assert "unsafe" not in page.goto(f"{url}/docs").headers["content-security-policy"]
    operations = [each for path in get("/openapi.json")["paths"].values() for each in path.values()]
    expect(page.locator(".opblock")).to_have_count(len(operations))

    expect(try_out(page, "gruntOrc")).to_contain_text('"max_hp"')
    expect(try_out(page, "gruntSave", {"orc": {}, "ability": "luck"}, 422)).to_contain_text("strong, sharp, ego")
    expect(try_out(page, "gruntPortraitPng").locator("img[src^='blob:']")).not_to_have_js_property("naturalWidth", 0)
    assert page.evaluate("breaches") == []
