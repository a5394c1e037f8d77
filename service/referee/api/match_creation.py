"""Creating a stored match."""

from dataclasses import replace
from functools import partial

from flask import Response, request, url_for

from ..apps.creation import IdempotentCreation
from ..engine.game import AnyGame
from ..matches.documents import Created
from ..matches.presenter import Viewer, show_match
from ..matches.transitions.creation import CreateCommand, SeatCommand
from ..words import in_words
from .auth import calling_app
from .fields import Body
from .match_schemas import CreateRequest
from .match_support import idempotency_key, match_resource, matches_of, private
from .services import services

blueprint = match_resource("match_creation", __name__)


@blueprint.operation(
    "create{Game}Match",
    "POST",
    "",
    access="api_key",
    body=CreateRequest,
    answer=Created,
    status=201,
    errors=("rate_limited", "store_unavailable", "idempotency_key_reused", "not_found"),
    request_headers=("Idempotency-Key",),
    answer_headers=("Location",),
)
def create(game: AnyGame, body: Body, lang: str | None) -> Response:
    """Create a match

    You are handed every `player` seat's token, so strangers should play from `open` seats.
    A match created with an app's key belongs to that app, and an `Idempotency-Key` then makes the
    creation safe to repeat. Otherwise a repeat leaves a spare match to expire.
    """
    app, service = calling_app(), matches_of(game)
    seats = [_seat_command(seat) for seat in body["seats"]]
    command = replace(CreateCommand(**body), seats=seats, app=app.name if app else None)
    check_rate = partial(services().guards.check_create_rate, request)
    if app and (key := idempotency_key()):
        match, secrets = IdempotentCreation(service, app, key, command, body).run(check_rate)
    else:
        check_rate()
        match, secrets = service.create(command)
    shown = show_match(game, match, Viewer(is_app=app is not None))
    created = Created(shown, secrets.host_token, secrets.seat_tokens)
    location = url_for("matches.read", game=game, match_id=match.id)
    return private(in_words(game, lang, created), [("Location", location)], 201)


def _seat_command(seat: Body) -> SeatCommand:
    command = SeatCommand(**{name: value for name, value in seat.items() if value is not None})
    return replace(command, name=command.name or None)
