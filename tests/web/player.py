"""Drive the pages as a person would: by the names on the controls."""

import json
import re
import subprocess

from axe_playwright_python.sync_playwright import Axe

from tests.support.programs import need

PHONE = {"width": 375, "height": 740}
DESKTOP = {"width": 1280, "height": 900}


class Player:
    def __init__(self, page, url):
        self.page = page
        page.goto(url)
        self.wait()

    def wait(self):
        self.page.wait_for_selector("main[aria-busy=false]", state="attached")

    def open(self, url):
        self.page.goto("about:blank")  # Otherwise a new fragment alone would load nothing.
        self.page.goto(url)
        self.wait()

    def reload(self):
        self.page.reload()
        self.wait()

    def button(self, name):
        """By its whole name, or by its start if `name` ends in an ellipsis."""
        start = re.compile(f"^{re.escape(name[:-1])}") if name.endswith("…") else None
        return self.page.get_by_role("button", name=start or name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).first.click()
            self.wait()

    def screen(self, name):
        self.page.click(f"#screen-{name}")

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True).locator("css=:scope:is(input, select, textarea)")

    def pick(self, label, option):
        self.field(label).select_option(label=option)
        self.wait()

    def edit(self, **fields):
        self.press("Edit")
        for name, value in fields.items():
            self.page.fill(f"dialog [name={name}]", str(value))
        self.press("Keep")

    def load(self, content):
        """Load a file that holds these bytes, or this JSON."""
        buffer = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.page.set_input_files("#file", {"name": "orc.json", "mimeType": "application/json", "buffer": buffer})
        self.wait()

    def download(self):
        with self.page.expect_download() as caught:
            self.button("Download").click()
        return json.loads(caught.value.path().read_bytes())

    def roster(self):
        """The warband's file. This leaves the Warband screen open."""
        self.screen("Warband")
        return self.download()

    def share(self):
        self.press("Share")
        link = self.page.inner_text("#link")
        self.press("Close")
        return link

    def seed_next(self, path, **more):
        """Add a seed or dice to the page's next call to this path. The real service still answers."""

        def amend(route):
            route.continue_(post_data=json.dumps(route.request.post_data_json | more))

        self.page.route(f"**{path}", amend, times=1)

    @property
    def name(self):
        return self.page.inner_text("#top > .orc h2")

    @property
    def trouble(self):
        return self.page.get_by_role("alert").text_content()

    @property
    def status(self):
        return self.page.text_content("#status")

    @property
    def result(self):
        return self.page.locator("#log .latest")


def run_curl(within):
    """What the command shown there prints, when it is pasted into a shell."""
    need("curl")
    command = within.locator(".curl pre").text_content()
    return subprocess.run(["sh", "-c", command], capture_output=True, check=True).stdout


def assert_accessible(page):
    found = Axe().run(page).response["violations"]
    assert [(each["id"], [node["target"] for node in each["nodes"]]) for each in found] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "the page scrolls sideways"
