"""The documents that all games share. Each game's own are in a module of its name.

Generated from the OpenAPI document by `make openapi`. Don't edit.
"""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

__all__ = [
    "About",
    "Catalogue",
    "Cell",
    "Component",
    "Created",
    "EarlierRatingInput",
    "Entry",
    "FieldError",
    "GameEnded",
    "Health",
    "Illegal",
    "Joined",
    "Layout",
    "Legal",
    "LegalMove",
    "LegalMoves",
    "Log",
    "Match",
    "MatchAborted",
    "MatchStarted",
    "Move",
    "MoveInput",
    "Option",
    "Pairings",
    "PlayerOut",
    "PointsForSizeInput",
    "Position",
    "Problem",
    "Rating",
    "Record",
    "ReportedOutcomeInput",
    "Reshuffled",
    "Result",
    "ResultInput",
    "Rng",
    "RngInput",
    "Rule",
    "Score",
    "Seat",
    "SeatJoined",
    "SeatLeft",
    "SeatRequest",
    "Section",
    "SeriesMatchInput",
    "SeriesRow",
    "SeriesTable",
    "Standing",
    "StandingInput",
    "Step",
    "TurnStarted",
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
    """`host`, `abandoned` (it can't go on without whoever left) or `too_long`."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class MatchStarted(TypedDict):
    """The last open seat was taken, and play begins."""

    type: Literal["match_started"]
    """Always `match_started`."""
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


class Score(TypedDict):
    """Where a game stands."""

    result: Result | None
    """How it ended; null while it goes on."""
    standings: list[Standing]
    """One row per seat, in seat order."""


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
    """Someone gave up their seat."""

    type: Literal["seat_left"]
    """Always `seat_left`."""
    seat: int
    """The seat given up."""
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
    outcome: NotRequired[ReportedOutcomeInput | None]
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


class LegalMove(TypedDict):
    """An action that a seat may take now."""

    seat: int
    """The seat that may act."""
    action: Any
    """The action, ready to be sent back."""
    preview: NotRequired[list[Any]]
    """Its events up to the first that depends on chance. Only when previews were asked for."""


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
    you: int | None
    """The reader's seat; null for a spectator or the host."""
    view: Any
    """The position. While the match is waiting, everyone gets the spectator's."""
    to_act: list[int]
    """The seats that the match waits for. Empty unless it is playing."""
    legal_actions: list[LegalMove]
    """What the reader may do now."""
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


class Created(TypedDict):
    """A new match and its tokens, which are never shown again."""

    match: Match
    """The match as a spectator sees it."""
    host_token: str
    """Allows aborting and deleting the match."""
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
    """`player`, `bot`, `timeout` or `host`. More may be added."""
    events: list[Any]
    """What happened, in order."""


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
    events: list[Any]
    """What the action did, in order, with nothing hidden."""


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
    """A name to show: any text."""
    kind: NotRequired[Literal["player", "open", "bot"] | None]
    """`player` (the default) hands you its token; `open` waits for whoever joins."""
    level: NotRequired[Literal["random", "easy", "strong"] | None]
    """A bot's strength. Left out, `strong`."""
