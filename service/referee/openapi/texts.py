"""The parts of the document that no route or type supplies."""

from .schemas import Schema

INTRODUCTION = """
Referee checks the rules and keeps the score of board games. It is unofficial: the games are their
authors'.

Each game has two sets of routes. Under **rules**, nothing is stored: you hold the state, with all
its secrets. Under **matches**, the service holds it, and each seat acts with its own token.

Unknown request fields are refused by name. Answers may gain fields, so ignore those that you don't
know, but return states and Records whole. Expect new event types, and new values of `code`,
`reason`, `cause` and `rules`. Every refusal is an `application/problem+json` document. A body may
be 1 MiB, nested 32 deep. An optional field may be null, at any depth, which counts as left out.
Every answer has an `X-Request-Id`, as in the server's log.

Some schemas are loose, so that generated clients compile and outlast new versions. Each of those
has its exact form, with the values known today, under `x-strict`.

To try it, create a match and join it, give the first of its `seat_tokens` to **Authorize** as
`seatToken`, read the match, and play one of its `legal_actions`. The examples are real answers,
apart from their ids, tokens and times.
"""

NOT_MODIFIED = "The match is as it was when that `ETag` was given."

ANY_OTHER_REFUSAL = """
Any other refusal. Any request may get 408 `request_timeout` or 413 `too_large` for its headers, and
500 `internal_error`. A request about a match may get 500 `match_damaged`. A proxy's own errors
may not be problem documents.
"""

STREAM = """
Server-sent events, with `: heartbeat` comments between them. Each event's `data` is JSON of this
shape, and its `id` is the match's version. Follow it with `curl -N`: a tool that waits for the
whole answer waits until the match ends.
"""

LANG_PARAMETER: Schema = {
    "name": "lang",
    "in": "query",
    "description": "Adds words in this language: `en` or `fr`. A tag such as `fr-CA` is taken too.",
    "schema": {"type": "string"},
}

HEADERS: dict[str, Schema] = {
    "Idempotency-Key": {
        "description": "Any text, new for each move. For the life of the match, the seat's repeat"
        " changes nothing, and gets the move's entries with the match as it is then."
        " On a creation, only with an app's key: for 24 hours, a repeat gets the same match and"
        " the same tokens.",
        "schema": {"type": "string", "minLength": 1, "maxLength": 128},
    },
    "If-Match": {
        "description": "An earlier answer's `ETag`, to get 412 if the match has changed since.",
        "schema": {"type": "string"},
    },
    "If-None-Match": {
        "description": "An earlier answer's `ETag`, to get 304 if nothing has changed.",
        "schema": {"type": "string"},
    },
    "Last-Event-ID": {
        "description": "The last version received. It takes precedence over `after`.",
        "schema": {"type": "string", "pattern": "^[0-9]{1,10}$"},
    },
    "ETag": {"description": "Names this very answer.", "schema": {"type": "string"}},
    "Location": {"description": "The new match's path.", "schema": {"type": "string"}},
    "Retry-After": {"description": "Seconds to wait first.", "schema": {"type": "integer"}},
    "WWW-Authenticate": {"description": "The `Bearer` challenge.", "schema": {"type": "string"}},
}

SECURITY_SCHEMES: dict[str, Schema] = {
    "apiKey": {
        "type": "apiKey",
        "in": "header",
        "name": "X-API-Key",
        "description": "Needed only on a server whose operator has set API keys.",
    },
    "appKey": {
        "type": "apiKey",
        "in": "header",
        "name": "X-API-Key",
        "description": "The key of an app: a back end that owns its matches.",
    },
    "seatToken": {
        "type": "http",
        "scheme": "bearer",
        "description": "A seat's token, from creating or joining the match.",
    },
    "hostToken": {
        "type": "http",
        "scheme": "bearer",
        "description": "The host's token, from creating the match. It reads as a spectator.",
    },
}
