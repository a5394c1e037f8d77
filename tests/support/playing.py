"""A bare HTTP client for tests of running servers: one match, and a stream of it."""

import json
import secrets
from contextlib import closing

import requests

from referee.games import GAMES

GAME = next(iter(GAMES))
SECONDS = 60


class Table:
    """A match of two people. Its requests go to `url`, which may be changed."""

    def __init__(self, url, headers=None, **wanted):
        self.url = url
        body = {"seats": [{}, {}], "seed": "table", **wanted}
        created = requests.post(
            f"{url}/v1/games/{GAME}/matches", json=body, headers=headers, timeout=SECONDS
        )
        assert created.status_code == 201, created.text
        self.path = created.headers["Location"]
        self.tokens, self.host_token = created.json()["seat_tokens"], created.json()["host_token"]
        self.id = created.json()["match"]["id"]

    def get(self, path="", **options):
        return requests.get(f"{self.url}{self.path}{path}", timeout=SECONDS, **options)

    def next_move(self):
        """A legal move's body, and headers that make it safe to repeat."""
        seat = self.get().json()["to_act"][0]
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"}
        action = self.get(headers=headers).json()["legal_actions"][0]["action"]
        return {"json": {"action": action}, "headers": headers | {"Idempotency-Key": new_key()}}

    def send(self, move):
        return requests.post(f"{self.url}{self.path}/moves", timeout=SECONDS, **move)

    def play(self):
        """Plays one move, and gives its version."""
        answer = self.send(self.next_move())
        assert answer.status_code == 200, answer.text
        return answer.json()["match"]["version"]

    def stream(self, **headers):
        answer = self.get("/stream", headers=headers, stream=True)
        assert answer.status_code == 200, answer.text
        return closing(updates_in(answer))


def new_key():
    return secrets.token_hex(8)


def updates_in(answer):
    """A stream's Updates. It raises if the stream is cut instead of ended."""
    with answer:
        for line in answer.iter_lines(chunk_size=None):
            if line.startswith(b"data: "):
                yield json.loads(line[6:])


def versions(update):
    return [entry["version"] for entry in update["log"]]


def status_of(url):
    """None if nothing answers."""
    try:
        return requests.get(url, timeout=SECONDS).status_code
    except requests.ConnectionError:
        return None
