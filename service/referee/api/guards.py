"""Who may use the costly routes, and how often."""

import ipaddress
import math
from hashlib import sha256
from wsgiref.types import WSGIEnvironment

from ..settings import Settings
from ..stores.interface import Store
from .problems import Refusal


class Guards:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._key_hashes = frozenset(map(_hash, settings.api_keys))
        self._rate = settings.create_rate
        self._trusted_proxies = settings.trusted_proxies
        self._store = store

    def check_api_key(self, environ: WSGIEnvironment) -> None:
        if not self._key_hashes:
            return
        key = environ.get("HTTP_X_API_KEY")
        if not key:
            raise Refusal("unauthorized", "This server needs an API key, sent as `X-API-Key`.")
        if _hash(key) not in self._key_hashes:
            raise Refusal("unauthorized", "This API key is not one of this server's.")

    def check_create_rate(self, environ: WSGIEnvironment) -> None:
        """Counted in the store, and so over all workers and replicas."""
        if self._rate is None:
            return
        limit, window = self._rate
        creator = environ["HTTP_X_API_KEY"] if self._key_hashes else self._address(environ)
        count, seconds_left = self._store.tally(f"{window}:{_hash(creator)[:32]}", window)
        if count > limit:
            raise Refusal(
                "rate_limited",
                f"The limit is {limit} new matches in {window} s.",
                headers=[("Retry-After", str(max(1, math.ceil(seconds_left))))],
            )

    def _address(self, environ: WSGIEnvironment) -> str:
        """What the outermost trusted proxy saw. Anything before that, the client wrote itself."""
        peer: str = environ.get("REMOTE_ADDR", "")
        hops = [*environ.get("HTTP_X_FORWARDED_FOR", "").split(","), peer]
        trusted = self._trusted_proxies
        return _network(hops[-1 - trusted].strip()) or peer if trusted < len(hops) else peer


def _network(text: str) -> str | None:
    """One IPv6 customer has a whole /64. Some proxies add the client's port."""
    for candidate in (text, text.rpartition(":")[0].strip("[]")):
        try:
            address = ipaddress.ip_address(candidate)
        except ValueError:
            continue
        if isinstance(address, ipaddress.IPv4Address):
            return str(address)
        return str(address.ipv4_mapped or int(address) >> 64)
    return None


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()
