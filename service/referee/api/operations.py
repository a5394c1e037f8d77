"""How a route is declared. Flask's rules and the OpenAPI document are both made from this."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, wraps
from typing import Any, Literal, NamedTuple, TypeVar

import flask

from ..engine.game import AnyGame
from ..games import GAMES, Layout
from .compression import compress
from .fields import EmptyRequest, RequestSchema
from .paths import flask_rule
from .reading import load, query_parameters, read_body, read_language
from .responses import JSON, SVG, json_response
from .services import services

Method = Literal["GET", "POST", "PATCH", "DELETE"]
Access = Literal["anyone", "api_key", "app", "reader", "seat", "host", "seat_or_host"]
"""`api_key` and `app` are checked before the handler runs. Tokens belong to a match, so the handler
checks those. `reader` is anyone, but a token changes what they see."""

HandlerT = TypeVar("HandlerT", bound=Callable[..., object])


@dataclass(frozen=True)
class Operation:
    id: str
    """With `{Game}` in it, the document lists the operation for each game, with that game's types.
    Without, it lists it once, and any `{game}` in the path is a parameter."""
    method: Method
    path: str
    answer: Any
    """The answer's type: generic ones get the game's own types. None if there is no body."""
    access: Access = "anyone"
    body: type[RequestSchema] | None = None
    query: type[RequestSchema] | None = EmptyRequest
    """None where any other parameter, and a `lang` that is unknown, is ignored."""
    status: int = 200
    media_type: str = JSON
    errors: tuple[str, ...] = ()
    """Its own codes, beside those that follow from its body, query, access and path."""
    request_headers: tuple[str, ...] = ()
    answer_headers: tuple[str, ...] = ()
    costly: bool = False
    """Whether it counts against the caller's rate for costly requests."""
    owner_app: bool = False
    """Whether the key of the app that owns the match can take the place of a token."""

    @property
    def is_per_game(self) -> bool:
        return "{Game}" in self.id

    @property
    def is_compressed(self) -> bool:
        """Pictures, layouts and what is read with GET, which never hands out a token.

        An answer with an `ETag` is left alone, since compression would change the tag.
        """
        if self.media_type == SVG or self.answer is Layout:
            return True
        is_read = self.method == "GET" and self.path.startswith("/v1/")
        return is_read and self.media_type == JSON and "ETag" not in self.answer_headers

    @property
    def takes_lang(self) -> bool:
        return self.path.startswith("/v1/games")


class Webhook(NamedTuple):
    """A request that Referee sends. It is only described here."""

    id: str
    body: Any
    prose: str
    """A summary, a blank line, and a description."""
    headers: dict[str, str]
    """Each header's description."""


class Resource(flask.Blueprint):
    """A blueprint whose routes also appear in the OpenAPI document, under `tag`."""

    def __init__(
        self, name: str, import_name: str, *, path: str = "", tag: str, about: str = ""
    ) -> None:
        super().__init__(name, import_name)
        self.path = path
        self.tag = tag
        self.about = about
        self.operations: list[tuple[Operation, Callable[..., object]]] = []
        self.webhooks: list[Webhook] = []

    def operation(
        self, operation_id: str, method: Method, path: str, **details: Any
    ) -> Callable[[HandlerT], HandlerT]:
        """Declares a route. `details` are the other fields of `Operation`.

        The handler's docstring gives the summary and then the description. Of the path's
        parameters, `body`, `query` and `lang`, it is passed those that it names. It returns a
        document or a response.
        """
        operation = Operation(operation_id, method, self.path + path, **details)

        def declare(handler: HandlerT) -> HandlerT:
            self.operations.append((operation, handler))
            view = _make_view(operation, handler)
            self.add_url_rule(flask_rule(operation.path), view_func=view, methods=[method])
            return handler

        return declare


def _make_view(operation: Operation, handler: Callable[..., object]) -> Callable[..., Any]:
    wanted, is_compressed = tuple(inspect.signature(handler).parameters), operation.is_compressed

    @wraps(handler)
    def view(**arguments: Any) -> flask.Response:
        # The request itself, as Flask's docs allow: each use of the proxy costs a lookup.
        request: flask.Request = flask.request._get_current_object()  # type: ignore[attr-defined]
        game = arguments.get("game")
        if operation.access == "api_key":
            services().guards.require_api_key(request)
        elif operation.access == "app":
            services().guards.require_app(request)
        if operation.costly:
            services().guards.check_costly_rate(request)
        arguments["lang"], arguments["query"] = None, {}
        if request.query_string:
            given = query_parameters(request)
            if operation.takes_lang and "lang" in given:
                lang = read_language(given.pop("lang"), strict=operation.query is not None)
                arguments["lang"] = flask.g.lang = lang  # The error handler needs it too.
            if operation.query:
                arguments["query"] = load(_schema(operation.query, game), given)
        if operation.body:
            arguments["body"] = read_body(request, _schema(operation.body, game))
        answer = handler(**{name: arguments[name] for name in wanted})
        if not isinstance(answer, flask.Response):
            answer = json_response(answer, status=operation.status)
        return compress(answer) if is_compressed else answer

    view.operation = operation  # type: ignore[attr-defined]
    return view


@cache
def _schema(schema_type: type[RequestSchema], game: AnyGame | None) -> RequestSchema:
    return schema_type(game)


class Route(NamedTuple):
    """An operation as the document lists it: for one game, if it is listed for each."""

    operation: Operation
    game: AnyGame | None
    resource: Resource
    handler: Callable[..., object]

    @property
    def id(self) -> str:
        return self.operation.id.format(Game=type_prefix(self.game) if self.game else "")

    @property
    def path(self) -> str:
        path = self.operation.path
        return path.replace("{game}", self.game.id) if self.game else path

    @property
    def tag(self) -> str:
        if "{game}" not in self.operation.path:
            return self.resource.tag
        return f"{self.game.about.name if self.game else 'Any game'}: {self.resource.tag}"

    @property
    def prose(self) -> str:
        return inspect.getdoc(self.handler) or ""


def routes_of(app: flask.Flask) -> list[Route]:
    """The first resource's tag comes first, then each game's routes, and then the rest."""
    routes = [
        Route(operation, game, resource, handler)
        for game in (*GAMES.values(), None)
        for resource in app.blueprints.values()
        if isinstance(resource, Resource)
        for operation, handler in resource.operations
        if operation.is_per_game == (game is not None)
    ]
    first = next(b for b in app.blueprints.values() if isinstance(b, Resource))
    return sorted(routes, key=lambda route: route.tag != first.tag)


def type_prefix(game: AnyGame) -> str:
    return game.id.title().replace("-", "")
