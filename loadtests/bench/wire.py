"""Raw sockets, with just enough of HTTP, server-sent events and WebSocket to tell messages apart.

A general client would cost more than the servers that it measures.
"""

import selectors
import socket
from collections.abc import Callable, Generator, Iterable, Mapping
from typing import Self, TypeVar

import click
import msgspec

T = TypeVar("T")

Talk = Generator["Wire", None, T]
"""A coroutine. It yields the wire on which it needs more bytes."""

Framing = Callable[[bytes], int]
"""The length of the first message in some bytes; 0 while it can't be told."""

PATIENCE_SECONDS = 60


class WrongAnswer(click.ClickException):
    """A server didn't do the work, so no figure from it would mean anything."""


def http_request(
    method: str, path: str, body: object = None, headers: Mapping[str, str] | None = None
) -> bytes:
    content = b"" if body is None else msgspec.json.encode(body)
    fields = {"Host": "127.0.0.1", **(headers or {})}
    if method == "POST":
        fields |= {"Content-Type": "application/json", "Content-Length": str(len(content))}
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {text}" for name, text in fields.items())]
    return "\r\n".join([*lines, "", ""]).encode() + content


def http_answer(data: bytes) -> int:
    head = data.find(b"\r\n\r\n")
    if head < 0:
        return 0
    field = data.find(b"\r\nContent-Length: ", 0, head)
    length = int(data[field + 18 : data.index(b"\r", field + 18)]) if field >= 0 else 0
    return head + 4 + length


def stream_event(data: bytes) -> int:
    """An event, along with any HTTP head and chunk sizes before it."""
    end = data.find(b"\n\n")
    return end + 2 if end >= 0 else 0


def websocket_frame(data: bytes) -> int:
    if len(data) < 2:
        return 0
    extra = {126: 2, 127: 8}.get(data[1], 0)
    return 2 + extra + (int.from_bytes(data[2 : 2 + extra]) if extra else data[1])


def websocket_text(text: bytes) -> bytes:
    """A client's frame. Its mask is zero, which leaves the text as it is."""
    size = bytes([0x80 | len(text)]) if len(text) < 126 else b"\xfe" + len(text).to_bytes(2)
    return b"\x81" + size + b"\0\0\0\0" + text


class Wire:
    def __init__(self, port: int, framing: Framing) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.framing = framing
        self.send = self.socket.sendall
        self.unread = b""
        self.ended = False

    def receive(self) -> Talk[bytes]:
        while not 0 < (size := self.framing(self.unread)) <= len(self.unread):
            if self.ended:
                raise WrongAnswer(f"The server closed a connection, after {self.unread[-300:]!r}.")
            yield self
        message, self.unread = self.unread[:size], self.unread[size:]
        return message

    def skip_to(self, wanted: bytes) -> Talk[None]:
        while wanted not in (yield from self.receive()):
            pass

    def ask(self, request: bytes, expected: Iterable[bytes] = ()) -> Talk[bytes]:
        """An HTTP exchange. The answer must be a success, and hold all that is expected."""
        self.send(request)
        answer = yield from self.receive()
        if not answer.startswith(b"HTTP/1.1 2"):
            raise WrongAnswer(f"{request[:100]!r} was refused: {answer[:1000]!r}")
        for part in expected:
            if part not in answer:
                raise WrongAnswer(f"The answer to {request[:100]!r} lacks {part[:100]!r}.")
        return answer


class Switchboard:
    """Connections to one server, all closed at the end of `with`."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._selector = selectors.DefaultSelector()
        self._wires: list[Wire] = []

    def connect(self, framing: Framing = http_answer) -> Wire:
        wire = Wire(self._port, framing)
        self._wires.append(wire)
        self._selector.register(wire.socket, selectors.EVENT_READ, wire)
        return wire

    def run(self, talks: Iterable[Talk[object]]) -> None:
        """Runs them side by side, to their ends."""
        waiting = {wire: talk for talk in talks if (wire := next(talk, None))}
        while waiting:
            ready = self._selector.select(PATIENCE_SECONDS)
            if not ready:
                raise WrongAnswer(f"The server has sent nothing for {PATIENCE_SECONDS} seconds.")
            for key, _ in ready:
                self._fill(key.data)
                if (talk := waiting.pop(key.data, None)) and (wire := next(talk, None)):
                    waiting[wire] = talk

    def fetch(self, wire: Wire, request: bytes) -> bytes:
        """The body of one answer."""
        bodies = []

        def ask() -> Talk[None]:
            bodies.append((yield from wire.ask(request)).partition(b"\r\n\r\n")[2])

        self.run([ask()])
        return bodies[0]

    def _fill(self, wire: Wire) -> None:
        try:
            data = wire.socket.recv(65_536)
        except ConnectionError:
            data = b""
        wire.unread += data
        if not data:
            wire.ended = True
            self._selector.unregister(wire.socket)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._selector.close()
        for wire in self._wires:
            wire.socket.close()


def fetch(port: int, requests: list[bytes], connections: int = 8) -> list[bytes]:
    """The answers' bodies, in order. For the work around a measurement."""
    bodies = [b""] * len(requests)
    queue = iter(enumerate(requests))

    def work(wire: Wire) -> Talk[None]:
        for index, request in queue:
            bodies[index] = (yield from wire.ask(request)).partition(b"\r\n\r\n")[2]

    with Switchboard(port) as board:
        board.run([work(board.connect()) for _ in range(connections)])
    return bodies
