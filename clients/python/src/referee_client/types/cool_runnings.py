"""The documents of `cool-runnings`, and the client's classes with them filled in.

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
    PlayerOut,
    RematchCreated,
    Reshuffled,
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
    "Attack",
    "AttackAimed",
    "AttackInput",
    "Card",
    "CardInput",
    "CardPlayed",
    "CardsDrawn",
    "Created",
    "CubeShrank",
    "Entry",
    "Evaluation",
    "Event",
    "GameClient",
    "Guess",
    "GuessInput",
    "Guessed",
    "Hit",
    "HostClient",
    "Joined",
    "LavaCard",
    "Legal",
    "LegalMove",
    "LegalMoves",
    "Log",
    "LogEvent",
    "Match",
    "MatchClient",
    "Melt",
    "MeltChanges",
    "MeltChangesInput",
    "MeltInput",
    "Melted",
    "MeltedInput",
    "Move",
    "MoveInput",
    "MovePawn",
    "MovePawnInput",
    "Options",
    "OptionsInput",
    "Parry",
    "ParryInput",
    "Pass",
    "PassInput",
    "PastPosition",
    "PawnMoved",
    "PendingAttack",
    "PendingAttackInput",
    "Player",
    "PlayerInput",
    "PlayerView",
    "Position",
    "RatedAction",
    "Record",
    "Review",
    "ReviewedMove",
    "SeatClient",
    "State",
    "StateInput",
    "Step",
    "TakeHit",
    "TakeHitInput",
    "Update",
    "Verdict",
    "View",
    "ViewAnswer",
]


class Card(TypedDict):
    """A card. It is played for its attack or for its number, never both."""

    attack: Literal["breath", "guess", "polish", "pool", "salt", "shower", "squeeze"]
    """The attack on its upper half. It also parries an attack of that kind."""
    move: int
    """The number on its lower half: how many cells forward, or back if negative."""


class MovePawn(TypedDict):
    """Play a card for its number, on any pawn in the race."""

    type: Literal["move"]
    """Always `move`."""
    card: Card
    """A card from your hand."""
    pawn: int
    """The seat whose pawn moves. It may be your own."""


class Attack(TypedDict):
    """Play a card for its attack."""

    type: Literal["attack"]
    """Always `attack`."""
    card: Card
    """A card from your hand."""
    target: int
    """Another seat in the race, whose pawn is not on ice."""


class Parry(TypedDict):
    """Turn the attack that is aimed at you on someone else."""

    type: Literal["parry"]
    """Always `parry`."""
    card: Card
    """A card from your hand that shows the same attack."""
    target: int
    """Another seat in the race, whose pawn is not on ice. It may be the attacker."""


class TakeHit(TypedDict):
    """Let the attack that is aimed at you hit. Allowed even if you could parry."""

    type: Literal["take_hit"]
    """Always `take_hit`."""


class Guess(TypedDict):
    """After a `guess` hit, say which hand hides your cube."""

    type: Literal["guess"]
    """Always `guess`."""
    hand: Literal["left", "right"]
    """The hand that you pick."""


class Pass(TypedDict):
    """End your turn without playing. Allowed only with an empty hand."""

    type: Literal["pass"]
    """Always `pass`."""


class Melted(TypedDict):
    """Report, at any moment, that your real cube is gone. Only when melting is `reported`."""

    type: Literal["melted"]
    """Always `melted`."""


Action: TypeAlias = MovePawn | Attack | Parry | TakeHit | Guess | Pass | Melted
"""Something that a seat does; `type` says what."""

CardInput: TypeAlias = Card

MovePawnInput: TypeAlias = MovePawn

AttackInput: TypeAlias = Attack

ParryInput: TypeAlias = Parry

TakeHitInput: TypeAlias = TakeHit

GuessInput: TypeAlias = Guess

PassInput: TypeAlias = Pass

MeltedInput: TypeAlias = Melted

ActionInput: TypeAlias = Action


class AttackAimed(TypedDict):
    """An attack was launched or parried, and waits for its target's answer."""

    type: Literal["attack_aimed"]
    """Always `attack_aimed`."""
    kind: Literal["breath", "guess", "polish", "pool", "salt", "shower", "squeeze"]
    """Which attack it is."""
    by: int
    """Who played the card."""
    target: int
    """Who must answer."""
    cost: NotRequired[int]
    """The microlitres that a hit melts, or each guess. Left out with real cubes."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class CardPlayed(TypedDict):
    """A card went from a hand to the discard pile, face up."""

    type: Literal["card_played"]
    """Always `card_played`."""
    seat: int
    """Who played it."""
    card: Card
    """The card."""
    use: Literal["attack", "move", "parry"]
    """What it was played for."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class CardsDrawn(TypedDict):
    """A player drew cards."""

    type: Literal["cards_drawn"]
    """Always `cards_drawn`."""
    seat: int
    """Whose cards they are."""
    count: int
    """How many."""
    cards: list[Card] | None
    """The cards; null for other seats and for spectators."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class PlayerView(TypedDict):
    """A player, as the reader may know them."""

    position: int
    """Cells count from 1. The start is 0, and the finish is the track's length plus 1."""
    cube: int
    """What is left of the ice cube, in microlitres."""
    hand: list[Card] | None
    """The cards held; null unless they are the reader's own."""
    hand_size: int
    """How many cards are held."""
    out: int | None
    """The turn in which the cube melted; null while it is in the race."""


class PendingAttack(TypedDict):
    """An attack that waits for its target."""

    kind: Literal["breath", "guess", "polish", "pool", "salt", "shower", "squeeze"]
    """Which attack it is."""
    by: int
    """Who would apply it: whoever played the last card, or the left neighbour after lava."""
    target: int
    """Who must answer."""
    guessing: bool
    """True once a `guess` attack has hit: the target must now name a hand."""


class Melt(TypedDict):
    """The microlitres that a cube loses when melting is simulated. These are house figures."""

    air: int
    """Lost by every cube in the race at the end of each turn."""
    polish: int
    """Lost to a `polish` hit."""
    squeeze: int
    """Lost to a `squeeze` hit."""
    breath: int
    """Lost to a `breath` hit."""
    shower: int
    """Lost to a `shower` hit."""
    guess: int
    """Lost at each guess, right or wrong, after a `guess` hit."""
    salt: int
    """Lost to a `salt` hit."""
    pool: int
    """Lost to a `pool` hit."""


class View(TypedDict):
    """A race as one seat, or a spectator, may know it."""

    game: Literal["cool-runnings"]
    """The game's id."""
    rules: Literal[1]
    """The version of the rules."""
    track: list[
        Literal[
            "+1",
            "+2",
            "+3",
            "+4",
            "+5",
            "+6",
            "+7",
            "+8",
            "+9",
            "-1",
            "-2",
            "-3",
            "-4",
            "-5",
            "-6",
            "-7",
            "-8",
            "-9",
            "ice",
            "lava",
            "plain",
        ]
    ]
    """The cells, first to last."""
    players: list[PlayerView]
    """The players, by seat."""
    draw_pile: list[Card] | None
    """Always null: nobody sees the face-down cards."""
    draw_pile_size: int
    """How many cards are face down."""
    discard_pile: list[Card]
    """The face-up cards, the latest last."""
    active: int
    """Whose turn it is."""
    turn: int
    """The number of the turn, counting every player's."""
    attack: PendingAttack | None
    """The attack that waits for an answer, if any."""
    melting: Literal["reported", "simulated"]
    """Whether the service melts the cubes, or their owners report on real ones."""
    melt: Melt
    """What simulated melting costs."""
    result: Result | None
    """How the race ended; null while it goes on."""


PawnMoved = TypedDict(
    "PawnMoved",
    {
        # Always `pawn_moved`.
        "type": Literal["pawn_moved"],
        # The seat whose pawn it is.
        "pawn": int,
        # Where it stood.
        "from": int,
        # Where it landed.
        "to": int,
        # The positions that it counted, ending with `to`; jumped cells are not among them. Empty
        # if it stayed where it was.
        "path": list[int],
        # What moved it: a card, or the number on the cell where it had landed.
        "cause": Literal["card", "cell"],
        # What is at `to`.
        "onto": NotRequired[Literal["finish", "ice", "lava", "number", "plain", "start"]],
        # What happened and why, in a sentence of plain text. Only with `lang`.
        "text": NotRequired[str],
    },
)
"""A pawn moved, or was told to and stayed at the start."""


class LavaCard(TypedDict):
    """A pawn landed on lava, and the top card of the draw pile went onto the discard pile."""

    type: Literal["lava_card"]
    """Always `lava_card`."""
    pawn: int
    """The seat whose pawn it is."""
    card: Card
    """The card whose attack hits it."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class Hit(TypedDict):
    """An attack hit. With real cubes, this is the moment to carry it out."""

    type: Literal["hit"]
    """Always `hit`."""
    kind: Literal["breath", "guess", "polish", "pool", "salt", "shower", "squeeze"]
    """Which attack it is."""
    by: int
    """Who applies it."""
    target: int
    """Whose cube suffers."""
    real_cube: NotRequired[bool]
    """True if the players must now carry it out. Left out when melting is simulated."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class Guessed(TypedDict):
    """The victim of a `guess` hit named a hand."""

    type: Literal["guessed"]
    """Always `guessed`."""
    seat: int
    """Who guessed."""
    hand: Literal["left", "right"]
    """The hand that they named."""
    correct: bool
    """Whether the cube was there."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class CubeShrank(TypedDict):
    """A simulated cube lost some of its ice."""

    type: Literal["cube_shrank"]
    """Always `cube_shrank`."""
    seat: int
    """Whose cube it is."""
    amount: int
    """The microlitres lost: at least 1, and never more than there were."""
    remaining: int
    """The microlitres left."""
    cause: Literal["air", "breath", "guess", "polish", "pool", "salt", "shower", "squeeze"]
    """The attack that did it, or `air`."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


Event: TypeAlias = (
    CardPlayed
    | PawnMoved
    | AttackAimed
    | LavaCard
    | Hit
    | Guessed
    | CubeShrank
    | TurnStarted
    | Reshuffled
    | CardsDrawn
    | PlayerOut
    | GameEnded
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


LogEvent: TypeAlias = (
    CardPlayed
    | PawnMoved
    | AttackAimed
    | LavaCard
    | Hit
    | Guessed
    | CubeShrank
    | TurnStarted
    | Reshuffled
    | CardsDrawn
    | PlayerOut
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


class MeltChanges(TypedDict):
    """Any part of the melt table, in microlitres. What is left out keeps its house figure."""

    air: NotRequired[int]
    """Lost by every cube in the race at the end of each turn."""
    polish: NotRequired[int]
    """Lost to a `polish` hit."""
    squeeze: NotRequired[int]
    """Lost to a `squeeze` hit."""
    breath: NotRequired[int]
    """Lost to a `breath` hit."""
    shower: NotRequired[int]
    """Lost to a `shower` hit."""
    guess: NotRequired[int]
    """Lost at each guess, right or wrong, after a `guess` hit."""
    salt: NotRequired[int]
    """Lost to a `salt` hit."""
    pool: NotRequired[int]
    """Lost to a `pool` hit."""


MeltChangesInput: TypeAlias = MeltChanges


class MeltInput(TypedDict):
    """The microlitres that a cube loses when melting is simulated. These are house figures."""

    air: NotRequired[int]
    """Lost by every cube in the race at the end of each turn. By default, `25`."""
    polish: NotRequired[int]
    """Lost to a `polish` hit. By default, `400`."""
    squeeze: NotRequired[int]
    """Lost to a `squeeze` hit. By default, `700`."""
    breath: NotRequired[int]
    """Lost to a `breath` hit. By default, `450`."""
    shower: NotRequired[int]
    """Lost to a `shower` hit. By default, `500`."""
    guess: NotRequired[int]
    """Lost at each guess, right or wrong, after a `guess` hit. By default, `350`."""
    salt: NotRequired[int]
    """Lost to a `salt` hit. By default, `650`."""
    pool: NotRequired[int]
    """Lost to a `pool` hit. By default, `900`."""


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
    """How a race is set up. Every option may be left out."""

    sections: NotRequired[int]
    """How many sections come before the finish section: 5, or 3 or 4 on a hot day."""
    melting: NotRequired[Literal["reported", "simulated"]]
    """`simulated` (the default), or `reported` for real cubes, whose owners say when they
    melt."""
    melt: NotRequired[MeltChanges]
    """Changes to what simulated melting costs."""
    track: NotRequired[
        list[
            Literal[
                "+1",
                "+2",
                "+3",
                "+4",
                "+5",
                "+6",
                "+7",
                "+8",
                "+9",
                "-1",
                "-2",
                "-3",
                "-4",
                "-5",
                "-6",
                "-7",
                "-8",
                "-9",
                "ice",
                "lava",
                "plain",
            ]
        ]
    ]
    """Your own cells, first to last. Not with `sections`."""
    deck: NotRequired[list[Card]]
    """Your own cards. They are shuffled."""


OptionsInput: TypeAlias = Options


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


class PendingAttackInput(TypedDict):
    """An attack that waits for its target."""

    kind: Literal["breath", "guess", "polish", "pool", "salt", "shower", "squeeze"]
    """Which attack it is."""
    by: int
    """Who would apply it: whoever played the last card, or the left neighbour after lava."""
    target: int
    """Who must answer."""
    guessing: NotRequired[bool]
    """True once a `guess` attack has hit: the target must now name a hand. By default,
    `false`."""


class Player(TypedDict):
    """One seat's pawn, cube and cards."""

    position: int
    """Cells count from 1. The start is 0, and the finish is the track's length plus 1."""
    cube: int
    """What is left of the ice cube, in microlitres."""
    hand: list[Card]
    """The cards held. Drawn cards join the end."""
    out: int | None
    """The turn in which the cube melted; null while it is in the race."""


class PlayerInput(TypedDict):
    """One seat's pawn, cube and cards."""

    position: NotRequired[int]
    """Cells count from 1. The start is 0, and the finish is the track's length plus 1. By
    default, `0`."""
    cube: NotRequired[int]
    """What is left of the ice cube, in microlitres. By default, `6000`."""
    hand: NotRequired[Sequence[Card]]
    """The cards held. Drawn cards join the end. By default, `[]`."""
    out: NotRequired[int | None]
    """The turn in which the cube melted; null while it is in the race. By default, `null`."""


class State(TypedDict):
    """Everything about a race, secrets included."""

    game: Literal["cool-runnings"]
    """The game's id."""
    rules: Literal[1]
    """The version of the rules."""
    track: list[
        Literal[
            "+1",
            "+2",
            "+3",
            "+4",
            "+5",
            "+6",
            "+7",
            "+8",
            "+9",
            "-1",
            "-2",
            "-3",
            "-4",
            "-5",
            "-6",
            "-7",
            "-8",
            "-9",
            "ice",
            "lava",
            "plain",
        ]
    ]
    """The cells, first to last."""
    players: list[Player]
    """The players, by seat."""
    draw_pile: list[Card]
    """The face-down cards, top first."""
    discard_pile: list[Card]
    """The face-up cards, the latest last."""
    active: int
    """Whose turn it is."""
    turn: int
    """The number of the turn, counting every player's."""
    attack: PendingAttack | None
    """The attack that waits for an answer, if any."""
    melting: Literal["reported", "simulated"]
    """Whether the service melts the cubes, or their owners report on real ones."""
    melt: Melt
    """What simulated melting costs."""
    rng: Rng
    """The source of every shuffle and guess. Left out, it gets a fresh seed."""
    result: Result | None
    """How the race ended; null while it goes on."""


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
    """Everything about a race, secrets included."""

    game: NotRequired[Literal["cool-runnings"]]
    """The game's id. By default, `\"cool-runnings\"`."""
    rules: NotRequired[Literal[1]]
    """The version of the rules. By default, `1`."""
    track: Sequence[
        Literal[
            "+1",
            "+2",
            "+3",
            "+4",
            "+5",
            "+6",
            "+7",
            "+8",
            "+9",
            "-1",
            "-2",
            "-3",
            "-4",
            "-5",
            "-6",
            "-7",
            "-8",
            "-9",
            "ice",
            "lava",
            "plain",
        ]
    ]
    """The cells, first to last."""
    players: Sequence[PlayerInput | Player]
    """The players, by seat."""
    draw_pile: NotRequired[Sequence[Card]]
    """The face-down cards, top first. By default, `[]`."""
    discard_pile: NotRequired[Sequence[Card]]
    """The face-up cards, the latest last. By default, `[]`."""
    active: NotRequired[int]
    """Whose turn it is. By default, `0`."""
    turn: NotRequired[int]
    """The number of the turn, counting every player's. By default, `1`."""
    attack: NotRequired[PendingAttackInput | PendingAttack | None]
    """The attack that waits for an answer, if any. By default, `null`."""
    melting: NotRequired[Literal["reported", "simulated"]]
    """Whether the service melts the cubes, or their owners report on real ones. By default,
    `\"simulated\"`."""
    melt: NotRequired[MeltInput | Melt]
    """What simulated melting costs."""
    rng: NotRequired[RngInput | Rng]
    """The source of every shuffle and guess. Left out, it gets a fresh seed."""
    result: NotRequired[Result | None]
    """How the race ended; null while it goes on. By default, `null`."""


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
    Options,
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
    Options,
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
