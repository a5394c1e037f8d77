"""How redis-py is set up, and how its errors are worded for the log."""

import re
from typing import Any

import hiredis
import redis
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException
from redis.retry import Retry

from ..address import Host, RedisAddress

FAULTS = (redis.RedisError, RedisClusterException, OSError)

_CONNECT_SECONDS = 0.5
_REPLY_SECONDS = 1.5
"""A limit on each read, not on a whole call: a reply that waits for a busy worker isn't late."""
_PRIVATE = re.compile(r"with args.*|<redis\..*?\)> - |x?[0-9a-f]{31,}", re.DOTALL)


class _Packer:
    """For redis-py's `command_packer`. Its own encodes each argument in Python before hiredis does.

    RedisCluster ignores the option.
    """

    def pack(self, name: str, *arguments: bytes | str | int) -> list[bytes]:
        command: Any = (*name.split(), *arguments)  # hiredis's stub allows only one item.
        return [hiredis.pack_command(command)]


def connection_options(address: RedisAddress) -> dict[str, Any]:
    return {
        "username": address.username,
        "password": address.password,
        "protocol": 2,
        "command_packer": _Packer(),
        "socket_connect_timeout": _CONNECT_SECONDS,
        "socket_timeout": _REPLY_SECONDS,
        "socket_keepalive": True,
        "driver_info": None,  # Otherwise each new connection sends CLIENT SETINFO.
        "connection_class": redis.SSLConnection if address.tls else redis.Connection,
        "redis_connect_func": _greet_over_tls if address.tls else None,
        **address.tls_files,
    }


def new_client(address: RedisAddress, host: Host, **changes: Any) -> redis.Redis:
    """It never repeats a command by itself, which would take far longer than two seconds."""
    options = connection_options(address) | changes
    pool = redis.ConnectionPool(
        host=host[0], port=host[1], db=address.db, retry=Retry(NoBackoff(), 0), **options
    )
    return redis.Redis.from_pool(pool)


def describe(fault: BaseException) -> str:
    """The cause, without a command's arguments or a match's id."""
    while isinstance(fault, RedisClusterException) and (
        cause := fault.__cause__ or fault.__context__
    ):
        fault = cause
    return f"{type(fault).__name__}: {_PRIVATE.sub('', str(fault))[:300]}"


def _greet_over_tls(connection: Any) -> None:
    """TLS 1.3 sends tickets after its handshake. Unread, redis-py would take them for a reply."""
    connection.on_connect()
    connection.send_command("PING")
    connection.read_response()
