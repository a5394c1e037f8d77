"""Both real stores as text, and a Referee on them whose clock is set by hand."""

import json
import re
import sqlite3
from contextlib import closing
from dataclasses import replace

from referee.app import build_app
from referee.settings import read_settings
from referee.stores.address import parse_address
from referee.stores.opening import open_store
from tests.support.inprocess import Api

SETTINGS = read_settings({"create_rate": "off", "log_level": "error"})


def open_redis(server, clock):
    return open_store(replace(SETTINGS, store=parse_address(server.url)), clock)


def dump_redis(server):
    """Each hash and sorted set, and the seconds that it had left."""
    client, dump = server.client, {}
    for key in sorted(client.keys()):
        kind = client.type(key).decode()
        if kind == "hash":
            fields = sorted(client.hgetall(key).items(), key=lambda field: field[0].zfill(99))
            content = {name.decode(): value.decode() for name, value in fields}
        else:
            content = {
                name.decode(): score for name, score in client.zrange(key, 0, -1, withscores=True)
            }
        dump[key.decode()] = {"ttl": client.ttl(key), kind: content}
    return json.dumps(dump, indent=1, ensure_ascii=False) + "\n"


def load_redis(server, dump):
    for key, stored in json.loads(dump).items():
        server.client.delete(key)
        if "hash" in stored:
            server.client.hset(key, mapping=stored["hash"])
        else:
            server.client.zadd(key, stored["zset"])
        server.client.expire(key, stored["ttl"])


def open_sqlite(path, clock):
    """As a server does when it starts."""
    return open_store(replace(SETTINGS, store=parse_address(f"sqlite:///{path}")), clock)


def dump_sqlite(path):
    """The tables and their rows, with blobs written as the text that they hold."""

    def readable(blob):
        text = bytes.fromhex(blob[1]).decode().replace("'", "''")
        return f"CAST('{text}' AS BLOB)"

    with closing(sqlite3.connect(path)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        lines = [re.sub(r"\bX'([0-9A-F]*)'", readable, line) for line in db.iterdump()]
    return "\n".join([f"PRAGMA user_version = {version};", *lines, ""])


def load_sqlite(path, dump):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(dump)


class Matches:
    """One game's match routes."""

    def __init__(self, game_id, store, clock):
        self.clock = clock
        self._api = Api(build_app(SETTINGS, store, clock), store, clock)
        self._base = f"/v1/games/{game_id}/matches"

    def send(self, method, path, token=None, body=None, key=None):
        headers = {"Idempotency-Key": key} if key else {}
        return self._api.send(method, self._base + path, token, headers, json=body)

    def get(self, path, token=None):
        return _accepted(self.send("GET", path, token))

    def post(self, path, token=None, body=None, key=None):
        return _accepted(self.send("POST", path, token, body, key))

    def log(self, match_id, token):
        log, page = [], {"more": True}
        while page["more"]:
            page = self.get(f"/{match_id}/log?after={len(log)}", token)
            log += page["log"]
        return log

    def next_move(self, match_id, tokens, random):
        """A token and an action for it, or None once the match has ended."""
        while (match := self.get(f"/{match_id}"))["status"] == "playing":
            for token in filter(None, (tokens[seat] for seat in match["to_act"])):
                if legal := self.get(f"/{match_id}", token)["legal_actions"]:
                    return token, random.choice(legal)["action"]
        return None


def _accepted(answer):
    assert answer.status_code < 300, answer.text
    return answer.json
