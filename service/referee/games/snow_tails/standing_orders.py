"""What a seat's standing orders may play for it. Nothing in this game is routine."""

from .actions import Action
from .legality import legal_actions
from .state import State


def forced_action(state: State, seat: int) -> Action | None:
    """Only the move of a sled with no dog card, since everyone sees that a hand is empty.

    A discard played at once would show that all the cards in the hand are alike.
    """
    if state.result or state.sleds[seat].hand:
        return None
    legal = legal_actions(state, seat)
    return legal[0] if len(legal) == 1 else None
