"""How redis-py is set up, and how its errors are worded for the log."""

import re
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException
from redis.retry import Retry

from ..address import Host, RedisAddress

FAULTS = (redis.RedisError, RedisClusterException, OSError)

_CONNECT_SECONDS = 0.5
_REPLY_SECONDS = 0.9
_SECOND_LOOK_SECONDS = 0.6
_PRIVATE = re.compile(r"with args.*|<redis\..*?\)> - |x?[0-9a-f]{31,}", re.DOTALL)


class _PatientConnection(redis.Connection):
    """Looks a second time before it reports a timeout.

    In a worker that was kept busy, a timeout can fire although Redis answered long ago.
    """

    def connect(self) -> None:
        try:
            super().connect()  # type: ignore[no-untyped-call]
        except redis.TimeoutError as fault:
            if "connecting" not in str(fault):
                raise
            super().connect()  # type: ignore[no-untyped-call]

    def read_response(self, *args: Any, **options: Any) -> Any:
        if "disconnect_on_error" in options:  # The subscriber's read, which has its own timing.
            return super().read_response(*args, **options)
        try:
            return super().read_response(*args, **options, disconnect_on_error=False)
        except redis.TimeoutError:
            return super().read_response(*args, **{**options, "timeout": _SECOND_LOOK_SECONDS})
        except redis.ResponseError:
            raise
        except BaseException:
            self.disconnect()  # type: ignore[no-untyped-call]
            raise


class _PatientTlsConnection(_PatientConnection, redis.SSLConnection):
    pass


def connection_options(address: RedisAddress) -> dict[str, Any]:
    return {
        "username": address.username,
        "password": address.password,
        "protocol": 2,
        "socket_connect_timeout": _CONNECT_SECONDS,
        "socket_timeout": _REPLY_SECONDS,
        "socket_keepalive": True,
        "driver_info": None,  # Otherwise each new connection sends CLIENT SETINFO.
        "connection_class": _PatientTlsConnection if address.tls else _PatientConnection,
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
