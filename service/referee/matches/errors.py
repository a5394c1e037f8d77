"""Why a request about a match is refused, when it is not by the game's own rules."""

from typing import Literal

Code = Literal[
    "unauthorized",
    "forbidden",
    "not_found",
    "version_conflict",
    "match_full",
    "match_not_started",
    "match_not_ended",
    "match_aborted",
    "idempotency_key_reused",
    "too_many_streams",
    "precondition_failed",
    "invalid_invite",
    "cannot_undo",
    "too_many_changes",
]


class MatchError(Exception):
    def __init__(self, code: Code, detail: str, reason: str = "") -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.reason = reason
        """Which of the code's causes it is, where a player is told them in different words."""


def no_such_match() -> MatchError:
    return MatchError("not_found", "No match of this game has that id. It may have expired.")


def too_busy() -> MatchError:
    return MatchError("version_conflict", "The match keeps changing. Read it, and try again.")
