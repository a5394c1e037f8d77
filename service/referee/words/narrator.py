"""Puts labels on legal actions, texts on events and a prompt on a match."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, Protocol, Self, TypeVar, get_args

from msgspec import UNSET, Struct, UnsetType
from msgspec.json import encode
from msgspec.structs import replace

from ..engine.errors import IllegalAction
from ..engine.events import Event
from ..engine.game import AnyGame
from ..matches.documents import Entry, LegalMove, Match
from ..matches.events import MatchEvent
from .match_events import match_sentence
from .prompts import match_prompt
from .refusals import refusal_in_words

DocumentT = TypeVar("DocumentT", bound=Struct)
AnyMove = LegalMove[Any, Any]

_MATCH_EVENTS = frozenset(get_args(MatchEvent))


class AnySeat(Protocol):
    @property
    def name(self) -> str | None: ...


class Narrator:
    """Words one game's documents in one language, with the names of one table."""

    def __init__(self, game: AnyGame, language: str, names: Sequence[str | None] = ()) -> None:
        self.words = game.words(language, names)
        self._game = game
        self._names = names

    @classmethod
    def of_seats(cls, game: AnyGame, language: str, seats: Sequence[AnySeat]) -> Self:
        return cls(game, language, [seat.name for seat in seats])

    def match(self, match: Match[Any, Any, Any]) -> Match[Any, Any, Any]:
        moves = self._labelled(match.legal_actions, match.view)
        return replace(match, legal_actions=moves, prompt=match_prompt(self.words, match))

    def entries(self, entries: Iterable[Entry[Any]]) -> list[Entry[Any]]:
        return [
            replace(entry, events=[*self.events(entry.events, entry.cause)], text=self._why(entry))
            for entry in entries
        ]

    def events(self, events: Iterable[Event], cause: str = "player") -> tuple[Event, ...]:
        """Events as one reader may know them, such as a preview's."""
        return tuple([replace(event, text=self._text(event, cause)) for event in events])

    def public_events(self, events: Iterable[Event]) -> tuple[Event, ...]:
        """Events with nothing hidden. Their texts are a spectator's, safe to show to all."""
        text = self.words.text
        return tuple([replace(event, text=text(event.seen_by(None))) for event in events])

    def moves(self, moves: Iterable[AnyMove], state: object) -> list[AnyMove]:
        """The legal moves of any seats in a state, each labelled from its own seat's view."""
        by_seat = {seat: list(own) for seat, own in groupby(moves, lambda move: move.seat)}
        labelled = [self._labelled(own, self._game.view(state, s)) for s, own in by_seat.items()]
        if len(labelled) == 1:
            return labelled[0]
        say, name = self.words.say, self.words.name
        return [
            replace(move, label=say("{name}: {label}", name=name(move.seat), label=move.label))
            for own in labelled
            for move in own
        ]

    def label(self, state: object, seat: int, action: object) -> str:
        return self.words.label(self._game.view(state, seat), seat, action)

    def prompt(self, state: object) -> str:
        """What a spectator is told."""
        view, to_act = self._game.view(state), self._game.to_act(state)
        return self.words.waiting(view, to_act) if to_act else self.words.ending(view)

    def refusal(self, refusal: IllegalAction) -> str:
        language = self.words.language
        detail = refusal_in_words(refusal, refusal.code, language, self._game, self._names)
        return detail or refusal.detail

    def picture(self, state: object) -> str:
        """The position as a spectator sees it, in SVG."""
        seats = range(self._game.player_count(state))
        translated = self.words.picture(self._game.view(state))
        return translated or self._game.picture(state, [self.words.name(seat) for seat in seats])

    def _text(self, event: Event, cause: str) -> str:
        if type(event) in _MATCH_EVENTS:
            return match_sentence(self.words, event, cause)
        return self.words.text(event)

    def _why(self, entry: Entry[Any]) -> str | UnsetType:
        """Why the seat didn't make the entry's move itself."""
        if entry.cause not in ("timeout", "auto") or entry.seat is None:
            return UNSET
        if entry.events and type(entry.events[0]) in _MATCH_EVENTS:
            return UNSET
        name = self.words.name(entry.seat)
        if entry.cause == "timeout":
            return self.words.say("{name} ran out of time, so a bot plays this move.", name=name)
        return self.words.say("This move is played automatically for {name}.", name=name)

    def _labelled(self, moves: list[AnyMove], view: object) -> list[AnyMove]:
        """One seat's moves."""
        if not moves:
            return moves
        seat = moves[0].seat
        labels = _distinct(self.words.labels(view, seat, [move.action for move in moves]))
        if moves[0].preview is UNSET:
            return [
                LegalMove(seat, move.action, UNSET, label)
                for move, label in zip(moves, labels, strict=True)
            ]
        worded: dict[bytes, Event] = {}
        return [
            LegalMove(seat, move.action, self._preview(move.preview or (), worded), label)
            for move, label in zip(moves, labels, strict=True)
        ]

    def _preview(self, events: Iterable[Event], worded: dict[bytes, Event]) -> tuple[Event, ...]:
        """Previews share most of their events, so `worded` keeps each one, under its JSON."""
        preview = []
        for event in events:
            if (key := encode(event)) not in worded:
                worded[key] = replace(event, text=self.words.text(event))
            preview.append(worded[key])
        return tuple(preview)


def _distinct(labels: list[str]) -> list[str]:
    """Numbers the labels that a game's own words failed to tell apart."""
    if len(set(labels)) == len(labels):
        return labels
    counts = Counter(labels)
    return [
        f"{label} [{number}]" if counts[label] > 1 else label
        for number, label in enumerate(labels, 1)
    ]


def in_words(game: AnyGame, language: str | None, document: DocumentT) -> DocumentT:
    """A match with words, or a document that holds one as `match`, and perhaps a `log`."""
    match = getattr(document, "match", document)
    if language is None or not isinstance(match, Match):
        return document
    narrator = Narrator.of_seats(game, language, match.seats)
    worded: Any = narrator.match(match)
    if log := getattr(document, "log", None):
        return replace(document, match=worded, log=narrator.entries(log))
    return worded if document is match else replace(document, match=worded)


def draw(game: AnyGame, state: object, names: Sequence[str | None], language: str | None) -> str:
    """The position as a spectator sees it, in SVG."""
    return (
        Narrator(game, language, names).picture(state) if language else game.picture(state, names)
    )
