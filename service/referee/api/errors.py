"""Flask's error handlers: whatever goes wrong, the answer is a problem document."""

import flask
from msgspec.structs import replace
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from ..games import GAMES
from ..words import refusal_in_words
from .observing import CODE
from .problems import EXPECTED_ERRORS, ApiError, api_error_for, internal_error
from .responses import problem_response

_CODES = {
    400: "malformed_request",
    401: "unauthorized",
    403: "forbidden",
    404: "not_found",
    413: "too_large",
    429: "rate_limited",
}


def handle_errors(app: flask.Flask) -> None:
    """Any other exception stays unhandled, so Flask logs it and signals it to error reporters.

    Flask then turns it into an `InternalServerError`, which is an `HTTPException`.
    """
    for kind in EXPECTED_ERRORS:
        app.register_error_handler(kind, refuse)
    app.register_error_handler(HTTPException, lambda error: refuse(_from_http(error)))


def refuse(error: Exception) -> flask.Response:
    api_error = api_error_for(error)
    flask.request.environ[CODE] = code = api_error.problem.code
    if lang := flask.g.get("lang"):
        game, names = (flask.request.view_args or {}).get("game"), flask.g.get("names", ())
        if detail := refusal_in_words(error, code, lang, game, names):
            api_error.problem = replace(api_error.problem, detail=detail)
    return problem_response(api_error)


def _from_http(error: HTTPException) -> ApiError:
    """From Flask's routing, or from a hook or an extension that called `abort`."""
    status = error.code or 500
    if status == 500:
        return internal_error()
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail = f"This route takes {allowed}."
        return ApiError("method_not_allowed", detail, headers=[("Allow", allowed)])
    if status == 404 and error.description == type(error).description:
        docs = f"{flask.request.script_root}/docs"
        detail = f"There is no such route. See {docs}; the games are {', '.join(GAMES)}."
        return ApiError("not_found", detail)
    code = _CODES.get(status) or error.name.lower().replace(" ", "_")
    headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    return ApiError(
        code, str(error.description or f"{error.name}."), status=status, headers=headers
    )
