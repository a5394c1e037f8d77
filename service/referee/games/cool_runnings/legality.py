"""Who may do what. Listing and judging ask the same questions, so they can't disagree."""

from ...engine.errors import IllegalAction
from ...engine.game import not_your_turn
from .actions import Action, Attack, Guess, Melted, MovePawn, Parry, Pass, TakeHit
from .components import SIDES, Card
from .state import State
from .track import cell_at

_GUESSES = tuple(Guess(side) for side in SIDES)
_SEAT_REFUSALS = {
    "no_such_player": "There is no seat {seat}: the seats are 0 to {last}.",
    "target_is_self": "You are seat {seat}, and an attack must be aimed at someone else.",
    "target_out": "Seat {seat} has melted, and is out of the race.",
    "target_protected": "Seat {seat} stands on ice, where no attack can be aimed.",
}


def awaited(state: State) -> int:
    """The target is always asked, card or no card, so that nobody learns their hand."""
    return state.attack.target if state.attack else state.active


def legal_actions(state: State, seat: int) -> list[Action]:
    actions = _awaited_actions(state, seat) if seat == awaited(state) else []
    if state.melting == "reported" and state.players[seat].out is None:
        actions.append(Melted())
    return actions


def _awaited_actions(state: State, seat: int) -> list[Action]:
    if state.attack and state.attack.guessing:
        return [*_GUESSES]
    cards = dict.fromkeys(state.players[seat].hand)
    seats = range(len(state.players))
    targets = [other for other in seats if not _target_fault(state, seat, other)]
    if state.attack:
        matching = [card for card in cards if card.attack == state.attack.kind]
        return [*[Parry(card, target) for card in matching for target in targets], TakeHit()]
    pawns = [pawn for pawn in seats if not _pawn_fault(state, pawn)]
    moves = [MovePawn(card, pawn) for card in cards for pawn in pawns]
    attacks = [Attack(card, target) for card in cards for target in targets]
    # Ruling: a player whom parries have left without a card passes.
    return [*moves, *attacks] or [Pass()]


def judge(state: State, seat: int, action: Action) -> None:
    """Raises `IllegalAction` for the first rule that the action breaks."""
    if isinstance(action, Melted):
        _judge_report(state, seat)
        return
    if seat != awaited(state):
        raise not_your_turn(seat, [awaited(state)])
    _judge_phase(state, action)
    hand = state.players[seat].hand
    match action:
        case MovePawn(card, pawn):
            _judge_card(hand, card)
            _refuse_seat(state, pawn, _pawn_fault(state, pawn))
        case Attack(card, target) | Parry(card, target):
            _judge_card(hand, card)
            if state.attack and card.attack != state.attack.kind:
                detail = f"Only a {state.attack.kind} card parries this attack; you gave {card}."
                raise IllegalAction("parry_needs_same_attack", detail)
            _refuse_seat(state, target, _target_fault(state, seat, target))
        case Pass() if hand:
            detail = f"Only a player with no card may pass; you hold {_listed(hand)}."
            raise IllegalAction("must_play_a_card", detail)


def _judge_report(state: State, seat: int) -> None:
    player = state.players[seat]
    if state.melting == "simulated":
        detail = f"Melting is simulated in this race, and your cube has {player.cube} µl left."
        raise IllegalAction("melting_is_simulated", detail)
    if player.out is not None:
        raise IllegalAction("already_out", f"Your cube already melted, in turn {player.out}.")


def _judge_phase(state: State, action: Action) -> None:
    if not state.attack:
        fits = isinstance(action, MovePawn | Attack | Pass)
        wanted = "It is your turn to play a card, with `move` or `attack`"
    elif state.attack.guessing:
        fits = isinstance(action, Guess)
        wanted = "Your cube is hidden in a hand, so you must `guess`"
    else:
        fits = isinstance(action, Parry | TakeHit)
        wanted = f"A {state.attack.kind} attack is aimed at you, so you must `parry` or `take_hit`"
    if not fits:
        raise IllegalAction("wrong_phase", f"{wanted}; you sent `{action.type}`.")


def _judge_card(hand: tuple[Card, ...], card: Card) -> None:
    if card not in hand:
        raise IllegalAction("card_not_in_hand", f"You have no {card}; you hold {_listed(hand)}.")


def _pawn_fault(state: State, pawn: int) -> str | None:
    """Any pawn in the race may be moved, also from ice."""
    if not 0 <= pawn < len(state.players):
        return "no_such_player"
    return None if state.players[pawn].out is None else "target_out"


def _target_fault(state: State, seat: int, target: int) -> str | None:
    if target == seat:
        return "target_is_self"
    if fault := _pawn_fault(state, target):
        return fault
    on_ice = cell_at(state.track, state.players[target].position) == "ice"
    return "target_protected" if on_ice else None


def _refuse_seat(state: State, seat: int, code: str | None) -> None:
    if code:
        detail = _SEAT_REFUSALS[code].format(seat=seat, last=len(state.players) - 1)
        raise IllegalAction(code, detail)


def _listed(hand: tuple[Card, ...]) -> str:
    return ", ".join(map(str, hand)) or "no card"
