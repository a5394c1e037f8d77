"""Verifies a webhook as the Standard Webhooks specification says."""

import base64
import hmac
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Protocol, cast

from ._answers import json_object
from ._errors import InvalidWebhook, invalid_argument
from .types import AppEvent

_TOLERANCE_SECONDS = 300


class Headers(Protocol):
    """A dict, or any web framework's headers."""

    def items(self) -> Iterable[tuple[str, str]]: ...


def verify_webhook(body: bytes | str, headers: Headers, secrets: str | Iterable[str]) -> AppEvent:
    """The event in a webhook, if one of the secrets signed it within the last five minutes.

    Pass the body exactly as it came. Anything else raises `InvalidWebhook`.
    """
    several = isinstance(secrets, Iterable) and not isinstance(secrets, str) and list(secrets)
    keys = [_key(secret) for secret in several] if several else [_key(secrets)]
    if not isinstance(body, bytes | bytearray | str):
        raise invalid_argument("Pass the webhook's body as it came, as bytes or str, not parsed.")
    content = _encode(body) if isinstance(body, str) else bytes(body)
    given = {name.lower(): value for name, value in headers.items()}
    event_id, timestamp = _header(given, "webhook-id"), _header(given, "webhook-timestamp")
    signatures = [_encode(text) for text in _header(given, "webhook-signature").split()]
    if not _is_recent(timestamp):
        raise _invalid("The webhook's timestamp is more than 5 minutes from this clock.")
    signed = _encode(f"{event_id}.{timestamp}.") + content
    expected = [b"v1," + base64.b64encode(hmac.digest(key, signed, "sha256")) for key in keys]
    if not any(hmac.compare_digest(ours, theirs) for ours in expected for theirs in signatures):
        raise _invalid("No signature matches. Check the secret, and pass the body as it came.")
    event = json_object(content)
    if event is None:
        raise _invalid("The webhook's body is not a JSON object.")
    return cast(AppEvent, event)


def _key(secret: object) -> bytes:
    if isinstance(secret, str):
        text = secret.removeprefix("\ufeff").strip().removeprefix("whsec_").rstrip("=")
        with suppress(ValueError):
            if key := base64.b64decode(text + "=" * (-len(text) % 4), validate=True):
                return key
    raise invalid_argument("A webhook's secret is `whsec_` and then base64.")


def _header(headers: dict[str, str], name: str) -> str:
    if not headers.get(name):
        raise _invalid(f"The webhook has no `{name}` header.")
    return headers[name]


def _is_recent(timestamp: str) -> bool:
    is_number = re.fullmatch("[0-9]{1,12}", timestamp) is not None
    return is_number and abs(time.time() - int(timestamp)) <= _TOLERANCE_SECONDS


def _encode(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _invalid(detail: str) -> InvalidWebhook:
    return InvalidWebhook("invalid_webhook", detail)
