"""Drawing from a pile that is refilled from its discards."""

from typing import Generic, NamedTuple

from .chance import Rng, shuffle
from .events import CardT


class Draw(NamedTuple, Generic[CardT]):
    cards: tuple[CardT, ...]
    draw_pile: tuple[CardT, ...]
    discard_pile: tuple[CardT, ...]
    rng: Rng
    reshuffled: bool


def draw_cards(
    count: int, draw_pile: tuple[CardT, ...], discard_pile: tuple[CardT, ...], rng: Rng
) -> Draw[CardT]:
    """Up to `count` cards off the top. The discards are shuffled only once a card is missing."""
    reshuffled = count > len(draw_pile) and bool(discard_pile)
    if reshuffled:
        shuffled, rng = shuffle(rng, discard_pile)
        draw_pile, discard_pile = draw_pile + shuffled, ()
    return Draw(draw_pile[:count], draw_pile[count:], discard_pile, rng, reshuffled)
