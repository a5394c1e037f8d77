"""The documents of `snow-tails`, and the client's classes with them filled in.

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
    "CardsDiscarded",
    "CardsDrawn",
    "CardsPlayed",
    "Created",
    "Dented",
    "Discard",
    "DiscardInput",
    "Entry",
    "Evaluation",
    "Event",
    "GameClient",
    "HostClient",
    "Joined",
    "Legal",
    "LegalMove",
    "LegalMoves",
    "LineCrossed",
    "Log",
    "LogEvent",
    "Match",
    "MatchClient",
    "Move",
    "MoveInput",
    "Options",
    "OptionsInput",
    "PastPosition",
    "Play",
    "PlayInput",
    "Position",
    "RatedAction",
    "Record",
    "Review",
    "ReviewedMove",
    "RoundStarted",
    "SaplingFelled",
    "SeatClient",
    "Sled",
    "SledInput",
    "SledMoved",
    "SledView",
    "Spot",
    "SpotInput",
    "State",
    "StateInput",
    "Step",
    "Update",
    "Verdict",
    "View",
    "ViewAnswer",
]


class Play(TypedDict):
    """Play one to three cards of one value, and move. With no dog card in hand, play none."""

    type: Literal["play"]
    """Always `play`."""
    left: NotRequired[int]
    """The card for the left dog. Left out if it gets none."""
    right: NotRequired[int]
    """The card for the right dog. Left out if it gets none."""
    brake: NotRequired[int]
    """The card for the brake. Left out if it gets none."""
    drift_at: list[int]
    """Which steps, from 1, are drifts toward the stronger dog. Their order means nothing."""
    bonus: bool
    """Whether to add the sled's position to its speed. It takes equal dogs."""


class Discard(TypedDict):
    """Give up the cards that bring the hand, dents included, back to five."""

    type: Literal["discard"]
    """Always `discard`."""
    cards: list[int]
    """The dog cards to discard. Their order means nothing."""


Action: TypeAlias = Play | Discard
"""Something that a seat does; `type` says what."""


class PlayInput(TypedDict):
    """Play one to three cards of one value, and move. With no dog card in hand, play none."""

    type: Literal["play"]
    """Always `play`."""
    left: NotRequired[int]
    """The card for the left dog. Left out if it gets none."""
    right: NotRequired[int]
    """The card for the right dog. Left out if it gets none."""
    brake: NotRequired[int]
    """The card for the brake. Left out if it gets none."""
    drift_at: NotRequired[Sequence[int]]
    """Which steps, from 1, are drifts toward the stronger dog. Their order means nothing. By
    default, `[]`."""
    bonus: NotRequired[bool]
    """Whether to add the sled's position to its speed. It takes equal dogs. By default,
    `false`."""


DiscardInput: TypeAlias = Discard

ActionInput: TypeAlias = PlayInput | Play | Discard
"""Something that a seat does; `type` says what."""


class CardsDiscarded(TypedDict):
    """A player discarded down to five cards."""

    type: Literal["cards_discarded"]
    """Always `cards_discarded`."""
    seat: int
    """Whose cards they are."""
    count: int
    """How many."""
    cards: list[int] | None
    """The cards; null for other seats and for spectators."""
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
    cards: list[int] | None
    """The cards; null for other seats and for spectators."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class CardsPlayed(TypedDict):
    """A player put cards of one value on the sled."""

    type: Literal["cards_played"]
    """Always `cards_played`."""
    seat: int
    """Who played."""
    value: int
    """The value of the cards."""
    on: list[Literal["brake", "left", "right"]]
    """The places that each got one."""
    first_by: NotRequired[Literal["curve", "flag", "next_curve"]]
    """Only on a race's first play, which no `round_started` comes before: why this sled
    starts."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class Spot(TypedDict):
    """A cell of the course. Its id in the layout is `tile-lane-cell`."""

    tile: int
    """The tile's index in the course, from 0."""
    lane: int
    """The lane, from the left, from 1. A straight has 5, and a curve 10."""
    cell: int
    """The cell along that lane of the tile, from 1."""


class SledView(TypedDict):
    """A sled and its cards, as one seat or a spectator may know them."""

    at: Spot
    """Where it stands, or where it was wrecked."""
    left: int
    """The strength of the left dog."""
    right: int
    """The strength of the right dog."""
    brake: int
    """The strength of the brake."""
    cards_on: list[Literal["left", "right"]]
    """The dogs that hold a real card, rather than the 3 printed on the sled."""
    hand: list[int] | None
    """The dog cards in hand, ascending; null to all but their owner."""
    hand_size: int
    """How many dog cards are in hand, dents not counted."""
    dents: int
    """Each takes the place of a card in the hand, and the fifth wrecks the sled."""
    draw_pile: list[int] | None
    """Always null: nobody sees a draw pile."""
    draw_pile_size: int
    """How many cards are in the draw pile."""
    discard_pile: list[int] | None
    """The discards, the latest last; null to all but their owner."""
    discard_pile_size: int
    """How many cards are in the discard pile."""
    out: int | None
    """The round in which it was wrecked; null while it races."""


class View(TypedDict):
    """A race, as one seat or a spectator may know it."""

    game: Literal["snow-tails"]
    """The game's id."""
    rules: Literal[1]
    """The version of the rules."""
    course: list[
        Literal[
            "chasm",
            "corner-left",
            "corner-right",
            "finish",
            "saplings-a",
            "saplings-b",
            "snowdrift-a",
            "snowdrift-b",
            "start",
            "straight",
            "u-turn-left",
            "u-turn-right",
        ]
    ]
    """The tiles, from `start` to `finish`."""
    flag: Literal["left", "right"]
    """The side of the chequered flag, which breaks ties once no curve is left."""
    strict_bonus: bool
    """Whether the bonus is refused in round 1 and at speed 0."""
    sleds: list[SledView]
    """The sleds, by seat."""
    round: int
    """The round, from 1."""
    phase: Literal["discard", "play"]
    """The type of action that the game waits for."""
    order: list[int]
    """The seats still to play this round. The first is to act."""
    felled: list[Spot]
    """The cells whose sapling is gone, in the order felled."""
    result: Result | None
    """How the race ended; null until then."""


SledMoved = TypedDict(
    "SledMoved",
    {
        # Always `sled_moved`.
        "type": Literal["sled_moved"],
        # Whose sled it is.
        "seat": int,
        # Where it stood.
        "from": Spot,
        # The cells that it entered, in order. Empty if it stayed where it was.
        "path": list[Spot],
        # Its speed, bonus included.
        "speed": int,
        # The steps that the bonus added; 0 without one.
        "bonus": int,
        # What cut the move short; null if nothing did.
        "stopped_by": Literal["scenery", "sled"] | None,
        # The strength of the left dog.
        "left": NotRequired[int],
        # The strength of the right dog.
        "right": NotRequired[int],
        # The strength of the brake.
        "brake": NotRequired[int],
        # How many of the steps had to go one lane toward the stronger dog.
        "drift": NotRequired[int],
        # How far it advanced along the course, in cells of a straight. It compares routes.
        "distance": NotRequired[float],
        # The step, from 1, that it could not take. Only with `stopped_by`.
        "blocked_step": NotRequired[int],
        # The seat whose sled it ran into, if it did.
        "blocked_by": NotRequired[int],
        # The id of the cell on which that sled stands.
        "blocked_at": NotRequired[str],
        # True if it ends on a cell that it can never leave. Left out otherwise.
        "dead_end": NotRequired[bool],
        # What happened and why, in a sentence of plain text. Only with `lang`.
        "text": NotRequired[str],
    },
)
"""A sled took its steps. What they cost follows, in the order met."""


class SaplingFelled(TypedDict):
    """A sled ran over a sapling, which is gone for good."""

    type: Literal["sapling_felled"]
    """Always `sapling_felled`."""
    at: Spot
    """Where it stood."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class Dented(TypedDict):
    """A sled took dents."""

    type: Literal["dented"]
    """Always `dented`."""
    seat: int
    """Whose sled it is."""
    count: int
    """How many it took. Those past its fifth are not counted."""
    cause: Literal["sapling", "scenery", "speeding"]
    """What caused them."""
    total: NotRequired[int]
    """How many it now has."""
    speed: NotRequired[int]
    """Its speed. Only for `speeding`."""
    limit: NotRequired[int]
    """The curve's speed limit. Only for `speeding`."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class LineCrossed(TypedDict):
    """A sled crossed the finish line: this round is the last."""

    type: Literal["line_crossed"]
    """Always `line_crossed`."""
    seat: int
    """Whose sled it is."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class RoundStarted(TypedDict):
    """A new round begins."""

    type: Literal["round_started"]
    """Always `round_started`."""
    round: int
    """Its number."""
    order: list[int]
    """The seats in the order that they play it: the leader first."""
    margin: NotRequired[float]
    """The leader's lead over the next sled, in cells. 0 if they are level; left out if alone."""
    tie_break: NotRequired[Literal["curve", "flag", "next_curve"]]
    """If they are level, what the leader is nearer to: the inside of a curve, or the flag."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


Event: TypeAlias = (
    CardsPlayed
    | SledMoved
    | SaplingFelled
    | Dented
    | LineCrossed
    | CardsDiscarded
    | RoundStarted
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
    CardsPlayed
    | SledMoved
    | SaplingFelled
    | Dented
    | LineCrossed
    | CardsDiscarded
    | RoundStarted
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


class MoveInput(TypedDict):
    """An action, and the seat that takes it."""

    seat: int
    """The seat that acts."""
    action: ActionInput
    """What it does."""
    label: NotRequired[str]
    """The action in a few words, on a suggestion with `lang`. It is ignored when sent back."""
    preview: NotRequired[Sequence[Any]]
    """Never sent, and ignored: it lets a legal move be sent back whole."""


class Options(TypedDict):
    """The choices for a new race. Each may be left out."""

    course: NotRequired[
        Literal[
            "bruces-nightmare",
            "hobbits-breakfast",
            "mountain-troll",
            "nutcracker",
            "riddler",
            "treemendous",
            "yquem",
        ]
        | list[
            Literal[
                "chasm",
                "corner-left",
                "corner-right",
                "finish",
                "saplings-a",
                "saplings-b",
                "snowdrift-a",
                "snowdrift-b",
                "start",
                "straight",
                "u-turn-left",
                "u-turn-right",
            ]
        ]
    ]
    """A course's name, or your own tiles from `start` to `finish`. By default, `nutcracker`."""
    flag: NotRequired[Literal["left", "right"]]
    """The side of the chequered flag, which breaks ties after the curves. By default, `left`."""
    strict_bonus: NotRequired[bool]
    """Whether the bonus is refused in round 1 and at speed 0. By default, it is not."""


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


class Sled(TypedDict):
    """A player's sled and cards."""

    at: Spot
    """Where it stands, or where it was wrecked."""
    left: int
    """The strength of the left dog."""
    right: int
    """The strength of the right dog."""
    brake: int
    """The strength of the brake."""
    cards_on: list[Literal["left", "right"]]
    """The dogs that hold a real card, rather than the 3 printed on the sled."""
    hand: list[int]
    """The dog cards in hand, ascending. Dents are counted apart."""
    dents: int
    """Each takes the place of a card in the hand, and the fifth wrecks the sled."""
    draw_pile: list[int]
    """The player's own draw pile, top card first."""
    discard_pile: list[int]
    """The player's own discards, the latest last."""
    out: int | None
    """The round in which it was wrecked; null while it races."""


class State(TypedDict):
    """A whole race, secrets included."""

    game: Literal["snow-tails"]
    """The game's id."""
    rules: Literal[1]
    """The version of the rules."""
    course: list[
        Literal[
            "chasm",
            "corner-left",
            "corner-right",
            "finish",
            "saplings-a",
            "saplings-b",
            "snowdrift-a",
            "snowdrift-b",
            "start",
            "straight",
            "u-turn-left",
            "u-turn-right",
        ]
    ]
    """The tiles, from `start` to `finish`."""
    flag: Literal["left", "right"]
    """The side of the chequered flag, which breaks ties once no curve is left."""
    strict_bonus: bool
    """Whether the bonus is refused in round 1 and at speed 0."""
    sleds: list[Sled]
    """The sleds, by seat."""
    round: int
    """The round, from 1."""
    phase: Literal["discard", "play"]
    """The type of action that the game waits for."""
    order: list[int]
    """The seats still to play this round. The first is to act."""
    felled: list[Spot]
    """The cells whose sapling is gone, in the order felled."""
    rng: Rng
    """The source of the shuffles."""
    result: Result | None
    """How the race ended; null until then."""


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


SpotInput: TypeAlias = Spot


class SledInput(TypedDict):
    """A player's sled and cards."""

    at: Spot
    """Where it stands, or where it was wrecked."""
    left: NotRequired[int]
    """The strength of the left dog. By default, `3`."""
    right: NotRequired[int]
    """The strength of the right dog. By default, `3`."""
    brake: NotRequired[int]
    """The strength of the brake. By default, `3`."""
    cards_on: NotRequired[Sequence[Literal["left", "right"]]]
    """The dogs that hold a real card, rather than the 3 printed on the sled. By default, `[]`."""
    hand: NotRequired[Sequence[int]]
    """The dog cards in hand, ascending. Dents are counted apart. By default, `[]`."""
    dents: NotRequired[int]
    """Each takes the place of a card in the hand, and the fifth wrecks the sled. By default,
    `0`."""
    draw_pile: NotRequired[Sequence[int]]
    """The player's own draw pile, top card first. By default, `[]`."""
    discard_pile: NotRequired[Sequence[int]]
    """The player's own discards, the latest last. By default, `[]`."""
    out: NotRequired[int | None]
    """The round in which it was wrecked; null while it races. By default, `null`."""


class StateInput(TypedDict):
    """A race as people write it: only the sleds and their places are required."""

    game: NotRequired[Literal["snow-tails"]]
    """The game's id. By default, `\"snow-tails\"`."""
    rules: NotRequired[Literal[1]]
    """The version of the rules. By default, `1`."""
    course: NotRequired[
        Literal[
            "bruces-nightmare",
            "hobbits-breakfast",
            "mountain-troll",
            "nutcracker",
            "riddler",
            "treemendous",
            "yquem",
        ]
        | Sequence[
            Literal[
                "chasm",
                "corner-left",
                "corner-right",
                "finish",
                "saplings-a",
                "saplings-b",
                "snowdrift-a",
                "snowdrift-b",
                "start",
                "straight",
                "u-turn-left",
                "u-turn-right",
            ]
        ]
    ]
    """A course's name, or the tiles from `start` to `finish`. By default, `nutcracker`."""
    flag: NotRequired[Literal["left", "right"]]
    """The side of the chequered flag. By default, `left`."""
    strict_bonus: NotRequired[bool]
    """Whether the bonus is refused in round 1 and at speed 0. By default, it is not."""
    sleds: Sequence[SledInput | Sled]
    """The sleds, by seat."""
    round: NotRequired[int]
    """The round. By default, 1."""
    phase: NotRequired[Literal["discard", "play"]]
    """The type of action that the game waits for. By default, `play`."""
    order: NotRequired[Sequence[int]]
    """The seats still to play this round. By default, all that race, the leader first."""
    felled: NotRequired[Sequence[Spot]]
    """The cells whose sapling is gone, in the order felled. By default, `[]`."""
    rng: NotRequired[RngInput | Rng]
    """The source of the shuffles. By default, a fresh seed."""
    result: NotRequired[Result | None]
    """How the race ended; null until then. By default, `null`."""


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
    ActionInput,
    Match,
    Update,
    Entry,
    Verdict,
    Record,
    StateInput | State,
    Options,
    MoveInput | Move,
    Position,
    Step,
    LegalMove,
    View,
    Move,
]

MatchClient: TypeAlias = _sync_match.MatchClient[ActionInput, Match, Update, Entry, Verdict, Record]

HostClient: TypeAlias = _sync_match.HostClient[ActionInput, Match, Update, Entry, Verdict, Record]

SeatClient: TypeAlias = _sync_match.SeatClient[ActionInput, Match, Update, Entry, Verdict, Record]

AsyncGameClient: TypeAlias = _async_game.AsyncGameClient[
    ActionInput,
    Match,
    Update,
    Entry,
    Verdict,
    Record,
    StateInput | State,
    Options,
    MoveInput | Move,
    Position,
    Step,
    LegalMove,
    View,
    Move,
]

AsyncMatchClient: TypeAlias = _async_match.AsyncMatchClient[
    ActionInput, Match, Update, Entry, Verdict, Record
]

AsyncHostClient: TypeAlias = _async_match.AsyncHostClient[
    ActionInput, Match, Update, Entry, Verdict, Record
]

AsyncSeatClient: TypeAlias = _async_match.AsyncSeatClient[
    ActionInput, Match, Update, Entry, Verdict, Record
]
