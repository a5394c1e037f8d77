"""How a route is declared. Flask's rules and the OpenAPI document are both made from this."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar
from wsgiref.types import WSGIEnvironment

from ..engine.game import AnyGame
from .answers import JSON
from .fields import EmptyRequest, Envelope
from .problems import Refusal

Access = Literal["anyone", "api_key", "reader", "seat", "host"]
"""`reader` is anyone, but a token changes what they see."""

HandlerT = TypeVar("HandlerT", bound=Callable[..., object])


class Call(NamedTuple):
    """A request, read and checked."""

    body: dict[str, Any]
    query: dict[str, Any]
    match_id: str
    environ: WSGIEnvironment

    @property
    def token(self) -> str | None:
        header = self.environ.get("HTTP_AUTHORIZATION")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Refusal("unauthorized", "Send the token as `Authorization: Bearer TOKEN`.")
        return str(token.strip())


@dataclass(frozen=True)
class Operation:
    """Decorates a handler, whose docstring gives the summary and then the description."""

    id: str
    """`{Game}` stands for the game's name."""
    method: Literal["GET", "POST", "DELETE"]
    path: str
    answer: Any = field(kw_only=True)
    """The answer's type: generic ones get the game's own types. None if there is no body."""
    access: Access = "anyone"
    body: type[Envelope] | None = None
    query: type[Envelope] | None = EmptyRequest
    """None where any query is ignored."""
    status: int = 200
    media_type: str = JSON
    errors: tuple[str, ...] = ()
    """Its own codes, beside those that follow from its body, query, access and path."""
    request_headers: tuple[str, ...] = ()
    answer_headers: tuple[str, ...] = ()

    def __call__(self, handler: HandlerT) -> HandlerT:
        handler.operation = self  # type: ignore[attr-defined]
        return handler


class Route(NamedTuple):
    """An operation, for one game if it has any."""

    operation: Operation
    path: str
    game: AnyGame | None
    tag: str
    handler: Callable[[Call], object]

    @property
    def id(self) -> str:
        return self.operation.id.format(Game=type_prefix(self.game) if self.game else "")

    @property
    def prose(self) -> str:
        return inspect.getdoc(self.handler) or ""


def routes_of(handlers: object, base: str, tag: str, game: AnyGame | None) -> Iterator[Route]:
    for name, member in vars(type(handlers)).items():
        if operation := getattr(member, "operation", None):
            yield Route(operation, base + operation.path, game, tag, getattr(handlers, name))


def type_prefix(game: AnyGame) -> str:
    return game.id.title().replace("-", "")
