"""The team's win chance: by the value function, or with components of one's own, by playouts."""

from ...engine.analysis import Estimate, Method, Question
from .actions import Action, Joker, Keep
from .state import View
from .value_function import LookAhead, Position, is_fitted_for, position_of
from .value_playouts import Playouts

_ROLLS_AHEAD = 2
_ROLLS_PLAYED_OUT = 60_000
"""The most for one estimate. It gets a quarter of them if it compares no actions."""


def estimate(question: Question[View, Action]) -> Estimate:
    view, position = question.view, position_of(question.view)
    count = len(view.dwarfs)
    # What may follow: the roll stands or is yet to come, or one of the waiting seats cancels it.
    starts: list[tuple[Position, int | None]] = [(position, None)]
    waiting = view.pending.waiting if view.pending else ()
    if view.pending:
        starts = [(position, view.die.index(view.pending.face))]
        starts += [(position.without_joker((seat - view.active) % count), None) for seat in waiting]
    uncancelled, *cancelled = _chances(question, starts)
    by_holder = dict(zip(waiting, cancelled, strict=True))

    def chance_after(action: Action | None) -> float:
        if isinstance(action, Joker):
            return next(chance for seat, chance in by_holder.items() if seat == question.seat)
        gone = question.seat if isinstance(action, Keep) else None
        return max([uncancelled, *[chance for seat, chance in by_holder.items() if seat != gone]])

    chances = [chance_after(action) for action in question.actions] or [chance_after(None)]
    method: Method = "value_function" if is_fitted_for(view) else "playouts"
    return Estimate(method, [[chance] * count for chance in chances])


def _chances(
    question: Question[View, Action], starts: list[tuple[Position, int | None]]
) -> list[float]:
    view, is_comparing = question.view, len(question.actions) > 1
    if not is_fitted_for(view):
        rolls = _ROLLS_PLAYED_OUT if is_comparing else _ROLLS_PLAYED_OUT // 4
        return Playouts(view, question.pause).chances(starts, rolls, question.random)
    look_ahead = LookAhead(view.die, _ROLLS_AHEAD, question.pause)
    return [
        look_ahead.before_roll(position)
        if face is None
        else look_ahead.if_it_stands(position, face)
        for position, face in starts
    ]
