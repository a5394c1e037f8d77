"""Assembles the OpenAPI 3.1 document from the routes."""

from collections.abc import Iterator, Sequence

from .. import __version__
from ..api.fields import RequestSchema
from ..api.operations import Route, Webhook, type_prefix
from ..api.paths import PATH_PARAMETERS, parameters_in
from ..api.responses import JSON
from . import texts
from .components import Components
from .example_client import Example, Examples
from .loosening import loosen
from .printing import print_json
from .prose import unwrap
from .requests import Requests
from .responses import Responses
from .schemas import Schema, Schemas

_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "anyone": [],
    "api_key": [{"apiKey": []}, {}],
    "app": [{"appKey": []}],
    "seat_or_host": [{"seatToken": []}, {"hostToken": []}],
    "reader": [{"seatToken": []}, {}],
    "seat": [{"seatToken": []}],
    "host": [{"hostToken": []}],
}


def build_document(routes: Sequence[Route], examples: Examples) -> Schema:
    """The same on every server of one version and one set of games, whatever its settings."""
    components, refusals = Components(), examples.refusals
    paths: dict[str, Schema] = {}
    for route in routes:
        example = examples.by_operation.get(route.id)
        operation = _operation(route, components, example)
        operation["responses"] = Responses(route, components, refusals).describe(example)
        paths.setdefault(route.path, {})[route.operation.method.lower()] = operation
    webhooks = {
        webhook.id: {"post": _webhook(webhook, resource.tag, components, examples)}
        for resource in dict.fromkeys(route.resource for route in routes)
        for webhook in resource.webhooks
    }
    abouts = {route.resource.tag: route.resource.about for route in routes if route.resource.about}
    tags = {route.tag: abouts[route.resource.tag] for route in routes}
    prefixes = {type_prefix(route.game) for route in routes if route.game}
    states = [prefix + name for prefix in prefixes for name in ("State", "Options")]
    components.sections["schemas"] = loosen(components.sections["schemas"], states)
    sections = {name: dict(sorted(parts.items())) for name, parts in components.sections.items()}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Referee",
            "version": __version__,
            "description": unwrap(texts.INTRODUCTION),
        },
        "servers": [{"url": "/", "description": "The server that this document came from."}],
        "tags": [{"name": tag, "description": about} for tag, about in tags.items()],
        "paths": paths,
        **({"webhooks": webhooks} if webhooks else {}),
        "components": {"securitySchemes": texts.SECURITY_SCHEMES, **sections},
    }


def render(document: Schema) -> bytes:
    return f"{print_json(document)}\n".encode()


def _webhook(webhook: Webhook, tag: str, components: Components, examples: Examples) -> Schema:
    summary, _, description = unwrap(webhook.prose).partition("\n\n")
    schemas = Schemas(components.sections["schemas"], None, inward=False)
    content: Schema = {"schema": schemas.of(webhook.body)}
    if example := examples.by_operation.get(webhook.id):
        shown = {"summary": example.summary, "value": example.exchange.shown_body}
        content["examples"] = {"example": components.add("examples", f"{webhook.id}Request", shown)}
    header = {"in": "header", "required": True, "schema": {"type": "string"}}
    return {
        "operationId": webhook.id,
        "tags": [tag],
        "summary": summary,
        "description": description,
        "security": [],
        # OpenAPI Generator would put it in the client, as Python that doesn't compile.
        "x-internal": True,
        "parameters": [
            {"name": name, "description": about, **header}
            for name, about in webhook.headers.items()
        ],
        "requestBody": {"required": True, "content": {JSON: content}},
        "responses": {
            "2XX": {"description": "The event was received."},
            "4XX": {"description": "Like any other failure: the event is sent again later."},
        },
    }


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
        "security": _SECURITY[operation.access] + [{"appKey": []}] * operation.owner_app,
    }
    if parameters := [components.add("parameters", *p) for p in _parameters(route, requests)]:
        described["parameters"] = parameters
    if operation.body:
        content: Schema = {"schema": requests.body(operation.body)}
        if example:
            shown = {"summary": example.summary, "value": example.exchange.shown_body}
            name = f"{route.id}Request"
            content["examples"] = {"example": components.add("examples", name, shown)}
        described["requestBody"] = {
            "required": _needs_a_field(operation.body),
            "content": {JSON: content},
        }
    return described


def _needs_a_field(schema_type: type[RequestSchema]) -> bool:
    return any(field.required for field in schema_type().fields.values())


def _parameters(route: Route, requests: Requests) -> Iterator[tuple[str, Schema]]:
    """Optional ones get no example: Swagger UI would fill it in, and send it every time."""
    operation = route.operation
    for name in parameters_in(route.path):
        _, about, schema, example = PATH_PARAMETERS[name]
        where = {"name": name, "in": "path", "required": True}
        yield name, where | {"description": about, "schema": schema, "example": example}
    if operation.query:
        owner = operation.query.__name__.removesuffix("Query").lower()
        for parameter in requests.query(operation.query):
            name = parameter["name"]
            yield name if name == owner else f"{owner}-{name}", parameter
    if operation.takes_lang:
        yield "lang", texts.LANG_PARAMETER
    for name in operation.request_headers:
        yield name, {"name": name, "in": "header", **texts.HEADERS[name]}
