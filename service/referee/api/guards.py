"""Who may use the routes that need a key, and how often the costly ones may be used."""

import ipaddress
import math
import threading
import time
from collections import Counter
from hashlib import sha256

from flask import Request

from ..apps import App
from ..settings import Rate, Settings
from ..stores.interface import Store
from .problems import ApiError


class Guards:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._apps = settings.apps
        # Keys are looked up by their hashes, so the time that a lookup takes tells nothing.
        keys = [*settings.api_keys, *(key for app in settings.apps for key in app.keys)]
        self._key_hashes = frozenset(map(_hash, keys))
        self._create_rate = settings.create_rate
        self._costly = settings.costly_rate and _LocalRate(settings.costly_rate)
        self._trusted_proxies = settings.trusted_proxies
        self._store = store

    def require_api_key(self, request: Request) -> None:
        if not self._key_hashes:
            return
        key = request.headers.get("X-API-Key")
        if not key:
            raise ApiError("unauthorized", "This server needs an API key, sent as `X-API-Key`.")
        if _hash(key) not in self._key_hashes:
            raise ApiError("unauthorized", "This API key is not one of this server's.")

    def require_app(self, request: Request) -> None:
        if self.calling_app(request):
            return
        key = request.headers.get("X-API-Key")
        if not key:
            raise ApiError("unauthorized", "This route needs an app's key, sent as `X-API-Key`.")
        if _hash(key) not in self._key_hashes:
            raise ApiError("unauthorized", "This API key is not one of this server's.")
        raise ApiError("forbidden", "This route needs an app's key, and this is a plain API key.")

    def calling_app(self, request: Request) -> App | None:
        key = request.headers.get("X-API-Key") if self._apps else None
        return self._apps.for_key(key) if key else None

    def check_create_rate(self, request: Request, *, by_address: bool = False) -> None:
        """Counted in the store, and so over all workers and replicas.

        Where there are keys, it counts by key. `by_address` is for a route that needs no key.
        """
        if self._create_rate is None:
            return
        limit, window = self._create_rate
        by_key = self._key_hashes and not by_address
        creator = request.headers["X-API-Key"] if by_key else self._address(request)
        count, seconds_left = self._store.count_rate(f"{window}:{_hash(creator)[:32]}", window)
        if count > limit:
            raise _rate_limited(f"The limit is {limit} new matches in {window} s.", seconds_left)

    def check_costly_rate(self, request: Request) -> None:
        """Counted in this worker, whose CPU it protects, so it holds while the store is down."""
        if self._costly is None:
            return
        limit, window = self._costly.rate
        count, seconds_left = self._costly.count(self._address(request))
        if count > limit:
            raise _rate_limited(
                f"The limit is {limit} evaluations, reviews, past positions and PNGs"
                f" in {window} s.",
                seconds_left,
            )

    def _address(self, request: Request) -> str:
        """What the outermost trusted proxy saw. Anything before that, the client wrote itself."""
        peer = request.remote_addr or ""
        hops = [*request.headers.get("X-Forwarded-For", "").split(","), peer]
        trusted = self._trusted_proxies
        return _network(hops[-1 - trusted].strip()) or peer if trusted < len(hops) else peer


class _LocalRate:
    """All callers share one window, so the counts are dropped together and can't pile up."""

    def __init__(self, rate: Rate) -> None:
        self.rate = rate
        self._counts: Counter[str] = Counter()
        self._window_ends = 0.0
        self._lock = threading.Lock()

    def count(self, caller: str) -> tuple[int, float]:
        """The caller's count with this request, and the seconds left in the window."""
        with self._lock:
            now = time.monotonic()
            if now >= self._window_ends:
                self._counts.clear()
                self._window_ends = now + self.rate.window_seconds
            self._counts[caller] += 1
            return self._counts[caller], self._window_ends - now


def _rate_limited(detail: str, seconds_left: float) -> ApiError:
    retry_after = str(max(1, math.ceil(seconds_left)))
    return ApiError("rate_limited", detail, headers=[("Retry-After", retry_after)])


def _network(text: str) -> str | None:
    """One IPv6 customer has a whole /64. Some proxies add brackets, or the client's port."""
    for candidate in (text, text.rpartition(":")[0]):
        try:
            address = ipaddress.ip_address(candidate.strip("[]"))
        except ValueError:
            continue
        if isinstance(address, ipaddress.IPv4Address):
            return str(address)
        return str(address.ipv4_mapped or int(address) >> 64)
    return None


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()
