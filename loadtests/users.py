"""The scenarios. Each user is a whole table, which plays one random, legal game after another."""

import random
import time
from typing import Any
from uuid import uuid4

from locust import FastHttpUser, task
from locust.env import Environment

from .calls import Caller, GiveUp, Route, Wrong, expect
from .feed import Feed, check_events
from .listening import Audience
from .tables import Json, Table, choose

_CATALOGUE = Route("/v1/games", "/v1/games")
_LISTING = "/v1/matches"
_MOVES_PER_LISTING = 5
_SECONDS_AFTER_FAILURE = 1


class Players(FastHttpUser):
    abstract = True
    concurrency = 20  # A stream for each seat, and the moves.

    def __init__(self, environment: Environment) -> None:
        self.host = self.host and self.host.strip().rstrip("/")
        super().__init__(environment)
        self.caller = Caller(self)
        self._games: list[Json] = []

    def wait_time(self) -> float:
        return random.uniform(0, 2 * self.caller.options.think_seconds)

    def think(self) -> None:
        """Locust's own pause, at which `--stop-timeout` lets a user stop."""
        self.wait()  # type: ignore[no-untyped-call]

    @task
    def play_a_game(self) -> None:
        try:
            game = self._next_game()
            self.play(_CATALOGUE / game["id"], random.choice(game["player_counts"]))
        except GiveUp:
            time.sleep(_SECONDS_AFTER_FAILURE)

    def play(self, game: Route, players: int) -> None:
        raise NotImplementedError

    def _next_game(self) -> Json:
        """Each in turn, in an order of this user's own."""
        if not self._games:
            with self.caller.call("GET", _CATALOGUE) as (catalogue, _):
                known = {game["id"]: game for game in catalogue["games"]}
                wanted = self.caller.options.games.replace(",", " ").split() or list(known)
                for name in wanted:
                    expect(name in known, f"--games: {name!r} is none of {', '.join(known)}")
            self._games = [known[name] for name in random.sample(wanted, len(wanted))]
        self._games.append(self._games.pop(0))
        return self._games[-1]


class Stateless(Players):
    """Holds the state itself and calls `apply`. A replay must then reach the same end."""

    def play(self, game: Route, players: int) -> None:
        call, moves = self.caller.call, []
        start = {"player_count": players, "seed": uuid4().hex}
        with call("POST", game / "new", {**start, "with_legal_actions": True}) as (position, _):
            _check_position(position, players)
        while position["to_act"]:
            moves.append(random.choice(position["legal_actions"]))
            body = {"state": position["state"], **moves[-1], "with_legal_actions": True}
            with call("POST", game / "apply", body) as (position, _):
                _check_position(position, players)
                expect(position["state"] != body["state"], "A move changed nothing")
            self.think()
        with call("POST", game / "replay", {**start, "moves": moves}) as (replayed, _):
            expect(replayed["state"] == position["state"], "The replay ends in another state")


class Stored(Players):
    """Plays stored matches. A seat reads the match when its turn comes, then moves."""

    def play(self, game: Route, players: int) -> None:
        table = Table(self.caller, game, [{}] * players)
        while turn := table.next_turn():
            table.move(turn)
            self.think()
        table.finish()


class Streamed(Players):
    """Has every seat on the stream, and times each move from its sending to each delivery."""

    def play(self, game: Route, players: int) -> None:
        table = Table(self.caller, game, [{}] * players)
        with Audience(self.caller, table) as audience:
            audience.catch_up()
            while table.playing:
                turn = choose(audience.listeners[random.choice(table.match["to_act"])].match)
                moved_at = time.perf_counter()
                table.move(turn)
                audience.catch_up(moved_at)
                self.think()
        table.finish()


class Mixed(Players):
    """Joins, bots and a clock, with spectators, second thoughts, illegal moves and retries."""

    def play(self, game: Route, players: int) -> None:
        seats = [{"name": "Host"}, {"kind": "open"}]
        seats += [{"kind": random.choice(("open", "bot"))} for _ in range(players - len(seats))]
        # A longer turn would keep a match that the test leaves behind past `--match-ttl`.
        turn_seconds = max(self.caller.options.match_ttl - 1, 1)
        table = Table(self.caller, game, seats, turn_seconds=turn_seconds)
        for _ in range(seats.count({"kind": "open"})):
            table.join()
        while turn := table.next_turn():
            for share, aside in ((0.2, table.validate), (0.1, table.move_out_of_turn)):
                if random.random() < share:
                    aside(turn)
            table.move(turn)
            if random.random() < 0.05:
                table.repeat(turn)
            for share, read in ((0.3, table.watch), (0.1, table.read_log), (0.02, table.draw)):
                if random.random() < share:
                    read()
            self.think()
        table.finish()


class App(Players):
    """An app's back end: it creates, plays and lists its matches, then checks their events."""

    feed = Feed()

    def play(self, game: Route, players: int) -> None:
        seats = [{"player_id": uuid4().hex} for _ in range(players)]
        headers = {"Idempotency-Key": str(uuid4())}
        table = Table(self.caller, game, seats, headers, metadata=self.feed.metadata)
        positions, movers = [table.match], list[int]()
        while turn := table.next_turn():
            if len(movers) % _MOVES_PER_LISTING == 0:
                player = seats[turn.seat]["player_id"]
                self._expect_listed(table, f"player_id={player}&awaiting=true", "awaiting")
            table.move(turn)
            positions.append({name: table.match[name] for name in ("version", "status", "to_act")})
            movers.append(turn.seat)
            self.think()
        query = f"player_id={seats[0]['player_id']}&status={table.match['status']}"
        self._expect_listed(table, query, "ended")
        try:
            check_events(self.feed.take(self.caller, table.match["id"]), positions, movers)
        except Wrong as fault:
            self.caller.count_failure("EVENTS", table.route.name, fault)
            raise GiveUp from None
        table.finish()

    def _expect_listed(self, table: Table, query: str, note: str) -> None:
        route = Route(f"{_LISTING}?{query}", _LISTING).noted(note)
        with self.caller.call("GET", route) as (page, _):
            listed = [(match["id"], match["version"]) for match in page["matches"]]
            wanted = [(table.match["id"], table.match["version"])]
            expect(listed == wanted, "The listing differs from the player's match")


def _check_position(position: dict[str, Any], players: int) -> None:
    seats = sorted({move["seat"] for move in position["legal_actions"]})
    expect(seats == position["to_act"], "The seats with legal actions are not those to act")
    expect(bool(seats) != bool(position["state"]["result"]), "A game must go on, or have a result")
    expect(len(position["standings"]) == players, "The standings lack a seat")
