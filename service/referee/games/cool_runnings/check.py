"""Refuses a hand-written state that no race could hold."""

from ...engine.errors import InvalidState, check_seat
from .components import MAX_CARDS, START
from .rules import outcome
from .state import PendingAttack, Player, State
from .track import cell_at, finish_of


def check(state: State) -> State:
    for seat, player in enumerate(state.players):
        _check_cube(state, seat, player)
    _check_positions(state)
    _check_card_count(state)
    _check_result(state)
    if state.attack:
        _check_attack(state, state.attack)
    # A real cube may melt while its owner's attack waits; a race may end with it, too.
    may_be_out = bool(state.result or (state.attack and state.melting == "reported"))
    _check_seat(state, "active", state.active, may_be_out=may_be_out)
    return state


def _fault(path: str, message: str) -> InvalidState:
    return InvalidState(f"state.{path}", message)


def _check_cube(state: State, seat: int, player: Player) -> None:
    if player.out is None:
        if not player.cube:
            message = "A cube of 0 is out of the race: give the turn in which it melted."
            raise _fault(f"players[{seat}].out", message)
    elif player.cube:
        message = f"A player who is out has a cube of 0, not {player.cube}."
        raise _fault(f"players[{seat}].cube", message)
    elif player.hand:
        message = "A player who is out holds no cards: they go on the discard pile."
        raise _fault(f"players[{seat}].hand", message)
    elif player.out > state.turn:
        message = f"The cube can't have melted in turn {player.out}: `turn` is only {state.turn}."
        raise _fault(f"players[{seat}].out", message)


def _check_positions(state: State) -> None:
    finish = finish_of(state.track)
    racing = [player.position for player in state.players if player.out is None]
    taken: dict[int, int] = {}
    for seat, player in enumerate(state.players):
        position, message = player.position, None
        if position > finish:
            message = f"Positions on this track run from 0 to {finish}, which is over the line."
        elif position == finish and (player.out is not None or len(racing) < 2):
            message = "The race ends when a pawn crosses the line or only one is left, not both."
        elif position != START and player.out is None and taken.setdefault(position, seat) != seat:
            message = f"Seat {taken[position]} is already on {position}, and a cell holds one pawn."
        if message:
            raise _fault(f"players[{seat}].position", message)


def _check_card_count(state: State) -> None:
    held = sum([len(player.hand) for player in state.players])
    total = held + len(state.draw_pile) + len(state.discard_pile)
    if total > MAX_CARDS:
        pile = "draw_pile" if len(state.draw_pile) >= len(state.discard_pile) else "discard_pile"
        raise _fault(pile, f"Hands and piles hold {total} cards in all; the limit is {MAX_CARDS}.")


def _check_result(state: State) -> None:
    due = outcome(state.track, state.players)
    if state.result == due:
        return
    if due is None:
        raise _fault("result", "The race goes on: nobody is over the line, and two cubes are left.")
    wanted = f"reason `{due.reason}` and winners {list(due.winners)}"
    raise _fault("result", f"This race is over, and its result must have {wanted}.")


def _check_attack(state: State, attack: PendingAttack) -> None:
    if state.result:
        raise _fault("attack", "No attack waits once the race is over.")
    _check_seat(state, "attack.by", attack.by, may_be_out=state.melting == "reported")
    _check_seat(state, "attack.target", attack.target, may_be_out=False)
    if attack.target == attack.by:
        raise _fault("attack.target", f"Seat {attack.by} can't aim an attack at itself.")
    if cell_at(state.track, state.players[attack.target].position) == "ice":
        raise _fault("attack.target", f"Seat {attack.target} is on ice, where no attack can aim.")
    if attack.guessing and attack.kind != "guess":
        raise _fault("attack.guessing", f"Only a guess attack is guessed, not a {attack.kind}.")
    if attack.guessing and state.melting == "reported":
        raise _fault("attack.guessing", "With real cubes the table does the guessing by itself.")


def _check_seat(state: State, path: str, seat: int, *, may_be_out: bool) -> None:
    check_seat(seat, len(state.players), f"state.{path}", InvalidState)
    if state.players[seat].out is not None and not may_be_out:
        raise _fault(path, f"Seat {seat} has melted, and is out of the race.")
