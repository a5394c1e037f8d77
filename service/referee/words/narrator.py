"""Puts labels on legal actions, texts on events and a prompt on a match."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, TypeVar

from msgspec import UNSET, Struct
from msgspec.structs import replace

from ..engine.errors import IllegalAction
from ..engine.events import Event
from ..engine.game import AnyGame
from ..engine.words import Words
from ..matches.documents import Entry, LegalMove, Match
from .refusals import refusal_in_words

DocumentT = TypeVar("DocumentT", bound=Struct)


class Narrator:
    """Words one game's documents in one language, with the names of one table."""

    def __init__(self, game: AnyGame, language: str, names: Sequence[str | None] = ()) -> None:
        self._game = game
        self._names = names
        self._words: Words[Any, Any] = Words(language, names)

    def match(self, match: Match[Any, Any, Any]) -> Match[Any, Any, Any]:
        moves = self._labelled(match.legal_actions, match.view)
        return replace(match, legal_actions=moves, prompt=self._words.waiting(None, match.to_act))

    def entries(self, entries: Iterable[Entry[Any]]) -> list[Entry[Any]]:
        return [replace(entry, events=list(self.events(entry.events))) for entry in entries]

    def events(self, events: Iterable[Event]) -> tuple[Event, ...]:
        """Events that one reader may see whole, such as a preview's."""
        return tuple([replace(event, text=self._words.text(event)) for event in events])

    def public_events(self, events: Iterable[Event]) -> tuple[Event, ...]:
        """Events with nothing hidden. Their texts are a spectator's, safe to show to all."""
        text = self._words.text
        return tuple([replace(event, text=text(event.seen_by(None))) for event in events])

    def moves(
        self, moves: Iterable[LegalMove[Any, Any]], state: object
    ) -> list[LegalMove[Any, Any]]:
        """The legal moves of any seats in a state, each labelled from its own seat's view."""
        return [
            labelled
            for seat, own in groupby(moves, lambda move: move.seat)
            for labelled in self._labelled(list(own), self._game.view(state, seat))
        ]

    def refusal(self, refusal: IllegalAction) -> str:
        language = self._words.language
        detail = refusal_in_words(refusal, refusal.code, language, self._game, self._names)
        return detail or refusal.detail

    def picture(self, state: object) -> str:
        """The position as a spectator sees it, in SVG."""
        seats = range(self._game.player_count(state))
        translated = self._words.picture(self._game.view(state))
        return translated or self._game.picture(state, [self._words.name(seat) for seat in seats])

    def _labelled(
        self, moves: list[LegalMove[Any, Any]], view: object
    ) -> list[LegalMove[Any, Any]]:
        if not moves:
            return moves
        labels = self._words.labels(view, moves[0].seat, [move.action for move in moves])
        return [
            replace(m, label=label, preview=UNSET if m.preview is UNSET else self.events(m.preview))
            for m, label in zip(moves, labels, strict=True)
        ]


def in_words(game: AnyGame, language: str | None, document: DocumentT) -> DocumentT:
    """A match with words, or a document that holds one as `match`, and perhaps a `log`."""
    if language is None:
        return document
    whole: Any = document
    match = getattr(whole, "match", whole)
    narrator = Narrator(game, language, [seat.name for seat in match.seats])
    if whole is match:
        return narrator.match(match)  # type: ignore[return-value]
    if hasattr(whole, "log"):
        return replace(document, match=narrator.match(match), log=narrator.entries(whole.log))
    return replace(document, match=narrator.match(match))
