"""Reads server-sent events."""

from collections.abc import Iterator


class EventParser:
    """Takes a stream's bytes however they are split. An event that a cut leaves open is dropped."""

    def __init__(self) -> None:
        self._started = bytearray()
        self._data: list[bytes] = []

    def feed(self, chunk: bytes) -> Iterator[bytes | None]:
        """The data of each event that this chunk completes, and None for each comment."""
        for line in self._lines(chunk):
            name, _, value = line.partition(b":")
            if name == b"data":
                self._data.append(value.removeprefix(b" "))
            elif line.startswith(b":"):
                yield None
            elif self._data and not line:
                data, self._data = self._data, []
                yield b"\n".join(data)

    def _lines(self, chunk: bytes) -> list[bytes]:
        *lines, rest = chunk.split(b"\n")
        if lines:
            lines[0] = bytes(self._started + lines[0])
            self._started.clear()
        self._started += rest
        return [line.removesuffix(b"\r") for line in lines]
