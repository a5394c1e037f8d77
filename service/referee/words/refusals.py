"""Refusals, as a player should read them."""

from collections.abc import Sequence

from ..engine.game import AnyGame


def refusal_in_words(
    error: Exception,
    code: str,
    language: str,
    game: AnyGame | None = None,
    names: Sequence[str | None] = (),
) -> str | None:
    """The problem's `detail`. None for a refusal that only a programmer can meet."""
    return None
