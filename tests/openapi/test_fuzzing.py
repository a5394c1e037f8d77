"""Schemathesis finds no 5xx, and no answer outside the document.

With THOROUGH=1 it tries every game's routes and each field's boundaries, which takes some minutes.
"""

import json
import os
import subprocess
import sys
from collections import defaultdict
from copy import deepcopy

import pytest

from referee.games import GAMES
from tests.openapi.contract import DOCUMENT, OPERATIONS, resolve, with_keys
from tests.support.processes import Referee
from tests.support.programs import ROOT

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "unsupported_method",
    "allow_header_conformance",
]
FOR_EACH_GAME = ["/new", "/validate", "/apply", "/replay", "/matches", "/matches/{id}/moves"]
BOUNDS = (
    ["--phases=examples,coverage,fuzzing", "--max-examples=30"]
    if os.environ.get("THOROUGH")
    else ["--phases=fuzzing", "--max-examples=12"]
)


def choose_operations():
    """A route that reads no game's document is the same code for each, so one game is enough.

    So it is for a route that only reads a state, since `validate` and `apply` fuzz each game's.
    """
    if os.environ.get("THOROUGH"):
        return OPERATIONS
    chosen, ids, routes = {}, list(GAMES), {}
    for name, operation in OPERATIONS.items():
        game_id = next((game_id for game_id in ids if game_id in operation.path), None)
        if game_id:
            route = operation.path.partition(game_id)[2]
            turn = routes.setdefault(route, len(routes))
            if route not in FOR_EACH_GAME and game_id != ids[turn % len(ids)]:
                continue
        chosen[name] = operation
    return chosen


def write_document(file):
    """It has no `default` responses, under which every status would conform."""
    paths = defaultdict(dict)
    for method, path, operation in deepcopy(list(FUZZED.values())):
        del operation["responses"]["default"]
        paths[path][method.lower()] = operation
    file.write_text(json.dumps(DOCUMENT | {"paths": paths}))
    return file


FUZZED = choose_operations()


def fuzz(server, folder):
    command = [
        sys.executable,
        "-m",
        "schemathesis.cli",
        "run",
        write_document(folder / "api.json"),
    ]
    command += [f"--url={server.url}", f"--checks={','.join(CHECKS)}", *BOUNDS, "--seed=1"]
    command += ["--no-shrink", "--generation-database=none", "--suppress-health-check=all"]
    command += ["--request-timeout=60", "--no-color"]
    hooks = {"SCHEMATHESIS_HOOKS": "tests.openapi.fuzzing_hooks", "PYTHONPATH": str(ROOT)}
    environment = os.environ | hooks | {"FUZZED_URL": server.url, "PYTHONHASHSEED": "0"}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.timeout(1800)
def test_schemathesis_finds_nothing(tmp_path, redis_server):
    with Referee(
        tmp_path, store=redis_server.url, key_prefix="fuzz:", **with_keys(tmp_path)
    ) as server:
        run = fuzz(server, tmp_path)
    assert run.returncode == 0, run.stdout + run.stderr

    answers = defaultdict(set)
    for line in server.log_lines():
        assert line["level"] != "error", line
        if "route" in line:
            answers[line["method"], line["route"]].add((line["status"], line["code"]))
    shallow = []
    for name, (method, path, operation) in FUZZED.items():
        for status, code in answers[method, path]:
            assert not code or code in resolve(operation["responses"][str(status)])["x-codes"], name
        if not any(status < 300 for status, _ in answers[method, path]):
            shallow.append(name)
    assert shallow == [], "These never got past validation, so the run says little about them."
