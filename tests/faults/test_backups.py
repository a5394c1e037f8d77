"""The back-ups and restores in docs/stores.md, taken while the server runs."""

import sqlite3
import subprocess
from contextlib import closing

from tests.support.playing import Table, versions
from tests.support.processes import Referee, wait_until
from tests.support.programs import redis_program
from tests.support.redis_setups import Node


def assert_play_resumes(table, server, backed_up):
    table.url = server.url
    assert versions(table.get("/log").json()) == [1]
    assert versions(table.send(backed_up).json()) == [1]
    assert table.play() == 2


def test_sqlite(tmp_path, sqlite_url):
    with Referee(tmp_path, store=sqlite_url) as server:
        table = Table(server.url)
        table.send(move := table.next_move())
        with closing(sqlite3.connect(tmp_path / "referee.db")) as db:
            db.execute(f"VACUUM INTO '{tmp_path}/backup.db'")
        table.play()
        server.kill()
        for name in ("referee.db-wal", "referee.db-shm"):
            (tmp_path / name).unlink()
        (tmp_path / "backup.db").replace(tmp_path / "referee.db")
        assert_play_resumes(table, server.start(), move)


def test_redis(tmp_path, build):
    restored = Node(tmp_path, "--appendonly", "no", build=build)
    with Node(tmp_path, build=build) as redis, Referee(tmp_path, store=redis.url) as server:
        table = Table(server.url)
        table.send(move := table.next_move())
        backup = ["-p", str(redis.port), "--rdb", restored.folder / "dump.rdb"]
        subprocess.run([redis_program("redis-cli", build), *backup], check=True, timeout=60)
        table.play()
    with restored, Referee(tmp_path, store=restored.url) as server:
        restored.client.config_set("appendonly", "yes")
        busy = ("aof_rewrite_in_progress", "aof_rewrite_scheduled")
        wait_until(lambda: not any(map(restored.client.info().get, busy)), "the new file")
        restored.stop()
        restored.arguments.clear()
        restored.start()
        assert_play_resumes(table, server, move)
