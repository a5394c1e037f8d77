"""Reads `REFEREE_STORE`. No message here repeats the URL, which may hold a password."""

import os.path
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

_SCHEMES = "sqlite:///, redis://, redis+sentinel:// or redis+cluster:// (rediss for TLS)"
_DEFAULT_PORTS = {"": 6379, "sentinel": 26379, "cluster": 6379}
_TLS_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
_ALWAYS_ON = {
    "ssl_cert_reqs": ("required", "cert_required"),
    "ssl_check_hostname": ("true", "yes", "1"),
}
"""redis-py's options that may be given, but only with the values that Referee always uses."""
_PLAIN_OPTIONS = ("db", "username", "password")
_REDIS_PY_OPTION = re.compile(
    r"\?(db|username|password|protocol|timeout|(ssl|socket|retry|client|health|max|decode)_\w+)="
)

Host = tuple[str, int]


@dataclass(frozen=True)
class SqliteAddress:
    path: Path

    def __str__(self) -> str:
        return f"sqlite:///{self.path}"


@dataclass(frozen=True)
class RedisAddress:
    hosts: tuple[Host, ...]
    topology: str = ""
    """`sentinel`, `cluster`, or empty for one server."""
    master_name: str = ""
    db: int = 0
    tls: bool = False
    tls_files: dict[str, str] = field(default_factory=dict)
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    sentinel_username: str | None = None
    sentinel_password: str | None = field(default=None, repr=False)

    def __str__(self) -> str:
        scheme = "+".join(filter(None, ["rediss" if self.tls else "redis", self.topology]))
        hosts = ",".join(f"[{h}]:{p}" if ":" in h else f"{h}:{p}" for h, p in self.hosts)
        return "/".join(filter(None, [f"{scheme}://{hosts}", self.master_name, str(self.db or "")]))


def parse_address(url: str) -> SqliteAddress | RedisAddress:
    """Raises ValueError with a sentence."""
    scheme, separator, rest = url.partition("://")
    protocol, _, topology = scheme.lower().partition("+")
    if separator and scheme.lower() == "sqlite":
        return _parse_sqlite(rest)
    if not separator or protocol not in ("redis", "rediss") or topology not in _DEFAULT_PORTS:
        raise ValueError(f"It must start with {_SCHEMES}.")
    return _parse_redis(rest, topology, tls=protocol == "rediss")


def _parse_sqlite(rest: str) -> SqliteAddress:
    if not rest.startswith("/") or rest == "/":
        raise ValueError("Write sqlite:///relative/file.db or sqlite:////absolute/file.db.")
    if rest == "/:memory:":
        raise ValueError("Workers share matches through a file, so :memory: can't be used.")
    if "?" in rest:
        raise ValueError("A SQLite URL takes no parameters.")
    # Path.expanduser raises where there is no such home; the file's name then says what is wrong.
    return SqliteAddress(Path(os.path.expanduser(rest[1:])).absolute())  # noqa: PTH111


def _parse_redis(rest: str, topology: str, *, tls: bool) -> RedisAddress:
    end = _end_of_credentials(rest)
    username, _, password = rest[: max(end, 0)].partition(":")
    rest, _, query = rest[end + 1 :].partition("?")
    host_list, *path = rest.rstrip("/").split("/")
    hosts = tuple(_parse_host(host, _DEFAULT_PORTS[topology]) for host in host_list.split(","))
    if len(hosts) > 1 and not topology:
        raise ValueError("Several hosts need redis+sentinel:// or redis+cluster://.")
    if topology == "sentinel" and not path:
        raise ValueError("Name the master: redis+sentinel://host:26379,other:26379/mymaster.")
    master_name = unquote(path.pop(0)) if topology == "sentinel" else ""
    options = _parse_options(query, tls=tls)
    db = options.get("db") or "/".join(path) or "0"
    if not (db.isascii() and db.isdigit()) or (topology == "cluster" and int(db)):
        raise ValueError("The URL may end with a database's number only; in a Cluster, with 0.")
    return RedisAddress(
        hosts=hosts,
        topology=topology,
        master_name=master_name,
        db=int(db),
        tls=tls,
        tls_files={name: options[name] for name in _TLS_FILES if name in options},
        username=unquote(username) or options.get("username") or None,
        password=unquote(password) or options.get("password") or None,
    )


def _end_of_credentials(rest: str) -> int:
    """A password may hold an unescaped ?, / or @, and an option's value may hold an @."""
    for option in _REDIS_PY_OPTION.finditer(rest):
        end = rest.rfind("@", 0, option.start())
        with suppress(ValueError):  # No host precedes it, so it is part of the password.
            _parse_host(re.split("[/,?]", rest[end + 1 :])[0], 1)
            return end
    return rest.rfind("@")


def _parse_host(text: str, default_port: int) -> Host:
    try:
        parts = urlsplit(f"//{text.strip()}")
        if parts.hostname and parts.port != 0 and not re.search(r"[\s#]", text.strip()):
            parts.hostname.encode("idna")  # As the resolver will, for each connection.
            return parts.hostname, parts.port or default_port
    except ValueError:
        pass
    raise ValueError("Write each host as name or name:port, with a port from 1 to 65535.")


def _parse_options(query: str, *, tls: bool) -> dict[str, str]:
    options = dict(parse_qsl(query, keep_blank_values=True))
    known = (*_PLAIN_OPTIONS, *_TLS_FILES, *_ALWAYS_ON)
    for name, value in options.items():
        if name not in known:
            # Text without a value may be the rest of a password that holds an &.
            shown = f"the option {name}" if value and name.isidentifier() else "one of the options"
            raise ValueError(f"Referee doesn't take {shown}. It takes {', '.join(known)}.")
        if name not in _PLAIN_OPTIONS and not tls:
            raise ValueError(f"The option {name} needs TLS, so start the URL with rediss.")
        if name in _ALWAYS_ON and value.lower() not in _ALWAYS_ON[name]:
            raise ValueError(
                f"The option {name} can only be {_ALWAYS_ON[name][0]}, since the certificate is"
                " always checked. Name a private authority with ssl_ca_certs."
            )
        if name in _TLS_FILES and not Path(value).is_file():
            raise ValueError(f"The file that {name} names, {value}, doesn't exist.")
    if "ssl_keyfile" in options and "ssl_certfile" not in options:
        raise ValueError("ssl_keyfile needs ssl_certfile beside it.")
    return options
