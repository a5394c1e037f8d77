"""The document is the code's own, and leaves nothing unsaid."""

import re
import subprocess
import sys

import pytest
import requests

from referee.api.problems import ILLEGAL_ACTION, KINDS
from referee.games import GAMES
from tests.openapi.contract import (
    APP_KEY,
    COMMITTED,
    DOCUMENT,
    OPERATIONS,
    PLAIN_KEY,
    SCHEMAS,
    Api,
    body_of,
    only,
    resolve,
    type_prefix,
    with_keys,
)
from tests.support.processes import RedisServer, Referee, free_port

STALE = "openapi/referee.json is out of date: run `make openapi`."


def lines(document):
    return document.decode().splitlines()


def is_sentence(text):
    return re.fullmatch(r"\S.*[.)]", text, re.DOTALL)


def test_the_committed_document_is_the_generated_one(tmp_path):
    command = [sys.executable, "-m", "referee", "openapi"]
    generated = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert lines(generated.stdout) == lines(COMMITTED.read_bytes()), STALE
    assert generated.stderr == b""
    assert not list(tmp_path.iterdir())


def test_a_server_with_other_settings_serves_it_too_and_its_store_and_metrics_show_nothing(
    tmp_path,
):
    metrics_port = free_port()
    settings = {"api_keys": "k", "match_ttl": 60, "create_rate": "1/hour", "request_seconds": 99}
    with (
        RedisServer(tmp_path) as redis,
        Referee(tmp_path, store=redis.url, metrics_port=metrics_port, **settings) as server,
    ):
        served = requests.get(f"{server.url}/openapi.json", timeout=60)
        metrics = requests.get(f"http://127.0.0.1:{metrics_port}/metrics", timeout=60).text
        assert set(redis.client.keys()) <= {b"referee:heartbeat"}
    assert served.headers["Content-Type"] == "application/json"
    assert lines(served.content) == lines(COMMITTED.read_bytes()), STALE
    assert "referee_requests_total{" in metrics
    assert "/v1/" not in metrics
    assert not re.search(r"^referee_(moves|store)_.* [1-9]", metrics, re.MULTILINE)


def test_operation_ids_are_unique_and_make_method_names():
    assert len(OPERATIONS) == sum(map(len, DOCUMENT["paths"].values()))
    for name, (_, path, _) in OPERATIONS.items():
        assert re.fullmatch(r"[a-z]+([A-Z][a-z]+)+", name)
        for game_id in GAMES:
            assert (type_prefix(game_id) in name) == (game_id in path), name


def test_every_operation_has_its_prose_its_security_and_its_errors():
    schemes = DOCUMENT["components"]["securitySchemes"]
    for name, (_, path, operation) in OPERATIONS.items():
        assert re.fullmatch(r"[A-Z][^.\n]{5,50}", operation["summary"]), name
        assert is_sentence(operation["description"]), name
        assert all(scheme in schemes for way in operation["security"] for scheme in way), name
        statuses = set(operation["responses"])
        assert {"400", "default"} <= statuses, name
        assert ("401" in statuses) == bool(operation["security"]), name
        assert "requestBody" not in operation or {"413", "415", "422"} <= statuses, name
        assert "{id}" not in path or {"404", "503"} <= statuses, name


def test_every_body_and_every_answer_has_an_example():
    for name, (_, _, operation) in OPERATIONS.items():
        answers = [part for status, part in operation["responses"].items() if status != "default"]
        for part in map(resolve, [operation.get("requestBody", {}), *answers]):
            assert "content" not in part or only(part["content"]).get("examples"), name


def test_every_refusal_code_is_named():
    responses = DOCUMENT["components"]["responses"].values()
    named = set(re.findall(r"`(\w+)`", " ".join(part["description"] for part in responses)))
    rules = {rule.code for game in GAMES.values() for rule in game.about.refusals}
    # No operation can answer 405: it is the answer where there is none.
    assert (set(KINDS) | rules) - named == {ILLEGAL_ACTION, "method_not_allowed"}


def test_every_schema_field_parameter_and_header_is_described():
    components = DOCUMENT["components"]
    parts = {**components["parameters"], **components["headers"], **SCHEMAS}
    for name, schema in SCHEMAS.items():
        parts |= {f"{name}.{field}": part for field, part in schema.get("properties", {}).items()}
    assert [name for name, part in parts.items() if not is_sentence(part["description"])] == []


def test_requests_are_closed_and_answers_are_open():
    for name, schema in SCHEMAS.items():
        if "properties" in schema:
            is_request = name.endswith(("Input", "Request"))
            assert schema.get("additionalProperties", True) != is_request, name


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("union", ["Action", "ActionInput", "Event", "LogEvent"])
def test_actions_and_events_are_unions_told_apart_by_type(game_id, union):
    schema = SCHEMAS[type_prefix(game_id) + union]
    members = {resolve(m)["properties"]["type"]["enum"][0]: m["$ref"] for m in schema["oneOf"]}
    assert len(members) == len(schema["oneOf"])
    assert schema["discriminator"] == {"propertyName": "type", "mapping": members}


def test_the_server_asks_for_just_the_credentials_that_the_document_names(tmp_path):
    game = next(iter(GAMES.values()))
    with Referee(tmp_path, **with_keys(tmp_path)) as server:
        api = Api(server.url, game.id)
        for name, (_, path, operation) in OPERATIONS.items():
            if "/v1/games/" in path and game.id not in path and "{game}" not in path:
                continue
            allowed = dict.fromkeys(["allow_undo", "allow_rematch", "allow_hints"], True)
            seats = {"seats": [{}] * game.about.player_counts[0], **allowed}
            created = api.call("create{Game}Match", seats, headers={"X-API-Key": PLAIN_KEY})
            match_id, host = created["match"]["id"], created["host_token"]
            if name.startswith("stream"):
                api.call("abort{Game}Match", None, match_id, host)
            credentials = {
                "appKey": {"X-API-Key": APP_KEY},
                "apiKey": {"X-API-Key": PLAIN_KEY},
                "seatToken": {"Authorization": f"Bearer {created['seat_tokens'][0]}"},
                "hostToken": {"Authorization": f"Bearer {host}"},
            }
            body = body_of(name)
            ways = operation["security"] or [{}]
            # This server has keys, so an operation that may need one does.
            is_open = {} in ways and {"apiKey": []} not in ways
            assert (api.send(name, body, match_id)[0] != 401) == is_open, name
            for scheme in ways[0]:
                status, _ = api.send(name, body, match_id, headers=credentials[scheme])
                assert status not in (401, 403), name
