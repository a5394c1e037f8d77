"""Calls a real server by operation id, and holds every request and answer to the document."""

import json
import re
from copy import deepcopy
from functools import cache
from typing import NamedTuple

import jsonschema_rs
import requests

from referee.openapi.loosening import strict
from tests.support.programs import ROOT

COMMITTED = ROOT / "openapi" / "referee.json"
PUBLISHED = json.loads(COMMITTED.read_bytes())
DOCUMENT = strict(PUBLISHED)
"""With the exact schemas, which accept less than the published ones."""
SCHEMAS = DOCUMENT["components"]["schemas"]

PLAIN_KEY, APP_KEY = "a-plain-key-of-some-length", "the-key-of-the-club-app"


def with_keys(folder):
    """The settings of a server with a plain key and an app."""
    (folder / "apps.toml").write_text(f'[club]\nkeys = ["{APP_KEY}"]')
    return {"api_keys": PLAIN_KEY, "apps": folder / "apps.toml"}


class Operation(NamedTuple):
    method: str
    path: str
    described: dict


OPERATIONS = {
    described["operationId"]: Operation(method.upper(), path, described)
    for path, methods in DOCUMENT["paths"].items()
    for method, described in methods.items()
}

FIRST_RELEASE = set(
    re.findall(
        r'"operationId": "(\w+)"',
        (ROOT / "tests/compatibility/releases/1.0.0/openapi.json").read_text(),
    )
)
"""The operations that are also played by hand here. Every operation's example is a real exchange
that is checked against its schema, and every operation is fuzzed."""


def type_prefix(game_id):
    return game_id.title().replace("-", "")


def resolve(part):
    if "$ref" not in part:
        return part
    section, name = part["$ref"].split("/")[2:]
    return DOCUMENT["components"][section][name]


def only(mapping):
    (value,) = mapping.values()
    return value


def example_of(part):
    """The example of a request's body, or of a success."""
    return resolve(only(only(part["content"])["examples"]))


def body_of(name):
    described = OPERATIONS[name].described
    body = example_of(described["requestBody"])["value"] if "requestBody" in described else None
    return deepcopy(body)


@cache
def _validator(schema):
    """Answers are open so that fields may be added, but today's must all be described."""
    closed = {
        name: part | {"additionalProperties": False} if "properties" in part else part
        for name, part in SCHEMAS.items()
    }
    whole = json.loads(schema) | {"components": {"schemas": closed}}
    return jsonschema_rs.Draft202012Validator(whole, validate_formats=True)


@cache
def published_validator(name):
    whole = {"$ref": f"#/components/schemas/{name}", "components": PUBLISHED["components"]}
    return jsonschema_rs.Draft202012Validator(whole)


def check(value, schema):
    """`schema` may be a component's name."""
    if isinstance(schema, str):
        schema = {"$ref": f"#/components/schemas/{schema}"}
    if "$ref" in schema:
        published_validator(schema["$ref"].rpartition("/")[2]).validate(value)
    _validator(json.dumps(schema)).validate(value)
    if "contentSchema" in (data := schema.get("properties", {}).get("data", {})):
        check(json.loads(value["data"]), data["contentSchema"])


class Api:
    """In an operation's id, `{Game}` stands for the game's name."""

    def __init__(self, url, game_id=""):
        self.url = url
        self.game_id = game_id
        self.session = requests.Session()
        self.session.trust_env = False
        self.succeeded = set()

    def name(self, operation_id):
        return operation_id.format(Game=type_prefix(self.game_id))

    def call(self, operation_id, body=None, match_id="", token=None, **request):
        """The answer to a request that the document allows, and which must succeed."""
        if body is not None:
            described = OPERATIONS[self.name(operation_id)].described
            check(body, only(described["requestBody"]["content"])["schema"])
        status, answer = self.send(operation_id, body, match_id, token, **request)
        assert status < 400, answer
        self.succeeded.add(self.name(operation_id))
        return answer

    def send(self, operation_id, body=None, match_id="", token=None, headers=(), **request):
        """The status and the answer. A stream's answer is an iterator of its events."""
        method, path, _ = OPERATIONS[self.name(operation_id)]
        self.last = self.session.request(
            method,
            self.url
            + path.format(id=match_id, game=self.game_id, seat=0, version=0, player_id="p"),
            json=body,
            headers=dict(headers) | ({"Authorization": f"Bearer {token}"} if token else {}),
            stream=True,
            timeout=60,
            **request,
        )
        return self.last.status_code, self.read(operation_id, self.last)

    def read(self, operation_id, answer):
        responses = OPERATIONS[self.name(operation_id)].described["responses"]
        assert str(answer.status_code) in responses, answer.text
        promised = resolve(responses[str(answer.status_code)])
        for name, header in promised.get("headers", {}).items():
            schema, text = resolve(header)["schema"], answer.headers[name]
            check(int(text) if schema["type"] == "integer" else text, schema)
        if "content" not in promised:
            assert answer.content == b""
            return None
        media_type = answer.headers["Content-Type"].partition(";")[0]
        schema = promised["content"][media_type]["schema"]
        if media_type == "text/event-stream":
            return _events(answer, schema)
        if media_type == "image/png":
            assert answer.content.startswith(b"\x89PNG")
            return answer.content
        value = answer.json() if media_type.endswith("json") else answer.text
        check(value, schema)
        if answer.status_code >= 400:
            assert value["code"] in promised["x-codes"], value
        return value


def _events(answer, schema):
    with answer:
        for block in _blocks(answer):
            if not block.startswith(":"):
                event = dict(line.split(": ", 1) for line in block.split("\n"))
                check(event, schema)
                yield event


def _blocks(answer):
    pending = b""
    for chunk in answer.iter_content(None):
        *blocks, pending = (pending + chunk).split(b"\n\n")
        yield from (block.decode() for block in blocks)
