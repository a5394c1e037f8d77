"""What the match routes share."""

from typing import Any

from flask import Response, request

from ..engine.game import AnyGame
from ..games import InvalidInput
from ..matches.access import Credentials
from ..matches.changing import Result
from ..matches.documents import Changed
from ..matches.presenter import show_summary
from ..matches.service import MatchService, Reading
from .auth import bearer_token, calling_app
from .operations import Resource
from .problems import ILLEGAL_ACTION, define_problem
from .responses import PRIVATE, Headers, json_response
from .services import services

UNPLAYABLE = ("match_not_started", "match_aborted")
ENDED = ("match_aborted", "version_conflict", ILLEGAL_ACTION)

define_problem("too_many_changes", 409, "The seat or the host has made all the changes it may.")


def match_resource(name: str, import_name: str) -> Resource:
    about = "Stored: the service holds the state."
    return Resource(name, import_name, path="/v1/games/{game}/matches", tag="matches", about=about)


def matches_of(game: AnyGame) -> MatchService:
    return services().matches[game.id]


def credentials() -> Credentials:
    if token := bearer_token():
        return Credentials(token)
    app = calling_app()
    return Credentials(app=app.name if app else None)


def idempotency_key() -> str | None:
    key = request.headers.get("Idempotency-Key")
    if key is not None and not 1 <= len(key) <= 128:
        raise InvalidInput("Idempotency-Key", "Must be 1 to 128 characters long.")
    return key


def read_match(game: AnyGame, match_id: str) -> Reading:
    return matches_of(game).read(match_id, credentials())


def private(document: Any, headers: Headers = (), status: int = 200) -> Response:
    return json_response(document, [*PRIVATE, *headers], status)


def changed(game: AnyGame, result: Result) -> Response:
    return private(Changed(show_summary(game, result.match, for_app=result.caller.is_app)))
