"""Short ways to run a match in a test."""

import json
from contextlib import closing, contextmanager
from datetime import datetime

from referee.app import build_app
from referee.settings import read_settings
from referee.stores.memory import MemoryStore
from tests.support.inprocess import Api, Clock, Table, ok

RACE, DWARFS, SLEDS = "cool-runnings", "seven-dwarfs", "snow-tails"
OPEN, BOT = {"kind": "open"}, {"kind": "bot", "level": "easy"}
ROLL = {"type": "roll"}
HARMLESS = {"die": [{"colour": "red", "pips": 1}]}


@contextmanager
def running_in_memory(**given):
    clock = Clock()
    settings = {"log_level": "error", "create_rate": "off", "costly_rate": "off"} | given
    with closing(MemoryStore(clock)) as store:
        yield Api(build_app(read_settings(settings), store, clock), store, clock)


def send(table, method, tail, who=None, body=None, **options):
    token = table.host if who == "host" else None if who is None else table.tokens[who]
    return table.api.send(method, table.path + tail, token, json=body, **options)


def summary(answer):
    return ok(answer)["match"]


def edit(table, seat, by, **body):
    return send(table, "PATCH", f"/seats/{seat}", by, body)


def invite(table, seat, **body):
    return ok(table.post(f"/seats/{seat}/invite", body, seat))["code"]


def undo(table, seat, move_version):
    return table.post("/undo", {"move_version": move_version}, seat)


def play(table, moves=1):
    """The version of the last of them."""
    for _ in range(moves):
        version = ok(table.move(table.read()["to_act"][0]))["log"][0]["version"]
    return version


def rematch_of(table, seat):
    """The new match, with the old tokens one seat along."""
    match = summary(table.post("/rematch", seat=seat))
    tokens = {"host_token": table.host, "seat_tokens": [table.tokens[-1], *table.tokens[:-1]]}
    return Table(table.api, table.path.rpartition("/")[0] + f"/{match['id']}", tokens)


def seconds_left(api, match):
    return datetime.fromisoformat(match["deadline"]).timestamp() - api.clock.now


def causes(entries):
    return [(entry["seat"], entry["cause"]) for entry in entries]


def store_key(table):
    game, _, match_id = table.path.split("/")[-3:]
    return f"{game}:{match_id}"


def stored(table):
    return json.loads(table.api.store.load(store_key(table)).match)
