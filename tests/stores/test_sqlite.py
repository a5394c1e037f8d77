"""What only the SQLite store must see to."""

import sqlite3
import subprocess
from contextlib import closing

import psutil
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


def test_the_heartbeat_clears_out_an_idle_file(path):
    with closing(SqliteStore(path)) as store:
        create(store, 3)
        store.count_rate("name", 1)
        store.clock.wind(601)
        store.clock.beat()
    assert [rows(path, table) for table in ("matches", "entries", "tallies")] == [0, 0, 0]


def open_files(path):
    return [file for file in psutil.Process().open_files() if file.path.startswith(str(path))]


@pytest.mark.parametrize("replaced", [False, True])
def test_no_move_is_acknowledged_into_a_removed_file(path, replaced):
    with closing(SqliteStore(path)) as store:
        match_id, [first] = create(store)
        for file in path.parent.iterdir():
            file.rename(file.with_name(f"old-{file.name}"))
        if replaced:
            prepare(path)
        for call in [lambda: store.commit(match_id, after(first)), store.ping] * 2:
            with pytest.raises(StoreUnavailable, match="removed or replaced"):
                call()
        assert open_files(path.parent) == []
        assert path.exists() == replaced


def test_nor_into_a_removed_journal(path):
    with closing(SqliteStore(path)) as store:
        match_id, [first] = create(store)
        path.with_name("referee.db-wal").unlink()
        with pytest.raises(StoreUnavailable, match="write-ahead log was removed"):
            store.commit(match_id, after(first))


@pytest.mark.parametrize("page", [0, 1, 3])
def test_a_corrupt_file_fails_the_probe_and_leaves_no_connection_open(path, page):
    with closing(SqliteStore(path)) as store:
        create(store, 3)
    with closing(SqliteStore(path)) as store:
        store.ping()
        overwrite = ["dd", f"of={path}", "bs=4096", f"seek={page}", "conv=notrunc"]
        subprocess.run(overwrite, input=b"\xff" * 4096, check=True, capture_output=True)
        for _ in range(3):
            with pytest.raises(StoreUnavailable, match=r"malformed|not a database"):
                store.ping()
    assert open_files(path) == []
