"""Makes the docs' screenshots: `python -m tests.web.screenshots [FOLDER]`.

Bots choose afresh each time, so look at the pictures before you keep them.
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.processes import Referee
from tests.support.programs import ROOT, chromium
from tests.web.matches import BOT, Match
from tests.web.screen import BROWSER_FLAGS, Screen

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 720}
GAP = 24
SEATS = ["Blue", *(BOT | {"name": name} for name in ("Gold", "Green", "Pink"))]


def play_well(match, is_reached):
    while not is_reached(now := match.read(0)):
        if now["legal_actions"]:
            match.play(0, match.send("GET", "/evaluation", match.tokens[0])["actions"][0]["action"])
        assert now["status"] == "playing", "The match ended before its picture. Try again."


def take_the_hint(screen):
    screen.tap("Hint", screen.find(".suggestion").first)


def stage_cool_runnings(screen, server):
    match = Match(server, "cool-runnings", *SEATS, seed="drip", allow_hints=True)
    play_well(match, lambda now: now["version"] > 14 and len(now["legal_actions"]) > 8)
    take_the_hint(screen.sit(match, 0, host=True))


def stage_seven_dwarfs(screen, server):
    match = Match(server, "seven-dwarfs", *SEATS, seed="apple")
    match.play_until(lambda now: now["view"]["rolls"] > 24 and now["view"]["pending"], choose=_keep)
    screen.sit(match, 0, host=True)


def _keep(moves):
    return next(move for move in moves if move["action"]["type"] != "joker")


def stage_snow_tails(screen, server):
    options = {"course": "treemendous"}
    match = Match(server, "snow-tails", *SEATS, seed="husky", options=options, allow_hints=True)
    play_well(match, lambda now: now["view"]["round"] > 2 and now["legal_actions"])
    take_the_hint(screen.sit(match, 0, host=True))


STAGES = {
    "cool-runnings": stage_cool_runnings,
    "seven-dwarfs": stage_seven_dwarfs,
    "snow-tails": stage_snow_tails,
}


def photograph(screen, size):
    screen.page.set_viewport_size(size)
    screen.page.mouse.move(0, 0)
    screen.wait()
    return Image.open(io.BytesIO(screen.page.screenshot(animations="disabled")))


def main(folder):
    step = PHONE["width"] + GAP
    phones = Image.new("RGBA", (len(STAGES) * step - GAP, PHONE["height"]))
    with (
        tempfile.TemporaryDirectory() as scratch,
        Referee(scratch) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium(), args=BROWSER_FLAGS)
        screen = Screen(browser.new_context(reduced_motion="reduce", locale="en"), server.url)
        for number, (game, stage) in enumerate(STAGES.items()):
            stage(screen, server)
            photograph(screen, DESKTOP).save(folder / f"{game}.png", optimize=True)
            phones.paste(photograph(screen, PHONE), (number * step, 0))
    phones.save(folder / "phones.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs" / "images")
