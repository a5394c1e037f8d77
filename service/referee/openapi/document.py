"""Assembles the OpenAPI 3.1 document from the routes."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from .. import __version__
from ..api.answers import JSON
from ..api.fields import Envelope
from ..api.operations import Route
from . import texts
from .components import Components
from .examples import Example, make_examples
from .printing import print_json
from .prose import unwrap
from .refusals import make_refusals
from .requests import Requests
from .responses import Responses
from .schemas import Schema, Schemas

_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "anyone": [],
    "api_key": [{"apiKey": []}, {}],
    "reader": [{"seatToken": []}, {}],
    "seat": [{"seatToken": []}],
    "host": [{"hostToken": []}],
}


def render_document(routes: Sequence[Route]) -> bytes:
    """The same bytes on every server of one version, whatever its settings."""
    components, examples, refusals = Components(), make_examples(), make_refusals()
    paths: dict[str, Schema] = {}
    for route in routes:
        example = examples.get(route.id)
        operation = _operation(route, components, example)
        operation["responses"] = Responses(route, components, refusals).describe(example)
        paths.setdefault(route.path, {})[route.operation.method.lower()] = operation
    sections = {name: dict(sorted(parts.items())) for name, parts in components.sections.items()}
    document = {
        "openapi": "3.1.0",
        "info": {
            "title": "Referee",
            "version": __version__,
            "description": unwrap(texts.INTRODUCTION),
        },
        "servers": [{"url": "/", "description": "The server that this document came from."}],
        "tags": [
            {"name": tag, "description": texts.TAGS[tag.rpartition(": ")[2]]}
            for tag, _ in groupby(route.tag for route in routes)
        ],
        "paths": paths,
        "components": {"securitySchemes": texts.SECURITY_SCHEMES, **sections},
    }
    return f"{print_json(document)}\n".encode()


def _operation(route: Route, components: Components, example: Example | None) -> Schema:
    operation = route.operation
    schemas = Schemas(components.sections["schemas"], route.game, inward=True)
    requests = Requests(schemas, route.game)
    summary, _, description = unwrap(route.prose).partition("\n\n")
    described: Schema = {
        "operationId": route.id,
        "tags": [route.tag],
        "summary": summary,
        "description": description,
        "security": _SECURITY[operation.access],
    }
    if parameters := [components.add("parameters", *p) for p in _parameters(route, requests)]:
        described["parameters"] = parameters
    if operation.body:
        content: Schema = {"schema": requests.body(operation.body)}
        if example:
            shown = {"summary": example.summary, "value": example.exchange.body}
            name = f"{route.id}Request"
            content["examples"] = {"example": components.add("examples", name, shown)}
        described["requestBody"] = {
            "required": _needs_a_field(operation.body),
            "content": {JSON: content},
        }
    return described


def _needs_a_field(envelope_type: type[Envelope]) -> bool:
    return any(field.required for field in envelope_type().fields.values())


def _parameters(route: Route, requests: Requests) -> Iterator[tuple[str, Schema]]:
    """Optional ones get no example: Swagger UI would fill it in, and send it every time."""
    operation = route.operation
    if "{id}" in operation.path:
        yield "id", texts.ID_PARAMETER
    if operation.query:
        owner = operation.query.__name__.removesuffix("Query").lower()
        for parameter in requests.query(operation.query):
            name = parameter["name"]
            yield name if name == owner else f"{owner}-{name}", parameter
    for name in operation.request_headers:
        yield name, {"name": name, "in": "header", **texts.HEADERS[name]}
