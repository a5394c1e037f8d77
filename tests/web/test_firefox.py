"""A second engine. Playwright can't drive a stock Firefox, so `firefox.js` does, with Puppeteer."""

import json
import subprocess
from pathlib import Path

from tests.support.programs import ROOT, find_program, missing
from tests.web.matches import Match, deck_of
from tests.web.screen import AXE


def test_each_game_is_played_and_one_is_replayed_on_the_smallest_phone(server, site):
    if not (ROOT / "tests" / "node_modules" / "puppeteer-core").exists():
        missing("puppeteer-core")
    sleds = Match(server, "snow-tails", "Ana", "Ben")
    dwarfs = Match(server, "seven-dwarfs", "Ana", "Ben")
    options = {"track": ["plain"], "deck": deck_of("pool", 2)}
    cubes = Match(server, "cool-runnings", "Ana", "Ben", options=options)
    address, folder = site
    (folder / "index.html").write_text(
        f"""<!doctype html><html lang="en"><title>Club</title><body style="margin: 0"><main>
        <script type="module" src="{server.url}/embed.js"></script>
        <referee-table game="{cubes.game}" match="{cubes.id}" invite="{cubes.invite(0)}">"""
    )

    def play(match, *taps, then=(), at=None):
        steps = [*(["tap", tap] for tap in taps), ["see", '.table[data-version="1"]'], *then]
        at = at or f"{server.url}/{match.address}?invite={match.invite(0)}"
        return {"address": at, "steps": steps}

    replay = [["tap", ".row .link"], ["see", '[data-mode="replay"][data-version="0"]']]
    plays = [
        play(sleds, ".card", ".harness :nth-child(2)", ".routes button", ".commit"),
        play(dwarfs, ".roll"),
        play(cubes, ".card", ".use button", ".commit", then=replay, at=address),
    ]
    task = {"firefox": find_program("firefox-esr", "firefox"), "axe": str(AXE), "plays": plays}
    command = [find_program("node"), Path(__file__).with_name("firefox.js"), json.dumps(task)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)

    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == []
    assert [match.read()["version"] for match in (sleds, dwarfs, cubes)] == [1, 1, 1]
    assert cubes.read()["outcome"]["winners"] == [0]
