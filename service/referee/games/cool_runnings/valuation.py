"""Win chances: by the value function, or with components of one's own, by short playouts."""

from statistics import fmean

from ...engine.analysis import Chances, Estimate, Question
from .actions import Action, TakeHit
from .forecast import Course, Future, imagine_hands, unseen_cards
from .state import View
from .value_function import LookAhead, is_fitted_for

_PLAYOUTS = 480
"""Shared among the actions."""
_MOST_DEALS = 64
_TURNS_AHEAD = 8
_DRAWS_IMAGINED = 8


def estimate(question: Question[View, Action]) -> Estimate:
    if not is_fitted_for(question.view):
        return Estimate("playouts", _play_out(question))
    look_ahead = LookAhead(question.view, question.seat, question.pause)
    rows = [look_ahead.after(action) for action in question.actions] or [look_ahead.now()]
    return Estimate("value_function", rows)


def _play_out(question: Question[View, Action]) -> list[Chances]:
    """Every action meets the same deals, so that luck cancels out between them."""
    view, random, course = question.view, question.random, Course(question.view)
    unseen, seats = unseen_cards(view, question.seat, course), range(len(view.players))
    outcomes: list[list[Chances]] = [[] for _ in question.actions] or [[]]
    for _ in range(min(_PLAYOUTS // len(outcomes), _MOST_DEALS)):
        question.pause()
        hands = imagine_hands(view, course, unseen, random)
        draws = [random.choices(unseen, k=_DRAWS_IMAGINED) for _ in seats]
        for index, found in enumerate(outcomes):
            future = Future(course, view, hands, draws)
            if question.seat is not None and question.actions:
                future.act(question.seat, question.actions[index])
            elif view.attack:
                future.act(view.attack.target, TakeHit())
            else:
                future.play_greedily(view.active)
            future.go_on(_TURNS_AHEAD)
            found.append(future.chances())
    return [[fmean(seat) for seat in zip(*found, strict=True)] for found in outcomes]
