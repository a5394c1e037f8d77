"""The browser table's files."""

from pathlib import Path

import flask

from .files import POLICY, add_file, add_files

_PACKAGE = Path(__file__).parents[1]

blueprint = flask.Blueprint("pages", __name__)


def _table_folder() -> Path:
    """A wheel carries the table inside the package; a checkout has it among the clients."""
    packaged = _PACKAGE / "web"
    return packaged if packaged.is_dir() else _PACKAGE.parents[1] / "clients" / "web"


add_file(blueprint, "/", _table_folder() / "index.html", POLICY)
add_files(blueprint, "", _table_folder(), POLICY)
