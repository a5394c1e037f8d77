"""Every kind of store, started once, for the tests that all of them must pass."""

import secrets
from contextlib import closing

import pytest

from referee.stores.sqlite import SqliteStore, prepare
from tests.stores.kit import dump_redis, dump_sqlite, open_redis
from tests.support.redis_setups import BUILDS, Cluster, Node, Sentinels

SETUPS = {"redis": Node, "sentinel": Sentinels, "cluster": Cluster}
KINDS = ["sqlite", "redis-6", *(f"{kind}-{build}" for kind in SETUPS for build in BUILDS)]


@pytest.fixture(scope="package", params=KINDS)
def setup(request, tmp_path_factory):
    """A running Redis set-up, or None for SQLite."""
    kind, _, build = request.param.partition("-")
    if kind == "sqlite":
        yield None
    else:
        with SETUPS[kind](tmp_path_factory.mktemp("stores"), build=build) as started:
            yield started


@pytest.fixture
def prefix():
    return f"referee:{secrets.token_hex(4)}:"


@pytest.fixture
def open_store(setup, prefix, tmp_path):
    """Opens a store that is this test's own."""
    if setup is None:
        prepare(tmp_path / "referee.db")
        return lambda **options: closing(SqliteStore(tmp_path / "referee.db", **options))
    replicas = int(isinstance(setup, Sentinels))
    return lambda **options: open_redis(setup.url, prefix, replicas, options)


@pytest.fixture
def store(open_store):
    with open_store() as opened:
        yield opened


@pytest.fixture
def other(open_store):
    """The same store, as another worker has it."""
    with open_store() as opened:
        yield opened


@pytest.fixture
def contents(setup, prefix, tmp_path):
    """Everything that the test's store holds, as text by key or table."""
    return lambda: dump_redis(setup, prefix) if setup else dump_sqlite(tmp_path / "referee.db")
