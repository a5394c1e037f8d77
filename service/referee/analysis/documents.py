"""What an evaluation and a review say."""

from typing import Annotated, Generic, TypeVar

from msgspec import UNSET, Meta, UnsetType

from ..engine.analysis import Method
from ..engine.documents import Document, Seat

ActionT = TypeVar("ActionT")

Chance = Annotated[float, Meta(ge=0, le=1)]


class RatedAction(Document, Generic[ActionT], frozen=True):
    """An action, and what it is worth."""

    action: ActionT
    """One of the seat's legal actions."""
    win_chance: Chance
    """The seat's chance of winning if it takes this action."""
    label: str | UnsetType = UNSET
    """The action in a few words. Only with `lang`."""


class Evaluation(Document, Generic[ActionT], frozen=True):
    """A position, as one seat or a spectator may judge it, supposing good play by all."""

    win_chances: tuple[Chance, ...]
    """Each seat's chance of winning, in seat order."""
    actions: tuple[RatedAction[ActionT], ...]
    """What the seat may choose, best first. Empty for a spectator, and for a seat that is not to
    act. A report of a real die or cube is no choice, and is left out."""
    method: Method
    """How the chances were found. `value_function` is the most accurate, `playouts` is an estimate
    from samples, `standings` is a guess from the seats' progress, and `result` is a game's end."""
    text: str | UnsetType = UNSET
    """Each seat's chance, in a sentence. Only with `lang`."""


class ReviewedMove(Document, Generic[ActionT], frozen=True):
    """A move that had an alternative, judged by what its player could know."""

    index: int
    """Its place in the Record's `moves`, from 0."""
    seat: Seat
    """Who played it."""
    action: ActionT
    """What was played."""
    win_chance: Chance
    """The seat's chance of winning with that action."""
    best: ActionT
    """The best action. It is the one played, if none was better."""
    best_win_chance: Chance
    """The seat's chance of winning with the best action."""
    method: Method
    """How the chances were found, as in an evaluation."""
    label: str | UnsetType = UNSET
    """What was played, in a few words. Only with `lang`."""
    best_label: str | UnsetType = UNSET
    """The best action, in a few words. Only with `lang`."""
    text: str | UnsetType = UNSET
    """The verdict on the move, in a sentence. Only with `lang`."""


class ChartPoint(Document, frozen=True):
    """Everyone's chances at one moment, as a spectator could judge them."""

    index: int
    """How many moves had been played. So this is the position before the move with this index."""
    win_chances: tuple[Chance, ...]
    """Each seat's chance of winning, in seat order."""


class TurningPoint(Document, frozen=True):
    """A step of the chart over which the chances changed sharply, by skill or by luck."""

    index: int
    """The step's first move. It is the only one, unless the chart is thinned."""
    to_index: int
    """The `index` of the chart's point at which the step ends."""
    seat: Seat
    """Who played the step's first move."""
    changes: tuple[Annotated[float, Meta(ge=-1, le=1)], ...]
    """What each seat's chance gained or lost, in seat order."""
    text: str | UnsetType = UNSET
    """What happened, and what it changed. Only with `lang`."""


class Review(Document, Generic[ActionT], frozen=True):
    """One page of a game's review."""

    moves: tuple[ReviewedMove[ActionT], ...]
    """The moves that had an alternative, in order."""
    more: bool
    """Whether another page follows. Ask for it with the last move's `index` as `after_index`."""
    chart: tuple[ChartPoint, ...]
    """The whole game, from its start to its last position. A long game is thinned. Only
    the first page has it."""
    turning_points: tuple[TurningPoint, ...]
    """Where the game was won and lost: up to three steps of the chart, the sharpest first. Only
    the first page has them."""
