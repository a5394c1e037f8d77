"""The TOML file that names the apps. No error message here quotes a value, as any may be secret."""

import base64
import binascii
import codecs
import re
import secrets
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

NAME_RULE = "An app's name is a lower-case letter, then up to 39 of those, digits, - and _."

_NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")
_FIELDS = ("keys", "webhook_url", "webhook_secrets")
_KEY_LENGTHS = range(22, 129)
_SECRET_PREFIX = "whsec_"
_SECRET_BYTES = range(24, 65)
"""As the Standard Webhooks specification asks."""
_MAX_LIST = 8
_MAX_FILE_BYTES = 1024 * 1024


@dataclass(frozen=True)
class App:
    name: str
    keys: tuple[str, ...] = field(repr=False)
    webhook_url: str | None = field(default=None, repr=False)
    webhook_secrets: tuple[str, ...] = field(default=(), repr=False)


class Apps:
    """The apps that a server knows. False if there is none."""

    def __init__(self, apps: Iterable[App] = ()) -> None:
        self._by_name = {app.name: app for app in apps}
        # By hash, so that the time which a lookup takes says nothing about a key.
        self._by_key = {_hash(key): app for app in self for key in app.keys}

    def for_key(self, key: str) -> App | None:
        return self._by_key.get(_hash(key))

    def named(self, name: str) -> App | None:
        return self._by_name.get(name)

    def __iter__(self) -> Iterator[App]:
        return iter(self._by_name.values())

    def __len__(self) -> int:
        return len(self._by_name)

    def __repr__(self) -> str:
        return f"Apps({list(self._by_name)})"


def read_apps(path: str) -> Apps:
    """Raises `ValueError`, with a message that names the app and the field."""
    sections = _parse(_read(path))
    if not sections:
        raise ValueError("The file names no app. `referee apps new NAME` prints one.")
    apps = [_app(number, *section) for number, section in enumerate(sections.items(), 1)]
    _check_keys_differ(apps)
    return Apps(apps)


def is_app_name(name: str) -> bool:
    return _NAME.fullmatch(name) is not None


def new_section(name: str, webhook_url: str | None = None) -> str:
    """An app's part of the file, with a fresh key and secret."""
    secret = _SECRET_PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()
    url = '# webhook_url = "https://example.com/referee"'
    if webhook_url is not None:
        url = f'webhook_url = "{check_url(webhook_url)}"'
    return f'[{name}]\nkeys = ["{secrets.token_hex(24)}"]\n{url}\nwebhook_secrets = ["{secret}"]\n'


def check_url(value: object) -> str:
    rule = "It must be an http or https URL, such as https://club.example/referee."
    if not isinstance(value, str) or re.search(r'[\s\\"\x00-\x1f\x7f]', url := value.strip()):
        raise ValueError(rule)
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").encode("idna").decode()
        is_usable = parts.port != 0 and re.fullmatch(r"\w[\w.-]*|[0-9a-f:.]+", host)
    except ValueError:
        raise ValueError(rule) from None
    if parts.scheme not in ("http", "https") or not is_usable:
        raise ValueError(rule)
    return url


def _read(path: str) -> str:
    # The path isn't quoted either: someone may have given the file's text in its place.
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(_MAX_FILE_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as fault:
        cause = getattr(fault, "strerror", None) or "Not a path"
        raise ValueError(f"It must be the path of a TOML file. {cause}.") from None
    if len(data) > _MAX_FILE_BYTES:
        raise ValueError("The file is larger than 1 MB.")
    # Windows PowerShell writes UTF-16 when a command's output is redirected to a file.
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_utf16 else "utf-8")
    except UnicodeDecodeError:
        raise ValueError("The file must be saved as UTF-8.") from None
    # Files that were joined have a byte order mark at the start of each part.
    return re.sub(r"\r\n?", "\n", text).replace("\ufeff", "")


def _parse(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ValueError("The file is not valid TOML.") from None
    except tomllib.TOMLDecodeError as fault:
        line = re.search(r"\(at line (\d+), column \d+\)$", str(fault))
        lines = text.rstrip("\n").split("\n")
        number = int(line[1]) if line else len(lines)
        is_repeat = str(fault).startswith(("Cannot declare", "Cannot overwrite"))
        advice = (
            "It repeats an app or a field."
            if is_repeat
            else 'Put text in straight quotes and lists in brackets, as in keys = ["…"].'
        )
        place = _describe_place(lines[:number])
        raise ValueError(f"Line {number}{place} is not valid TOML. {advice}") from None


def _describe_place(lines: list[str]) -> str:
    """The last app and field that these lines name, in brackets."""
    place: list[str] = []
    for line in lines:
        if section := re.match(rf"\s*\[({_NAME.pattern})\]", line):
            place = [f"app {section[1]}"]
        elif setting := re.match(rf"\s*({'|'.join(_FIELDS)})\b", line):
            place[1:] = [setting[1]]
    return f" ({', '.join(place)})" if place else ""


def _app(number: int, name: str, section: object) -> App:
    if not isinstance(section, dict):
        raise ValueError("Each app's fields go below a line with its name, such as [club].")
    if not is_app_name(name):
        raise ValueError(f"App {_if_harmless(name) or f'number {number}'}: {NAME_RULE}")
    for unknown in section.keys() - _FIELDS:
        which = _if_harmless(unknown) or "a field"
        raise ValueError(f"App {name}, {which}: The only fields are {', '.join(_FIELDS)}.")
    current = "keys"
    try:
        keys = tuple(map(_check_key, _texts(section.get("keys"))))
        current = "webhook_url"
        url = check_url(section["webhook_url"]) if "webhook_url" in section else None
        current = "webhook_secrets"
        given = section.get("webhook_secrets")
        signing = tuple(map(_check_secret, _texts(given))) if url or given else ()
    except ValueError as fault:
        raise ValueError(f"App {name}, {current}: {fault}") from None
    return App(name, keys, url, signing)


def _if_harmless(name: str) -> str | None:
    """The name, if it is too short to be a key or a secret that was pasted in the wrong place."""
    return name if 0 < len(name) < _KEY_LENGTHS.start and name.isprintable() else None


def _texts(value: object) -> list[str]:
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list) or not 0 < len(items) <= _MAX_LIST:
        raise ValueError(f'It must be a list of 1 to {_MAX_LIST} texts, such as ["…"].')
    if not all(isinstance(item, str) for item in items):
        raise ValueError("Each item must be a text, in quotes.")
    return [item.strip() for item in items]


def _check_key(key: str) -> str:
    if len(key) not in _KEY_LENGTHS or not re.fullmatch(r"[ -~]+", key):
        raise ValueError("Each key must be 22 to 128 ASCII characters.")
    return key


def _check_secret(secret: str) -> str:
    encoded = secret.removeprefix(_SECRET_PREFIX).rstrip("=")
    try:
        size = len(base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True))
    except (binascii.Error, ValueError):
        size = 0
    if not secret.startswith(_SECRET_PREFIX) or size not in _SECRET_BYTES:
        raise ValueError("Each secret must be whsec_ and then 24 to 64 random bytes in base64.")
    return secret


def _check_keys_differ(apps: list[App]) -> None:
    owners: dict[str, str] = {}
    for app in apps:
        for key in app.keys:
            if (owner := owners.setdefault(key, app.name)) != app.name:
                raise ValueError(f"App {app.name}, keys: One of them is also a key of {owner}.")


def _hash(key: str) -> bytes:
    return sha256(key.encode(errors="replace")).digest()
