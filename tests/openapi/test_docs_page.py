"""/docs, in a real browser."""

import json

import pytest
from playwright.sync_api import expect, sync_playwright

from referee.games import GAMES
from tests.openapi.contract import DOCUMENT, OPERATIONS, type_prefix
from tests.support.programs import chromium

GAME = type_prefix(next(iter(GAMES)))
PATIENCE = 60_000


@pytest.fixture
def page(server):
    """Any request to another origin is stopped, and fails the test, as does any logged error."""
    faults = []

    def stop(route):
        faults.append(route.request.url)
        route.abort()

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.set_default_timeout(PATIENCE)
        page.route(lambda url: not url.startswith(f"{server.url}/"), stop)
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.goto(f"{server.url}/docs")
        yield page
        browser.close()
    assert faults == []


def try_out(page, operation_id, match_id=None):
    """Sends the operation's example, and gives the status and the body that the page shows."""
    block = page.locator(f".opblock[id$='-{operation_id}']")
    block.locator(".opblock-summary-control").click()
    block.get_by_role("button", name="Try it out").click()
    if match_id:
        block.get_by_placeholder("id", exact=True).fill(match_id)
    block.get_by_role("button", name="Execute").click()
    live = block.locator(".live-responses-table tbody")
    status = live.locator(".response-col_status").inner_text()
    return int(status), json.loads(live.locator(".highlight-code pre").inner_text())


def test_a_newcomer_sees_every_operation_and_plays_a_move_with_the_examples(page):
    expect(page.locator(".opblock")).to_have_count(
        len(OPERATIONS) + len(DOCUMENT["webhooks"]), timeout=PATIENCE
    )
    assert page.title() == "Referee API"
    status, step = try_out(page, f"apply{GAME}Action")
    assert status == 200 and step["events"]

    status, created = try_out(page, f"create{GAME}Match")
    assert status == 201
    match_id = created["match"]["id"]
    assert try_out(page, f"join{GAME}Match", match_id)[0] == 200
    page.get_by_role("button", name="Authorize", exact=True).click()
    form = page.locator(".auth-container", has_text="seatToken")
    form.get_by_role("textbox").fill(created["seat_tokens"][0])
    form.get_by_text("Authorize", exact=True).click()
    form.get_by_role("button", name="Close").click()
    status, update = try_out(page, f"play{GAME}Move", match_id)
    assert (status, update["match"]["you"], update["match"]["version"]) == (200, 0, 2)
    assert page.locator(".errors-wrapper").count() == 0
