"""Other people's tools accept the document."""

import json
import os
import subprocess

from openapi_spec_validator import OpenAPIV31SpecValidator

from tests.openapi.contract import COMMITTED, PUBLISHED
from tests.support.programs import node_program


def test_openapi_spec_validator_finds_nothing():
    assert [error.message for error in OpenAPIV31SpecValidator(PUBLISHED).iter_errors()] == []


def test_redoclys_recommended_rules_find_no_error_and_no_warning():
    offline = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}
    lint = subprocess.run(
        [node_program("redocly"), "lint", "--format=json", COMMITTED.name],
        cwd=COMMITTED.parent,
        env=os.environ | offline,
        capture_output=True,
        text=True,
    )
    assert lint.returncode == 0, lint.stdout + lint.stderr
    assert [found["message"] for found in json.loads(lint.stdout)["problems"]] == []
