"""A new match, from what its creator asked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from ..engine.chance import hash_seed
from ..engine.documents import Level
from ..engine.game import AnyGame
from ..games import InvalidInput
from .changes import Change, begin, deadline_from
from .stored import FORMAT, SeatKind, StoredMatch, StoredSeat, encode
from .tokens import hash_token, new_id, new_token


@dataclass(frozen=True)
class SeatCommand:
    name: str | None = None
    kind: SeatKind = "player"
    level: Level | None = None


@dataclass(frozen=True)
class CreateCommand:
    seats: Sequence[SeatCommand]
    options: object = None
    seed: str | None = None
    rules: int | None = None
    turn_seconds: int | None = None
    ttl_seconds: int | None = None


class NewMatch(NamedTuple):
    change: Change
    host_token: str
    seat_tokens: list[str | None]


def set_up(game: AnyGame, wanted: CreateCommand, max_ttl_seconds: int, now: int) -> NewMatch:
    _check_seats(game, wanted.seats)
    options = game.read_options(wanted.options)
    state = game.new(len(wanted.seats), options, wanted.seed, wanted.rules)
    if game.is_reported(state):
        _check_real_table(wanted)
    if wanted.ttl_seconds and wanted.ttl_seconds > max_ttl_seconds:
        message = f"This server keeps a match for at most {max_ttl_seconds} seconds."
        raise InvalidInput("ttl_seconds", message)
    host_token = new_token()
    seat_tokens = [new_token() if seat.kind == "player" else None for seat in wanted.seats]
    waiting = any(seat.kind == "open" for seat in wanted.seats)
    match = StoredMatch(
        format=FORMAT,
        id=new_id(),
        commit="",
        version=-1,
        moves=0,
        status="waiting" if waiting else "playing",
        seats=tuple(map(_seat, wanted.seats, seat_tokens)),
        host_hash=hash_token(host_token),
        options=msgspec.Raw(encode(options)),
        seed_hash=hash_seed(state.rng.seed),
        seed_chosen=wanted.seed is not None,
        turn_seconds=wanted.turn_seconds,
        ttl_seconds=wanted.ttl_seconds or max_ttl_seconds,
        changed_at=now,
        deadline=None if waiting else deadline_from(now, wanted.turn_seconds),
        state=state,
    )
    return NewMatch(begin(match, now), host_token, seat_tokens)


def _seat(wanted: SeatCommand, token: str | None) -> StoredSeat:
    level = (wanted.level or "strong") if wanted.kind == "bot" else None
    return StoredSeat(wanted.kind, wanted.name, level, token_hash=token and hash_token(token))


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


def _check_real_table(wanted: CreateCommand) -> None:
    for number, seat in enumerate(wanted.seats):
        if seat.kind == "bot":
            message = "A game reported from a real table takes no bots."
            raise InvalidInput(f"seats[{number}].kind", message)
    if wanted.turn_seconds:
        raise InvalidInput("turn_seconds", "A game reported from a real table takes no clock.")
