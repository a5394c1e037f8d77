"""Makes up a state that fits a view, for a game of which we know nothing else.

The real state is never consulted. What the view lacks is taken from a freshly dealt game.
"""

from random import Random
from typing import Any

from ..engine.documents import to_data
from ..engine.errors import InvalidInput
from ..engine.game import AnyGame


def sample_state(
    game: AnyGame, view: Any, seat: int | None, player_count: int, random: Random
) -> Any | None:
    """A state that shows the seat this very view, or None if this attempt found none."""
    try:
        fresh = game.new(player_count, seed=str(random.random()))
        state = game.read_state(_merge(to_data(view), to_data(fresh), random))
    except InvalidInput:
        return None
    return state if game.view(state, seat) == view else None


def _merge(shown: Any, fresh: Any, random: Random) -> Any:
    """The shape of `fresh`, with the values of `shown` wherever it has them."""
    if isinstance(shown, dict) and isinstance(fresh, dict):
        return {name: _field(name, shown, fresh, random) for name in fresh}
    if isinstance(shown, list) and isinstance(fresh, list) and len(shown) == len(fresh):
        return [_merge(*pair, random) for pair in zip(shown, fresh, strict=True)]
    return fresh if shown is None else shown


def _field(name: str, shown: dict[str, Any], fresh: dict[str, Any], random: Random) -> Any:
    """A hidden list with a known size is drawn from all such lists beside it, as from one deck."""
    size = shown.get(f"{name}_size")
    if shown.get(name) is None and isinstance(size, int):
        piles = [pile for key, pile in fresh.items() if f"{key}_size" in shown]
        deck = [card for pile in piles if isinstance(pile, list) for card in pile]
        if deck:
            return random.sample(deck, size) if size <= len(deck) else random.choices(deck, k=size)
    return _merge(shown.get(name), fresh[name], random)
