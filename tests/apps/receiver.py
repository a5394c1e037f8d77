"""An app's webhook endpoint on loopback, which can be told to misbehave."""

import json
import ssl
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Post(NamedTuple):
    path: str
    headers: dict
    body: bytes
    peer: tuple

    @property
    def event(self):
        return json.loads(self.body)


def status(code, headers=()):
    def answer(handler, post):
        handler.send_response(code)
        for name, value in (*headers, ("Content-Length", "2")):
            handler.send_header(name, value)
        handler.end_headers()
        handler.wfile.write(b"ok")
        return 200 <= code < 300

    return answer


def endless(start, piece, pause=0.01):
    """Writes until the sender hangs up, or the receiver is given another behaviour."""

    def answer(handler, post):
        handler.close_connection = True
        handler.wfile.write(start)
        receiver = handler.server.receiver
        while receiver.behaviour is answer and not receiver.closed.wait(pause):
            handler.wfile.write(piece)
        return start.startswith(b"HTTP/1.1 200")

    return answer


def hang_up(handler, post):
    handler.close_connection = True


OK = status(200)
SILENT = endless(b"", b"")
DRIPPING_HEADERS = endless(b"HTTP/1.1 200 OK\r\nX-Slow: ", b"a")
ENDLESS_CONTINUES = endless(b"", b"HTTP/1.1 100 Continue\r\n\r\n" * 100, pause=0)


class Receiver:
    """`posts` holds every request, and `accepted` those that were answered with a 2xx."""

    def __init__(self, behaviour=OK, certificate=None):
        self.behaviour = behaviour
        self.posts, self.accepted = [], []
        self.closed = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.receiver = self
        if certificate:
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            certificate.configure_cert(context)
            self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
        scheme = "https" if certificate else "http"
        self.url = f"{scheme}://127.0.0.1:{self._server.server_port}/hook"

    def accepted_ids(self):
        return {post.headers["webhook-id"] for post in list(self.accepted)}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):
            super().handle()

    def do_POST(self):
        receiver, length = self.server.receiver, int(self.headers["Content-Length"])
        post = Post(self.path, dict(self.headers), self.rfile.read(length), self.client_address)
        if len(post.body) < length:  # The sender was killed.
            return
        receiver.posts.append(post)
        if receiver.behaviour(self, post):
            receiver.accepted.append(post)

    def log_message(self, *arguments):
        pass
