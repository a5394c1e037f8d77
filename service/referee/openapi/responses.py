"""What an operation may answer: its success, and each of its refusals."""

from collections.abc import Iterable, Sequence
from http import HTTPStatus
from itertools import groupby

from ..api.fields import StateField
from ..api.games import Verdict
from ..api.operations import Operation, Route, type_prefix
from ..api.problems import ILLEGAL_ACTION, KINDS, MEDIA_TYPE, Problem
from ..api.responses import EVENT_STREAM
from . import texts
from .abridging import abridge
from .components import Components
from .example_client import Example, Refused
from .loosening import STRICT
from .prose import unwrap
from .schemas import Schema, Schemas

_BODY_ERRORS = (
    "malformed_json",
    "request_timeout",
    "too_large",
    "unsupported_media_type",
    "invalid_request",
)
_ACCESS_ERRORS = {
    "anyone": (),
    "api_key": ("unauthorized",),
    "app": ("unauthorized", "forbidden", "store_unavailable"),
    "seat_or_host": ("unauthorized", "forbidden"),
    "reader": ("unauthorized",),
    "seat": ("unauthorized", "forbidden"),
    "host": ("unauthorized", "forbidden"),
}
_REFUSAL_HEADERS = {401: ["WWW-Authenticate"], 429: ["Retry-After"], 503: ["Retry-After"]}


class Responses:
    def __init__(self, route: Route, components: Components, refusals: Sequence[Refused]) -> None:
        self._route = route
        self._components = components
        self._refusals = refusals
        self._schemas = Schemas(components.sections["schemas"], route.game, inward=False)
        self._problem_schema = self._schemas.of(Problem)

    def describe(self, example: Example | None) -> dict[str, Schema]:
        operation = self._route.operation
        responses = {str(operation.status): self._success(operation, example)}
        if "If-None-Match" in operation.request_headers:
            unchanged = {"description": texts.NOT_MODIFIED, **self._headers(["ETag"])}
            responses["304"] = self._components.add("responses", "NotModified", unchanged)
        for status, codes in groupby(_codes(operation), lambda code: KINDS[code].status):
            responses[str(status)] = self._refusal(status, list(codes))
        other = {"description": unwrap(texts.ANY_OTHER_REFUSAL), "content": self._problem({})}
        return responses | {"default": self._components.add("responses", "OtherRefusal", other)}

    def _success(self, operation: Operation, example: Example | None) -> Schema:
        success: Schema = {"description": HTTPStatus(operation.status).phrase}
        success |= self._headers(operation.answer_headers)
        if (kind := operation.answer) is None:
            return success
        schema = self._schemas.verdict(kind) if kind is Verdict else self._schemas.of(kind)
        if operation.media_type == EVENT_STREAM:
            # Generated clients yield each event's parsed `data`, and take this for its schema.
            success["description"] = unwrap(texts.STREAM)
            schema = schema | {STRICT: _event_with(schema)}
        content = {"schema": schema, **({"examples": self._example(example)} if example else {})}
        return success | {"content": {operation.media_type: content}}

    def _example(self, example: Example) -> Schema:
        value, note = abridge(example.exchange.shown_answer)
        shown = {"summary": example.summary, **({"description": note} if note else {})}
        name = f"{self._route.id}Answer"
        return {"example": self._components.add("examples", name, shown | {"value": value})}

    def _refusal(self, status: int, codes: list[str]) -> Schema:
        """Named after its codes, so that operations with the same ones share it."""
        game = self._route.game if ILLEGAL_ACTION in codes else None
        rules = {rule.code: rule.rule for rule in game.about.refusals} if game else {}
        meanings = {code: KINDS[code].meaning for code in codes if code != ILLEGAL_ACTION} | rules
        examples = {
            name: self._components.add("examples", name, {"summary": summary, "value": problem})
            for name, summary, problem, refuser in self._refusals
            if problem["code"] in meanings and refuser in (None, game)
        }
        refusal = {
            "description": "\n".join(f"- `{code}`: {text}" for code, text in meanings.items()),
            **self._headers(_REFUSAL_HEADERS.get(status, ())),
            "content": self._problem(examples),
            "x-codes": list(meanings),
        }
        name = "Or".join(code.title().replace("_", "") for code in codes)
        prefix = type_prefix(game) if game else ""
        return self._components.add("responses", prefix + name, refusal)

    def _problem(self, examples: Schema) -> Schema:
        shown = {"examples": examples} if examples else {}
        return {MEDIA_TYPE: {"schema": self._problem_schema, **shown}}

    def _headers(self, names: Iterable[str]) -> Schema:
        headers = {
            name: self._components.add("headers", name, texts.HEADERS[name] | {"required": True})
            for name in names
        }
        return {"headers": headers} if headers else {}


def _codes(operation: Operation) -> list[str]:
    codes = {"malformed_request", *operation.errors, *_ACCESS_ERRORS[operation.access]}
    if operation.body:
        codes.update(_BODY_ERRORS)
        if any(isinstance(field, StateField) for field in operation.body().fields.values()):
            codes.add("invalid_state")
    if operation.query:
        codes.add("invalid_request")
    if operation.costly:
        codes.add("rate_limited")
    if "{game}" in operation.path and not operation.is_per_game:
        codes.add("not_found")
    if "{id}" in operation.path:
        codes.update(["not_found", "store_unavailable"])
    return sorted(codes, key=lambda code: (KINDS[code].status, list(KINDS).index(code)))


def _event_with(data: Schema) -> Schema:
    """OpenAPI 3.1 has no word for a stream's items. This is the shape that 3.2 gives each."""
    return {
        "type": "object",
        "properties": {
            "id": {"type": "string", "description": "The match's version, for `Last-Event-ID`."},
            "data": {
                "type": "string",
                "description": "An Update, as JSON on one line.",
                "contentMediaType": "application/json",
                "contentSchema": data,
            },
        },
        "required": ["id", "data"],
    }
