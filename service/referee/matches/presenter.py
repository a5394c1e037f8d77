"""Turns what is stored into what one reader may know. Every secret is kept or lost here."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any, NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from ..engine.game import AnyGame
from ..games import IllegalAction, Standing
from ..scoring.outcomes import Outcome, decide_outcome
from .access import Caller
from .documents import (
    Entry,
    Illegal,
    Legal,
    LegalMove,
    Match,
    MatchSummary,
    PendingUndo,
    Seat,
    Update,
)
from .stored import AnyEntry, AnyMatch, StoredSeat


class Viewer(NamedTuple):
    seat: int | None = None
    """The seat whose secrets may be shown."""
    is_app: bool = False
    wants_previews: bool = False


def viewer_for(match: AnyMatch, caller: Caller, *, previews: bool = False) -> Viewer:
    """Someone who has resigned reads as a spectator."""
    has_resigned = caller.seat is not None and match.seats[caller.seat].resigned
    return Viewer(None if has_resigned else caller.seat, caller.is_app, previews)


class MatchPresenter:
    """One version of a match. What is the same for every reader is worked out once."""

    def __init__(self, game: AnyGame, match: AnyMatch) -> None:
        self.match = match
        self._game = game
        self._public: Match[Any, Any, Any] = Match(
            **_public_fields(game, match), you=None, view=None, legal_actions=[]
        )

    def to(self, viewer: Viewer) -> Match[Any, Any, Any]:
        game, state, status = self._game, self.match.state, self.match.status
        seats = (viewer.seat,) if status == "playing" and viewer.seat is not None else ()
        return replace(
            self._public,
            you=viewer.seat,
            view=game.view(state, None if status == "waiting" else viewer.seat),
            legal_actions=list_moves(game, state, seats, previews=viewer.wants_previews),
            **(_apps_fields(self.match) if viewer.is_app else {}),
        )


def show_match(game: AnyGame, match: AnyMatch, viewer: Viewer) -> Match[Any, Any, Any]:
    return MatchPresenter(game, match).to(viewer)


def show_summary(game: AnyGame, match: AnyMatch, *, for_app: bool = False) -> MatchSummary:
    return MatchSummary(**_public_fields(game, match) | (_apps_fields(match) if for_app else {}))


def show_entries(entries: Iterable[AnyEntry], seat: int | None) -> list[Entry[Any]]:
    return [
        Entry(
            e.version, as_time(e.at), e.seat, e.cause, [event.seen_by(seat) for event in e.events]
        )
        for e in entries
    ]


def show_update(
    game: AnyGame, match: AnyMatch, entries: Iterable[AnyEntry], viewer: Viewer
) -> Update[Any, Any, Any, Any]:
    return Update(show_match(game, match, viewer), show_entries(entries, viewer.seat))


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


def judge(
    game: AnyGame,
    state: object,
    seat: int,
    action: object,
    explain: Callable[[IllegalAction], str] = str,
) -> Legal[Any] | Illegal:
    try:
        return Legal(True, game.preview(state, seat, action))
    except IllegalAction as refusal:
        return Illegal(False, refusal.code, explain(refusal))


def as_time(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)


def _public_fields(game: AnyGame, match: AnyMatch) -> dict[str, Any]:
    standings = game.standings(match.state)
    return {
        "id": match.id,
        "game": game.id,
        "version": match.version,
        "status": match.status,
        "seats": [_seat(seat) for seat in match.seats],
        "to_act": game.to_act(match.state) if match.status == "playing" else (),
        "standings": standings,
        "turn_seconds": match.turn_seconds,
        "deadline": as_time(match.deadline) if match.deadline else None,
        "expires_at": as_time(match.expires_at),
        "seed_hash": match.seed_hash,
        "seed_chosen": match.seed_chosen,
        "forfeit_after": match.forfeit_after,
        "stand_in": match.stand_in,
        "allow_undo": match.allow_undo,
        "allow_rematch": match.allow_rematch,
        "allow_hints": match.allow_hints,
        "paused": match.paused,
        "undo": match.undo and PendingUndo(match.undo.move_version, match.undo.agreed),
        "outcome": _outcome(game, match, standings),
        "rematch_id": match.rematch_id,
        "rematch_of": match.rematch_of,
        "created_at": as_time(match.created_at),
        "updated_at": as_time(match.changed_at),
        "owned": match.app is not None,
    }


def _apps_fields(match: AnyMatch) -> dict[str, Any]:
    return {
        "seats": [_seat(seat, for_app=True) for seat in match.seats],
        "metadata": match.metadata or {},
    }


def _seat(seat: StoredSeat, *, for_app: bool = False) -> Seat:
    return Seat(
        seat.name,
        seat.kind,
        seat.level,
        seat.left,
        seat.auto,
        seat.timeouts,
        seat.forfeited,
        seat.resigned,
        seat.is_reserved,
        seat.player_id if for_app else UNSET,
    )


def _outcome(game: AnyGame, match: AnyMatch, standings: tuple[Standing, ...]) -> Outcome | None:
    if match.status != "finished" and not match.ended_by_forfeit:
        return None
    return decide_outcome(
        match.state.result,
        standings,
        forfeited=[number for number, seat in enumerate(match.seats) if seat.forfeited],
        cooperative=game.about.cooperative,
        undos=match.undos,
    )
