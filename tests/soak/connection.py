"""A keep-alive HTTP client that repeats a request until it gets a definite answer.

It uses a bare socket, since a general client would cost as much CPU as the server.
"""

import socket
import time
from collections import Counter
from typing import NamedTuple

import msgspec

from loadtests.bench.wire import http_answer, http_request

_TIMEOUT_SECONDS = 15
_PAUSE_SECONDS = 0.2
_PATIENCE_SECONDS = 300


class Refused(Exception):
    """The answer was neither a success nor a 503."""

    def __init__(self, code, was_repeated):
        super().__init__(code)
        self.code, self.was_repeated = code, was_repeated


class Answer(NamedTuple):
    body: object
    was_repeated: bool


class Connection:
    """To one of the servers at a time. It changes to the next after any failure."""

    def __init__(self, servers, first=0):
        self.repeats = Counter()
        self._addresses = [(server.address, server.port) for server in servers]
        self._current = first % len(servers)
        self._sockets = {}
        self._is_closed = False

    def change_server(self):
        self._current = (self._current + 1) % len(self._addresses)

    def get(self, path, shape, headers=None):
        return self.send("GET", path, None, headers, shape).body

    def send(self, method, path, body, headers, shape):
        """`shape` is the type as which the answer is decoded."""
        request = http_request(method, path, body, headers)
        give_up, was_repeated = time.monotonic() + _PATIENCE_SECONDS, False
        while time.monotonic() < give_up and not self._is_closed:
            try:
                status, content = self._exchange(request)
            except OSError:
                self._disconnect(self._current)
                self.repeats["connection"] += 1
            else:
                if status < 300:
                    return Answer(msgspec.json.decode(content, type=shape), was_repeated)
                code = msgspec.json.decode(content)["code"]
                if status != 503:
                    raise Refused(code, was_repeated)
                self.repeats[code] += 1
            was_repeated = True
            self.change_server()
            time.sleep(_PAUSE_SECONDS)
        raise TimeoutError(f"{method} {path} got no definite answer.")

    def close(self):
        self._is_closed = True
        for number in list(self._sockets):
            self._disconnect(number)

    def _exchange(self, request):
        if self._current not in self._sockets:
            address = self._addresses[self._current]
            self._sockets[self._current] = socket.create_connection(address, _TIMEOUT_SECONDS)
        link, data = self._sockets[self._current], b""
        link.sendall(request)
        while not 0 < http_answer(data) <= len(data):
            if not (more := link.recv(65_536)):
                raise ConnectionResetError
            data += more
        return int(data[9:12]), data.partition(b"\r\n\r\n")[2]

    def _disconnect(self, number):
        if link := self._sockets.pop(number, None):
            link.close()
