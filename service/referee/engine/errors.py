"""Malformed input and illegal actions are different errors."""


class GameError(Exception):
    """The root of every error that the rules raise."""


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

    def __str__(self) -> str:
        return self.detail


def check_seat(seat: int, count: int, path: str, error: type[InvalidInput] = InvalidInput) -> None:
    if not 0 <= seat < count:
        raise error(path, f"There is no seat {seat}: the seats are 0 to {count - 1}.")
