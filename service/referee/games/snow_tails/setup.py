"""The options, and the start of a race."""

from msgspec import UNSET, UnsetType

from ...engine.chance import Rng, shuffle
from ...engine.documents import Document
from ...engine.errors import InvalidInput
from .components import (
    DECK,
    DEFAULT_COURSE,
    DEFAULT_FLAG,
    FIRST_HANDS,
    Course,
    CourseName,
    Side,
    tiles_of,
)
from .state import Sled, State
from .track import race_order, starting_grid, track_of


class Options(Document, frozen=True):
    """The choices for a new race. Each may be left out."""

    course: CourseName | Course | UnsetType = UNSET
    """A course's name, or your own tiles from `start` to `finish`. By default, `nutcracker`."""
    flag: Side | UnsetType = UNSET
    """The side of the chequered flag, which breaks ties after the curves. By default, `left`."""
    strict_bonus: bool | UnsetType = UNSET
    """Whether the bonus is refused in round 1 and at speed 0. By default, it is not."""


def set_up(player_count: int, options: Options, rng: Rng) -> State:
    course = tiles_of(options.course or DEFAULT_COURSE, "options.course", InvalidInput)
    flag = options.flag or DEFAULT_FLAG
    track = track_of(course, flag)
    sleds = []
    for at, hand_size in zip(starting_grid(track), FIRST_HANDS[:player_count], strict=False):
        deck, rng = shuffle(rng, DECK)
        sleds.append(Sled(at, hand=tuple(sorted(deck[:hand_size])), draw_pile=deck[hand_size:]))
    return State(
        course=course,
        flag=flag,
        strict_bonus=options.strict_bonus is True,
        sleds=tuple(sleds),
        round=1,
        phase="play",
        order=race_order(track, sleds),
        felled=(),
        rng=rng,
    )
