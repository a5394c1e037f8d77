"""What the client's tests share."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from clients.codegen.document import read_document
from referee_client import Retry
from tests.support.programs import ROOT

CLIENT = ROOT / "clients" / "python"
SPEC = read_document(ROOT / "openapi" / "referee.json")
GAMES = ["cool-runnings", "seven-dwarfs", "snow-tails"]
PAGES = [CLIENT / "README.md", ROOT / "docs" / "integration.md"]
QUICK = Retry(attempts=4, first_delay=0.001)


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
    """Answers each request with the next of `answers`: bytes, or a list of bytes and Events.

    It is for what a real Referee never sends.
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
            else:
                part.wait(60)

    do_GET = do_POST = do_DELETE = reply
