# Generated from ../_async/transport.py by `make openapi`. Don't edit.
"""The one place that sends requests, and sends them again."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Self, TypeVar

from .. import _answers
from .._calls import Call, Response
from .._errors import RefereeError
from .._io import Network, Stop, Stream
from .._retry import Retry, next_delay
from .._settings import Settings

ItemT = TypeVar("ItemT")


@dataclass(frozen=True, repr=False)
class Transport:
    settings: Settings
    network: Network

    def in_language(self, lang: str | None) -> Self:
        return self if lang is None else replace(self, settings=replace(self.settings, lang=lang))

    def stream(self, items: Callable[[Stop], Generator[ItemT, None, None]]) -> Stream[ItemT]:
        """Once it has been started, closing the client ends it."""
        return Stream(items, self.network.track)

    def json(self, call: Call) -> Any:
        return self.send(call).document

    def text(self, call: Call) -> str:
        return self.send(call).content.decode(errors="replace")

    def send(self, call: Call, retry: Retry | None = None, stop: Stop | None = None) -> Response:
        """A successful answer of the type that the call accepts. Every call is safe to repeat."""
        request, uncertain, attempts = self.settings.request(call), False, count(1)
        while True:
            try:
                response = self.network.fetch(request, stop)
                return _answers.checked(self.settings.url, call, response)
            except RefereeError as error:
                uncertain = error.uncertain = error.uncertain or uncertain
                seconds = next_delay(retry or self.settings.retry, next(attempts), error)
            (stop or Stop()).sleep(seconds)
