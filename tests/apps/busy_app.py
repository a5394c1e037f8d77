"""An app that plays and follows its feed while something breaks, and the audit of it all."""

import random
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import requests
from standardwebhooks import Webhook

from tests.apps.setting import NEW_SECRET, OLD_SECRET, key_of, players
from tests.support.playing import new_key
from tests.support.processes import wait_until

PLAYERS = 3
MOVES_PER_MATCH = 6
MATCHES = "/v1/games/snow-tails/matches"


class BusyApp:
    """Plays within `with`. Each request goes to any of `urls`, as through a load balancer."""

    def __init__(self, *urls):
        self.urls = urls
        self.versions = {}
        """The last acknowledged version of each match that is played by hand."""
        self.unwatched = []
        self.followed = []
        self.repeats = []
        self._leaving, self._abandoned = threading.Event(), threading.Event()
        self._cursor = None

    def __enter__(self):
        self._threads = ThreadPoolExecutor(PLAYERS + 1)
        work = [*[self._play] * PLAYERS, self._follow]
        self._tasks = [self._threads.submit(task) for task in work]
        return self

    def __exit__(self, kind, *exception):
        self._leaving.set()
        try:
            for task in self._tasks if kind is None else ():
                task.result(120)
        finally:
            self._abandoned.set()
            self._threads.shutdown()
            self._abandoned.clear()

    def play_on(self, moves=20, *, or_fail=False):
        """With `or_fail`, a request that has to be repeated also ends the wait."""
        goal, repeats = self._moves() + moves, len(self.repeats)

        def has_played():
            for task in self._tasks:
                if task.done():
                    task.result()
            return self._moves() >= goal or (or_fail and len(self.repeats) > repeats)

        wait_until(has_played, f"{moves} more moves", 120)

    def start_a_clock(self):
        """A match that only the jobs can end: nobody reads it."""
        body = {"seats": [{}, {}], "turn_seconds": 1, "forfeit_after": 2, "stand_in": "random"}
        self.unwatched.append(self.call("POST", MATCHES, json=body)["match"]["id"])

    def call(self, method, path, token=None, **options):
        """Repeats the request after a 503 or a broken connection. Any other refusal is a fault."""
        headers = {"X-API-Key": key_of("club"), "Idempotency-Key": new_key()}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        give_up = time.monotonic() + 120
        while not self._abandoned.is_set() and time.monotonic() < give_up:
            with suppress(requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                with requests.Session() as session:
                    session.trust_env = False
                    url = random.choice(self.urls) + path
                    answer = session.request(method, url, headers=headers, timeout=120, **options)
                if answer.status_code != 503:
                    assert answer.ok, f"{method} {path}: {answer.text}"
                    return answer.json()
            self.repeats.append(path)
            time.sleep(0.1)
        raise RuntimeError(f"{method} {path} was never answered.")

    def _moves(self):
        return sum(list(self.versions.values()))

    def _play(self):
        while not self._leaving.is_set():
            created = self.call("POST", MATCHES, json={"seats": players("a", "b"), "seed": "busy"})
            match = created["match"]
            path, self.versions[match["id"]] = f"{MATCHES}/{match['id']}", 0
            while match["version"] < MOVES_PER_MATCH and not self._leaving.is_set():
                token = created["seat_tokens"][match["to_act"][0]]
                action = self.call("GET", path, token)["legal_actions"][0]["action"]
                match = self.call("POST", f"{path}/moves", token, json={"action": action})["match"]
                self.versions[match["id"]] = match["version"]
                time.sleep(0.03)

    def _follow(self):
        while not self._leaving.is_set():
            self._read_on(wait=1)
            time.sleep(0.05)

    def _read_on(self, wait=0):
        page = self.call("GET", "/v1/events", params={"after": self._cursor, "wait": wait})
        self.followed += page["events"]
        self._cursor = page["cursor"]
        return page["events"]

    def _read_all(self, path, name, cursor_name):
        found, cursor = [], None
        while (page := self.call("GET", path, params={cursor_name: cursor}))[name]:
            found += page[name]
            if not (cursor := page["cursor"]):
                break
        return found

    def audit(self, receiver, *, failover=False):
        """In a failover, a reader may also have been given events that were never acknowledged."""

        def clocks_have_run_out():
            time.sleep(0.2)
            listed = self.call("GET", "/v1/matches", params={"status": "aborted"})["matches"]
            return {match["id"] for match in listed} == set(self.unwatched)

        wait_until(clocks_have_run_out, "the unwatched matches to end", 120)
        listed = {m["id"]: m["version"] for m in self._read_all("/v1/matches", "matches", "cursor")}
        assert listed == self.versions | {match_id: listed[match_id] for match_id in self.unwatched}

        feed = self._read_all("/v1/events", "events", "after")
        self._audit_feed(feed)
        while self._read_on():
            pass
        ids = {event["id"] for event in feed}
        followed = [event["id"] for event in self.followed]
        assert sorted(id for id in followed if id in ids or not failover) == sorted(ids)

        wait_until(lambda: receiver.accepted_ids() >= ids, "every event to be delivered", 120)
        sent = {post.headers["webhook-id"]: post for post in receiver.accepted}
        assert failover or sent.keys() == ids
        for event in feed:
            post = sent[event["id"]]
            for secret in (OLD_SECRET, NEW_SECRET):
                assert Webhook(secret).verify(post.body, post.headers) == event

    def _audit_feed(self, feed):
        by_match = defaultdict(list)
        for event in feed:
            by_match[event["data"]["id"]].append(event)
        assert by_match.keys() == {*self.versions, *self.unwatched}
        for match_id, events in by_match.items():
            assert [event["sequence"] for event in events] == list(range(1, len(events) + 1))
            told = [(event["type"], event["data"]["version"]) for event in events]
            if match_id in self.unwatched:
                assert [kind for kind, _ in told].count("match.ended") == 1
            else:
                turns = [("match.turn", version) for version in range(self.versions[match_id] + 1)]
                assert told == [("match.created", 0), *turns]
