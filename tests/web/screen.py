"""One person's browser, driven as they would drive it."""

import json
import re
import time

from playwright.sync_api import expect

from tests.support.processes import wait_until
from tests.support.programs import ROOT, missing

LAPTOP = {"width": 960, "height": 680}
PHONE = {"width": 360, "height": 640}
SMALLEST_PHONE = {"width": 320, "height": 553}
BROWSER_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
READING_TIME, SURPRISE_TIME = 650, 1600
AXE = ROOT / "tests" / "node_modules" / "axe-core" / "axe.min.js"
FIND_VIOLATIONS = """async () => {
  const { violations } = await axe.run(document, { resultTypes: ["violations"], preload: false });
  const describe = ({ id, nodes }) => nodes.map((n) => `${id}: ${n.html} ${n.failureSummary}`);
  return violations.flatMap(describe);
}"""


class Screen:
    """Its clock runs, but `tap` winds it on. If it is `frozen`, time passes only by `wait`."""

    def __init__(self, context, url, *, frozen=False, touch=False):
        self.url = url.rstrip("/") + "/"
        self.context = context
        self.errors = []
        self._tolerated = []
        self._touch = touch
        context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        context.on("weberror", lambda failure: self.errors.append(failure.error.stack))
        context.clock.install(time=time.time() - 3600 * frozen)
        if frozen:
            context.clock.pause_at(time.time())
        self.page = context.new_page()
        self.find = self.page.locator
        self.headline = self.find(".caption h2")
        self.panel = self.find(".panel")
        self.cards = self.find("button.card")
        self.foresight = self.find(".foresight")
        self.dialog = self.page.get_by_role("dialog")
        self.log = self.find(".table .log li")

    def record_requests(self):
        requests = []
        self.context.on("request", lambda request: requests.append(request))
        return requests

    def tolerate(self, pattern):
        """Browsers report every failed request on the console, even one that a test provokes."""
        self._tolerated.append(re.compile(f"Failed to load resource.*({pattern})"))

    def unexpected_errors(self):
        return [e for e in self.errors if not any(known.match(e) for known in self._tolerated)]

    def visit(self, address=""):
        self.page.goto(address if "://" in address else self.url + address)
        return self

    def keep(self, match, *seats, host=False, **more):
        """Stores a match's tokens, as if this browser had been given them earlier."""
        self.store(_key_of(match), match.ticket(seats, host) | more)

    def store(self, key, value):
        item = json.dumps([key, json.dumps(value)])
        script = f"localStorage.getItem({json.dumps(key)}) ?? localStorage.setItem(...{item})"
        if self.page.url == "about:blank":
            self.page.add_init_script(f"if (location.host) {script}")
        else:
            self.page.evaluate(script)

    def sit(self, match, *seats, **more):
        self.keep(match, *seats, **more)
        return self.visit(match.address).catch_up(match)

    def catch_up(self, match):
        """The page or a bot may change the match meanwhile, so both versions are read each time."""

        def is_current():
            return self.find(".table").get_attribute("data-version") == str(match.read()["version"])

        wait_until(is_current, "the table to show the match's version")
        return self

    def stored(self, match):
        return json.loads(self.page.evaluate("({ ...localStorage })")[_key_of(match)])

    def button(self, name, within=None):
        within = within or self.page
        link = within.get_by_role("link", name=name, exact=True)
        return within.get_by_role("button", name=name, exact=True).or_(link)

    def wait(self, milliseconds=SURPRISE_TIME):
        self.context.clock.fast_forward(milliseconds)

    def tap(self, *controls):
        """Each is a locator or a button's name. It takes the time to read first, as people do."""
        for each in controls:
            control = self.button(each) if isinstance(each, str) else each
            if control.evaluate("part => !!part.closest(':disabled, [aria-disabled=true]')"):
                self.wait()
            if self._touch:
                control.tap()
            else:
                control.click()

    def tap_at(self, point):
        """At once, whatever is there by now."""
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*point)

    def confirm(self, name):
        self.tap(self.button(name, self.dialog))

    def uncover(self, name):
        self.tap(self.page.get_by_label(f"I am {name}"), "Show my hand")
        expect(self.find(".covered")).to_have_count(0)

    def check_accessibility(self):
        """With axe-core, once every control is ready, since it skips those that are not.

        It needs a clock that runs.
        """
        if not AXE.exists():
            missing("axe-core")
        if self.page.evaluate("typeof axe") == "undefined":
            self.page.evaluate(AXE.read_text() + ";0")
        self.wait()
        expect(self.find('[aria-disabled="true"]')).to_have_count(0)
        violations = self.page.evaluate(FIND_VIOLATIONS)
        assert violations == [], "\n".join(violations)


def _key_of(match):
    return f"referee {match.server.url}/ match {match.id}"


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
