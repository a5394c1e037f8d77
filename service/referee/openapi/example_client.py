"""Sends the examples' requests to a real app, with a store in memory and a stopped clock."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import quote

import flask
from werkzeug.test import Client
from werkzeug.wrappers import Response

from ..api.operations import routes_of
from ..api.paths import EXAMPLE_MATCH_ID
from ..api.responses import EVENT_STREAM, JSON, PNG, SVG, encode
from ..api.services import services_of
from ..engine.game import AnyGame
from ..games import GAMES, to_data
from ..settings import read_settings
from ..stores.memory import MemoryStore

SEED = "example"
PLAYERS = ("North", "East", "South", "West")

_NOON = datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp()

BuildApp = Callable[..., flask.Flask]


class Exchange(NamedTuple):
    """A request's body and its answer's, as JSON data. An SVG is text, and a PNG is bytes."""

    operation_id: str
    body: Any
    answer: Any
    placeholders: Mapping[str, str]
    """The fixed text that the document shows in place of each random one."""

    @property
    def shown_body(self) -> Any:
        return self._with_placeholders(self.body)

    @property
    def shown_answer(self) -> Any:
        return self._with_placeholders(self.answer)

    def _with_placeholders(self, value: Any) -> Any:
        if isinstance(value, bytes):
            return value
        text = json.dumps(value)
        for random, fixed in self.placeholders.items():
            text = text.replace(random, fixed)
        return json.loads(text)


class Example(NamedTuple):
    summary: str
    exchange: Exchange


class Refused(NamedTuple):
    name: str
    summary: str
    problem: Any
    game: AnyGame | None = None
    """Whose rules refused, if any game's did."""


class Examples(NamedTuple):
    by_operation: dict[str, Example]
    refusals: list[Refused]


class ExampleClient:
    def __init__(self, app: flask.Flask, game: AnyGame) -> None:
        self.game = game
        self.services = services_of(app)
        self.placeholders: dict[str, str] = {}
        """Match ids and tokens are added as they come. Add any other random text yourself."""
        self._client = Client(app)
        self._routes = {r.operation.id: r for r in routes_of(app) if r.game in (None, game)}

    def send(
        self,
        operation_id: str,
        body: object = None,
        match_id: str = "",
        token: str | None = None,
        *,
        path: Mapping[str, object] | None = None,
        headers: Mapping[str, str] | None = None,
        **request: Any,
    ) -> Exchange:
        """Names the operation by its id as declared, with any `{Game}` in it.

        `path` gives the path's other parameters, and `request` is for Werkzeug's test client, as in
        `query_string={"limit": 2}`. A refusal's answer is its problem document.
        """
        route = self._routes[operation_id]
        parameters = {"game": self.game.id, "id": match_id, **(path or {})}
        url = route.path.format_map({name: quote(str(v)) for name, v in parameters.items()})
        if body is not None:
            request = {"data": encode(body), "content_type": JSON} | request
        sent = dict(headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        method = route.operation.method
        with self._client.open(url, method=method, headers=sent, **request) as response:
            answer = _read(response)
        self._note_random_text(answer)
        return Exchange(route.id, json.loads(encode(body)), answer, self.placeholders)

    def _note_random_text(self, answer: Any) -> None:
        if isinstance(answer, dict) and "match" in answer:
            self.placeholders.setdefault(answer["match"]["id"], EXAMPLE_MATCH_ID)
            tokens = [answer.get("host_token"), *answer.get("seat_tokens", ()), answer.get("token")]
            for token in filter(None, tokens):
                self.placeholders.setdefault(token, f"{len(self.placeholders) % 16:x}" * len(token))


NewClient = Callable[..., ExampleClient]
"""Takes a game (by default the first), and then any settings as keywords."""


@contextmanager
def open_client(
    build_app: BuildApp, game: AnyGame | None, given: Mapping[str, object]
) -> Iterator[ExampleClient]:
    with closing(MemoryStore(lambda: _NOON)) as store:
        app = build_app(read_settings({"log_level": "error", **given}), store, lambda: _NOON)
        yield ExampleClient(app, game or next(iter(GAMES.values())))


def refused(name: str, summary: str, exchange: Exchange) -> Refused:
    return Refused(name, summary, exchange.shown_answer)


def seats_of(game: AnyGame) -> list[dict[str, str]]:
    """The smallest table, with its last seat open."""
    names = [PLAYERS[seat % len(PLAYERS)] for seat in range(game.about.player_counts[0] - 1)]
    return [*({"name": name} for name in names), {"kind": "open"}]


def first_move(game: AnyGame) -> dict[str, Any]:
    state = game.new(game.about.player_counts[0], seed=SEED)
    seat = game.to_act(state)[0]
    return {"seat": seat, "action": to_data(game.legal_actions(state, seat)[0])}


def _read(response: Response) -> Any:
    if response.mimetype == EVENT_STREAM:
        return json.loads(next(response.iter_encoded()).partition(b"data: ")[2])
    if response.mimetype == PNG:
        return response.data
    return (
        response.data.decode() if response.mimetype == SVG else json.loads(response.data or "null")
    )
