"""The only choice in this game is whether a roll is worth a joker."""

from collections.abc import Callable
from statistics import fmean

from ...engine.game import Decision
from .actions import Action, Joker, Keep, Roll
from .components import Face
from .events import MoveBlocked, PieceMoved
from .forecast import Forecast
from .rules import outcome
from .state import View
from .value_function import LookAhead, is_fitted_for, position_of

Choice = Decision[View, Action]

_ROLLS_AHEAD = 1


def choose_easy(decision: Choice) -> Action:
    """Spends a joker when an average roll would gain more cells than the die's largest face."""
    return _choose(decision, _is_clear_setback)


def choose_strong(decision: Choice) -> Action:
    """Plays by the value function, where that was fitted and was measured to play better."""
    if not is_fitted_for(decision.view) or len(decision.view.dwarfs) == 3:
        return choose_by_playouts(decision)
    return _choose(decision, _raises_the_chance)


def choose_by_playouts(decision: Choice) -> Action:
    """Spends a joker when it gains more time now than it can expect to gain later."""
    return _choose(decision, _is_best_use)


def _choose(decision: Choice, is_worth_a_joker: Callable[[Choice, Face], bool]) -> Action:
    view = decision.view
    if view.pending is None:
        # A reported roll: the bot stands in for the die, and must not pick its favourite face.
        return Roll(decision.random.choice(view.die))
    move = view.pending.outcome
    if isinstance(move, PieceMoved) and move.to == view.board.goal:
        cancels = move.piece == "witch"
    else:
        cancels = is_worth_a_joker(decision, view.pending.face)
    return Joker(view.rolls) if cancels else Keep(view.rolls)


def _is_clear_setback(decision: Choice, face: Face) -> bool:
    view = decision.view
    again = fmean([_lead(view, outcome(view, other)) for other in view.die])
    return again - _lead(view, outcome(view, face)) > max(other.pips for other in view.die)


def _lead(view: View, move: PieceMoved | MoveBlocked) -> int:
    """By how many cells the foremost dwarf leads the witch after a move."""
    dwarfs, witch = _places_after(view, move)
    return max(cell or view.board.dwarf_start - 1 for cell in dwarfs) - witch


def _raises_the_chance(decision: Choice, face: Face) -> bool:
    view, position = decision.view, position_of(decision.view)
    look_ahead = LookAhead(view.die, _ROLLS_AHEAD, decision.pause)
    cancelled = position.without_joker((decision.seat - view.active) % len(view.dwarfs))
    stands = look_ahead.if_it_stands(position, view.die.index(face))
    return look_ahead.before_roll(cancelled) > stands


def _is_best_use(decision: Choice, face: Face) -> bool:
    view = decision.view
    forecast = Forecast(view, decision.pause)
    margins = margins_by_face(view, forecast)
    gain = fmean([margins[other] - margins[face] for other in view.die])
    return gain > 0 and gain > forecast.joker_worth(decision.seat, decision.random)


def margins_by_face(view: View, forecast: Forecast) -> dict[Face, float]:
    """How long before the witch the first dwarf should arrive, if each face were to stand."""
    return {face: forecast.margin(*_places_after(view, outcome(view, face))) for face in view.die}


def _places_after(view: View, move: PieceMoved | MoveBlocked) -> tuple[list[int], int]:
    """The cells of the dwarfs, and of the witch."""
    dwarfs = [dwarf.position for dwarf in view.dwarfs]
    if isinstance(move, MoveBlocked):
        return dwarfs, view.witch
    if move.seat is None:
        return dwarfs, move.to
    dwarfs[move.seat] = move.to
    return dwarfs, view.witch
