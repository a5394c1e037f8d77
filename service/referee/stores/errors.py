"""How a store fails. No message holds a password or a match's id."""

import logging
from hashlib import sha1
from typing import Literal

Damage = Literal["no_head", "no_document", "wrong_type", "undecodable", "log_gap", "newer_format"]


class StoreUnavailable(Exception):
    """The store didn't answer, or refused. A write may or may not have landed."""


class DamagedMatch(StoreUnavailable):
    """What is stored for one match can't be used, and trying again won't help."""

    def __init__(self, match_id: str, kind: Damage, cause: str) -> None:
        self.handle = handle_for(match_id)
        self.kind = kind
        super().__init__(f"The match with the handle {self.handle} can't be used ({kind}): {cause}")


class BadCursor(ValueError):
    """The text is not a cursor that this store gave to this app."""


class CursorExpired(Exception):
    """Events after the cursor have expired."""


def log_damage(damage: DamagedMatch) -> None:
    logging.getLogger(__name__).error("%s", damage)


def handle_for(match_id: str) -> str:
    """Names a match in the log. The id itself would let the log's readers watch the match."""
    return sha1(match_id.encode(), usedforsecurity=False).hexdigest()[:16]
