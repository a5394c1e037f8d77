"""The service's settings. Each is a flag of `referee serve` and a `REFEREE_…` variable."""

import logging
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from marshmallow import Schema, ValidationError, fields, validate

from .apps import Apps, read_apps
from .cores import count_cores
from .stores.address import RedisAddress, SqliteAddress, parse_address
from .stores.interface import StoreUnavailable

_DAY = 24 * 60 * 60
_ORIGIN = re.compile(r"\*|null|[a-z][a-z0-9+.-]*://(?:[\w.-]+|\[[0-9a-f:]+\])(?::\d+)?")
_DEFAULT_PORT = re.compile(r"^(http://.*):80$|^(https://.*):443$")
"""Browsers leave these out of an origin."""
_PERIODS = {
    "second": 1,
    "minute": 60,
    "hour": 3600,
    "day": _DAY,
    "month": 30 * _DAY,
    "year": 360 * _DAY,
}
_RATE = re.compile(rf"([0-9]+)\s*(?:/|per)\s*([0-9]+)?\s*({'|'.join(_PERIODS)})s?", re.IGNORECASE)
_NO_APPS = Apps()
_SAFE_KEY_LENGTH = 16
_NOT_KEYS = frozenset(["off", "on", "none", "null", "false", "true", "no", "yes", "disabled", "0"])
"""Words that someone writes to switch keys off or on, and which must not become a key."""

_log = logging.getLogger(__name__)


class Rate(NamedTuple):
    limit: int
    window_seconds: int


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    workers: int
    store: SqliteAddress | RedisAddress
    key_prefix: str
    wait_replicas: int
    match_ttl: int
    api_keys: tuple[str, ...] = field(repr=False)
    cors_origins: tuple[str, ...]
    create_rate: Rate | None
    trusted_proxies: int
    max_streams: int
    heartbeat_seconds: int
    request_seconds: int
    drain_seconds: int
    metrics_port: int | None
    log_level: str
    apps: Apps
    jobs: bool
    event_ttl: int
    pack_matches: bool
    costly_rate: Rate | None
    keep_alive_seconds: int
    sentinel_username: str | None


class BadSetting(ValueError):
    def __init__(self, name: str, message: str) -> None:
        super().__init__(f"{flag_for(name)} ({variable_for(name)}): {message}")


def flag_for(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def variable_for(name: str) -> str:
    return f"REFEREE_{name.upper()}"


def _whole(low: int, high: int, default: object, about: str) -> fields.Integer:
    rule = f"It must be a whole number from {low} to {high}, not {{input!r}}."
    return fields.Integer(
        validate=validate.Range(low, high, error=rule),
        error_messages={"invalid": rule},
        metadata={"default": default, "help": about},
    )


def _text(parse: Callable[[str], object], default: str | None, about: str) -> fields.Function:
    def deserialize(text: str) -> object:
        try:
            return parse(text)
        except ValueError as fault:
            raise ValidationError(str(fault)) from None

    return fields.Function(deserialize=deserialize, metadata={"default": default, "help": about})


def _items(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def _api_keys(text: str) -> tuple[str, ...]:
    keys = _items(text)
    if not keys or not all(re.fullmatch(r"[!-~]{1,128}", key) for key in keys):
        raise ValueError("Give keys of up to 128 ASCII characters, separated by commas.")
    if any(key.lower() in _NOT_KEYS for key in keys):
        raise ValueError("A word such as off or none would be a key. For no keys, leave it unset.")
    for words in map(str.split, re.split(r"[,\r\n]", text)):
        if len(words) > 1 and min(map(len, words)) < _SAFE_KEY_LENGTH:
            raise ValueError(
                "A key can't hold a space, since each word would be a key. Separate keys by commas."
            )
    return keys


def _origins(text: str) -> tuple[str, ...]:
    origins = () if text == "none" else tuple(o.rstrip("/") for o in _items(text.lower()))
    for origin in origins:
        if not _ORIGIN.fullmatch(origin):
            raise ValueError(f"{origin!r} is not an origin, such as https://games.example.com.")
    return tuple(_DEFAULT_PORT.sub(r"\1\2", origin) for origin in origins)


def _rate(text: str) -> Rate | None:
    if text.lower() == "off":
        return None
    if not (rate := _RATE.fullmatch(text)):
        raise ValueError(f"{text!r} is not one rate, such as 100/second or 20/minute.")
    count, periods = int(rate[1]), int(rate[2] or 1)
    if not count or not periods:
        raise ValueError("Neither the count nor the period can be 0. For no limit, write off.")
    return Rate(count, periods * _PERIODS[rate[3].lower()])


def _switch(text: str) -> bool:
    if text.lower() not in ("on", "off", "true", "false", "1", "0"):
        raise ValueError(f"It must be on or off, not {text!r}.")
    return text.lower() in ("on", "true", "1")


def _log_level(text: str) -> str:
    if text.lower() not in ("info", "warning", "error"):
        raise ValueError("It must be info, warning or error.")
    return text.upper()


class SettingsSchema(Schema):
    host = _text(str, "127.0.0.1", "The address to listen on.")
    port = _whole(0, 65535, 8000, "The port to listen on; 0 picks a free one.")
    workers = _whole(1, 256, min(count_cores(), 4), "Worker processes: one per core, up to 4.")
    store = _text(parse_address, "sqlite:///referee.db", "A SQLite file or a Redis, as a URL.")
    store_password = _text(str, None, "Redis's password, kept apart from the URL.")
    sentinel_username = _text(str, None, "The sentinels' own user, where they have an ACL.")
    sentinel_password = _text(str, None, "The sentinels' own password.")
    key_prefix = _text(str, "referee:", "The start of every Redis key and channel.")
    wait_replicas = _whole(0, 16, 0, "Redis replicas that must confirm each write.")
    match_ttl = _whole(1, 3650 * _DAY, 30 * _DAY, "Seconds that an unchanged match is kept.")
    pack_matches = _text(_switch, "on", "Compress the logs of ended matches: on or off.")
    apps = _text(read_apps, None, "A TOML file of the apps that own matches.")
    jobs = _text(_switch, "on", "Run apps' timers and webhooks in each worker: on or off.")
    event_ttl = _whole(1, 3650 * _DAY, 3 * _DAY, "Seconds that an app's events are kept.")
    api_keys = _text(_api_keys, None, "Keys for the stateless POSTs and for creating matches.")
    cors_origins = _text(_origins, "*", "Origins whose pages may call the API, or none.")
    create_rate = _text(_rate, "100/second", "New matches per key or address, or off.")
    costly_rate = _text(_rate, "1200/minute", "Costly requests per address and worker, or off.")
    trusted_proxies = _whole(0, 16, 0, "Proxies in front that add to X-Forwarded-For.")
    max_streams = _whole(1, 100_000, 4000, "Open streams per worker.")
    heartbeat_seconds = _whole(1, 300, 15, "The longest silence on a stream.")
    request_seconds = _whole(1, 300, 10, "Time to send a request's head, and again its body.")
    keep_alive_seconds = _whole(1, 3600, 75, "How long an idle connection is kept open.")
    drain_seconds = _whole(0, 300, 1, "How long /readyz fails after SIGTERM before the stop.")
    metrics_port = _whole(1, 65535, None, "A second port, for Prometheus metrics.")
    log_level = _text(_log_level, "info", "info logs every request; warning and error don't.")


def settings_in(environment: Mapping[str, str]) -> dict[str, object]:
    return {name: environment.get(variable_for(name)) for name in SettingsSchema().fields}


def read_settings(given: Mapping[str, object]) -> Settings:
    """Settings from their text. One that is missing or blank has its default."""
    schema = SettingsSchema()
    if unknown := [name for name in given if name not in schema.fields]:
        raise ValueError(f"{unknown[0]} is no setting. They are: {', '.join(schema.fields)}.")
    texts = {name: setting.metadata["default"] for name, setting in schema.fields.items()}
    texts |= {name: text for name, v in given.items() if v is not None and (text := _as_text(v))}
    try:
        read = schema.load({name: text for name, text in texts.items() if text is not None})
    except ValidationError as faults:
        name, messages = next(iter(faults.messages_dict.items()))
        raise BadSetting(name, messages[0]) from None
    values: dict[str, Any] = {
        **dict.fromkeys(["metrics_port", "sentinel_username"]),
        "apps": _NO_APPS,
        "api_keys": (),
        **read,
    }
    values["store"] = _complete_store(values)
    if values["metrics_port"] == values["port"]:
        raise BadSetting("metrics_port", "It must differ from the public port.")
    if any(map(values["apps"].for_key, values["api_keys"])):
        raise BadSetting("api_keys", "One of them is also an app's key, which must stay secret.")
    return Settings(**values)


def prepare_store(settings: Settings) -> None:
    """A Redis that is down doesn't stop the start: it may come back, and the rules work without."""
    if isinstance(settings.store, SqliteAddress):
        from .stores.sqlite import prepare

        try:
            prepare(settings.store.path)
        except StoreUnavailable as fault:
            raise BadSetting("store", f"Can't use {settings.store.path} ({fault}).") from None


def log_warnings(settings: Settings) -> None:
    if any(len(key) < _SAFE_KEY_LENGTH for key in settings.api_keys):
        _log.warning("An API key of under %d characters can be guessed.", _SAFE_KEY_LENGTH)


def _as_text(value: object) -> str:
    """`create_app` may be given Python's own values."""
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, list | tuple | set | frozenset):
        return ",".join(map(str, value))
    return str(value).strip()


def _complete_store(values: dict[str, Any]) -> SqliteAddress | RedisAddress:
    store: SqliteAddress | RedisAddress = values["store"]
    password, sentinel_password = (
        values.pop("store_password", 0),
        values.pop("sentinel_password", 0),
    )
    if isinstance(store, RedisAddress):
        password = password or store.password
        store = replace(store, password=password, sentinel_username=values["sentinel_username"])
        return replace(store, sentinel_password=sentinel_password or None)
    if values["wait_replicas"]:
        raise BadSetting("wait_replicas", "Only Redis has replicas, and the store is SQLite.")
    return store
