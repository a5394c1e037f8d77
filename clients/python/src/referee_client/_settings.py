"""What a client was told, and the requests that follow from it."""

import math
from dataclasses import dataclass

from ._calls import EVENT_STREAM, JSON, Call, Request, encode_body, encode_query
from ._errors import invalid_argument
from ._retry import Retry

_CONNECT_SECONDS = 10


@dataclass(frozen=True, repr=False)
class Settings:
    url: str
    api_key: str | None
    lang: str | None
    timeout: float
    retry: Retry
    stream_timeout: float
    stream_retry: Retry

    def __post_init__(self) -> None:
        for name in ("timeout", "stream_timeout"):
            seconds = getattr(self, name)
            if not (isinstance(seconds, int | float) and 0 < seconds < math.inf):
                raise invalid_argument(f"`{name}` must be a number of seconds above 0.")
        if not (isinstance(self.retry, Retry) and isinstance(self.stream_retry, Retry)):
            raise invalid_argument("`retry` and `stream_retry` take a `Retry(attempts=...)`.")
        if not isinstance(self.lang, str | None):
            raise invalid_argument('`lang` must be a language\'s code, such as "fr".')

    def request(self, call: Call) -> Request:
        is_stream = call.accept == EVENT_STREAM
        lang = self.lang if call.path.startswith("/v1/games") else None
        return Request(
            method=call.method,
            server=self.url,
            target=call.path + encode_query({**call.query, "lang": lang}),
            headers=self._headers(call),
            content=encode_body(call.body),
            connect_timeout=min(self.timeout, _CONNECT_SECONDS),
            read_timeout=self.stream_timeout if is_stream else self.timeout + call.wait,
            is_long=is_stream or call.wait > 0,
        )

    def _headers(self, call: Call) -> dict[str, str]:
        headers = {"Accept": f"{call.accept}, application/problem+json", **call.headers}
        if call.accept == EVENT_STREAM:
            headers["Accept-Encoding"] = "identity"  # Compression would hold events back.
        if call.body is not None:
            headers["Content-Type"] = JSON
        if call.token:
            headers["Authorization"] = f"Bearer {call.token}"
        if self.api_key:
            headers["X-API-Key"] = self.api_key
        return headers
