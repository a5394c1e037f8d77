"""The browser table's files."""

from pathlib import Path

import flask

from .files import POLICY, add_file, add_files

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the files inside the package. A checkout has them among the clients.
_TABLE = _PACKAGE / "web" if (_PACKAGE / "web").is_dir() else _PACKAGE.parents[1] / "clients/web"

blueprint = flask.Blueprint("pages", __name__)

add_file(blueprint, "/", _TABLE / "index.html", POLICY)
add_files(blueprint, "", _TABLE, POLICY)
