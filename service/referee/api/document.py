"""The OpenAPI document, and the page that shows it."""

import json
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import flask
from werkzeug.http import generate_etag

from .compression import compress_file
from .files import POLICY, add_file, add_files
from .responses import JSON

_PAGE = Path(__file__).parent / "docs_page"
_POLICY = f"{POLICY}; style-src 'self' 'unsafe-inline'"
_SERVER = b'"servers": [{"url": %b'

blueprint = flask.Blueprint("document", __name__)


def serve_document(app: flask.Flask, render: Callable[[], bytes]) -> None:
    """`render` is called once, when the document is first asked for."""
    plain = cache(render)

    @lru_cache(maxsize=4)
    def under(prefix: str) -> tuple[bytes, str]:
        server = _SERVER % json.dumps(prefix or "/").encode()
        text = plain().replace(_SERVER % b'"/"', server, 1)
        return text, generate_etag(text)

    app.extensions["referee.document"] = under


@blueprint.get("/openapi.json")
def document() -> flask.Response:
    prefix = flask.url_for(".document").removesuffix("/openapi.json")
    text, etag = flask.current_app.extensions["referee.document"](prefix)
    response = flask.Response(text, mimetype=JSON)
    response.set_etag(etag)
    response.make_conditional(flask.request)
    return compress_file(response)


def _swagger_ui_folder() -> Path:
    spec = find_spec("flask_swagger_ui")
    assert spec and spec.origin
    return Path(spec.origin).parent / "dist"


add_file(blueprint, "/docs", _PAGE / "index.html", _POLICY)
add_files(blueprint, "/docs", _PAGE, _POLICY)
for _name in ("swagger-ui-bundle.js", "swagger-ui.css"):
    add_file(blueprint, f"/docs/{_name}", _swagger_ui_folder() / _name, _POLICY)
