"""What the standing order `routine` plays for a seat."""

from random import Random

from ...engine.game import Decision
from .actions import Action, Joker, Keep
from .bots import choose_strong, margins_by_face
from .components import Face
from .events import PieceMoved
from .forecast import Forecast
from .rules import view
from .state import State, View
from .value_function import is_fitted_for

_WORST_SHARE = 1 / 6


def routine_action(state: State, seat: int) -> Action | None:
    """Keeps a roll, unless it loses the game, drops a dwarf down a trap or is worth a joker."""
    table = view(state)
    if table.pending is None or seat not in table.pending.waiting:
        return None
    move = table.pending.outcome
    if isinstance(move, PieceMoved):
        loses = move.piece == "witch" and move.to == table.board.goal
        if loses or (move.piece == "dwarf" and move.via == "trap"):
            return None
    return None if _is_worth_a_joker(table, seat, table.pending.face) else Keep(state.rolls)


def _is_worth_a_joker(table: View, seat: int, face: Face) -> bool:
    # Without the value function, `strong` may cancel one roll in three. That is too many questions.
    if not is_fitted_for(table) and not _is_among_the_worst(table, face):
        return False
    actions: list[Action] = [Keep(table.rolls), Joker(table.rolls)]
    # The seed is fixed, so that every server gives the same answer.
    return isinstance(choose_strong(Decision(table, seat, actions, Random(0), _carry_on)), Joker)


def _is_among_the_worst(table: View, face: Face) -> bool:
    margins = margins_by_face(table, Forecast(table, _carry_on))
    worse = [other for other in table.die if margins[other] < margins[face]]
    return len(worse) < _WORST_SHARE * len(table.die)


def _carry_on() -> None:
    """The work is too short to need a pause."""
