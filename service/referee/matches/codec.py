"""Turns one game's matches and entries into the bytes that are stored, and back."""

import zlib
from typing import Any

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from ..engine.game import AnyGame
from .added_fields import put_back, take_out
from .events import MatchEvent
from .stored import FORMAT, AnyEntry, AnyMatch, StoredEntry, StoredMatch, encode


class NewerFormat(Exception):
    """A later release wrote this match."""


DECODING_ERRORS = (ValueError, OSError, zlib.error)
"""What damaged bytes raise. msgspec's errors are `ValueError`s, and bz2's are `OSError`s."""


class _Format(msgspec.Struct):
    format: int


class _PackedMatch(msgspec.Struct):
    """It is JSON, with its `format` in clear, so that 1.0.0 knows to leave it alone."""

    format: int
    match: bytes
    """The document, compressed."""
    log: bytes


class Codec:
    """Decoding raises `NewerFormat`, or one of `DECODING_ERRORS`."""

    def __init__(self, game: AnyGame) -> None:
        match_type: Any = StoredMatch
        entry_type: Any = StoredEntry
        types = game.types
        self._matches = msgspec.json.Decoder(match_type[types.state])
        self._entries = msgspec.json.Decoder(entry_type[types.action, types.event | MatchEvent])

    def decode_match(self, data: bytes) -> AnyMatch:
        try:
            match: AnyMatch = self._matches.decode(data)
        except msgspec.ValidationError:
            _check_format(msgspec.json.decode(data, type=_Format).format)
            packed = msgspec.json.decode(data, type=_PackedMatch)
            match = replace(self._matches.decode(zlib.decompress(packed.match)), packed=packed.log)
        _check_format(match.format)
        return match

    def encode_match(self, match: AnyMatch) -> bytes:
        if match.packed is None:
            return encode(match)
        document = zlib.compress(encode(replace(match, packed=None)), 9)
        return encode(_PackedMatch(FORMAT, document, match.packed))

    def decode_entry(self, data: bytes) -> AnyEntry:
        entry: AnyEntry = self._entries.decode(data)
        if entry.added is UNSET:
            return entry
        return replace(entry, events=put_back(entry.events, entry.added), added=UNSET)

    def encode_entry(self, entry: AnyEntry) -> bytes:
        events, added = take_out(entry.events)
        return encode(replace(entry, events=events, added=added) if added else entry)


def _check_format(number: int) -> None:
    if number > FORMAT:
        raise NewerFormat(f"It is in format {number}, which needs a newer Referee.")
