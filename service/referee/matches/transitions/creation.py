"""A new match, from what its creator asked for."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from ...engine.chance import hash_seed
from ...engine.documents import Level
from ...engine.game import AnyGame
from ...games import InvalidInput
from .. import clocks
from ..stored import (
    FIRST_FORMAT,
    AnyMatch,
    SeatKind,
    StandingOrder,
    StoredMatch,
    StoredSeat,
    encode,
)
from ..tokens import hash_token
from .change import Change, logged, upgraded


@dataclass(frozen=True)
class SeatCommand:
    name: str | None = None
    kind: SeatKind = "player"
    level: Level | None = None
    auto: Sequence[StandingOrder] = ()
    player_id: str | None = None


@dataclass(frozen=True)
class CreateCommand:
    seats: Sequence[SeatCommand]
    options: object = None
    seed: str | None = None
    rules: int | None = None
    turn_seconds: int | None = None
    ttl_seconds: int | None = None
    forfeit_after: int | None = None
    stand_in: Level = "strong"
    allow_undo: bool = False
    allow_rematch: bool = False
    allow_hints: bool = False
    app: str | None = None
    metadata: Mapping[str, str] | None = None


class MatchSecrets(NamedTuple):
    id: str
    host_token: str
    seat_tokens: list[str | None]
    """A token for each `player` seat, and None for the others."""


def create(
    game: AnyGame, command: CreateCommand, secrets: MatchSecrets, max_ttl_seconds: int, now: int
) -> Change:
    _check_seats(game, command.seats)
    _check_apps_fields(command)
    command = dataclasses.replace(command, ttl_seconds=command.ttl_seconds or max_ttl_seconds)
    seats = tuple(map(_seat, command.seats, secrets.seat_tokens))
    match = set_up(game, command, secrets.id, hash_token(secrets.host_token), seats, now)
    if game.is_reported(match.state):
        _check_real_table(command)
    _check_times(command, max_ttl_seconds)
    return begin(match, now)


def set_up(
    game: AnyGame,
    command: CreateCommand,
    match_id: str,
    host_hash: str,
    seats: tuple[StoredSeat, ...],
    now: int,
) -> AnyMatch:
    """A match with the command's settings and these seats, before its version 0."""
    assert command.ttl_seconds
    options = game.read_options(command.options)
    state = game.new(len(seats), options, command.seed, command.rules)
    return StoredMatch(
        format=FIRST_FORMAT,
        id=match_id,
        commit="",
        version=-1,
        moves=0,
        status="waiting",
        seats=seats,
        host_hash=host_hash,
        options=msgspec.Raw(encode(options)),
        seed_hash=hash_seed(state.rng.seed),
        seed_chosen=command.seed is not None,
        turn_seconds=command.turn_seconds,
        ttl_seconds=command.ttl_seconds,
        changed_at=now,
        deadline=None,
        state=state,
        created_at=now,
        forfeit_after=command.forfeit_after,
        stand_in=command.stand_in,
        allow_undo=command.allow_undo,
        allow_rematch=command.allow_rematch,
        allow_hints=command.allow_hints,
        app=command.app,
        metadata=dict(command.metadata) if command.metadata else None,
    )


def begin(match: AnyMatch, now: int) -> Change:
    """Version 0. Its entry only marks the commit, and is in nobody's log."""
    if all(seat.kind != "open" for seat in match.seats):
        match = started(match, now)
    return logged(upgraded(match) if _needs_format_2(match) else match, now, None, "host", ())


def started(match: AnyMatch, now: int) -> AnyMatch:
    """The match in play from its next version on."""
    return clocks.restart(replace(match, status="playing", started_version=match.version + 1), now)


def standing_orders(auto: Sequence[StandingOrder]) -> tuple[StandingOrder, ...]:
    """The same orders always look the same."""
    return tuple(sorted(set(auto)))


def _needs_format_2(match: AnyMatch) -> bool:
    allowed = match.allow_undo or match.allow_rematch or match.allow_hints
    absences = match.forfeit_after or match.stand_in != "strong"
    return bool(allowed or absences or match.app or any(seat.auto for seat in match.seats))


def _seat(command: SeatCommand, token: str | None) -> StoredSeat:
    return StoredSeat(
        command.kind,
        command.name,
        (command.level or "strong") if command.kind == "bot" else None,
        token_hash=token and hash_token(token),
        auto=standing_orders(command.auto),
        player_id=command.player_id,
    )


def _check_seats(game: AnyGame, seats: Sequence[SeatCommand]) -> None:
    counts = game.about.player_counts
    if len(seats) not in counts:
        message = f"{game.about.name} takes {counts[0]} to {counts[-1]} seats, not {len(seats)}."
        raise InvalidInput("seats", message)
    if all(seat.kind == "bot" for seat in seats):
        raise InvalidInput("seats", "At least one seat must be a player's, or open.")
    for number, seat in enumerate(seats):
        if seat.level and seat.kind != "bot":
            raise InvalidInput(f"seats[{number}].level", 'Only a seat of kind "bot" has a level.')
        if seat.auto and seat.kind == "bot":
            raise InvalidInput(f"seats[{number}].auto", "A bot takes no standing orders.")


def _check_apps_fields(command: CreateCommand) -> None:
    needs_an_app = "Only a match that is created with an app's key takes this field."
    if command.metadata is not None and not command.app:
        raise InvalidInput("metadata", needs_an_app)
    seen = set()
    for number, seat in enumerate(command.seats):
        if seat.player_id is None:
            continue
        path = f"seats[{number}].player_id"
        if not command.app:
            raise InvalidInput(path, needs_an_app)
        if seat.kind == "bot":
            raise InvalidInput(path, "A bot has no player id.")
        if seat.player_id in seen:
            raise InvalidInput(path, "Another seat has this player id.")
        seen.add(seat.player_id)


def _check_real_table(command: CreateCommand) -> None:
    for number, seat in enumerate(command.seats):
        if seat.kind == "bot":
            message = "A game reported from a real table takes no bots."
            raise InvalidInput(f"seats[{number}].kind", message)
    if command.turn_seconds:
        raise InvalidInput("turn_seconds", "A game reported from a real table takes no clock.")


def _check_times(command: CreateCommand, max_ttl_seconds: int) -> None:
    if command.ttl_seconds and command.ttl_seconds > max_ttl_seconds:
        message = f"This server keeps a match for at most {max_ttl_seconds} seconds."
        raise InvalidInput("ttl_seconds", message)
    if command.forfeit_after and not command.turn_seconds:
        raise InvalidInput("forfeit_after", "It counts timeouts, so it needs `turn_seconds`.")
