"""Turns what is stored into what one reader may know. Every secret is kept or lost here."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, NamedTuple

from msgspec.structs import replace

from ..engine.game import AnyGame
from ..games import IllegalAction
from .documents import Entry, Illegal, Legal, LegalMove, Match, Seat, Update
from .stored import AnyEntry, AnyMatch


class Viewer(NamedTuple):
    seat: int | None = None
    wants_previews: bool = False


class MatchPresenter:
    """One version of a match. What is the same for every reader is worked out once."""

    def __init__(self, game: AnyGame, match: AnyMatch) -> None:
        self.match = match
        self._game = game
        self._public: Match[Any, Any, Any] = Match(
            id=match.id,
            game=game.id,
            version=match.version,
            status=match.status,
            seats=[Seat(seat.name, seat.kind, seat.level, seat.left) for seat in match.seats],
            you=None,
            view=None,
            to_act=game.to_act(match.state) if match.status == "playing" else (),
            legal_actions=[],
            standings=game.standings(match.state),
            turn_seconds=match.turn_seconds,
            deadline=_time(match.deadline) if match.deadline else None,
            expires_at=_time(match.expires_at),
            seed_hash=match.seed_hash,
            seed_chosen=match.seed_chosen,
        )

    def to(self, reader: Viewer) -> Match[Any, Any, Any]:
        game, state, status = self._game, self.match.state, self.match.status
        seats = (reader.seat,) if status == "playing" and reader.seat is not None else ()
        return replace(
            self._public,
            you=reader.seat,
            view=game.view(state, None if status == "waiting" else reader.seat),
            legal_actions=list_moves(game, state, seats, previews=reader.wants_previews),
        )


def show_match(game: AnyGame, match: AnyMatch, reader: Viewer) -> Match[Any, Any, Any]:
    return MatchPresenter(game, match).to(reader)


def show_entries(entries: Iterable[AnyEntry], seat: int | None) -> list[Entry[Any]]:
    return [
        Entry(e.version, _time(e.at), e.seat, e.cause, [event.seen_by(seat) for event in e.events])
        for e in entries
    ]


def show_update(
    game: AnyGame, match: AnyMatch, entries: Iterable[AnyEntry], reader: Viewer
) -> Update[Any, Any, Any, Any]:
    return Update(show_match(game, match, reader), show_entries(entries, reader.seat))


def list_moves(
    game: AnyGame, state: object, seats: Iterable[int], *, previews: bool
) -> list[LegalMove[Any, Any]]:
    if previews:
        return [
            LegalMove(seat, action, game.preview(state, seat, action))
            for seat in seats
            for action in game.legal_actions(state, seat)
        ]
    return [LegalMove(seat, action) for seat in seats for action in game.legal_actions(state, seat)]


def judge(game: AnyGame, state: object, seat: int, action: object) -> Legal[Any] | Illegal:
    try:
        return Legal(True, game.preview(state, seat, action))
    except IllegalAction as refusal:
        return Illegal(False, refusal.code, refusal.detail)


def _time(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)
