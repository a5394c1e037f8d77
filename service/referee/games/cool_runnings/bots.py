"""`easy` weighs each action by itself, and `strong` plays by the value function.

With components that the value function was not fitted for, `strong` plays `easy`'s best actions on
in imagined deals.
"""

from ...engine.game import Decision
from .actions import Action, Attack, Guess, MovePawn, Parry
from .forecast import Course, Future, imagine_hands, unseen_cards
from .state import View
from .value_function import LookAhead, is_fitted_for

_UNPARRIED = 0.6
"""About how often a hand has no card of a given attack."""
_THRIFT = 0.1
"""The cells that a pip is worth while its card stays in hand for a better moment."""
_TURNS_AHEAD = 4
_ROUNDS = ((6, 24), (3, 40), (2, 60))
"""How many actions are still in the running, and in how many more deals each is tried. The deals
are divided by the number of players, as a play-out takes longer with more of them."""
_DEALS_BETWEEN_PAUSES = 4
_DRAWS_IMAGINED = 6


def choose_easy(decision: Decision[View, Action]) -> Action:
    return _best_first(decision, Course(decision.view))[0]


def choose_strong(decision: Decision[View, Action]) -> Action:
    # With three players, the value function was not shown to play better.
    if not is_fitted_for(decision.view) or len(decision.view.players) == 3:
        return choose_by_playouts(decision)
    look_ahead = LookAhead(decision.view, decision.seat, decision.pause)
    shuffled = decision.random.sample(decision.actions, len(decision.actions))
    return max(shuffled, key=lambda action: look_ahead.after(action)[decision.seat])


def choose_by_playouts(decision: Decision[View, Action]) -> Action:
    view, seat, course = decision.view, decision.seat, Course(decision.view)
    running = _best_first(decision, course)
    if isinstance(running[0], Guess):
        return running[0]
    unseen = unseen_cards(view, seat, course)
    chances = dict.fromkeys(running, 0.0)
    for size, deals in _ROUNDS:
        running = running[:size]
        for deal in range(deals // len(view.players)):
            # Every action meets the same deals, so that luck cancels out between them.
            hands = imagine_hands(view, course, unseen, decision.random)
            draws = [decision.random.choices(unseen, k=_DRAWS_IMAGINED) for _ in hands]
            for action in running:
                future = Future(course, view, hands, draws)
                future.act(seat, action)
                future.go_on(_TURNS_AHEAD)
                chances[action] += future.chances()[seat]
            if deal % _DEALS_BETWEEN_PAUSES == 0:
                decision.pause()
        running.sort(key=chances.__getitem__, reverse=True)
    return running[0]


def _best_first(decision: Decision[View, Action], course: Course) -> list[Action]:
    """The actions by the lead that each gains at once. Equals come in random order."""
    view, seat = decision.view, decision.seat
    hands = [[course.chip(card) for card in player.hand or ()] for player in view.players]
    lead = Future(course, view, hands).lead(seat)

    def gain(action: Action) -> float:
        future = Future(course, view, hands)
        future.act(seat, action)
        gained = future.lead(seat) - lead
        if isinstance(action, Attack | Parry) and view.players[action.target].hand_size:
            gained *= _UNPARRIED
        if isinstance(action, MovePawn | Attack | Parry):
            gained -= _THRIFT * abs(action.card.move)
        return gained

    shuffled = decision.random.sample(decision.actions, len(decision.actions))
    return sorted(shuffled, key=gain, reverse=True)
