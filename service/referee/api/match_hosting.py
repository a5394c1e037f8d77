"""The routes with which a host, or the app that owns a match, runs it."""

from collections.abc import Callable
from typing import Any

from flask import Response

from ..engine.game import AnyGame
from ..matches.documents import Changed, Update
from ..matches.presenter import show_update, viewer_for
from ..words import in_words
from .fields import Body, EmptyRequest
from .match_schemas import PauseRequest, StartRequest
from .match_support import ENDED, changed, credentials, match_resource, matches_of, private
from .operations import HandlerT, Method

blueprint = match_resource("match_hosting", __name__)

_LIMITED = (*ENDED, "too_many_changes")


def _hosts(
    operation_id: str, method: Method, path: str, answer: Any = Changed, **details: Any
) -> Callable[[HandlerT], HandlerT]:
    return blueprint.operation(
        operation_id, method, path, access="host", owner_app=True, answer=answer, **details
    )


@_hosts(
    "startMatch",
    "POST",
    "/{id}/start",
    body=StartRequest,
    errors=("match_not_started", "match_aborted", "version_conflict", "too_many_changes"),
)
def start(game: AnyGame, match_id: str, body: Body) -> Response:
    """Start without those who haven't come

    Bots take the seats that are still open. At least one person must be seated. Starting a match
    that has started changes nothing.
    """
    return changed(game, matches_of(game).host.start(match_id, credentials(), body.get("level")))


@_hosts(
    "pauseMatch", "POST", "/{id}/pause", body=PauseRequest, errors=("match_not_started", *_LIMITED)
)
def pause(game: AnyGame, match_id: str, body: Body) -> Response:
    """Stop the clock

    Moves are still taken. Pausing a paused match changes nothing.
    """
    handover = body.get("handover", False)
    return changed(game, matches_of(game).host.pause(match_id, credentials(), handover=handover))


@_hosts("resumeMatch", "POST", "/{id}/resume", body=EmptyRequest, errors=("version_conflict",))
def resume(game: AnyGame, match_id: str) -> Response:
    """Restart the clock

    The turn has the time that was left. Resuming a match that isn't paused changes nothing.
    """
    return changed(game, matches_of(game).host.resume(match_id, credentials()))


@_hosts("removeSeat", "DELETE", "/{id}/seats/{seat}", errors=_LIMITED)
def remove(game: AnyGame, match_id: str, seat: int) -> Response:
    """Remove someone from their seat

    It is as if they had left. It is a forfeit when the owning app does it, and not when the host
    does. Removing someone who has gone changes nothing.
    """
    return changed(game, matches_of(game).host.remove(match_id, credentials(), seat))


@_hosts("abort{Game}Match", "POST", "/{id}/abort", Update, body=EmptyRequest, errors=ENDED[1:])
def abort(game: AnyGame, match_id: str, lang: str | None) -> Response:
    """End a match without a result

    It can still be read, and has a Record. Aborting it again changes nothing.
    """
    match, caller, entries = matches_of(game).host.abort(match_id, credentials())
    update = show_update(game, match, entries, viewer_for(match, caller))
    return private(in_words(game, lang, update))
