"""The documents that all games share. Each game's own are in a module of its name.

Generated from the OpenAPI document by `make openapi`. Don't edit.
"""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

__all__ = [
    "About",
    "Cell",
    "Component",
    "FieldError",
    "GameEnded",
    "Illegal",
    "Layout",
    "MatchAborted",
    "MatchStarted",
    "Option",
    "PlayerOut",
    "Rating",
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
    "Standing",
    "StandingInput",
    "TurnStarted",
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


class FieldError(TypedDict):
    """What is wrong with one field."""

    path: str
    """The field, such as `state.players[1].position`. Empty for the body as a whole."""
    message: str
    """What is wrong with it."""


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


class Layout(TypedDict):
    """The board as polygons, in the same coordinates as the picture."""

    width: float
    """The width of the drawing."""
    height: float
    """The height of the drawing."""
    cells: list[Cell]
    """Every cell."""


class Result(TypedDict):
    """How a game ended."""

    reason: str
    """Why it ended. Each game lists its reasons under `endings`."""
    winners: list[int]
    """The seats that won, ascending. Empty if nobody did."""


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


class SeatRequest(TypedDict):
    """A seat to set out."""

    name: NotRequired[str | None]
    """A name to show: any text."""
    kind: NotRequired[Literal["player", "open", "bot"] | None]
    """`player` (the default) hands you its token; `open` waits for whoever joins."""
    level: NotRequired[Literal["random", "easy", "strong"] | None]
    """A bot's strength. Left out, `strong`."""


ResultInput: TypeAlias = Result

StandingInput: TypeAlias = Standing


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


class Rating(TypedDict):
    """A player's skill, as OpenSkill's Plackett-Luce model estimates it."""

    mu: float
    """The estimate. A new player starts at 25."""
    sigma: float
    """Its uncertainty. A new player starts at 25/3."""
    ordinal: float
    """`mu` less three times `sigma`: a cautious figure to sort by."""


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


class TurnStarted(TypedDict):
    """A seat's turn begins."""

    type: Literal["turn_started"]
    """Always `turn_started`."""
    seat: int
    """Whose turn it is."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class Reshuffled(TypedDict):
    """A discard pile was shuffled, and became the draw pile."""

    type: Literal["reshuffled"]
    """Always `reshuffled`."""
    seat: int | None
    """Whose pile it is; null for a common pile."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class PlayerOut(TypedDict):
    """A player is out of the game."""

    type: Literal["player_out"]
    """Always `player_out`."""
    seat: int
    """Who is out."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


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


class MatchStarted(TypedDict):
    """The last open seat was taken, and play begins."""

    type: Literal["match_started"]
    """Always `match_started`."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class MatchAborted(TypedDict):
    """The match ended without a result."""

    type: Literal["match_aborted"]
    """Always `match_aborted`."""
    reason: str
    """`host`, `abandoned` (it can't go on without whoever left) or `too_long`."""
    text: NotRequired[str]
    """What happened and why, in a sentence of plain text. Only with `lang`."""


class Illegal(TypedDict):
    """The verdict on an action that would be refused."""

    legal: Literal[False]
    """Always false."""
    code: str
    """The rule that it breaks: one of the game's `refusals`."""
    detail: str
    """Why, in a sentence about this very position. For people; it may change."""


class RngInput(TypedDict):
    """The source of all chance in a game. Secret: whoever knows it knows every shuffle."""

    seed: str
    """Any text."""
    draws: NotRequired[int]
    """How many numbers have been drawn so far. By default, `0`."""


class Rng(TypedDict):
    """The source of all chance in a game. Secret: whoever knows it knows every shuffle."""

    seed: str
    """Any text."""
    draws: int
    """How many numbers have been drawn so far."""
