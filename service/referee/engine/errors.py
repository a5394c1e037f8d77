"""Malformed input and illegal actions are different errors."""

from typing import Any, NamedTuple


class GameError(Exception):
    """The root of every error that the rules raise."""


class GameLoadError(GameError):
    """An installed game can't be used. The message names its package."""


class InvalidInput(GameError):
    """A document or an argument that makes no sense, whatever the position."""

    def __init__(self, path: str, message: str) -> None:
        super().__init__(path, message)
        self.path = path
        """The field at fault, such as `options.track[3]`."""
        self.message = message

    def __str__(self) -> str:
        return f"{self.path}: {self.message}" if self.path else self.message


class InvalidState(InvalidInput):
    """A state that no game could hold. Its path starts with `state`."""


class Attempt(NamedTuple):
    """A refused action, with what its seat could know. A refusal is worded from this alone."""

    view: Any
    seat: int
    action: Any
    """None if the seat asked for a suggestion."""
    to_act: tuple[int, ...]


class IllegalAction(GameError):
    """A well-formed action that the rules refuse in this position."""

    def __init__(self, code: str, detail: str, move_index: int | None = None) -> None:
        super().__init__(code, detail, move_index)
        self.code = code
        """The rule that was broken: stable, and listed in the game's `about.refusals`."""
        self.detail = detail
        """A sentence about this very position."""
        self.move_index = move_index
        """Which move of a replay it was, from 0."""
        self.attempt: Attempt | None = None
        """Set by `Game`, so that the refusal can be worded for a player."""

    def __str__(self) -> str:
        return self.detail


def check_seat(seat: int, count: int, path: str, error: type[InvalidInput] = InvalidInput) -> None:
    if not 0 <= seat < count:
        raise error(path, f"There is no seat {seat}: the seats are 0 to {count - 1}.")
