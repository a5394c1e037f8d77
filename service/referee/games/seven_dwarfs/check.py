"""Completes a hand-written state, and refuses one that no game could hold."""

from functools import lru_cache

from msgspec import UNSET

from ...engine.documents import Result
from ...engine.errors import InvalidState, check_seat
from .components import Board, check_board, default_die, links_by_start
from .events import Piece
from .rules import not_on_die, result_of
from .state import OFF_BOARD, Pending, State, StateInput


def check(written: StateInput) -> State:
    state = _complete(written)
    check_board(state.board, "state.board", InvalidState)
    check_seat(state.active, len(state.dwarfs), "state.active", InvalidState)
    _check_pieces(state)
    _check_result(state)
    if written.pending:
        _check_pending(state, written.pending)
    return state


def _complete(written: StateInput) -> State:
    pending, result, die = written.pending, written.result, written.die
    return State(
        rules=written.rules,
        dwarfs=written.dwarfs,
        witch=written.witch,
        active=written.active,
        rolls=written.rolls,
        pending=Pending(pending.face, tuple(sorted(pending.waiting))) if pending else None,
        board=written.board,
        die=default_die(len(written.dwarfs), written.rolling) if die is UNSET else die,
        rolling=written.rolling,
        rng=written.rng,
        result=Result(result.reason, tuple(sorted(result.winners))) if result else None,
    )


def _check_pieces(state: State) -> None:
    board = state.board
    if fault := _why_not_on(board, "witch", state.witch):
        raise InvalidState("state.witch", fault)
    has_arrived = False
    for seat, dwarf in enumerate(state.dwarfs):
        cell = dwarf.position
        fault = _why_not_on(board, "dwarf", cell)
        if cell == state.witch != OFF_BOARD:
            fault = f"The witch is on cell {cell}, and a dwarf never shares a cell with her."
        elif cell == board.goal and has_arrived:
            fault = "The game ends with the first dwarf on the goal, so no second one gets there."
        if fault:
            raise InvalidState(f"state.dwarfs[{seat}].position", fault)
        has_arrived |= cell == board.goal


def _why_not_on(board: Board, piece: Piece, cell: int) -> str | None:
    if cell > board.goal:
        return f"Cell {cell} is past the goal, which is cell {board.goal}."
    if piece == "dwarf" and OFF_BOARD < cell < board.dwarf_start and cell < _lowest_cell(board):
        return (
            f"No dwarf can get to cell {cell}: "
            f"from the mine (0), the first step is onto cell {board.dwarf_start}."
        )
    via, to = links_by_start(board).get(cell, (None, cell))
    if via == "trap" or (via == "ladder" and piece == "dwarf"):
        return (
            f"A {piece} never stays on cell {cell}, where a {via} leads to cell {to}. "
            "If your board differs, give it as `board`."
        )
    return None


@lru_cache(maxsize=64)
def _lowest_cell(board: Board) -> int:
    """How far down a dwarf can be taken by one trap after another."""
    lowest = board.dwarf_start
    for trap in sorted(board.traps, key=lambda trap: -trap.from_):
        if trap.from_ >= lowest:
            lowest = min(lowest, trap.to)
    return lowest


def _check_result(state: State) -> None:
    due = result_of(state)
    if state.result == due:
        return
    if due is None:
        raise InvalidState("state.result", "Nobody is on the goal, so the game has no result yet.")
    who = "A dwarf" if due.winners else "The witch"
    result = f'{{"reason": "{due.reason}", "winners": {list(due.winners)}}}'
    raise InvalidState("state.result", f"{who} is on the goal, so the result must be {result}.")


def _check_pending(state: State, pending: Pending) -> None:
    if state.result:
        raise InvalidState("state.pending", "No roll is pending once the game has ended.")
    if pending.face not in state.die:
        raise InvalidState("state.pending.face", not_on_die(pending.face, state.die))
    for index, seat in enumerate(pending.waiting):
        path = f"state.pending.waiting[{index}]"
        check_seat(seat, len(state.dwarfs), path, InvalidState)
        if seat == state.active:
            raise InvalidState(path, f"Seat {seat} made this roll, and so is not asked about it.")
        if not state.dwarfs[seat].jokers:
            raise InvalidState(path, f"Seat {seat} holds no joker, and so is not asked.")
        if seat in pending.waiting[:index]:
            raise InvalidState(path, f"Seat {seat} is listed twice.")
