"""The rules, in the order of a turn: roll, answer, move, end."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from ...engine.chance import Rng, draw_below
from ...engine.documents import Result, Standing, one_more
from ...engine.errors import IllegalAction
from ...engine.events import Event, GameEnded, TurnStarted
from ...engine.game import Step, not_your_turn
from .actions import Action, Joker, Keep, Roll
from .components import Board, Die, Face, Via, links_by_start
from .events import JokerPlayed, MoveBlocked, Piece, PieceMoved, Rolled, RollKept
from .state import OFF_BOARD, Dwarf, Pending, PendingView, State, View

SNOW_WHITE_SAVED = "snow_white_saved"
WITCH_ARRIVED = "witch_arrived"


def to_act(state: State) -> tuple[int, ...]:
    if state.result:
        return ()
    return state.pending.waiting if state.pending else (state.active,)


def legal_actions(state: State, seat: int) -> Sequence[Action]:
    if seat not in to_act(state):
        return ()
    if state.pending:
        return Keep(state.rolls), Joker(state.rolls)
    if state.rolling == "reported":
        return [Roll(face) for face in dict.fromkeys(state.die)]
    return (Roll(),)


def apply(state: State, seat: int, action: Action) -> Step[State]:
    if isinstance(action, Roll):
        return _roll(state, seat, action)
    pending = _check_answer(state, seat, action.roll)
    return _play_joker(state, seat) if isinstance(action, Joker) else _keep(state, seat, pending)


# 1. The active player rolls.


def _roll(state: State, seat: int, action: Roll) -> Step[State]:
    if seat not in to_act(state):
        raise not_your_turn(seat, to_act(state))
    if state.pending:
        detail = f"Roll {state.rolls} is pending: seat {seat} must answer with joker or keep."
        raise IllegalAction("wrong_phase", detail)
    face, rng = _read_die(state, action)
    rolls = one_more(state.rolls)
    rolled = Rolled(seat, rolls, face)
    asked = tuple([s for s, dwarf in enumerate(state.dwarfs) if dwarf.jokers and s != seat])
    if asked:
        return Step(replace(state, rolls=rolls, rng=rng, pending=Pending(face, asked)), (rolled,))
    return _let_stand(replace(state, rolls=rolls, rng=rng), face, rolled)


def _read_die(state: State, action: Roll) -> tuple[Face, Rng]:
    if state.rolling == "simulated":
        if action.face is not UNSET:
            detail = "This game's die is simulated: send the roll without a face."
            raise IllegalAction("face_not_allowed", detail)
        index, rng = draw_below(state.rng, len(state.die))
        return state.die[index], rng
    if action.face is UNSET:
        detail = "This game's die is real: the roll must give the face that it showed."
        raise IllegalAction("face_required", detail)
    if action.face not in state.die:
        raise IllegalAction("face_not_on_die", not_on_die(action.face, state.die))
    return action.face, state.rng


def not_on_die(face: Face, die: Die) -> str:
    faces = ", ".join(f"{other.colour} {other.pips}" for other in dict.fromkeys(die))
    return f"The die has no {face.colour} {face.pips}. Its faces are: {faces}."


# 2. Every other player who holds a joker answers.


def _check_answer(state: State, seat: int, roll: int) -> Pending:
    if state.pending is None or roll != state.rolls:
        now = f"roll {state.rolls} is" if state.pending else f"seat {state.active} is to roll"
        raise IllegalAction("stale_roll", f"Roll {roll} is not pending; {now}.")
    if seat == state.active:
        raise IllegalAction("own_roll", f"Roll {roll} is seat {seat}'s own: only others answer it.")
    if not state.dwarfs[seat].jokers:
        raise IllegalAction("no_joker", f"Seat {seat} holds no joker, and so is not asked.")
    if seat not in state.pending.waiting:
        raise IllegalAction("already_answered", f"Seat {seat} has already kept roll {roll}.")
    return state.pending


def _play_joker(state: State, seat: int) -> Step[State]:
    """The same player rolls again. Ruling: a second joker may cancel that roll too."""
    dwarf = state.dwarfs[seat]
    dwarfs = _with_dwarf(state, seat, Dwarf(dwarf.position, dwarf.jokers - 1))
    return Step(replace(state, dwarfs=dwarfs, pending=None), (JokerPlayed(seat),))


def _keep(state: State, seat: int, pending: Pending) -> Step[State]:
    if waiting := tuple([other for other in pending.waiting if other != seat]):
        return Step(replace(state, pending=Pending(pending.face, waiting)), (RollKept(seat),))
    return _let_stand(replace(state, pending=None), pending.face, RollKept(seat))


# 3. Red moves the roller's dwarf, and black the witch.


def outcome(table: State | View, face: Face) -> PieceMoved | MoveBlocked:
    """What the active player's roll of this face does, if it stands."""
    piece: Piece
    if face.colour == "red":
        piece, seat, start = "dwarf", table.active, table.dwarfs[table.active].position
        other_side = [table.witch]
    else:
        piece, seat, start = "witch", None, table.witch
        other_side = [dwarf.position for dwarf in table.dwarfs]
    landed, to, via = walk(table.board, piece, start, face.pips)
    # Ruling: a ladder or a trap is blocked at its far end, never where it starts.
    if to in other_side:
        return MoveBlocked(piece, seat, start, to)
    return PieceMoved(piece, seat, start, landed, to, via)


def walk(board: Board, piece: Piece, start: int, pips: int) -> tuple[int, int, Via | None]:
    """On an empty board: where a piece lands, where it ends, and what took it there."""
    if piece == "dwarf" and start == OFF_BOARD:
        start = board.dwarf_start - 1
    # Ruling: the goal needs no exact roll.
    landed = min(start + pips, board.goal)
    via, to = links_by_start(board).get(landed, (None, landed))
    if via == "ladder" and piece == "witch":
        return landed, landed, None
    return landed, to, via


def _let_stand(state: State, face: Face, cause: Event) -> Step[State]:
    move = outcome(state, face)
    if isinstance(move, PieceMoved):
        state = _place(state, move.seat, move.to)
    if result := result_of(state):
        ended = GameEnded(result.reason, result.winners)
        return Step(replace(state, result=result), (cause, move, ended))
    following = (state.active + 1) % len(state.dwarfs)
    return Step(replace(state, active=following), (cause, move, TurnStarted(following)))


def _place(state: State, seat: int | None, cell: int) -> State:
    if seat is None:
        return replace(state, witch=cell)
    return replace(state, dwarfs=_with_dwarf(state, seat, Dwarf(cell, state.dwarfs[seat].jokers)))


def _with_dwarf(state: State, seat: int, dwarf: Dwarf) -> tuple[Dwarf, ...]:
    return (*state.dwarfs[:seat], dwarf, *state.dwarfs[seat + 1 :])


# 4. The first piece on the goal ends the game, for everyone at once.


def result_of(state: State) -> Result | None:
    if state.witch == state.board.goal:
        return Result(WITCH_ARRIVED, ())
    if state.board.goal in [dwarf.position for dwarf in state.dwarfs]:
        return Result(SNOW_WHITE_SAVED, tuple(range(len(state.dwarfs))))
    return None


def standings(state: State) -> tuple[Standing, ...]:
    """The players win or lose together, so they all rank first."""
    mine = state.board.dwarf_start - 1
    length = state.board.goal - mine
    return tuple(
        [
            Standing(seat, 1, False, round(max(dwarf.position - mine, 0) / length, 4))
            for seat, dwarf in enumerate(state.dwarfs)
        ]
    )


def view(state: State) -> View:
    roll = state.pending
    return View(
        game=state.game,
        rules=state.rules,
        dwarfs=state.dwarfs,
        witch=state.witch,
        active=state.active,
        rolls=state.rolls,
        pending=PendingView(roll.face, roll.waiting, outcome(state, roll.face)) if roll else None,
        board=state.board,
        die=state.die,
        rolling=state.rolling,
        result=state.result,
    )
