"""A damaged match is refused at once, named in the log, counted, and can be found and removed."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from referee.cli import main
from tests.support.inprocess import ok, refused, running
from tests.support.playing import GAME
from tests.support.redis_setups import Node


class RedisVandal:
    def __init__(self, node):
        self.url, self.client = node.url, node.client

    def set(self, match_id, field, value):
        key = f"referee:match:{match_id}"
        self.client.hdel(key, field) if value is None else self.client.hset(key, field, value)

    def change_type(self, match_id):
        self.client.set(f"referee:match:{match_id}", "text")


class SqliteVandal:
    def __init__(self, path):
        self.url, self.path = f"sqlite:///{path}", path

    def set(self, match_id, field, value):
        if isinstance(field, str):
            column = {"match": "data"}.get(field, field)
            query, values = f"UPDATE matches SET {column} = ? WHERE id = ?", [value or "", match_id]
        else:
            verb = "DELETE FROM entries" if value is None else "UPDATE entries SET data = ?3"
            query = f"{verb} WHERE match_id = ?1 AND version = ?2"
            values = [match_id, field, *filter(None, [value])]
        with closing(sqlite3.connect(self.path)) as db, db:
            db.execute(query, values)

    def change_type(self, match_id):
        self.set(match_id, "match", 7)


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def vandal(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("damage")
    if request.param == "sqlite":
        yield SqliteVandal(folder / "referee.db")
    else:
        with Node(folder) as node:
            yield RedisVandal(node)


@pytest.fixture(scope="module")
def api(vandal):
    with running(vandal.url, key_prefix="referee:") as started:
        yield started


def played(api):
    table = api.create(GAME, seed="damage")
    for _ in range(4):
        ok(table.move(table.read()["to_act"][0]))
    return table, f"{GAME}:{table.created['match']['id']}"


def counted(api):
    samples = (s for metric in api.service.metrics.registry.collect() for s in metric.samples)
    return sum(s.value for s in samples if s.name == "referee_damaged_matches_total")


DAMAGE = {
    "no head": ("no_head", lambda vandal, key, _: vandal.set(key, "head", None)),
    "no document": ("no_document", lambda vandal, key, _: vandal.set(key, "match", None)),
    "cut short": ("undecodable", lambda vandal, key, data: vandal.set(key, "match", data[:99])),
    "another type": ("wrong_type", lambda vandal, key, _: vandal.change_type(key)),
    "no entry 2": ("log_gap", lambda vandal, key, _: vandal.set(key, 2, None)),
    "no last entry": ("log_gap", lambda vandal, key, _: vandal.set(key, 4, None)),
    "a bad entry": ("undecodable", lambda vandal, key, _: vandal.set(key, 2, b"\xff{")),
}


@pytest.mark.parametrize("name", DAMAGE)
def test_damage_is_refused_logged_counted_and_removable(api, vandal, caplog, name):
    (table, key), (intact, _) = played(api), played(api)
    kind, spoil = DAMAGE[name]
    spoil(vandal, key, api.store.load(key).match)
    before = counted(api)
    for _ in range(3):
        refused(table.get("/log"), 500, "match_damaged")
    assert counted(api) == before + 3
    [(handle, logged_kind)] = re.findall(r"handle (\w+) can't be used \((\w+)\)", caplog.text)
    assert logged_kind == kind
    assert key.partition(":")[2] not in caplog.text

    def damaged(*flags):
        return CliRunner().invoke(main, ["damaged", handle, "--store", vandal.url, *flags])

    assert damaged().stdout == damaged("--remove").stdout == f"{key}\n"
    assert (damaged().exit_code, "has that handle" in damaged().stderr) == (1, True)
    refused(table.get(), 404, "not_found")
    assert len(intact.log()) == 4


def test_a_missing_head_ends_a_stream_and_refuses_a_move(api, vandal):
    table, key = played(api)
    seat = table.read()["to_act"][0]
    action = table.first_action(seat)
    with closing(table.get("/stream")) as stream:
        chunks = stream.iter_encoded()
        assert any(b"data: " in chunk for chunk in chunks)
        vandal.set(key, "head", None)
        before = counted(api)
        api.clock.now += 60  # The stream's next read is due.
        assert not any(b"data: " in chunk for chunk in chunks)
    assert counted(api) == before + 1
    refused(table.move(seat, action), 500, "match_damaged")


def test_a_newer_format_is_logged_and_counted_and_left_alone(api, vandal, caplog):
    table, key = played(api)
    newer = json.dumps(json.loads(api.store.load(key).match) | {"format": 99}).encode()
    vandal.set(key, "match", newer)
    before = counted(api)
    refused(table.post("/abort", seat="host"), 503, "store_unavailable")
    assert (counted(api), api.store.load(key).match) == (before + 1, newer)
    assert "(newer_format)" in caplog.text
