"""The interactive API docs."""

import json

from playwright.sync_api import expect

from tests.support.client import get
from tests.web.player import PHONE, assert_accessible, run_curl

# In the page, since a round trip for each step of each call would take seconds.
TRY_EVERY_CALL = """async () => {
  const found = {};
  const main = document.querySelector("main");
  const anywhere = {childList: true, subtree: true};
  const change = () => new Promise((done) => new MutationObserver(done).observe(main, anywhere));
  for (const link of document.querySelectorAll("nav li a")) {
    link.click();
    await change();
    main.querySelector("button.primary").click();
    while (main.querySelector(".status").textContent === "Sending…") await change();
    found[link.hash] = [main.querySelector("h2").textContent, main.querySelector(".status b")?.textContent];
  }
  return found;
}"""


def send(page, status):
    page.get_by_role("button", name="Send").click()
    expect(page.locator(".status b")).to_have_text(str(status))


def test_every_call_has_a_page_whose_example_works(page, url):
    operations = [each for path in get("/openapi.json")["paths"].values() for each in path.values()]
    page.goto(f"{url}/docs")
    expect(page.locator("nav li")).to_have_count(len(operations))
    assert page.evaluate(TRY_EVERY_CALL) == {f"#{each['operationId']}": [each["summary"], "200"] for each in operations}


def test_an_edited_body_gives_its_reply_and_curl_or_its_problem(page, url):
    page.goto(f"{url}/docs#gruntSave")
    page.get_by_label("Body").fill(json.dumps({"orc": {"name": "<b>Gr'ok"}, "ability": "ego", "seed": "a"}))
    send(page, 200)
    assert json.loads(page.text_content(".reply"))["orc"]["name"] == "<b>Gr'ok"
    page.get_by_label("format").select_option("text")
    send(page, 200)
    assert "Gr'ok" in page.text_content(".reply")
    assert run_curl(page).decode() == page.text_content(".reply")

    page.get_by_label("Body").fill('{"orc": {}, "ability": "luck"}')
    send(page, 422)
    expect(page.get_by_role("status")).to_contain_text("strong, sharp, ego")

    page.get_by_text("Fields of OrcInput").click()
    expect(page.locator("details[open] li", has_text="Its Strong bonus.").first).to_contain_text("integer (0 to 99)")
    assert_accessible(page)
    page.get_by_role("link", name="OrcInput").click()
    expect(page.locator("main h2")).to_have_text("OrcInput")


def test_a_phone_finds_a_call_and_sees_its_picture(page, url):
    page.set_viewport_size(PHONE)
    page.goto(f"{url}/docs")
    expect(page.locator("main h2")).to_have_text("Overview")
    page.get_by_text("All calls").click()
    page.get_by_label("Find a call").fill("png")
    page.locator("nav li a").click()
    page.get_by_label("size").fill("48")
    send(page, 200)
    expect(page.locator(".result img")).to_have_js_property("naturalWidth", 48)
    assert_accessible(page)
