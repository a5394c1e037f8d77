"""A TCP proxy on loopback that misbehaves on demand.

with Proxy(server.port) as proxy:        # connect to proxy.port
    proxy.drop_reply(b"POST /v1/")       # the server acts, and the client never hears
"""

import socket
import threading
from contextlib import contextmanager, suppress

from tests.support.processes import free_port


class Proxy:
    """Passes bytes between its own `port` and `target_port`, which may be changed at any time."""

    def __init__(self, target_port):
        self.target_port = target_port
        self.port = free_port()
        self.dropped = 0
        """How many replies `drop_reply` has dropped."""
        self.refusing = False
        """While true, each new connection is closed at once."""
        self._silent = False
        self._flowing = threading.Event()
        self._flowing.set()
        self.requests = 0
        """How many times a client has sent something."""
        self.held = 0
        """How many replies `holding_replies` has held."""
        self._traps = []
        self._links = set()
        self._lock = threading.Lock()

    def drop_reply(self, marker=b"", meanwhile=lambda: None):
        """Once: a request holding `marker` gets through, and its reply cuts the connection.

        `meanwhile` is called when the server has begun to reply, before the client learns of it.
        """
        with self._lock:
            self._traps.append((marker, meanwhile))

    @contextmanager
    def holding_replies(self):
        """Within `with`, requests get through and replies wait."""
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    def cut(self):
        """Closes every open connection. New ones work."""
        for link in self._open_links():
            link.close()

    def mute(self):
        """Every open connection stays open, and never carries a byte again. New ones work."""
        for link in self._open_links():
            link.muted = True

    def go_silent(self):
        """Like `mute`, and new connections are accepted and muted too, until `heal`."""
        self._silent = True
        self.mute()

    def heal(self):
        """New connections work again. Those that were muted stay so, as behind a firewall."""
        self._silent = self.refusing = False

    def __enter__(self):
        self._listener = socket.create_server(("127.0.0.1", self.port))
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *exception):
        _close(self._listener)
        self.cut()

    def _open_links(self):
        with self._lock:
            return list(self._links)

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=[client], daemon=True).start()

    def _serve(self, client):
        link = _Link(client)
        with self._lock:
            self._links.add(link)
        link.muted |= self._silent
        with suppress(OSError):
            if not self.refusing:
                link.server.connect(("127.0.0.1", self.target_port))
                threading.Thread(target=self._pass_replies, args=[link], daemon=True).start()
                self._pass_requests(link)
        link.close()
        with self._lock:
            self._links.discard(link)

    def _pass_requests(self, link):
        while data := link.client.recv(65536):
            if not link.muted:
                self.requests += 1
                link.meanwhile = link.meanwhile or self._spring_trap(data)
                link.server.sendall(data)

    def _pass_replies(self, link):
        with suppress(OSError):
            while data := link.server.recv(65536):
                if link.meanwhile:
                    self.dropped += 1
                    link.meanwhile()
                    break
                if not self._flowing.is_set():
                    self.held += 1
                    self._flowing.wait()
                if not link.muted:
                    link.client.sendall(data)
        if not link.muted:
            link.close()

    def _spring_trap(self, data):
        with self._lock:
            if self._traps and self._traps[0][0] in data:
                return self._traps.pop(0)[1]
        return None


class _Link:
    def __init__(self, client):
        self.client, self.server = client, socket.socket()
        self.muted = False
        self.meanwhile = None
        for end in (self.client, self.server):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def close(self):
        _close(self.client)
        _close(self.server)


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)  # Closing alone wouldn't wake a thread that waits on it.
    end.close()
