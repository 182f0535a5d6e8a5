"""The stand-in's room, and the people in it, as a test drives them."""

import json

from playwright.sync_api import expect

TOKEN = "warband/token"

GROK = {"name": "Grok", "strong": 2, "hp": 9, "max_hp": 9, "weapons": ["battleaxe"]}
MOG = {"name": "Mog", "strong": 1, "hp": 9, "max_hp": 9, "weapons": ["sword"]}
# With +1 or more and 2d6, either hits a knight (Defense 16, 16 HP) for 3.
WOUND = {"attack": [15], "damage": [1, 2]}


def release(route, **fields):
    route.continue_(post_data=json.dumps(route.request.post_data_json | fields))


class Room:
    def __init__(self, page, owlbear, warband, draw=False):
        self.page, self.warband = page, warband
        page.set_viewport_size({"width": 1280, "height": 1340})
        page.goto(f"{owlbear}/?manifest={warband}/owlbear/manifest.json{'&draw' if draw else ''}")
        page.wait_for_function("'join' in window")

    def join(self, name, role):
        self.page.evaluate("([name, role]) => join(name, role)", [name, role])
        person = Person(self, name)
        person.popover.locator("#tab-Fight").wait_for()
        return person

    def items(self):
        return self.page.evaluate("room.items.all()")

    def tokens(self):
        return [item for item in self.items() if TOKEN in item["metadata"]]

    def record(self, kind):
        [value] = [
            item["metadata"][f"warband/{kind}"] for item in self.items() if f"warband/{kind}" in item["metadata"]
        ]
        return value

    def token(self, name):
        [token] = self.until(lambda: [token for token in self.tokens() if token["name"] == name])
        return token

    def sheet(self, name):
        return self.token(name)["metadata"][TOKEN]

    def square(self, name):
        """Whole numbers, if it is in the middle of one."""
        return [self.token(name)["position"][axis] / 150 - 0.5 for axis in "xy"]

    def until(self, condition):
        for _ in range(600):
            if result := condition():
                return result
            self.page.wait_for_timeout(25)
        raise AssertionError("It never happened.")

    def load(self, call, **fields):
        """Add fields, such as `dice`, to the next such call on its way to Warband."""
        self.page.route(f"**/v1/grunt/{call}", lambda route: release(route, **fields), times=1)

    def hold(self, call, times=1):
        """Keep the next such calls waiting, in the list returned, until they are released."""
        held = []
        self.page.route(f"**/v1/grunt/{call}", lambda route: held.append(route), times=times)
        return held


class Person:
    def __init__(self, room, name):
        self.room, self.name = room, name
        self.popover = room.page.frame_locator(f"iframe[title='{name} popover']")
        self.screen, self.trouble = self.popover.locator("#screen"), self.popover.locator("#trouble")
        self.latest = self.popover.locator("#latest")

    def seat(self, expression, *arguments):
        """Use this person's window: see host/seat.js."""
        script = f"([name, ...given]) => room.people[name].{expression}"
        return self.room.page.evaluate(script, [self.name, *arguments])

    def button(self, label):
        return self.popover.get_by_role("button", name=label).first

    def press(self, *labels):
        for label in labels:
            self.button(label).click()
            self.wait()

    def wait(self):
        expect(self.screen).not_to_have_attribute("aria-busy", "true", timeout=20_000)

    def go(self, screen):
        self.popover.locator(f"#tab-{screen}").click()

    def unfold(self, title):
        self.popover.locator(f"#fold-{title.replace(' ', '-')}").evaluate("(fold) => { fold.open = true }")

    def fill(self, **fields):
        for id, value in fields.items():
            control = self.popover.locator(f"#{id}")
            if isinstance(value, bool):
                control.set_checked(value)
            elif control.evaluate("(control) => control.tagName") == "SELECT":
                control.select_option(value)
            else:
                control.fill(str(value))

    def load(self, content):
        file = {"name": "orcs.json", "mimeType": "application/json", "buffer": json.dumps(content).encode()}
        self.popover.locator("#files").set_input_files(file)
        self.wait()

    def open_sheet(self, name):
        self.seat("choose(...given)", self.room.token(name)["id"], "Warband sheet")
        expect(self.popover.get_by_role("heading", level=2)).to_have_text(name)

    def hand_over(self, name, player):
        self.open_sheet(name)
        self.popover.get_by_label("Played by").select_option(f"user-{player.name}")
        self.wait()

    def drag(self, name, square):
        self.seat("drag(...given)", self.room.token(name)["id"], square)

    def delete(self, name):
        self.seat("remove(...given)", self.room.token(name)["id"])

    def reload(self):
        self.seat("leave()")
        self.seat("connect()")
        self.popover.locator("#tab-Fight").wait_for()

    def marks(self, name=None):
        """The names of what this window has drawn, on a token or in all."""
        id = name and self.room.token(name)["id"]
        return {mark["name"] for mark in self.seat("local.all()") if not id or mark.get("attachedTo") == id}

    def notice(self):
        """The next notification."""
        return self.room.until(lambda: self.seat("notices.shift()"))
