"""One stored match, played by every seat that isn't a bot's."""

import random
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any, NamedTuple
from uuid import uuid4

from .calls import Caller, Route, bearer, expect

Json = dict[str, Any]

_NOT_RULES = ("invalid_request", "invalid_state", "idempotency_key_reused")


class Turn(NamedTuple):
    seat: int
    action: Json
    key: str


def choose(match: Json) -> Turn:
    """Any of the reader's legal actions."""
    move = random.choice(match["legal_actions"])
    return Turn(move["seat"], move["action"], str(uuid4()))


def check_match(match: Json, seat: int | None) -> None:
    expect(match["you"] == seat, "The match is shown to the wrong seat")
    expect("rng" not in match["view"], "The view gives the seed away")
    expect(
        {move["seat"] for move in match["legal_actions"]} == {seat} & set(match["to_act"]),
        "A reader must have legal actions exactly when it is to act",
    )


class Table:
    def __init__(
        self,
        caller: Caller,
        game: Route,
        seats: Sequence[Mapping[str, str]],
        headers: Mapping[str, str] | None = None,
        **more: object,
    ) -> None:
        self._call = caller.call
        self._played: list[Json] = []
        self._has_bots = any(seat.get("kind") == "bot" for seat in seats)
        body = {"seats": seats, "ttl_seconds": caller.options.match_ttl, **more}
        with self._call("POST", game / "matches", body, headers, 201) as (created, _):
            self.match: Json = created["match"]
            check_match(self.match, None)
            self.route = Route(
                f"{game.path}/matches/{self.match['id']}", f"{game.name}/matches/{{id}}"
            )
            self._host_token = created["host_token"]
            self.tokens = {n: token for n, token in enumerate(created["seat_tokens"]) if token}

    @property
    def playing(self) -> bool:
        return bool(self.match["status"] == "playing")

    def join(self) -> None:
        with self._call("POST", self.route / "join", {"name": "Guest"}) as (joined, _):
            expect(joined["seat"] not in self.tokens, "A seat was given twice")
            self.tokens[joined["seat"]] = joined["token"]
            self._see(joined["match"], joined["seat"])

    def next_turn(self) -> Turn | None:
        """Reads the match as a seat that is to act. None once it has ended."""
        while self.playing and not self.match["legal_actions"]:
            # While only bots are to act, any read makes them play on.
            seats = [seat for seat in self.match["to_act"] if seat in self.tokens]
            seat = random.choice(seats or list(self.tokens))
            with self._call("GET", self.route, headers=bearer(self.tokens[seat])) as (match, _):
                self._see(match, seat)
        return choose(self.match) if self.playing else None

    def move(self, turn: Turn) -> None:
        with self._send(turn, self.route / "moves") as (update, _):
            entry, last = update["log"][0], update["log"][-1]
            expect((entry["seat"], entry["cause"]) == (turn.seat, "player"), "Not our move's entry")
            step = entry["version"] - self.match["version"]
            expect(step == 1 or (step > 1 and self._has_bots), "A move must add one version")
            expect(last["version"] == update["match"]["version"], "The log lags behind the match")
            self._see(update["match"], turn.seat)
        self._played.append({"seat": turn.seat, "action": turn.action})

    def repeat(self, turn: Turn) -> None:
        with self._send(turn, (self.route / "moves").noted("repeated")) as (update, _):
            played_again = update["log"][0]["version"] > self.match["version"]
            expect(not played_again, "A repeated move was played again")
            self._see(update["match"], turn.seat)

    def move_out_of_turn(self, turn: Turn) -> None:
        waiting = [seat for seat in self.tokens if seat not in self.match["to_act"]]
        if not waiting or self._bots_are_due():
            return
        illegal = Turn(random.choice(waiting), turn.action, str(uuid4()))
        with self._send(illegal, (self.route / "moves").noted("illegal"), 422) as (problem, _):
            expect(problem["code"] not in _NOT_RULES, f"Refused as {problem['code']}, by no rule")
            expect(problem["detail"], "A refusal must explain itself")

    def validate(self, turn: Turn) -> None:
        body, headers = {"action": turn.action}, bearer(self.tokens[turn.seat])
        with self._call("POST", self.route / "validate", body, headers) as (verdict, _):
            expect(verdict["legal"], "A listed action was judged illegal")

    def watch(self) -> None:
        """A spectator's read, then its poll."""
        with self._call("GET", self.route) as (match, headers):
            check_match(match, None)
            known = {"If-None-Match": headers["ETag"]}
        if not self._bots_are_due():
            with self._call("GET", self.route.noted("unchanged"), None, known, 304) as (body, _):
                expect(not body, "A 304 has a body")

    def read_log(self) -> None:
        after = max(self.match["version"] - 10, 0)
        route = self.route / "log"
        with self._call("GET", Route(f"{route.path}?after={after}", route.name)) as (page, _):
            versions = [entry["version"] for entry in page["log"]]
            wanted = list(range(after + 1, self.match["version"] + 1))
            expect(versions[: len(wanted)] == wanted, "The log skips or repeats a version")

    def draw(self) -> None:
        with self._call("GET", self.route / "picture.svg") as (picture, _):
            expect(b"<svg" in picture, "The picture is not SVG")

    def finish(self) -> None:
        """Checks that no move was lost, and deletes the match."""
        with self._call("GET", self.route / "record") as (record, _):
            ours = [move for move in record["moves"] if move["seat"] in self.tokens]
            expect(ours == self._played, "The Record differs from the moves that were played")
            seed_hash = sha256(record["seed"].encode()).hexdigest()
            expect(seed_hash == self.match["seed_hash"], "The seed differs from its hash")
        with self._call("DELETE", self.route, headers=bearer(self._host_token), status=204):
            pass

    def _bots_are_due(self) -> bool:
        """Then any request may change the match."""
        return not set(self.match["to_act"]) <= set(self.tokens)

    def _send(self, turn: Turn, route: Route, status: int = 200) -> Any:
        headers = {**bearer(self.tokens[turn.seat]), "Idempotency-Key": turn.key}
        return self._call("POST", route, {"action": turn.action}, headers, status)

    def _see(self, match: Json, seat: int) -> None:
        check_match(match, seat)
        expect(match["version"] >= self.match["version"], "The match has gone back a version")
        self.match = match
