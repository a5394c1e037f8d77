"""What a seat's standing orders may play for it. Nothing in this game is routine."""

from .actions import Action, Pass
from .legality import legal_actions
from .state import State


def forced_action(state: State, seat: int) -> Action | None:
    """Only a pass, since everyone sees that a hand is empty.

    A `take_hit` played at once would show that the hand has no parry.
    """
    if state.result is None and legal_actions(state, seat) == [Pass()]:
        return Pass()
    return None
