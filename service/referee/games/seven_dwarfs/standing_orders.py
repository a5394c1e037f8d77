"""What the standing order `routine` plays for a seat."""

from random import Random

from ...engine.game import Decision
from .actions import Action, Joker, Keep
from .bots import choose_strong
from .events import PieceMoved
from .rules import view
from .state import State


def routine_action(state: State, seat: int) -> Action | None:
    """Keeps a roll, unless it drops a dwarf down a trap, loses the game or is worth a joker."""
    table = view(state)
    if table.pending is None or seat not in table.pending.waiting:
        return None
    move = table.pending.outcome
    if isinstance(move, PieceMoved) and move.piece == "dwarf" and move.via == "trap":
        return None
    keep, joker = Keep(state.rolls), Joker(state.rolls)
    # `strong` always cancels a roll that loses. Its seed is fixed, so every server agrees.
    actions: list[Action] = [keep, joker]
    decision = Decision(table, seat, actions, Random(0), pause=lambda: None)
    return keep if choose_strong(decision) == keep else None
