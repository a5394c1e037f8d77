"""Ids, tokens and codes. Secrets are stored only as hashes, so comparing them reveals nothing."""

import secrets
from hashlib import sha256


def new_id() -> str:
    return secrets.token_hex(16)


def new_token() -> str:
    return secrets.token_hex(24)


def new_invitation_code() -> str:
    """Shorter than a token, since it goes into links and QR codes."""
    return secrets.token_hex(16)


def hash_token(token: str) -> str:
    return sha256(token.encode()).hexdigest()
