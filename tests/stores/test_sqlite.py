"""What only the SQLite store must see to."""

import sqlite3
from contextlib import closing

import pytest

from referee.stores.interface import StoreUnavailable
from referee.stores.sqlite import SqliteStore, prepare
from tests.stores.kit import after, create


@pytest.fixture
def path(tmp_path):
    prepare(tmp_path / "referee.db")
    return tmp_path / "referee.db"


def rows(path, table):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_new_matches_clear_expired_ones_out_of_the_file(path):
    now = [0.0]
    with closing(SqliteStore(path, lambda: now[0])) as store:
        for _ in range(12):
            create(store, 3)
        now[0] = 601
        create(store)
        create(store)
    assert (rows(path, "matches"), rows(path, "entries")) == (2, 2)


def test_a_locked_file_is_read_and_not_written(path):
    with closing(SqliteStore(path)) as store, closing(sqlite3.connect(path)) as intruder:
        match_id, [first] = create(store)
        intruder.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreUnavailable, match="SQLite"):
            store.commit(match_id, second := after(first))
        assert store.load(match_id).match == first.match
        intruder.rollback()
        assert store.commit(match_id, second)


def test_preparing_again_keeps_the_matches(path):
    with closing(SqliteStore(path)) as store:
        match_id, [first] = create(store)
        prepare(path)
        assert store.load(match_id).match == first.match
