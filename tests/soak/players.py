"""Plays matches, and writes down all that the servers acknowledge.

One player plays every seat of its match, so it knows exactly what the log must hold.
"""

import time
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import NamedTuple
from uuid import uuid4

import msgspec

from loadtests.bench.recordings import whole_games
from tests.soak import answers
from tests.soak.connection import Refused

GAME_SHARES = {"seven-dwarfs": 0.6, "cool-runnings": 0.2, "snow-tails": 0.2}
APP_SHARE = 0.1
UNDO_SHARE = 0.3
LONG_CLOCK_SHARE = 0.3
SHORT_CLOCK_SHARE = 0.03

_RECORDINGS = 20
_MOVES_ON_ONE_SERVER = 25
_LATE_SHARE = 0.03


class Plan(NamedTuple):
    game: str
    recording: int = 0
    is_apps: bool = False
    undoes: bool = False
    turn_seconds: int | None = None
    """With 1, the players miss some turns, so that the match leaves its recording."""


class Acknowledged(NamedTuple):
    stamp: answers.Stamp
    action: bytes
    has_event: bool
    """Whether it is known to have ended the match, or to have given someone a new decision."""
    was_repeated: bool
    phase: str


@dataclass
class Played:
    plan: Plan
    id: str
    host_token: str
    moves: list[Acknowledged] = field(default_factory=list)
    undos: list[int] = field(default_factory=list)
    """The `move_version` of each acknowledged undo."""
    in_doubt: list[int] = field(default_factory=list)
    """The seat of each move that was refused when repeated. Its first attempt may have landed."""
    cut_short: tuple[str, str] | None = None
    """The phase in which a server disagreed with the player about the match, and how."""

    @property
    def path(self):
        return f"/v1/games/{self.plan.game}/matches/{self.id}"


class Ledger:
    """What all the players were told."""

    def __init__(self):
        self.matches = []
        self.phase = "no fault"
        """The name of the fault that is under way, or is next."""

    @property
    def moves(self):
        return sum(len(played.moves) for played in self.matches)


def draw_plan(chance):
    [game] = chance.choices(list(GAME_SHARES), GAME_SHARES.values())
    shares = SHORT_CLOCK_SHARE, LONG_CLOCK_SHARE, 1 - SHORT_CLOCK_SHARE - LONG_CLOCK_SHARE
    [turn_seconds] = chance.choices((1, 3600, None), shares)
    undoes = turn_seconds != 1 and chance.random() < UNDO_SHARE
    is_apps = chance.random() < APP_SHARE
    return Plan(game, chance.randrange(_RECORDINGS), is_apps, undoes, turn_seconds)


@cache
def recorded(game, number):
    """A game's seed, its count of seats, and its moves as seats and JSON."""
    recording = whole_games(game, _RECORDINGS)[number]
    moves = [(move.seat, msgspec.json.encode(move.action)) for move in recording.moves]
    return recording.seed, recording.seats, moves


class _Diverged(Exception):
    """The match is not at the version that the player was last told."""

    code = "another version"


class Player:
    def __init__(self, connection, ledger, keys, seed=0):
        self._connection, self._ledger, self._keys = connection, ledger, keys
        self._chance = Random(seed)

    def play_until(self, stopping):
        while not stopping.is_set():
            self.play(draw_plan(self._chance))

    def play(self, plan):
        seed, seats, moves = recorded(plan.game, plan.recording)
        self._create(plan, seed, seats)
        try:
            if plan.turn_seconds == 1:
                self._play_against_the_clock()
            else:
                self._play_recording(moves)
        except (Refused, _Diverged) as fault:
            self._played.cut_short = self._ledger.phase, fault.code
        return self._played

    def _create(self, plan, seed, seats):
        body = {"seats": [{}] * seats, "seed": seed, "turn_seconds": plan.turn_seconds}
        body |= {"allow_undo": plan.undoes, "stand_in": "random"}
        headers = {"X-API-Key": self._keys.plain}
        if plan.is_apps:
            body["seats"] = [
                {"player_id": f"u-{n}"} for n in self._chance.sample(range(500), seats)
            ]
            headers = {"X-API-Key": self._keys.app, "Idempotency-Key": uuid4().hex}
        path = f"/v1/games/{plan.game}/matches"
        created = self._connection.send("POST", path, body, headers, answers.Created).body
        self._match = created.match
        self._tokens = [{"Authorization": f"Bearer {token}"} for token in created.seat_tokens]
        self._played = Played(plan, created.match.id, created.host_token)
        self._ledger.matches.append(self._played)

    def _play_recording(self, moves):
        """No version is sent, so only the key stands between a repeat and a second move."""
        if self._played.plan.undoes:
            kept = self._chance.randrange(len(moves) - 3)
            undone = self._chance.randint(1, 3)
            self._play_moves(moves[: kept + undone])
            self._undo(move_version=kept + 1)
            moves = moves[kept:]
        self._play_moves(moves)

    def _play_moves(self, moves):
        for seat, action in moves:
            expected = self._match.version + 1
            if self._move(seat, action).version != expected:
                raise _Diverged

    def _undo(self, move_version):
        path, body = f"{self._played.path}/undo", {"move_version": move_version}
        for token in self._tokens:
            self._match = self._connection.send(
                "POST", path, body, token, answers.Changed
            ).body.match
        self._played.undos.append(move_version)

    def _play_against_the_clock(self):
        while self._match.status == "playing":
            seat = self._match.to_act[0]
            self._match = self._connection.get(self._played.path, answers.Match, self._tokens[seat])
            if not self._match.legal_actions:
                continue
            action = msgspec.json.encode(self._chance.choice(self._match.legal_actions).action)
            if self._chance.random() < _LATE_SHARE:
                time.sleep(self._chance.uniform(0.9, 1.3))  # On either side of the deadline.
            try:
                self._move(seat, action, self._match.version)
            except Refused as refusal:
                if refusal.code != "version_conflict":
                    raise

    def _move(self, seat, action, version=None):
        played = self._played
        if len(played.moves) % _MOVES_ON_ONE_SERVER == 0:
            self._connection.change_server()
        body = {"action": msgspec.Raw(action), "version": version}
        headers = {**self._tokens[seat], "Idempotency-Key": uuid4().hex}
        try:
            update, was_repeated = self._connection.send(
                "POST", f"{played.path}/moves", body, headers, answers.Update
            )
        except Refused as refusal:
            if refusal.was_repeated:
                played.in_doubt.append(seat)
            raise
        before, after, stamp = self._match, update.match, update.log[0]
        others = tuple(other for other in before.to_act if other != seat)
        has_event = before.version + 1 == stamp.version == after.version and (
            after.status != "playing" or after.to_act != others
        )
        played.moves.append(
            Acknowledged(stamp, action, has_event, was_repeated, self._ledger.phase)
        )
        self._match = after
        return stamp
