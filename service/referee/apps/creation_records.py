"""What the store remembers of a creation, so that a repeat gets the same tokens.

The tokens are derived from a random secret. The record holds that secret encrypted with each of the
app's keys, so the store alone reveals no token, and a repeat works while any of those keys remains.
"""

import hmac
import secrets
from collections.abc import Iterable
from hashlib import sha256

import msgspec

from ..stores.apps import CreationRecord
from .config import App

TTL_SECONDS = 24 * 60 * 60

_TOKEN_BYTES = 24


class Remembered(msgspec.Struct, frozen=True):
    """A record's value, as JSON. Records last a day, so two releases can meet in one."""

    match_id: str
    encrypted_secrets: list[bytes]
    secret_check: bytes
    request_digest: bytes
    """Keyed by the secret, since a plain hash would confirm a guess at a name or a player's id."""


class CreationSecret:
    def __init__(self, value: bytes | None = None) -> None:
        self._value = value or secrets.token_bytes(32)

    def token(self, holder: str) -> str:
        return self._derive(f"token {holder}".encode())[:_TOKEN_BYTES].hex()

    def record(self, app: App, key: str, match_id: str, request: bytes) -> CreationRecord:
        encrypted = [_xor(self._value, pad) for pad in _pads(app, match_id)]
        value = Remembered(match_id, encrypted, self._check(), self._digest(request))
        return CreationRecord(key, msgspec.json.encode(value), TTL_SECONDS)

    def is_for(self, remembered: Remembered, request: bytes) -> bool:
        return hmac.compare_digest(remembered.request_digest, self._digest(request))

    @classmethod
    def recover(cls, app: App, remembered: Remembered) -> "CreationSecret | None":
        """None if the app has none of the keys that it had at the creation."""
        for pad in _pads(app, remembered.match_id):
            for encrypted in remembered.encrypted_secrets:
                secret = cls(_xor(encrypted, pad))
                if hmac.compare_digest(secret._check(), remembered.secret_check):
                    return secret
        return None

    def _check(self) -> bytes:
        return self._derive(b"check")

    def _digest(self, request: bytes) -> bytes:
        return self._derive(b"request " + request)

    def _derive(self, label: bytes) -> bytes:
        return hmac.digest(self._value, label, "sha256")


def record_key(idempotency_key: str) -> str:
    """Hashed, since an app may build its keys from its players' ids."""
    return sha256(idempotency_key.encode()).hexdigest()


def read_record(value: bytes) -> Remembered:
    return msgspec.json.decode(value, type=Remembered)


def _pads(app: App, match_id: str) -> Iterable[bytes]:
    """The match's id is random, so no pad is used for two secrets."""
    return (
        hmac.digest(key.encode(), f"creation {match_id}".encode(), "sha256") for key in app.keys
    )


def _xor(one: bytes, other: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(one, other, strict=True))
