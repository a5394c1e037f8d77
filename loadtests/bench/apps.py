"""A server with two apps: one that only has a feed, and one whose webhooks come to the driver."""

import json
import secrets
import tempfile
import time
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Queue
from threading import Thread
from typing import Any, NamedTuple

FEED_KEY, WEBHOOK_KEY = secrets.token_hex(16), secrets.token_hex(16)


class Arrival(NamedTuple):
    at: float
    event: dict[str, Any]


class Apps(NamedTuple):
    file: Path
    arrivals: "Queue[Arrival]"


@contextmanager
def apps() -> Iterator[Apps]:
    arrivals: Queue[Arrival] = Queue()

    class Receiver(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers["Content-Length"]))
            arrivals.put(Arrival(time.perf_counter(), json.loads(body)))
            self.send_response_only(204)
            self.end_headers()

    with (
        ThreadingHTTPServer(("127.0.0.1", 0), Receiver) as receiver,
        tempfile.TemporaryDirectory() as folder,
    ):
        receiver.block_on_close = False
        Thread(target=receiver.serve_forever, daemon=True).start()
        file = Path(folder) / "apps.toml"
        file.write_text(
            f'[feed]\nkeys = ["{FEED_KEY}"]\n[webhook]\nkeys = ["{WEBHOOK_KEY}"]\n'
            f'webhook_url = "http://127.0.0.1:{receiver.server_port}/"\n'
            f'webhook_secrets = ["whsec_{b64encode(secrets.token_bytes(24)).decode()}"]\n'
        )
        try:
            yield Apps(file, arrivals)
        finally:
            receiver.shutdown()
