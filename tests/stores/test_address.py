"""Store URLs."""

from pathlib import Path

import pytest

from referee.stores.address import RedisAddress, SqliteAddress, parse_address

ONE = (("db", 6379),)


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("sqlite:///a/b.db", SqliteAddress(Path.cwd() / "a/b.db")),
        ("sqlite:////a/é b.db", SqliteAddress(Path("/a/é b.db"))),
        ("sqlite:///~/b.db", SqliteAddress(Path.home() / "b.db")),
        ("sqlite:///~no such user/b.db", SqliteAddress(Path.cwd() / "~no such user/b.db")),
        ("redis://db", RedisAddress(ONE)),
        ("REDIS://DB/", RedisAddress(ONE)),
        ("redis://my_db:7000/3", RedisAddress((("my_db", 7000),), db=3)),
        ("redis://[::1]:7000", RedisAddress((("::1", 7000),))),
        ("rediss://db", RedisAddress(ONE, tls=True)),
        ("rediss://db?ssl_cert_reqs=required&ssl_check_hostname=True", RedisAddress(ONE, tls=True)),
        ("redis://db/0?password=a@b", RedisAddress(ONE, password="a@b")),
        ("redis://db?db=2&username=ann", RedisAddress(ONE, db=2, username="ann")),
        ("redis://ann:p?db=1@db", RedisAddress(ONE, username="ann", password="p?db=1")),
        ("redis://ann@db", RedisAddress(ONE, username="ann")),
        ("redis://ann:p%40ss@db", RedisAddress(ONE, username="ann", password="p@ss")),
        ("redis://:a@b/c?d#e:f,g@db/1", RedisAddress(ONE, db=1, password="a@b/c?d#e:f,g")),
        (
            "redis+sentinel://:p@a, b:1/games/2",
            RedisAddress((("a", 26379), ("b", 1)), "sentinel", "games", 2, password="p"),
        ),
        ("rediss+cluster://a,b:1/0", RedisAddress((("a", 6379), ("b", 1)), "cluster", tls=True)),
    ],
)
def test_a_url_is_read(url, address):
    assert parse_address(url) == address


def test_a_tls_file_may_have_an_at_sign_in_its_path(tmp_path):
    (ca := tmp_path / "ann@example.pem").touch()
    address = parse_address(f"rediss://:p@db?ssl_ca_certs={ca}")
    assert address == RedisAddress(ONE, tls=True, tls_files={"ssl_ca_certs": str(ca)}, password="p")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("db:6379", "must start with"),
        ("postgres://:hunter2@db", "must start with"),
        ("redis+ring://:hunter2@db", "must start with"),
        ("sqlite://b.db", "Write sqlite:///"),
        ("sqlite:///", "Write sqlite:///"),
        ("sqlite:///:memory:", "through a file"),
        ("sqlite:///b.db?mode=ro", "no parameters"),
        ("redis://", "each host"),
        ("redis://:hunter2", "each host"),
        ("redis://ann:hunter2", "each host"),
        ("redis://:hunter2@db:0", "from 1 to 65535"),
        ("redis://:hunter2@db:65536", "from 1 to 65535"),
        ("redis://:hunter2@a..b", "each host"),
        ("redis://:hunter2@a b", "each host"),
        ("redis://:hunter2@[::1", "each host"),
        ("redis://:hunter2@a,b", "Several hosts"),
        ("redis://:hunter2@db/games", "database's number"),
        ("redis+cluster://:hunter2@db/1", "in a Cluster"),
        ("redis+sentinel://:hunter2@db", "Name the master"),
        ("redis://db?ssl_cert_reqs=required", "ssl_cert_reqs needs TLS"),
        ("rediss://db?ssl_cert_reqs=none", "ssl_cert_reqs can only be required"),
        ("rediss://db?ssl_check_hostname=false", "ssl_check_hostname can only be true"),
        ("redis://db?socket_timeout=5&password=hunter2", "doesn't take the option socket_timeout"),
        ("redis://db?password=a&hunter2", "doesn't take one of the options"),
        ("redis+cluster://db?db=1", "in a Cluster"),
        ("rediss://:hunter2@db?ssl_ca_certs=/no/such.pem", "/no/such.pem, doesn't exist"),
        (f"rediss://:hunter2@db?ssl_keyfile={__file__}", "needs ssl_certfile"),
    ],
)
def test_a_bad_url_is_refused_without_its_password(url, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        parse_address(url)
    assert "hunter2" not in str(refusal.value)


def test_an_address_is_shown_without_its_password():
    address = parse_address("rediss+sentinel://ann:hunter2@a,[::1]:1/games/2")
    assert str(address) == "rediss+sentinel://a:26379,[::1]:1/games/2"
    assert "hunter2" not in repr(address)
