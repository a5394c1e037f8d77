"""The documents of `seven-dwarfs`, and the client's classes with them filled in.

Generated from the OpenAPI document by `make openapi`. Don't edit.
"""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from .._async import game as _async_game
from .._async import match as _async_match
from .._sync import game as _sync_game
from .._sync import match as _sync_match
from . import (
    BotSeated,
    ChartPoint,
    GameEnded,
    Illegal,
    MatchAborted,
    MatchPaused,
    MatchResumed,
    MatchStarted,
    MovesUndone,
    Outcome,
    PendingUndo,
    RematchCreated,
    Result,
    Rng,
    RngInput,
    Seat,
    SeatChanged,
    SeatJoined,
    SeatLeft,
    SeatResigned,
    Standing,
    TurningPoint,
    TurnStarted,
    UndoAgreed,
    UndoDeclined,
    UndoRequested,
)

__all__ = [
    "Action",
    "ActionInput",
    "AsyncGameClient",
    "AsyncHostClient",
    "AsyncMatchClient",
    "AsyncSeatClient",
    "Board",
    "BoardInput",
    "Created",
    "Dwarf",
    "DwarfInput",
    "Entry",
    "Evaluation",
    "Event",
    "Face",
    "FaceInput",
    "GameClient",
    "HostClient",
    "Joined",
    "Joker",
    "JokerInput",
    "JokerPlayed",
    "Keep",
    "KeepInput",
    "Legal",
    "LegalMove",
    "LegalMoves",
    "Link",
    "LinkInput",
    "Log",
    "LogEvent",
    "Match",
    "MatchClient",
    "Move",
    "MoveBlocked",
    "MoveInput",
    "Options",
    "OptionsInput",
    "PastPosition",
    "Pending",
    "PendingInput",
    "PendingView",
    "PieceMoved",
    "Position",
    "RatedAction",
    "Record",
    "Review",
    "ReviewedMove",
    "Roll",
    "RollInput",
    "RollKept",
    "Rolled",
    "SeatClient",
    "State",
    "StateInput",
    "Step",
    "Update",
    "Verdict",
    "View",
    "ViewAnswer",
]


class Face(TypedDict):
    """One face of the die."""

    colour: Literal["black", "red"]
    """Red moves the roller's dwarf, and black the witch."""
    pips: int
    """By how many cells."""


class Roll(TypedDict):
    """The active player rolls the die."""

    type: Literal["roll"]
    """Always `roll`."""
    face: NotRequired[Face]
    """What the real die showed. Required when `rolling` is `reported`, and refused otherwise."""


class Joker(TypedDict):
    """Spend a joker to cancel another player's roll. That player rolls again."""

    type: Literal["joker"]
    """Always `joker`."""
    roll: int
    """The roll in question: the state's `rolls`. It keeps a late answer off the next roll."""


class Keep(TypedDict):
    """Let another player's roll stand, and keep the joker."""

    type: Literal["keep"]
    """Always `keep`."""
    roll: int
    """The roll in question: the state's `rolls`. It keeps a late answer off the next roll."""


Action: TypeAlias = Roll | Joker | Keep
"""Something that a seat does; `type` says what."""

FaceInput: TypeAlias = Face

RollInput: TypeAlias = Roll

JokerInput: TypeAlias = Joker

KeepInput: TypeAlias = Keep

ActionInput: TypeAlias = Action

Link = TypedDict(
    "Link",
    {
        # The cell on which a move must land to take it.
        "from": int,
        # The cell to which it leads.
        "to": int,
    },
)
"""A ladder or a trap."""


class Board(TypedDict):
    """The path. No cell starts two ladders or traps, and none ends where another starts."""

    goal: int
    """The last cell, where Snow White waits."""
    dwarf_start: int
    """The cell of a dwarf's first step out of the mine. It comes before the goal."""
    ladders: list[Link]
    """They lead up, to a cell before the goal, and only dwarfs climb them."""
    traps: list[Link]
    """They lead down, and catch dwarfs and the witch alike."""


LinkInput: TypeAlias = Link


class BoardInput(TypedDict):
    """The path. No cell starts two ladders or traps, and none ends where another starts."""

    goal: int
    """The last cell, where Snow White waits."""
    dwarf_start: int
    """The cell of a dwarf's first step out of the mine. It comes before the goal."""
    ladders: NotRequired[Sequence[Link]]
    """They lead up, to a cell before the goal, and only dwarfs climb them. By default, `[]`."""
    traps: NotRequired[Sequence[Link]]
    """They lead down, and catch dwarfs and the witch alike. By default, `[]`."""


class Dwarf(TypedDict):
    """One player's piece and cards."""

    position: int
    """The cell on which the dwarf stands; 0 in the mine."""
    jokers: int
    """How many jokers the player still holds."""


PieceMoved = TypedDict(
    "PieceMoved",
    {
        # Always `piece_moved`.
        "type": Literal["piece_moved"],
        # Which sort of piece.
        "piece": Literal["dwarf", "witch"],
        # Whose dwarf; null for the witch.
        "seat": int | None,
        # Where it stood. 0 is the mine or the castle.
        "from": int,
        # Where the pips took it.
        "landed": int,
        # Where it ended, after any ladder or trap.
        "to": int,
        # What led from `landed` to `to`; null if they are the same cell.
        "via": Literal["ladder", "trap"] | None,
        # What happened and why, in a sentence of plain text. Only with `lang`.
        "text": NotRequired[str],
    },
)
"""A dwarf or the witch moved."""

MoveBlocked = TypedDict(
    "MoveBlocked",
    {
        # Always `move_blocked`.
        "type": Literal["move_blocked"],
        # Which sort of piece stays where it was.
        "piece": Literal["dwarf", "witch"],
        # Whose dwarf; null for the witch.
        "seat": int | None,
        # Where it stays. 0 is the mine or the castle.
        "from": int,
        # The occupied cell where the move would have ended, after any ladder or trap.
        "at": int,
        # What happened and why, in a sentence of plain text. Only with `lang`.
        "text": NotRequired[str],
    },
)
"""A move was lost, because it would have put a dwarf and the witch on one cell."""


class PendingView(TypedDict):
    """A roll that waits to be kept or cancelled, and what it would do."""

    face: Face
    """What the die showed."""
    waiting: list[int]
    """The seats that have yet to answer `joker` or `keep`, ascending."""
    outcome: PieceMoved | MoveBlocked
    """The event that follows if the roll stands."""


class View(TypedDict):
    """The position, which is the same for every seat and for spectators."""

    game: Literal["seven-dwarfs"]
    """The game's id."""
    rules: Literal[1]
    """The version of the rules."""
    dwarfs: list[Dwarf]
    """One per seat."""
    witch: int
    """The cell on which the witch stands; 0 in the castle."""
    active: int
    """Whose turn it is."""
    rolls: int
    """How many times the die has been rolled, cancelled rolls included."""
    pending: PendingView | None
    """The roll that waits for answers; null when the active seat is to roll."""
    board: Board
    """The path, with its ladders and traps."""
    die: list[Face]
    """The die's faces, each as likely as the others."""
    rolling: Literal["reported", "simulated"]
    """`reported` if players throw a real die, and send its face with each `roll`."""
    result: Result | None
    """How the game ended; null while it goes on."""


class Rolled(TypedDict):
    """The die was rolled."""

    type: Literal["rolled"]
    """Always `rolled`."""
    seat: int
    """Who rolled it."""
    roll: int
    """The roll's number, which a `joker` or a `keep` must name."""
    face: Face
    """What it showed."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class RollKept(TypedDict):
    """A player who holds a joker let the roll stand."""

    type: Literal["roll_kept"]
    """Always `roll_kept`."""
    seat: int
    """Who answered."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class JokerPlayed(TypedDict):
    """A joker was spent: the roll is cancelled, and the same player rolls again."""

    type: Literal["joker_played"]
    """Always `joker_played`."""
    seat: int
    """Who spent it."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


Event: TypeAlias = (
    Rolled | RollKept | JokerPlayed | PieceMoved | MoveBlocked | TurnStarted | GameEnded
)
"""Something that an action did. More types may be added: on an unknown one, redraw."""


class LegalMove(TypedDict):
    """An action that a seat may take now."""

    seat: int
    """The seat that may act."""
    action: Action
    """The action, ready to be sent back."""
    preview: NotRequired[list[Event]]
    """Its events up to the first that depends on chance. Only when previews were asked for."""
    label: NotRequired[str]
    """The action in a few words, unlike any other in the list. Only with `lang`."""


class Match(TypedDict):
    """A stored match, as one reader may know it."""

    id: str
    """Unguessable. Whoever knows it may watch, and take an open seat."""
    game: str
    """The game's id."""
    version: int
    """0 at creation, and one more with each entry of the log."""
    status: Literal["aborted", "finished", "playing", "waiting"]
    """`waiting` for open seats, `playing`, or ended: `finished` with a result, or `aborted`."""
    seats: list[Seat]
    """Who plays, in seat order."""
    to_act: list[int]
    """The seats that the match waits for. Empty unless it is playing."""
    standings: list[Standing]
    """One row per seat, in seat order."""
    turn_seconds: int | None
    """The time allowed for each decision; null without a clock."""
    deadline: str | None
    """When a bot will answer for whoever is still to act; null if no clock is running."""
    expires_at: str
    """When the match is deleted, unless it changes before then."""
    seed_hash: str
    """The seed's SHA-256, in hex. The seed itself stays secret until the Record."""
    seed_chosen: bool
    """True if the creator supplied the seed, and so can work out every hand."""
    forfeit_after: int | None
    """A seat that times out this many times in a row resigns; null for never."""
    stand_in: Literal["easy", "random", "strong"]
    """The strength of the bot that plays for a late or absent seat."""
    allow_undo: bool
    """Whether moves may be undone by agreement."""
    allow_rematch: bool
    """Whether the players may start a rematch."""
    allow_hints: bool
    """Whether readers may ask for an evaluation during play."""
    paused: bool
    """Whether the host has stopped the clock. Moves are still taken."""
    undo: PendingUndo | None
    """The undo that has been asked for, if any."""
    outcome: Outcome | None
    """The verdict. Null during play, and after any abort but `forfeit`."""
    rematch_id: str | None
    """The id of this match's rematch, once someone has asked for one."""
    rematch_of: str | None
    """The id of the match of which this is the rematch."""
    created_at: str
    """When the match was created."""
    updated_at: str
    """When the last entry was added to the log."""
    owned: bool
    """Whether an app owns the match."""
    metadata: NotRequired[dict[str, str]]
    """The app's own notes. Only the app that owns the match is shown them."""
    you: int | None
    """The reader's seat; null for a spectator, the host, or someone who has resigned."""
    view: View
    """The position. While the match is waiting, everyone gets the spectator's."""
    legal_actions: list[LegalMove]
    """What the reader may do now."""
    prompt: NotRequired[str]
    """What the reader is asked to do, or what everyone is waiting for. Only with `lang`."""


class Created(TypedDict):
    """A new match and its tokens, which are never shown again."""

    match: Match
    """The match as a spectator sees it."""
    host_token: str
    """Allows running the match: starting, pausing, aborting and deleting it."""
    seat_tokens: list[str | None]
    """Each `player` seat's token, in seat order; null for open seats and bots."""


class DwarfInput(TypedDict):
    """One player's piece and cards."""

    position: NotRequired[int]
    """The cell on which the dwarf stands; 0 in the mine. By default, `0`."""
    jokers: NotRequired[int]
    """How many jokers the player still holds. By default, `0`."""


LogEvent: TypeAlias = (
    Rolled
    | RollKept
    | JokerPlayed
    | PieceMoved
    | MoveBlocked
    | TurnStarted
    | GameEnded
    | SeatJoined
    | SeatLeft
    | MatchStarted
    | MatchAborted
    | BotSeated
    | SeatResigned
    | SeatChanged
    | MatchPaused
    | MatchResumed
    | UndoRequested
    | UndoAgreed
    | UndoDeclined
    | MovesUndone
    | RematchCreated
)
"""An event of the game, or of the match around it. More types may be added."""


class Entry(TypedDict):
    """What one version changed, without other seats' secrets."""

    version: int
    """The version that this change made."""
    at: str
    """When it happened."""
    seat: int | None
    """The seat that acted, or was acted for; null for the host."""
    cause: str
    """`player`, `bot`, `timeout`, `host` or `auto`. More may be added."""
    events: list[LogEvent]
    """What happened, in order."""
    text: NotRequired[str]
    """Why the seat didn't move itself: a timeout or a standing order. Only with `lang`."""


class RatedAction(TypedDict):
    """An action, and what it is worth."""

    action: Action
    """One of the seat's legal actions."""
    win_chance: float
    """The seat's chance of winning if it takes this action."""
    label: NotRequired[str]
    """The action in a few words. Only with `lang`."""


class Evaluation(TypedDict):
    """A position, as one seat or a spectator may judge it, supposing good play by all."""

    win_chances: list[float]
    """Each seat's chance of winning, in seat order."""
    actions: list[RatedAction]
    """What the seat may choose, best first. Empty for a spectator, and for a seat that is not
    to act. A report of a real die or cube is no choice, and is left out."""
    method: Literal["playouts", "result", "standings", "value_function"]
    """How the chances were found. `value_function` is the most accurate, `playouts` is an
    estimate from samples, `standings` is a guess from the seats' progress, and `result` is
    a game's end."""
    text: NotRequired[str]
    """Each seat's chance, in a sentence. Only with `lang`."""


class Joined(TypedDict):
    """A seat that was taken."""

    match: Match
    """The match as that seat sees it."""
    seat: int
    """The seat's number."""
    token: str
    """The seat's token."""


class Legal(TypedDict):
    """The verdict on an action that would be accepted."""

    legal: Literal[True]
    """Always true."""
    preview: list[Event]
    """Its events up to the first that depends on chance."""


class LegalMoves(TypedDict):
    """What may be done now."""

    legal_actions: list[LegalMove]
    """Every legal action, without duplicates and in a stable order."""


class Log(TypedDict):
    """A page of a match's log."""

    log: list[Entry]
    """The entries, oldest first."""
    more: bool
    """Whether later entries exist: ask again with `after` set to the last version here."""


class Move(TypedDict):
    """An action, and the seat that takes it."""

    seat: int
    """The seat that acts."""
    action: Action
    """What it does."""
    label: NotRequired[str]
    """The action in a few words, on a suggestion with `lang`. It is ignored when sent back."""
    preview: NotRequired[list[Any]]
    """Never sent, and ignored: it lets a legal move be sent back whole."""


MoveInput: TypeAlias = Move


class Options(TypedDict):
    """Choices for a new game. Each may be left out."""

    extra_jokers: NotRequired[bool]
    """Deals two jokers each however many play, as in the rulebook's variant. False by default."""
    rolling: NotRequired[Literal["reported", "simulated"]]
    """`simulated` by default. With `reported` the die is real, and each `roll` gives its face."""
    board: NotRequired[Board]
    """Your own path, ladders and traps."""
    die: NotRequired[list[Face]]
    """Your own die. By default the yellow die for two players and the white for more, or red
    1–6 and black 1–6 when `rolling` is `reported`."""


class OptionsInput(TypedDict):
    """Choices for a new game. Each may be left out."""

    extra_jokers: NotRequired[bool]
    """Deals two jokers each however many play, as in the rulebook's variant. False by default."""
    rolling: NotRequired[Literal["reported", "simulated"]]
    """`simulated` by default. With `reported` the die is real, and each `roll` gives its face."""
    board: NotRequired[BoardInput | Board]
    """Your own path, ladders and traps."""
    die: NotRequired[Sequence[Face]]
    """Your own die. By default the yellow die for two players and the white for more, or red
    1–6 and black 1–6 when `rolling` is `reported`."""


class PastPosition(TypedDict):
    """A match's position at one version, as the reader could know it then."""

    version: int
    """The version."""
    view: View
    """The position. Before the start, everyone gets the spectator's."""
    to_act: list[int]
    """The seats that the match waited for."""
    standings: list[Standing]
    """One row per seat, in seat order."""


class Pending(TypedDict):
    """A roll that waits to be kept or cancelled."""

    face: Face
    """What the die showed."""
    waiting: list[int]
    """The seats that have yet to answer `joker` or `keep`, ascending."""


PendingInput: TypeAlias = Pending


class State(TypedDict):
    """Everything about a game. Only `rng` is secret."""

    game: Literal["seven-dwarfs"]
    """The game's id."""
    rules: Literal[1]
    """The version of the rules."""
    dwarfs: list[Dwarf]
    """One per seat."""
    witch: int
    """The cell on which the witch stands; 0 in the castle."""
    active: int
    """Whose turn it is."""
    rolls: int
    """How many times the die has been rolled, cancelled rolls included."""
    pending: Pending | None
    """The roll that waits for answers; null when the active seat is to roll."""
    board: Board
    """The path, with its ladders and traps."""
    die: list[Face]
    """The die's faces, each as likely as the others."""
    rolling: Literal["reported", "simulated"]
    """`reported` if players throw a real die, and send its face with each `roll`."""
    rng: Rng
    """The source of every simulated roll."""
    result: Result | None
    """How the game ended; null while it goes on."""


class Position(TypedDict):
    """A state, and what follows from it."""

    state: State
    """Everything about the game, secrets included. Send it back unaltered."""
    to_act: list[int]
    """The seats that the game waits for. Empty exactly when it is over."""
    standings: list[Standing]
    """One row per seat, in seat order."""
    legal_actions: NotRequired[list[LegalMove]]
    """Every seat's legal actions. Only with `with_legal_actions`."""
    prompt: NotRequired[str]
    """What the game waits for, or how it ended, as a spectator is told. Only with `lang`."""


class Record(TypedDict):
    """Everything needed to replay a whole game."""

    game: str
    """The game's id."""
    rules: Literal[1]
    """The version of the rules that it was played by."""
    player_count: int
    """How many played."""
    options: Options
    """The options, as they were given."""
    seed: str
    """The seed of every shuffle and roll."""
    moves: list[Move]
    """The moves, in order."""


class ReviewedMove(TypedDict):
    """A move that had an alternative, judged by what its player could know."""

    index: int
    """Its place in the Record's `moves`, from 0."""
    seat: int
    """Who played it."""
    action: Action
    """What was played."""
    win_chance: float
    """The seat's chance of winning with that action."""
    best: Action
    """The best action. It is the one played, if none was better."""
    best_win_chance: float
    """The seat's chance of winning with the best action."""
    method: Literal["playouts", "result", "standings", "value_function"]
    """How the chances were found, as in an evaluation."""
    label: NotRequired[str]
    """What was played, in a few words. Only with `lang`."""
    best_label: NotRequired[str]
    """The best action, in a few words. Only with `lang`."""
    text: NotRequired[str]
    """The verdict on the move, in a sentence. Only with `lang`."""


class Review(TypedDict):
    """One page of a game's review."""

    moves: list[ReviewedMove]
    """The moves that had an alternative, in order."""
    more: bool
    """Whether another page follows. Ask for it with the last move's `index` as `after_index`."""
    chart: list[ChartPoint]
    """The whole game, from its start to its last position. A long game is thinned. Only the
    first page has it."""
    turning_points: list[TurningPoint]
    """Where the game was won and lost: up to three steps of the chart, the sharpest first.
    Only the first page has them."""


class StateInput(TypedDict):
    """A state as you may write it: only `dwarfs` is required."""

    game: NotRequired[Literal["seven-dwarfs"]]
    """The game's id. By default, `\"seven-dwarfs\"`."""
    rules: NotRequired[Literal[1]]
    """The version of the rules. By default, `1`."""
    dwarfs: Sequence[DwarfInput | Dwarf]
    """One per seat."""
    witch: NotRequired[int]
    """The cell on which the witch stands; 0 in the castle. By default, `0`."""
    active: NotRequired[int]
    """Whose turn it is. By default, `0`."""
    rolls: NotRequired[int]
    """How many times the die has been rolled, cancelled rolls included. By default, `0`."""
    pending: NotRequired[Pending | None]
    """The roll that waits for answers; null when the active seat is to roll. By default,
    `null`."""
    board: NotRequired[BoardInput | Board]
    """The path, with its ladders and traps."""
    die: NotRequired[Sequence[Face]]
    """The die's faces. By default the yellow die for two players and the white for more, or
    red 1–6 and black 1–6 when `rolling` is `reported`."""
    rolling: NotRequired[Literal["reported", "simulated"]]
    """`reported` if players throw a real die, and send its face with each `roll`. By default,
    `\"simulated\"`."""
    rng: NotRequired[RngInput | Rng]
    """The source of every simulated roll."""
    result: NotRequired[Result | None]
    """How the game ended; null while it goes on. By default, `null`."""


class Step(TypedDict):
    """The position after an action, and how it came about."""

    state: State
    """Everything about the game, secrets included. Send it back unaltered."""
    to_act: list[int]
    """The seats that the game waits for. Empty exactly when it is over."""
    standings: list[Standing]
    """One row per seat, in seat order."""
    legal_actions: NotRequired[list[LegalMove]]
    """Every seat's legal actions. Only with `with_legal_actions`."""
    prompt: NotRequired[str]
    """What the game waits for, or how it ended, as a spectator is told. Only with `lang`."""
    events: list[Event]
    """What the action did, in order, with nothing hidden. Their `text`s tell no secret."""


class Update(TypedDict):
    """A match, and the changes that led to it."""

    match: Match
    """The match as it is now."""
    log: list[Entry]
    """The changes, oldest first."""


Verdict: TypeAlias = Legal | Illegal
"""Whether an action would be accepted; `legal` says which."""


class ViewAnswer(TypedDict):
    """A state without its secrets."""

    view: View
    """The state as the seat, or a spectator, may know it."""


GameClient: TypeAlias = _sync_game.GameClient[
    Action,
    Match,
    Update,
    Entry,
    Verdict,
    Record,
    StateInput | State,
    OptionsInput | Options,
    Move,
    Position,
    Step,
    LegalMove,
    View,
    Move,
]

MatchClient: TypeAlias = _sync_match.MatchClient[Action, Match, Update, Entry, Verdict, Record]

HostClient: TypeAlias = _sync_match.HostClient[Action, Match, Update, Entry, Verdict, Record]

SeatClient: TypeAlias = _sync_match.SeatClient[Action, Match, Update, Entry, Verdict, Record]

AsyncGameClient: TypeAlias = _async_game.AsyncGameClient[
    Action,
    Match,
    Update,
    Entry,
    Verdict,
    Record,
    StateInput | State,
    OptionsInput | Options,
    Move,
    Position,
    Step,
    LegalMove,
    View,
    Move,
]

AsyncMatchClient: TypeAlias = _async_match.AsyncMatchClient[
    Action, Match, Update, Entry, Verdict, Record
]

AsyncHostClient: TypeAlias = _async_match.AsyncHostClient[
    Action, Match, Update, Entry, Verdict, Record
]

AsyncSeatClient: TypeAlias = _async_match.AsyncSeatClient[
    Action, Match, Update, Entry, Verdict, Record
]
