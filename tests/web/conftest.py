"""A real browser. Any error on its console fails the test."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import chromium
from tests.web.screen import BROWSER_FLAGS, PHONE, Screen

PATIENCE = 25_000


# Playwright runs an event loop while it is open, which must not outlive these tests.
@pytest.fixture(scope="module")
def browser():
    program = chromium()
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=BROWSER_FLAGS)


@pytest.fixture
def new_screen(browser, server):
    screens = []

    def open_screen(url=server.url, *, frozen=False, touch=False, **settings):
        usual = {"viewport": PHONE, "reduced_motion": "reduce", "locale": "en-GB"}
        context = browser.new_context(**usual | settings, has_touch=touch)
        context.set_default_timeout(PATIENCE)
        screens.append(Screen(context, url, frozen=frozen, touch=touch))
        return screens[-1]

    yield open_screen
    errors = [error for screen in screens for error in screen.unexpected_errors()]
    for screen in screens:
        screen.context.close()
    assert errors == []


@pytest.fixture
def screen(new_screen):
    return new_screen()


class QuietHandler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64


@pytest.fixture
def site(tmp_path):
    """Another origin: a plain file server's address, and the folder that it serves."""
    folder = tmp_path / "site"
    folder.mkdir()
    (folder / "favicon.ico").touch()
    with SiteServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as files:
        threading.Thread(target=files.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{files.server_port}/", folder
        files.shutdown()
