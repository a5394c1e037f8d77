"""The app's back end: its keys, its webhook receiver, and its reader of the feed."""

import base64
import secrets
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from typing import NamedTuple

import msgspec
from standardwebhooks import Webhook, WebhookVerificationError

from tests.soak import answers

_FAILS_ONE_IN = 200
_FEED_PAGE = 1000


class Keys(NamedTuple):
    plain: str
    app: str


class App(ThreadingHTTPServer):
    """Receives webhooks within `with`. Servers need its `settings`."""

    request_queue_size = 128

    def __init__(self, folder, address="127.0.0.1"):
        super().__init__((address, 0), _Receiver)
        self.keys = Keys(secrets.token_hex(16), secrets.token_hex(16))
        self.received = Counter()
        self.badly_signed = 0
        self.lock = threading.Lock()
        self.attempts = count(1)
        secret = "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()
        self.webhook = Webhook(secret)
        file = folder / "apps.toml"
        file.write_text(
            f'[soak]\nkeys = ["{self.keys.app}"]\nwebhook_secrets = ["{secret}"]\n'
            f'webhook_url = "http://{address}:{self.server_port}/"\n'
        )
        self.settings = {"apps": file, "api_keys": self.keys.plain}

    def server_bind(self):
        """HTTPServer's own would look up the address's name."""
        self.socket.bind(self.server_address)
        self.server_port = self.socket.getsockname()[1]

    def handle_error(self, request, client_address):
        """A sender that is killed resets its connection."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class _Receiver(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        app, length = self.server, int(self.headers["Content-Length"])
        body = self.rfile.read(length)
        if len(body) < length:  # Its sender was killed.
            return
        is_taken = next(app.attempts) % _FAILS_ONE_IN != 0
        if is_taken:
            with app.lock:
                try:
                    app.webhook.verify(body, dict(self.headers))
                    app.received[msgspec.json.decode(body, type=answers.Event)] += 1
                except WebhookVerificationError:
                    app.badly_signed += 1
        self.send_response_only(200 if is_taken else 500)
        self.send_header("Content-Length", "0")
        self.end_headers()


class FeedReader:
    """Follows the feed from its start, with one cursor."""

    def __init__(self, connection, key):
        self.events = []
        self._connection, self._headers = connection, {"X-API-Key": key}
        self._after = ""

    def follow_until(self, stopping):
        while not stopping.wait(0.5):
            self._connection.change_server()
            self._read_page()

    def catch_up(self):
        while self._read_page():
            pass
        return self.events

    def _read_page(self):
        path = f"/v1/events?limit={_FEED_PAGE}{self._after}"
        page = self._connection.get(path, answers.FeedPage, self._headers)
        self.events += page.events
        self._after = f"&after={page.cursor}"
        return page.events
