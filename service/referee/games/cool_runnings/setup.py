"""The options, and the table as it stands before the first turn."""

from itertools import chain
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict

from ...engine.chance import Rng, shuffle
from ...engine.documents import Document
from ...engine.errors import InvalidInput
from .components import (
    DECK,
    FINISH_SECTION,
    HAND_SIZE,
    MAX_CARDS,
    MELT,
    SECTIONS,
    Card,
    Loss,
    Melt,
    Melting,
    Track,
)
from .state import Player, State


class MeltChanges(Document, frozen=True):
    """Any part of the melt table, in microlitres. What is left out keeps its house figure."""

    air: Loss | UnsetType = UNSET
    """Lost by every cube in the race at the end of each turn."""
    polish: Loss | UnsetType = UNSET
    """Lost to a `polish` hit."""
    squeeze: Loss | UnsetType = UNSET
    """Lost to a `squeeze` hit."""
    breath: Loss | UnsetType = UNSET
    """Lost to a `breath` hit."""
    shower: Loss | UnsetType = UNSET
    """Lost to a `shower` hit."""
    guess: Loss | UnsetType = UNSET
    """Lost at each guess, right or wrong, after a `guess` hit."""
    salt: Loss | UnsetType = UNSET
    """Lost to a `salt` hit."""
    pool: Loss | UnsetType = UNSET
    """Lost to a `pool` hit."""


class Options(Document, frozen=True):
    """How a race is set up. Every option may be left out."""

    sections: Annotated[int, Meta(ge=3, le=5)] | UnsetType = UNSET
    """How many sections come before the finish section: 5, or 3 or 4 on a hot day."""
    melting: Melting | UnsetType = UNSET
    """`simulated` (the default), or `reported` for real cubes, whose owners say when they melt."""
    melt: MeltChanges | UnsetType = UNSET
    """Changes to what simulated melting costs."""
    track: Track | UnsetType = UNSET
    """Your own cells, first to last. Not with `sections`."""
    deck: Annotated[tuple[Card, ...], Meta(min_length=20, max_length=MAX_CARDS)] | UnsetType = UNSET
    """Your own cards. They are shuffled."""


def set_up(player_count: int, options: Options, rng: Rng) -> State:
    track, rng = _lay_track(options, rng)
    deck, rng = shuffle(rng, options.deck or DECK)
    dealt = player_count * HAND_SIZE
    return State(
        track=track,
        players=tuple(Player(hand=deck[at : at + HAND_SIZE]) for at in range(0, dealt, HAND_SIZE)),
        draw_pile=deck[dealt:],
        melting=options.melting or "simulated",
        melt=_melt_table(options.melt),
        rng=rng,
    )


def _lay_track(options: Options, rng: Rng) -> tuple[Track, Rng]:
    if options.track is UNSET:
        sections, rng = shuffle(rng, SECTIONS)
        return (*chain(*sections[: options.sections or len(SECTIONS)]), *FINISH_SECTION), rng
    if options.sections is not UNSET:
        message = "A track of your own has no sections: give `track` or `sections`, not both."
        raise InvalidInput("options.sections", message)
    return options.track, rng


def _melt_table(changes: MeltChanges | UnsetType) -> Melt:
    if changes is UNSET:
        return MELT
    return Melt(**{cause: loss for cause, loss in asdict(changes).items() if loss is not UNSET})
