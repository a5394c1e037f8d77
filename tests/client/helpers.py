"""What the client's tests share."""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import flask
import pytest
from werkzeug.serving import WSGIRequestHandler, make_server

from clients.codegen.document import read_document
from referee_client import Retry
from tests.support.inprocess import running
from tests.support.programs import ROOT

CLIENT = ROOT / "clients" / "python"
SPEC = read_document(ROOT / "openapi" / "referee.json")
GAMES = ["cool-runnings", "seven-dwarfs", "snow-tails"]
PAGES = [CLIENT / "README.md", ROOT / "docs" / "integration.md"]
QUICK = Retry(attempts=4, first_delay=0.001)
APP_KEY = "the-key-of-the-club-in-these-tests"
FLAVOURS = ["blocking", "asyncio", "node", "chromium"]

python_only = pytest.mark.parametrize("flavour", FLAVOURS[:2])
# A browser hides why a connection failed, and lets a page read only what CORS allows.
no_browser = pytest.mark.parametrize("flavour", FLAVOURS[:3])


def code_blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)


def first_action(seat):
    return seat.read()["legal_actions"][0]["action"]


def play_once(match):
    """The first legal action of whoever is to act."""
    seat = match.seat(match.read()["to_act"][0])
    return seat.play(first_action(seat))


def versions(update):
    return [entry["version"] for entry in update["log"]]


def answer(status, body="", content_type="application/json", **headers):
    """An HTTP answer whose body ends with the connection. `Retry_After` gives `Retry-After`."""
    head = "".join(f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items())
    text = body if isinstance(body, str) else json.dumps(body)
    return f"HTTP/1.0 {status} X\r\nContent-Type: {content_type}\r\n{head}\r\n{text}".encode()


def problem(status, code, **headers):
    return answer(status, {"code": code, "detail": "Why."}, "application/problem+json", **headers)


class Script(ThreadingHTTPServer):
    """Sends what a real Referee never does: each request gets the next of `answers`.

    An answer is bytes, or a list of bytes and Events. An Event's `watch` is given the connection.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answers, self.requests = [], []
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def reply(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(self)
        parts = self.server.answers.pop(0)
        for part in parts if isinstance(parts, list) else [parts]:
            if isinstance(part, bytes):
                self.wfile.write(part)
            elif hasattr(part, "watch"):
                part.watch(self.connection)
            else:
                part.wait(60)

    do_GET = do_POST = do_DELETE = do_CONNECT = reply


@contextmanager
def recorded_server(folder, **settings):
    """The real app, in this process. `used` holds (method, path, name) for whatever succeeded."""
    (folder / "apps.toml").write_text(f'[club]\nkeys = ["{APP_KEY}"]\n')
    store = f"sqlite:///{folder}/referee.db"
    with running(store, apps=str(folder / "apps.toml"), **settings) as api:
        server = make_server("127.0.0.1", 0, api.app, threaded=True, request_handler=_Quiet)
        server.url, server.used = f"http://127.0.0.1:{server.server_port}", set()

        @api.app.before_request
        def keep_body():
            flask.g.sent = flask.request.get_data()

        @api.app.after_request
        def note(response):
            request, sent = flask.request, flask.g.get("sent")
            if response.status_code < 400:
                headers = (name.lower() for name, _ in request.headers)
                names = ["", *request.args, *headers, *json.loads(sent or "{}")]
                server.used |= {(request.method, request.path, name) for name in names}
            return response

        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class _Quiet(WSGIRequestHandler):
    def log(self, *arguments):
        pass
