"""What the catalogue says about a game."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import UNSET, UnsetType

from .documents import Document

Origin = Literal["rulebook", "ruling", "house", "outside"]


class Rule(Document, frozen=True):
    """A stable code, and what it stands for."""

    code: str
    """The code, as the service sends it."""
    rule: str
    """The rule, in a sentence."""


class Option(Document, frozen=True):
    """One of the `options` that a game takes."""

    name: str
    """The option's name."""
    description: str
    """What it changes."""
    default: Any
    """Its value when left out; null where that depends on other choices."""
    choices: tuple[str | int | bool, ...]
    """The values to offer in a form. Empty for an option that takes a whole component."""
    title: str | UnsetType = UNSET
    """Its name as a form shows it. Only with `lang`."""
    labels: tuple[str, ...] | UnsetType = UNSET
    """What a form shows for each of `choices`, in the same order. Only with `lang`."""


class Component(Document, frozen=True):
    """A default component or figure, and where it comes from."""

    name: str
    """The component's name."""
    origin: Origin
    """`rulebook` is the publisher's; `ruling` settles what the rulebook leaves open; `house` is
    a figure of ours; `outside` comes from public descriptions of the game."""
    description: str
    """What it is."""
    value: Any
    """Its data."""


class Section(Document, frozen=True):
    """One part of a game's lesson."""

    title: str
    """Its heading."""
    text: str
    """Plain text. A line break separates paragraphs."""


class About(Document, frozen=True):
    """A game, as the catalogue describes it."""

    id: str
    """The game's id, as in its routes."""
    name: str
    """Its published name."""
    authors: tuple[str, ...]
    """Who designed it."""
    publisher: str | None
    """Who published it, where our sources say."""
    summary: str
    """The game in a sentence or two."""
    rules: tuple[int, ...]
    """The versions of the rules that can be played; the last is the default."""
    player_counts: tuple[int, ...]
    """How many may play."""
    options: tuple[Option, ...]
    """The options that a new game takes."""
    components: tuple[Component, ...]
    """The default components, each with its origin."""
    refusals: tuple[Rule, ...]
    """Every code with which an action may be refused."""
    endings: tuple[Rule, ...]
    """Every `reason` that a result may give."""
    cooperative: bool = False
    """Whether the players win or lose together."""
    how_to_play: tuple[Section, ...] | UnsetType = UNSET
    """Teaches the game with its default options. Only with `lang`."""


def describe_counts(counts: Sequence[int]) -> str:
    """Such as "2 to 4 players", "2 or 4 players" or "1 player"."""
    *others, most = counts
    if not others:
        return "1 player" if most == 1 else f"{most} players"
    if len(counts) == most - others[0] + 1:
        return f"{others[0]} to {most} players"
    return f"{', '.join(map(str, others))} or {most} players"


TURN_REFUSALS = (
    Rule("game_over", "Nothing can be played once the game has a result."),
    Rule("not_your_turn", "Only a seat that the game is waiting for may act."),
    Rule("wrong_phase", "The seat is to act, but the game waits for another kind of action."),
)
