"""Clients that play, watch and retry while something breaks, and the audit of what they were told.

Each match has one client, which plays every seat, so it knows exactly what the log must hold.
"""

import json
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field

import msgspec
import requests

from referee.games import GAMES
from referee.matches.codec import Codec
from referee.stores.address import SqliteAddress, parse_address
from referee.stores.redis.store import RedisStore
from referee.stores.sqlite import SqliteStore
from tests.support.playing import SECONDS, new_key, updates_in
from tests.support.processes import wait_until

CLIENTS = 6
STRETCH = 100
"""Moves to play before, between and after faults."""


@dataclass
class Played:
    game: str
    id: str
    host_token: str
    moves: list = field(default_factory=list)
    """Every acknowledged move."""
    stamps: list = field(default_factory=list)
    """The version and the time that each was acknowledged with."""
    streamed: list = field(default_factory=list)

    @property
    def path(self):
        return f"/v1/games/{self.game}/matches/{self.id}"


class Crowd:
    """Plays within `with`. Each request goes to any of `urls`, as through a load balancer."""

    def __init__(self, *urls):
        self.urls = list(urls)
        self.pause = 0
        """Seconds that each client rests after a move, to save CPU while a test only waits."""
        self.matches = []
        self.current = {}
        self.failures = []
        """Each request that had to be repeated: its problem's code, or `connection`."""
        self._leaving, self._abandoned = threading.Event(), threading.Event()
        self._threads = ThreadPoolExecutor(4 * CLIENTS)
        self._tasks = []

    def __enter__(self):
        self._tasks += [self._threads.submit(self._play, number) for number in range(CLIENTS)]
        return self

    def __exit__(self, kind, *exception):
        self._leaving.set()
        finished = False
        try:
            if kind is None:
                for task in self._tasks:  # It grows while it is read.
                    task.result(2 * SECONDS)
                finished = True
        finally:
            if not finished:
                self._abandoned.set()
            self._threads.shutdown(wait=False)

    @property
    def moves(self):
        return sum(len(match.moves) for match in self.matches)

    def play_on(self, moves=STRETCH):
        goal = self.moves + moves
        self._await(lambda: self.moves >= goal, f"{moves} more moves")

    def await_failures(self, count=CLIENTS):
        self._await(lambda: len(self.failures) >= count, "requests to fail")

    def _await(self, condition, what):
        def holds():
            for task in self._tasks:
                if task.done():
                    task.result()
            return condition()

        wait_until(holds, what)

    def _play(self, number):
        chance = random.Random(number)
        game = list(GAMES)[number % len(GAMES)]
        with requests.Session() as session:
            session.trust_env = False
            while not self._leaving.is_set():
                wanted = {"seats": [{}, {}], "seed": str(chance.random())}
                created = self._insist(session, "POST", f"/v1/games/{game}/matches", json=wanted)
                played = Played(game, created["match"]["id"], created["host_token"])
                self.matches.append(played)
                self.current[number] = played
                self._tasks.append(self._threads.submit(self._watch, played))
                match = created["match"]
                while match["status"] == "playing" and not self._leaving.is_set():
                    match = self._move(session, played, match, created["seat_tokens"], chance)
                if match["status"] == "playing":
                    host = {"Authorization": f"Bearer {played.host_token}"}
                    self._insist(session, "POST", f"{played.path}/abort", headers=host)

    def _move(self, session, played, match, tokens, chance):
        seat = match["to_act"][0]
        headers = {"Authorization": f"Bearer {tokens[seat]}"}
        if match["you"] != seat:
            match = self._insist(session, "GET", played.path, headers=headers)
        action = chance.choice(match["legal_actions"])["action"]
        # No version is named, so only the key stands between a repeat and a second move.
        headers["Idempotency-Key"] = new_key()
        update = self._insist(
            session, "POST", f"{played.path}/moves", json={"action": action}, headers=headers
        )
        played.moves.append({"seat": seat, "action": action})
        played.stamps.append(_stamp(update["log"][0]))
        time.sleep(self.pause)
        return update["match"]

    def _insist(self, session, method, path, **options):
        """Repeats the request after a 503 or a broken connection. Any other refusal is a fault."""
        give_up = time.monotonic() + 2 * SECONDS
        while not self._abandoned.is_set():
            assert time.monotonic() < give_up, f"{method} {path} keeps failing."
            try:
                url = random.choice(self.urls) + path
                answer = session.request(method, url, timeout=SECONDS, **options)
            except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                self.failures.append("connection")
            else:
                if answer.status_code != 503:
                    assert answer.ok, f"{method} {path}: {answer.text}"
                    return answer.json()
                self.failures.append(answer.json()["code"])
            time.sleep(0.05)
        raise RuntimeError("The test is over.")

    def _watch(self, played):
        last = 0
        while not self._abandoned.is_set():
            url = f"{random.choice(self.urls)}{played.path}/stream?after={last}"
            with suppress(requests.RequestException):
                answer = requests.get(url, stream=True, timeout=SECONDS)
                assert answer.status_code in (200, 503), answer.text
                for update in updates_in(answer):
                    played.streamed += update["log"]
                    last = update["match"]["version"]
                    if update["match"]["status"] != "playing":
                        return
            time.sleep(0.1)

    def audit(self, fault, store_url, *, exact_streams=True):
        """Checks every match, and prints a row for the table in docs/stores.md.

        In a failover, a stream may have been sent a move that was never acknowledged.
        """
        with requests.Session() as session, closing(_open_store(store_url)) as store:
            failures = dict(Counter(self.failures))
            for played in self.matches:
                log = self._audit_match(session, store, played)
                if exact_streams:
                    assert played.streamed == log
        print(
            f"{fault}: {self.moves} moves in {len(self.matches)} matches, none lost or doubled;"
            f" {sum(failures.values())} requests repeated {failures}"
        )

    def _audit_match(self, session, store, played):
        log, more = [], True
        while more:
            page = self._insist(session, "GET", f"{played.path}/log?after={len(log)}")
            log, more = log + page["log"], page["more"]
        assert [entry["version"] for entry in log] == list(range(1, len(log) + 1))
        assert [_stamp(entry) for entry in log if entry["cause"] == "player"] == played.stamps
        record = self._insist(session, "GET", f"{played.path}/record")
        assert record["moves"] == played.moves
        replayed = self._insist(session, "POST", f"/v1/games/{played.game}/replay", json=record)
        data = store.load(f"{played.game}:{played.id}").match
        stored = Codec(GAMES[played.game]).decode_match(data)
        assert replayed["state"] == json.loads(msgspec.json.encode(stored.state))
        return log


def _stamp(entry):
    return entry["version"], entry["at"]


def _open_store(url):
    address = parse_address(url)
    if isinstance(address, SqliteAddress):
        return SqliteStore(address.path)
    return RedisStore(address, "referee:")
