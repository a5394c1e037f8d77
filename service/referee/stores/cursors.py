"""Cursors are opaque text. Each carries a checksum, which also ties it to one app and one use."""

import base64
from hashlib import blake2s

from .errors import BadCursor

_CHECKSUM_BYTES = 6


def encode_cursor(scope: str, content: bytes) -> str:
    return base64.urlsafe_b64encode(_checksum(scope, content) + content).decode().rstrip("=")


def decode_cursor(scope: str, cursor: str) -> bytes:
    try:
        content = base64.urlsafe_b64decode(cursor + "==")[_CHECKSUM_BYTES:]
    except ValueError:
        raise BadCursor from None
    if encode_cursor(scope, content) != cursor:
        raise BadCursor
    return content


def _checksum(scope: str, content: bytes) -> bytes:
    return blake2s(scope.encode() + b"\0" + content, digest_size=_CHECKSUM_BYTES).digest()
