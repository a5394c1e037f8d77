"""Schemathesis finds no 5xx, and no answer outside the document.

With THOROUGH=1 it also tries each field's boundary values, which takes some minutes.
"""

import json
import os
import subprocess
import sys
from collections import defaultdict
from copy import deepcopy

import pytest

from tests.openapi.contract import DOCUMENT, OPERATIONS, resolve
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
BOUNDS = (
    ["--phases=examples,coverage,fuzzing", "--max-examples=30"]
    if os.environ.get("THOROUGH")
    else ["--phases=fuzzing", "--max-examples=12"]
)


def without_defaults(path):
    """Under a `default` response, every status would conform."""
    document = deepcopy(DOCUMENT)
    for methods in document["paths"].values():
        for operation in methods.values():
            del operation["responses"]["default"]
    path.write_text(json.dumps(document))
    return path


def fuzz(server, folder):
    command = [
        sys.executable,
        "-m",
        "schemathesis.cli",
        "run",
        without_defaults(folder / "api.json"),
    ]
    command += [f"--url={server.url}", f"--checks={','.join(CHECKS)}", *BOUNDS, "--seed=1"]
    command += ["--no-shrink", "--generation-database=none", "--suppress-health-check=all"]
    command += ["--request-timeout=60", "--no-color"]
    hooks = {"SCHEMATHESIS_HOOKS": "tests.openapi.fuzzing_hooks", "PYTHONPATH": str(ROOT)}
    environment = os.environ | hooks | {"FUZZED_URL": server.url, "PYTHONHASHSEED": "0"}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.timeout(1800)
def test_schemathesis_finds_nothing(tmp_path, redis_server):
    with Referee(tmp_path, store=redis_server.url, key_prefix="fuzz:") as server:
        run = fuzz(server, tmp_path)
    assert run.returncode == 0, run.stdout + run.stderr

    answers = defaultdict(set)
    for line in server.log_lines():
        assert line["level"] != "error", line
        if "route" in line:
            answers[line["method"], line["route"]].add((line["status"], line["code"]))
    shallow = []
    for name, (method, path, operation) in OPERATIONS.items():
        for status, code in answers[method, path]:
            assert not code or code in resolve(operation["responses"][str(status)])["x-codes"], name
        if not any(status < 300 for status, _ in answers[method, path]):
            shallow.append(name)
    assert shallow == [], "These never got past validation, so the run says little about them."
