"""TLS and passwords, through a real server, where gevent has patched the sockets."""

import pytest

from referee.stores.address import parse_address
from referee.stores.interface import StoreUnavailable
from referee.stores.redis.options import new_client
from tests.stores.kit import open_redis
from tests.support.playing import Table, versions
from tests.support.processes import Referee
from tests.support.redis_setups import BUILDS, Certificates, Cluster, Node, Sentinels

PASSWORD = "hunter2"

SETUPS = {
    "no password": Node,
    "redis": lambda folder, **options: Node(folder, password=PASSWORD, **options),
    "sentinel": lambda folder, **options: Sentinels(
        folder, password=PASSWORD, sentinel_password="hunter2-too", **options
    ),
    "cluster": lambda folder, **options: Cluster(folder, password=PASSWORD, **options),
}


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    return Certificates(tmp_path_factory.mktemp("tls"))


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("kind", SETUPS)
def test_matches_are_played_and_streamed_over_tls(tmp_path, tls, kind, build):
    # So long a heartbeat that only the subscriber can bring the moves.
    settings = {"heartbeat_seconds": 300, "sentinel_password": "hunter2-too"}
    with (
        SETUPS[kind](tmp_path, tls=tls, build=build) as setup,
        Referee(tmp_path, store=setup.url, **settings) as server,
    ):
        for _ in range(4):
            table = Table(server.url)
            with table.stream() as updates:
                next(updates)
                for _ in range(2):
                    assert [table.play()] == versions(next(updates))
        assert [line for line in server.log_lines() if line["level"] != "info"] == []
        assert PASSWORD not in server.log.read_text()


def test_a_new_connection_is_not_spoilt_by_session_tickets(tmp_path, tls):
    """Without the greeting, about one connection in four fails with "Connection not ready"."""
    with Node(tmp_path, tls=tls) as redis:
        address = parse_address(redis.url)
        for _ in range(20):
            with new_client(address, address.hosts[0], socket_timeout=30) as client:
                assert client.ping()


def test_the_password_may_be_a_setting_of_its_own(tmp_path):
    password = "p@ss/wörd %41"
    with Node(tmp_path, password=password) as redis:
        url = f"redis://:overridden@127.0.0.1:{redis.port}"
        with Referee(tmp_path, store=url, store_password=password) as server:
            assert Table(server.url).play() == 1


def test_what_is_wrong_with_a_connection_is_named(tmp_path, tls):
    stranger = Certificates(tmp_path / "stranger", name="another.example")
    with (
        Node(tmp_path, tls=tls, password=PASSWORD) as redis,
        Node(tmp_path, tls=stranger) as misnamed,
    ):
        for url, changes, cause in [
            (redis.url, {"password": "hunter2!"}, "invalid username-password"),
            (redis.url, {"password": None}, "Authentication required"),
            (redis.url, {"tls_files": {}}, "certificate verify failed"),
            (redis.url, {"tls_files": stranger.files}, "certificate verify failed"),
            (redis.url, {"tls_files": {"ssl_ca_certs": __file__}}, "no certificate"),
            (redis.url, {"tls": False, "tls_files": {}}, "ConnectionError"),
            (misnamed.url, {}, "IP address mismatch"),
        ]:
            with (
                open_redis(url, **changes) as store,
                pytest.raises(StoreUnavailable, match=cause) as fault,
            ):
                store.ping()
            assert PASSWORD not in str(fault.value)
