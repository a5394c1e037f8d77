"""Serves files that come with Referee, under a content security policy."""

from pathlib import Path

import flask

from .compression import compress_file

POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none';"
    " form-action 'self'"
)
# Python reads these from the system, and some systems call a script plain text.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def add_files(blueprint: flask.Blueprint, base: str, folder: Path, policy: str) -> None:
    """A rule for each script, style sheet and picture, so that nothing else can be asked for."""
    for file in sorted(folder.rglob("*")):
        if file.suffix in _MEDIA_TYPES:
            add_file(blueprint, f"{base}/{file.relative_to(folder).as_posix()}", file, policy)


def add_file(blueprint: flask.Blueprint, path: str, file: Path, policy: str) -> None:
    blueprint.add_url_rule(path, path.replace(".", "_"), lambda: send_file(file, policy))


def send_file(file: Path, policy: str) -> flask.Response:
    response = flask.send_file(file, _MEDIA_TYPES.get(file.suffix, "text/html"))
    return compress_file(with_policy(response, policy))


def with_policy(response: flask.Response, policy: str) -> flask.Response:
    response.headers["Content-Security-Policy"] = policy
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
