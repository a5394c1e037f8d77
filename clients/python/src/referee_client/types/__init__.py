"""The documents that all games share. Each game's own are in a module of its name.

Generated from the OpenAPI document by `make openapi`. Don't edit.
"""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

__all__ = [
    "About",
    "AppEvent",
    "BotSeated",
    "Catalogue",
    "Cell",
    "Changed",
    "ChartPoint",
    "Component",
    "Created",
    "EarlierRatingInput",
    "Entry",
    "Evaluation",
    "EventPage",
    "FieldError",
    "GameEnded",
    "Health",
    "Illegal",
    "Invitation",
    "Joined",
    "Layout",
    "Legal",
    "LegalMove",
    "LegalMoves",
    "Log",
    "Match",
    "MatchAborted",
    "MatchPage",
    "MatchPaused",
    "MatchResumed",
    "MatchStarted",
    "MatchSummary",
    "Move",
    "MoveInput",
    "MovesUndone",
    "Option",
    "Outcome",
    "Pairings",
    "PastPosition",
    "PendingUndo",
    "PlayerOut",
    "PointsForSizeInput",
    "Position",
    "Problem",
    "RatedAction",
    "Rating",
    "Record",
    "Rematch",
    "RematchCreated",
    "ReportedOutcomeInput",
    "Reshuffled",
    "Result",
    "ResultInput",
    "Review",
    "ReviewedMove",
    "Rng",
    "RngInput",
    "Rule",
    "Score",
    "Seat",
    "SeatChanged",
    "SeatJoined",
    "SeatLeft",
    "SeatRequest",
    "SeatResigned",
    "Section",
    "SeriesMatchInput",
    "SeriesRow",
    "SeriesTable",
    "Standing",
    "StandingInput",
    "Step",
    "TurnStarted",
    "TurningPoint",
    "UndoAgreed",
    "UndoDeclined",
    "UndoRequested",
    "UnknownEvent",
    "Update",
    "Verdict",
    "ViewAnswer",
]


class Option(TypedDict):
    """One of the `options` that a game takes."""

    name: str
    """The option's name."""
    description: str
    """What it changes."""
    default: Any
    """Its value when left out; null where that depends on other choices."""
    choices: list[str | int | bool]
    """The values to offer in a form. Empty for an option that takes a whole component."""
    title: NotRequired[str]
    """Its name as a form shows it. Only with `lang`."""
    labels: NotRequired[list[str]]
    """What a form shows for each of `choices`, in the same order. Only with `lang`."""


class Component(TypedDict):
    """A default component or figure, and where it comes from."""

    name: str
    """The component's name."""
    origin: Literal["house", "outside", "rulebook", "ruling"]
    """`rulebook` is the publisher's; `ruling` settles what the rulebook leaves open; `house`
    is a figure of ours; `outside` comes from public descriptions of the game."""
    description: str
    """What it is."""
    value: Any
    """Its data."""


class Rule(TypedDict):
    """A stable code, and what it stands for."""

    code: str
    """The code, as the service sends it."""
    rule: str
    """The rule, in a sentence."""


class Section(TypedDict):
    """One part of a game's lesson."""

    title: str
    """Its heading."""
    text: str
    """Plain text. A line break separates paragraphs."""


class About(TypedDict):
    """A game, as the catalogue describes it."""

    id: str
    """The game's id, as in its routes."""
    name: str
    """Its published name."""
    authors: list[str]
    """Who designed it."""
    publisher: str | None
    """Who published it, where our sources say."""
    summary: str
    """The game in a sentence or two."""
    rules: list[int]
    """The versions of the rules that can be played; the last is the default."""
    player_counts: list[int]
    """How many may play."""
    options: list[Option]
    """The options that a new game takes."""
    components: list[Component]
    """The default components, each with its origin."""
    refusals: list[Rule]
    """Every code with which an action may be refused."""
    endings: list[Rule]
    """Every `reason` that a result may give."""
    cooperative: bool
    """Whether the players win or lose together."""
    how_to_play: NotRequired[list[Section]]
    """Teaches the game with its default options. Only with `lang`."""


class Seat(TypedDict):
    """Who sits in a seat."""

    name: str | None
    """Their name, if they gave one. It is any text: escape it when you show it."""
    kind: Literal["bot", "open", "player"]
    """A person, a seat that is still free, or a bot."""
    level: Literal["easy", "random", "strong"] | None
    """A bot's strength; null for others."""
    left: bool
    """True where a bot has taken over from someone who left."""
    auto: list[Literal["forced", "routine"]]
    """The seat's standing orders: the kinds of move that are played for it."""
    timeouts: int
    """How many times its time has run out, in all."""
    forfeited: bool
    """Whether it has forfeited, and so ranks last and can't win."""
    resigned: bool
    """Whether its occupant has resigned. Their token then reads as a spectator's."""
    reserved: bool
    """True for an open seat of a rematch that is kept for someone, so that `join` skips it."""
    player_id: NotRequired[str | None]
    """The app's own id for the player. Only the app that owns the match is shown it."""


class Standing(TypedDict):
    """Where one seat stands."""

    seat: int
    """The seat, from 0."""
    rank: int
    """1 is the best. Equal seats share the better rank."""
    out: bool
    """Whether the seat is out of the game."""
    progress: float
    """From 0 at the start to 1 at the finish."""


class PendingUndo(TypedDict):
    """An undo that waits for everyone who is still playing to agree."""

    move_version: int
    """The version of the first move to undo."""
    agreed: list[int]
    """The seats that have asked for it or agreed, ascending."""


class Outcome(TypedDict):
    """How a match ended for each seat, with forfeits taken into account."""

    reason: str
    """The reason in the game's result, or `forfeit` if the game itself didn't reach an end."""
    ranks: list[int]
    """Each seat's rank, by seat. 1 is the best, and equal seats share the better rank."""
    winners: list[int]
    """The seats that won, ascending. Empty if nobody did."""
    out: list[int]
    """The seats that the rules put out of the game, ascending."""
    forfeited: list[int]
    """The seats that forfeited, ascending. They rank last, and never win."""
    undos: int
    """How many times the players agreed to undo moves."""


class MatchSummary(TypedDict):
    """A stored match, without anything that depends on the game's types."""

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


class AppEvent(TypedDict):
    """Something that happened to one of an app's matches."""

    id: str
    """Unique. A webhook that is sent again has the same id."""
    type: str
    """`match.created`, `match.turn`, `match.updated`, `match.ended` or `match.deleted`. More
    may be added."""
    timestamp: str
    """When it happened."""
    sequence: int
    """1, 2, 3… within the match. Webhooks may arrive in another order."""
    seats: NotRequired[list[int]]
    """With `match.turn`: the seats whose people have a new decision to make."""
    data: MatchSummary
    """The match after the change, with null for every name."""


class BotSeated(TypedDict):
    """The host started the match, and a bot took a seat that was still open."""

    type: Literal["bot_seated"]
    """Always `bot_seated`."""
    seat: int
    """The seat taken."""
    level: Literal["easy", "random", "strong"]
    """The bot's strength."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class Catalogue(TypedDict):
    """The games that this server referees."""

    games: list[About]
    """Each game's description."""


class Cell(TypedDict):
    """One cell of the board."""

    id: str
    """Stable: the position as text, or `tile-lane-cell`."""
    kind: str
    """What sort of cell it is. Each game's page lists its kinds."""
    label: str
    """A short text to show on it. May be empty."""
    polygon: list[list[float]]
    """Its corners in order, as x (rightward) and y (downward)."""


class Changed(TypedDict):
    """A match after a change."""

    match: MatchSummary
    """The match as it is now."""


class ChartPoint(TypedDict):
    """Everyone's chances at one moment, as a spectator could judge them."""

    index: int
    """How many moves had been played. So this is the position before the move with this index."""
    win_chances: list[float]
    """Each seat's chance of winning, in seat order."""


class EarlierRatingInput(TypedDict):
    """A player's rating before the first of the matches."""

    player: str
    """Your id for the player."""
    mu: float
    """The `mu` of an earlier answer."""
    sigma: float
    """The `sigma` of an earlier answer."""
    ordinal: NotRequired[float]
    """Ignored. It is taken so that an earlier `rating` can be passed on whole."""


class EventPage(TypedDict):
    """A page of an app's feed."""

    events: list[AppEvent]
    """Each match's events are in order. Empty if there is nothing new."""
    cursor: str
    """Send it as `after` for what follows. Keep it even when there are no events."""


class FieldError(TypedDict):
    """What is wrong with one field."""

    path: str
    """The field, such as `state.players[1].position`. Empty for the body as a whole."""
    message: str
    """What is wrong with it."""


class GameEnded(TypedDict):
    """The game is over."""

    type: Literal["game_ended"]
    """Always `game_ended`."""
    reason: str
    """Why it ended, as in the state's `result`."""
    winners: list[int]
    """The seats that won. Empty if nobody did."""
    runner_up: NotRequired[int]
    """The seat that came second, in a game that is won by comparing the seats."""
    margin: NotRequired[float]
    """The winner's lead over the runner-up, in the game's own unit. 0 if they ended level."""
    tie_break: NotRequired[str]
    """The rule that decided between them, if they ended level. The game's page lists them."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class Health(TypedDict):
    """A check that passed."""

    status: str
    """Always `ok`."""


class Illegal(TypedDict):
    """The verdict on an action that would be refused."""

    legal: Literal[False]
    """Always false."""
    code: str
    """The rule that it breaks: one of the game's `refusals`."""
    detail: str
    """Why, in a sentence about this very position. For people; it may change."""


class Invitation(TypedDict):
    """A way to bring a seat to another device."""

    code: str
    """Send it to `join` as `invite`. It works once, and is never shown again."""
    expires_at: str
    """When it stops working."""


class Layout(TypedDict):
    """The board as polygons, in the same coordinates as the picture."""

    width: float
    """The width of the drawing."""
    height: float
    """The height of the drawing."""
    cells: list[Cell]
    """Every cell."""


class MatchAborted(TypedDict):
    """The match ended without a result."""

    type: Literal["match_aborted"]
    """Always `match_aborted`."""
    reason: str
    """`host`, `abandoned` (it can't go on without whoever left), `forfeit` or `too_long`."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class MatchPage(TypedDict):
    """A page of an app's matches."""

    matches: list[MatchSummary]
    """Newest first, by creation."""
    cursor: str | None
    """Send it with the same filters for the next page. Null at the end."""


class MatchPaused(TypedDict):
    """The host stopped the clock."""

    type: Literal["match_paused"]
    """Always `match_paused`."""
    handover: bool
    """True if it was only to pass a shared screen. A person's next move then restarts it."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class MatchResumed(TypedDict):
    """The host restarted the clock."""

    type: Literal["match_resumed"]
    """Always `match_resumed`."""
    handover: bool
    """True if it was stopped only to pass a shared screen."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class MatchStarted(TypedDict):
    """Every seat is taken, and play begins."""

    type: Literal["match_started"]
    """Always `match_started`."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class MovesUndone(TypedDict):
    """Everyone agreed, and the position is back to what it was before a move."""

    type: Literal["moves_undone"]
    """Always `moves_undone`."""
    move_version: int
    """The version of the first move that was undone. Every later move was undone with it."""
    count: int
    """How many moves were undone."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class Pairings(TypedDict):
    """The next round."""

    tables: list[list[str]]
    """Each table's players, in seat order. With `swiss`, the leaders' table comes first."""
    byes: list[str]
    """Who sits this round out. It is empty, unless someone would be alone at a table."""


class PlayerOut(TypedDict):
    """A player is out of the game."""

    type: Literal["player_out"]
    """Always `player_out`."""
    seat: int
    """Who is out."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class PointsForSizeInput(TypedDict):
    """The points at tables of one size."""

    size: int
    """How many players such a table has."""
    points: Sequence[int]
    """What each rank earns there, from the first."""


class Problem(TypedDict):
    """A refusal (RFC 9457). Nothing was changed, unless `code` is `store_unavailable`."""

    type: str
    """Always `about:blank`: `code` tells refusals apart."""
    title: str
    """The HTTP status, in words."""
    status: int
    """The HTTP status."""
    code: str
    """The stable name of the refusal, or of the rule that was broken. More may be added."""
    detail: str
    """Why, in a sentence. For people; it may change."""
    errors: NotRequired[list[FieldError]]
    """The fields at fault, with `invalid_request` and `invalid_state`."""
    move_index: NotRequired[int]
    """Which move of a replay was illegal, from 0."""


class Rating(TypedDict):
    """A player's skill, as OpenSkill's Plackett-Luce model estimates it."""

    mu: float
    """The estimate. A new player starts at 25."""
    sigma: float
    """Its uncertainty. A new player starts at 25/3."""
    ordinal: float
    """`mu` less three times `sigma`: a cautious figure to sort by."""


class Rematch(TypedDict):
    """A seat in a rematch. The token that asked for it now works there too."""

    match: MatchSummary
    """The new match."""
    seat: int
    """The caller's seat in it."""


class RematchCreated(TypedDict):
    """Someone asked to play again, and the new match is ready."""

    type: Literal["rematch_created"]
    """Always `rematch_created`."""
    seat: int
    """Who asked first."""
    rematch_id: str
    """The new match's id."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class ReportedOutcomeInput(TypedDict):
    """How a match ended. A stored match's `outcome` can be passed on whole."""

    ranks: Sequence[int]
    """Each seat's rank, by seat. 1 is the best, and equal seats have the same rank."""
    winners: NotRequired[Sequence[int]]
    """The seats that won. Left out, those that rank first. If it is empty, nobody earns
    points."""
    out: NotRequired[Sequence[int]]
    """Seats that the rules put out of the game. They earn nothing, unless they won. By
    default, `[]`."""
    forfeited: NotRequired[Sequence[int]]
    """Seats that forfeited. They rank last and earn nothing, and the others close up. By
    default, `[]`."""
    reason: NotRequired[str]
    """Why the match ended. It doesn't affect the score."""
    undos: NotRequired[int]
    """How many times moves were undone. It doesn't affect the score."""


class Reshuffled(TypedDict):
    """A discard pile was shuffled, and became the draw pile."""

    type: Literal["reshuffled"]
    """Always `reshuffled`."""
    seat: int | None
    """Whose pile it is; null for a common pile."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class Result(TypedDict):
    """How a game ended."""

    reason: str
    """Why it ended. Each game lists its reasons under `endings`."""
    winners: list[int]
    """The seats that won, ascending. Empty if nobody did."""


ResultInput: TypeAlias = Result


class Rng(TypedDict):
    """The source of all chance in a game. Secret: whoever knows it knows every shuffle."""

    seed: str
    """Any text."""
    draws: int
    """How many numbers have been drawn so far."""


class RngInput(TypedDict):
    """The source of all chance in a game. Secret: whoever knows it knows every shuffle."""

    seed: str
    """Any text."""
    draws: NotRequired[int]
    """How many numbers have been drawn so far. By default, `0`."""


class Score(TypedDict):
    """Where a game stands."""

    result: Result | None
    """How it ended; null while it goes on."""
    standings: list[Standing]
    """One row per seat, in seat order."""


class SeatChanged(TypedDict):
    """A seat's name or its standing orders changed."""

    type: Literal["seat_changed"]
    """Always `seat_changed`."""
    seat: int
    """The seat."""
    name: str | None
    """Its name from now on."""
    auto: list[Literal["forced", "routine"]]
    """Its standing orders from now on."""
    renamed: bool
    """Whether the name changed. If not, the standing orders did."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class SeatJoined(TypedDict):
    """Someone took an open seat."""

    type: Literal["seat_joined"]
    """Always `seat_joined`."""
    seat: int
    """The seat taken."""
    name: str | None
    """Their name, if they gave one."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class SeatLeft(TypedDict):
    """Someone gave up their seat, or was removed from it if the entry's cause is `host`."""

    type: Literal["seat_left"]
    """Always `seat_left`."""
    seat: int
    """The seat given up."""
    during_play: NotRequired[bool]
    """True if the match had started, so the seat keeps its name. Logs from 1.0.0 lack it."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class SeatResigned(TypedDict):
    """Someone resigned, or reached `forfeit_after` if the entry's cause is `timeout`."""

    type: Literal["seat_resigned"]
    """Always `seat_resigned`."""
    seat: int
    """The seat that resigned."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


StandingInput: TypeAlias = Standing


class SeriesMatchInput(TypedDict):
    """One match of a series: `players`, with either `outcome`, or `result` and `standings`."""

    players: Sequence[str]
    """Your own ids for the players, by seat, none twice."""
    result: NotRequired[Result | None]
    """The game's result. A match whose result is null isn't counted."""
    standings: NotRequired[Sequence[Standing]]
    """The game's standings: one row per seat, in seat order."""
    forfeited: NotRequired[Sequence[int]]
    """Seats that earn nothing, wherever they ended. By default, `[]`."""
    outcome: NotRequired[ReportedOutcomeInput | Outcome | None]
    """The match's outcome. A match whose outcome is null isn't counted."""


class SeriesRow(TypedDict):
    """One player's total."""

    player: str
    """Your id for the player."""
    rank: int
    """By points, then by the tie-breaks. Equal players share the better rank."""
    points: int
    """Points earned."""
    wins: int
    """Matches won."""
    played: int
    """Matches that were counted."""
    rating: Rating
    """The player's rating after the last match. It doesn't affect the rank."""


class SeriesTable(TypedDict):
    """The state of a series."""

    table: list[SeriesRow]
    """Everyone who played a counted match, best first."""


class TurnStarted(TypedDict):
    """A seat's turn begins."""

    type: Literal["turn_started"]
    """Always `turn_started`."""
    seat: int
    """Whose turn it is."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class TurningPoint(TypedDict):
    """A step of the chart over which the chances changed sharply, by skill or by luck."""

    index: int
    """The step's first move. It is the only one, unless the chart is thinned."""
    to_index: int
    """The `index` of the chart's point at which the step ends."""
    seat: int
    """Who played the step's first move."""
    changes: list[float]
    """What each seat's chance gained or lost, in seat order."""
    text: NotRequired[str]
    """What happened, and what it changed. Only with `lang`."""


class UndoAgreed(TypedDict):
    """Someone agreed to the undo that was asked for."""

    type: Literal["undo_agreed"]
    """Always `undo_agreed`."""
    seat: int
    """Who agreed."""
    move_version: int
    """The version of the first move to undo."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class UndoDeclined(TypedDict):
    """Someone declined the request to undo, or withdrew it."""

    type: Literal["undo_declined"]
    """Always `undo_declined`."""
    seat: int
    """Who did."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class UndoRequested(TypedDict):
    """Someone asked to undo a move, and all that followed it."""

    type: Literal["undo_requested"]
    """Always `undo_requested`."""
    seat: int
    """Who asked."""
    move_version: int
    """The version of the first move to undo."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


UnknownEvent: TypeAlias = dict[str, Any]
"""An event of a type that was added after this document. On one, redraw."""


class LegalMove(TypedDict):
    """An action that a seat may take now."""

    seat: int
    """The seat that may act."""
    action: Any
    """The action, ready to be sent back."""
    preview: NotRequired[list[Any]]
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
    view: Any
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
    events: list[Any]
    """What happened, in order."""
    text: NotRequired[str]
    """Why the seat didn't move itself: a timeout or a standing order. Only with `lang`."""


class RatedAction(TypedDict):
    """An action, and what it is worth."""

    action: Any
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
    preview: list[Any]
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
    action: Any
    """What it does."""
    label: NotRequired[str]
    """The action in a few words, on a suggestion with `lang`. It is ignored when sent back."""
    preview: NotRequired[list[Any]]
    """Never sent, and ignored: it lets a legal move be sent back whole."""


MoveInput: TypeAlias = Move


class PastPosition(TypedDict):
    """A match's position at one version, as the reader could know it then."""

    version: int
    """The version."""
    view: Any
    """The position. Before the start, everyone gets the spectator's."""
    to_act: list[int]
    """The seats that the match waited for."""
    standings: list[Standing]
    """One row per seat, in seat order."""


class Position(TypedDict):
    """A state, and what follows from it."""

    state: Any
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
    options: Any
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
    action: Any
    """What was played."""
    win_chance: float
    """The seat's chance of winning with that action."""
    best: Any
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


class Step(TypedDict):
    """The position after an action, and how it came about."""

    state: Any
    """Everything about the game, secrets included. Send it back unaltered."""
    to_act: list[int]
    """The seats that the game waits for. Empty exactly when it is over."""
    standings: list[Standing]
    """One row per seat, in seat order."""
    legal_actions: NotRequired[list[LegalMove]]
    """Every seat's legal actions. Only with `with_legal_actions`."""
    prompt: NotRequired[str]
    """What the game waits for, or how it ended, as a spectator is told. Only with `lang`."""
    events: list[Any]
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

    view: Any
    """The state as the seat, or a spectator, may know it."""


class SeatRequest(TypedDict):
    """A seat to set out."""

    name: NotRequired[str | None]
    """A name to show: any text. One with nothing to see means no name."""
    kind: NotRequired[Literal["player", "open", "bot"] | None]
    """`player` (the default) hands you its token; `open` waits for whoever joins."""
    level: NotRequired[Literal["random", "easy", "strong"] | None]
    """A bot's strength. Left out, `strong`."""
    auto: NotRequired[Sequence[Literal["forced", "routine"]] | None]
    """Standing orders. `forced` plays when anyone could tell that there is only one legal
    action, and `routine` answers what the game calls routine."""
    player_id: NotRequired[str | None]
    """The app's own id for the player. It needs an app's key, and no two seats share one."""
